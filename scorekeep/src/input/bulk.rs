//! What the bulk paths have in common.

use crate::output::Buffer;

/// How much of a text a bulk path has answered. It is always whole records.
#[derive(Clone, Copy, Default)]
pub struct Done {
    pub bytes: usize,
    pub lines: u64,
}

impl std::ops::AddAssign for Done {
    fn add_assign(&mut self, more: Self) {
        self.bytes += more.bytes;
        self.lines += more.lines;
    }
}

/// A fast reader of clean, legal records. It leaves every other record to the plain reader.
pub trait Bulk: Send {
    /// Answers the records at the start of `text`, up to the first that it can't vouch for.
    fn answer(&mut self, text: &[u8], answers: &mut Buffer) -> Done;

    /// A guess at the start of a record near the start of `text`, which was cut from anywhere.
    fn find_record(&self, text: &[u8]) -> usize {
        memchr::memchr(b'\n', text).map_or(0, |end| end + 1)
    }
}

/// How much text to work on at once. It starts small, so that little is wasted on a text that
/// the bulk path can't read, and grows to what the first-level cache holds.
pub struct Windows {
    next_size: usize,
}

impl Windows {
    pub const LARGEST: usize = 16 << 10;

    pub fn new() -> Self {
        Self { next_size: 128 }
    }

    pub fn next<'a>(&mut self, text: &'a [u8]) -> &'a [u8] {
        let size = self.next_size;
        self.next_size = Self::LARGEST.min(4 * size);
        &text[..size.min(text.len())]
    }
}
