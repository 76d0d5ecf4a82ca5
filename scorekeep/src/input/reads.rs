//! A stream's text, decoded as it arrives.

use std::io::{self, Read};
use std::ops::{Deref, Range};
use std::ptr;

use scorekeep_core::decoding::{Decoder, Encoding};

/// The kernel copies fastest from the start of a page to the start of a page.
const PAGE: usize = 4 << 10;

pub struct Reads {
    reader: Box<dyn Read + Send>,
    decoder: Decoder,
    size: usize,
    /// How many bytes the last read gave, which is 0 at the end of the stream.
    last_length: Option<usize>,
}

/// The whole characters of one read, in UTF-8. A later read can use its memory again.
#[derive(Default)]
pub struct Text {
    memory: Vec<u8>,
    /// Where the bytes that were read lie, if they needed no decoding.
    as_read: Option<Range<usize>>,
    decoded: Vec<u8>,
}

impl Deref for Text {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match &self.as_read {
            Some(span) => &self.memory[span.clone()],
            None => &self.decoded,
        }
    }
}

impl Reads {
    /// Reads up to `size` bytes at a time.
    pub fn new(reader: Box<dyn Read + Send>, size: usize, declared: Option<Encoding>) -> Self {
        Self {
            reader,
            decoder: Decoder::new(declared),
            size,
            last_length: None,
        }
    }

    /// Waits for the next `text`, and returns whether there was any.
    pub fn fill(&mut self, text: &mut Text) -> io::Result<bool> {
        if self.last_length == Some(0) {
            return Ok(false);
        }
        if text.memory.len() < self.size + PAGE {
            // Unlike `resize`, this leaves the pages untouched until a read needs them.
            text.memory = vec![0; self.size + PAGE];
        }
        let start = text.memory.as_ptr().addr().wrapping_neg() % PAGE;
        let buffer = &mut text.memory[start..][..self.size];
        let length = loop {
            match self.reader.read(buffer) {
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                read => break read?,
            }
        };
        self.last_length = Some(length);
        let decoded = self.decoder.feed(&buffer[..length], length == 0);
        text.as_read = ptr::eq(decoded, &buffer[..length]).then_some(start..start + length);
        if text.as_read.is_none() {
            decoded.clone_into(&mut text.decoded);
        }
        Ok(true)
    }

    /// Whether the last read took all there was, so that whoever writes may be waiting.
    pub fn has_run_dry(&self) -> bool {
        self.last_length
            .is_some_and(|length| (1..self.size).contains(&length))
    }

    /// The encoding, once, if the user should be told that it was guessed.
    pub fn take_guess(&mut self) -> Option<Encoding> {
        self.decoder.take_guess()
    }
}
