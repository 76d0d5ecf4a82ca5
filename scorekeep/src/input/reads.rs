//! A stream's text, decoded as it arrives.

use std::io::{self, Read};

use scorekeep_core::decoding::{Decoder, Encoding};

/// The kernel copies fastest from the start of a page to the start of a page.
const PAGE: usize = 4 << 10;

pub struct Reads {
    reader: Box<dyn Read + Send>,
    decoder: Decoder,
    memory: Vec<u8>,
    /// How many bytes the last read gave, which is 0 at the end of the stream.
    last_length: Option<usize>,
}

impl Reads {
    /// Reads up to `size` bytes at a time.
    pub fn new(reader: Box<dyn Read + Send>, size: usize, declared: Option<Encoding>) -> Self {
        Self {
            reader,
            decoder: Decoder::new(declared),
            memory: vec![0; size + PAGE],
            last_length: None,
        }
    }

    fn size(&self) -> usize {
        self.memory.len() - PAGE
    }

    /// Waits for the next whole characters, and gives them in UTF-8.
    pub fn next(&mut self) -> io::Result<Option<&[u8]>> {
        if self.last_length == Some(0) {
            return Ok(None);
        }
        let (page_start, size) = (
            self.memory.as_ptr().addr().wrapping_neg() % PAGE,
            self.size(),
        );
        let buffer = &mut self.memory[page_start..][..size];
        let length = loop {
            match self.reader.read(buffer) {
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                read => break read?,
            }
        };
        self.last_length = Some(length);
        Ok(Some(self.decoder.feed(&buffer[..length], length == 0)))
    }

    /// Whether the last read took all there was, so that whoever writes may be waiting.
    pub fn has_run_dry(&self) -> bool {
        self.last_length
            .is_some_and(|length| (1..self.size()).contains(&length))
    }

    /// The encoding, once, if the user should be told that it was guessed.
    pub fn take_guess(&mut self) -> Option<Encoding> {
        self.decoder.take_guess()
    }
}
