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
}

/// Rests a bulk path that keeps stopping short, since each try costs as much as a few records do
/// in the plain reader. The rests double, and one good try ends them.
#[derive(Default)]
pub struct Pace {
    next_rest: usize,
    rest: usize,
    /// The bytes read since the rest ended, while a record has kept the next try waiting.
    overdue: usize,
}

impl Pace {
    const LONGEST_REST: usize = 16 << 10;
    const WORTHWHILE_BYTES: usize = 256;
    /// A record that goes on for longer, such as a column of balls, counts as a failed try.
    const LONGEST_WAIT: usize = 256;

    /// How many more bytes the plain reader should take before the next try.
    pub fn rest(&self) -> usize {
        self.rest
    }

    pub fn note_plain_reading(&mut self, bytes: usize) {
        self.overdue += bytes.saturating_sub(self.rest);
        self.rest = self.rest.saturating_sub(bytes);
        if self.overdue > Self::LONGEST_WAIT {
            self.note_try(0);
        }
    }

    /// Notes how many bytes a try has answered.
    pub fn note_try(&mut self, bytes: usize) {
        self.overdue = 0;
        if bytes >= Self::WORTHWHILE_BYTES {
            self.next_rest = 0;
        } else {
            self.rest = self.next_rest;
            self.next_rest = Self::LONGEST_REST.min(2 * self.rest + 16);
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rests_grow_to_a_limit_and_end_with_one_good_try() {
        let mut pace = Pace::default();
        let mut rest_after = |answered| {
            pace.note_try(answered);
            let rest = pace.rest();
            pace.note_plain_reading(rest + 1);
            rest
        };
        assert_eq!([0, 30, 0].map(&mut rest_after), [0, 16, 48]);
        assert_eq!([0; 20].map(&mut rest_after)[19], Pace::LONGEST_REST);
        assert_eq!([5000, 0].map(&mut rest_after), [0, 0]);
    }

    #[test]
    fn a_record_without_end_is_mostly_read_in_rests() {
        let mut pace = Pace::default();
        let mut lines_alone = 0;
        for _ in 0..100_000 {
            lines_alone += usize::from(pace.rest() == 0);
            pace.note_plain_reading("7\n".len());
        }
        assert!(lines_alone < 5000, "{lines_alone}");
    }
}
