use std::{fmt, io};

/// Bytes waiting to be written. Unlike a `Vec`, it lends its spare room without clearing it
/// each time, so the bulk paths can store whole words and keep only a part of each.
#[derive(Default)]
pub struct Buffer {
    bytes: Vec<u8>,
    length: usize,
}

impl Buffer {
    /// All that is waiting.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    /// Empties it, but holds on to its memory.
    pub fn clear(&mut self) {
        self.length = 0;
    }

    /// `size` bytes after the end, to write in before [`keep`](Self::keep).
    #[inline(always)]
    pub fn room(&mut self, size: usize) -> &mut [u8] {
        let room = self.length..self.length + size;
        match self.bytes.get(room.clone()) {
            Some(_) => &mut self.bytes[room],
            None => self.grow_by(size),
        }
    }

    #[cold]
    fn grow_by(&mut self, size: usize) -> &mut [u8] {
        self.bytes
            .resize((self.length + size).next_multiple_of(4096), 0);
        &mut self.bytes[self.length..][..size]
    }

    /// Adds the first `size` bytes of the [`room`](Self::room).
    #[inline]
    pub fn keep(&mut self, size: usize) {
        self.length += size;
    }

    /// Adds `bytes` at the end.
    #[inline(always)]
    pub fn push(&mut self, bytes: &[u8]) {
        self.room(bytes.len()).copy_from_slice(bytes);
        self.keep(bytes.len());
    }

    #[inline(always)]
    pub(crate) fn push_phrase<const ROOM: usize>(&mut self, phrase: &Phrase<ROOM>) {
        self.room(phrase.bytes.len()).copy_from_slice(&phrase.bytes);
        self.keep(phrase.length);
    }

    pub(crate) fn replace(&mut self, at: usize, byte: u8) {
        self.bytes[..self.length][at] = byte;
    }

    /// Adds the digits of `number`.
    #[inline]
    pub fn push_number(&mut self, number: impl itoa::Integer) {
        self.push(itoa::Buffer::new().format(number).as_bytes());
    }

    /// Like [`push_number`](Self::push_number), but below 1000 it needs no branch on the length.
    #[inline(always)]
    pub(crate) fn push_small_number(&mut self, number: u16) {
        let Some(digits) = SMALL_NUMBERS.get(usize::from(number)) else {
            return self.push_number(number);
        };
        self.room(digits.len()).copy_from_slice(digits);
        self.keep(digits[3].into());
    }

    #[inline(always)]
    pub(crate) fn drop_last_if(&mut self, byte: u8) {
        self.length -= usize::from(self.as_bytes().last() == Some(&byte));
    }
}

/// Each number's digits, and in the last byte how many they are.
static SMALL_NUMBERS: [[u8; 4]; 1000] = {
    let mut table = [*b"0\0\0\x01"; 1000];
    let mut number = 1;
    while number < table.len() {
        let length = number.ilog10() as usize + 1;
        table[number] = table[number / 10];
        table[number][length - 1] = b'0' + (number % 10) as u8;
        table[number][3] = length as u8;
        number += 1;
    }
    table
};

/// A short text that is copied at a fixed size, which needs no branch on its length.
#[derive(Clone, Copy)]
pub(crate) struct Phrase<const ROOM: usize = 32> {
    bytes: [u8; ROOM],
    length: usize,
}

impl<const ROOM: usize> Phrase<ROOM> {
    pub(crate) const fn new(mut parts: &[&str]) -> Self {
        let mut bytes = [0; ROOM];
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

    #[inline(always)]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.push(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
