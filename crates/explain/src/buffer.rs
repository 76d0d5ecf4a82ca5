use std::{fmt, io};

/// Bytes waiting to be written. Unlike a `Vec`, it lends its spare room without clearing it
/// each time, so the bulk paths can store whole words and keep only a part of each.
#[derive(Default)]
pub struct Buffer {
    bytes: Vec<u8>,
    length: usize,
}

impl Buffer {
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    pub fn clear(&mut self) {
        self.length = 0;
    }

    /// `size` bytes after the end, to write in before [`keep`](Self::keep).
    #[inline]
    pub fn room(&mut self, size: usize) -> &mut [u8] {
        if self.bytes.len() < self.length + size {
            self.bytes.resize(self.length + size, 0);
        }
        &mut self.bytes[self.length..][..size]
    }

    #[inline]
    pub fn keep(&mut self, size: usize) {
        self.length += size;
    }

    #[inline]
    pub fn push(&mut self, bytes: &[u8]) {
        self.room(bytes.len()).copy_from_slice(bytes);
        self.keep(bytes.len());
    }

    #[inline]
    pub(crate) fn push_phrase(&mut self, phrase: &Phrase) {
        self.room(phrase.bytes.len()).copy_from_slice(&phrase.bytes);
        self.keep(phrase.length);
    }

    pub(crate) fn replace(&mut self, at: usize, byte: u8) {
        self.bytes[..self.length][at] = byte;
    }

    #[inline]
    pub fn push_number(&mut self, number: impl itoa::Integer) {
        self.push(itoa::Buffer::new().format(number).as_bytes());
    }
}

/// A short text that is copied at a fixed size, which needs no branch on its length.
#[derive(Clone, Copy)]
pub(crate) struct Phrase {
    bytes: [u8; 32],
    length: usize,
}

impl Phrase {
    pub(crate) const fn new(mut parts: &[&str]) -> Self {
        let mut bytes = [0; 32];
        let mut length = 0;
        while let [part, rest @ ..] = parts {
            let (_, free) = bytes.split_at_mut(length);
            let (place, _) = free.split_at_mut(part.len());
            place.copy_from_slice(part.as_bytes());
            length += part.len();
            parts = rest;
        }
        Self { bytes, length }
    }
}

impl fmt::Write for Buffer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push(text.as_bytes());
        Ok(())
    }
}

impl io::Write for Buffer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.push(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
