//! The lines of a game that is waiting for more.

use std::ops::Range;

use crate::input::Record;

#[derive(Default)]
pub struct HeldLines {
    /// Each line is ended by LF.
    text: String,
    lines: Vec<u64>,
    numbers: Vec<u8>,
}

impl HeldLines {
    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// Holds `line`, and the `numbers` that were read from it.
    #[inline(always)]
    pub fn push(&mut self, line: Record, numbers: &[u8]) {
        match line.text.as_bytes() {
            // Most lines of a column are too short to repay a call that copies them.
            &[digit @ ..0x80] => self.text.push(digit.into()),
            _ => self.text.push_str(line.text),
        }
        self.text.push('\n');
        self.lines.push(line.lines[0]);
        self.numbers.extend_from_slice(numbers);
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.lines.clear();
        self.numbers.clear();
    }

    /// Where the line of this index starts in the text.
    fn start_of(&self, line: usize) -> usize {
        let lines = self.text.split_inclusive('\n');
        lines.take(line).map(str::len).sum()
    }

    pub fn part(&self, lines: Range<usize>) -> Record<'_> {
        Record {
            text: &self.text[self.start_of(lines.start)..self.start_of(lines.end) - 1],
            lines: &self.lines[lines],
        }
    }

    pub fn all(&self) -> Record<'_> {
        Record {
            text: &self.text[..self.text.len() - 1],
            lines: &self.lines,
        }
    }

    pub fn numbers(&self) -> &[u8] {
        &self.numbers
    }

    /// Takes the last line off a column, which has one number on each.
    pub fn split_off_last(&mut self) -> Self {
        let at = self.len() - 1;
        Self {
            text: self.text.split_off(self.start_of(at)),
            lines: self.lines.split_off(at),
            numbers: self.numbers.split_off(at),
        }
    }
}
