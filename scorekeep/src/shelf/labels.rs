//! Prints the books taken without formatting a number or branching on a command.
//!
//! Once the shelf holds two books, a command takes the book that the last command at the same
//! end put there. So each end keeps its book's label, a space and the digits, ready to copy. A
//! label is the thousands, which are the same for a whole run, and three digits from a table.

mod run;

use scorekeep_explain::shelf::digits;
use scorekeep_shelf::Command;

use self::run::{Label, ShelfRun};
use super::printer::TakenLine;
use crate::output::Buffer;
use crate::simd::Level;

const THOUSAND: usize = 1000;

pub struct Labels {
    level: Level,
    short: LastDigits<u64>,
    long: LastDigits<u128>,
}

/// The end that a command's number acts on: 0 is the left, and 1 the right.
#[inline(always)]
fn end_of(command: u8) -> usize {
    usize::from(!command & 1)
}

#[inline(always)]
fn takes(command: u8) -> bool {
    command > 2
}

/// A label is a space and the book's digits.
fn label_length(book: u64) -> usize {
    digits(book) + 1
}

impl Labels {
    pub fn new(level: Level) -> Self {
        Self {
            level,
            short: LastDigits::default(),
            long: LastDigits::default(),
        }
    }

    /// Carries out the commands of these `numbers`.
    pub fn carry_out(&mut self, mut numbers: &[u8], line: &mut TakenLine, out: &mut Buffer) {
        while !numbers.is_empty() {
            let next_book = line.ends.apart().map_or(0, |(_, last_book)| *last_book + 1);
            let left_in_thousand = THOUSAND - (next_book % THOUSAND as u64) as usize;
            let (run, rest) = numbers.split_at(numbers.len().min(left_in_thousand));
            numbers = rest;
            if !self.carry_out_run(run, line, out) {
                run.iter()
                    .filter_map(|&number| Command::new(number))
                    .for_each(|command| line.apply(command, out));
            }
        }
    }

    /// Carries out commands whose books are in the same thousand, unless they would print a
    /// label of another length, or the line's first. Returns whether it did.
    fn carry_out_run(&mut self, run: &[u8], line: &mut TakenLine, out: &mut Buffer) -> bool {
        let Some((ends, last_book)) = line.ends.apart() else {
            return false;
        };
        let first_book = *last_book + 1;
        let length = label_length(first_book);
        let uses_other_length = |end: usize| {
            label_length(ends[end]) != length && run.iter().any(|&command| end_of(command) == end)
        };
        // The first book of the line has no space before it.
        let starts_line = || !line.has_books && run.iter().any(|&command| takes(command));
        if uses_other_length(0) || uses_other_length(1) || starts_line() {
            return false;
        }
        let written = match length {
            5..=8 => self
                .short
                .shelf_run(run, first_book, *ends, out)
                .carry_out(self.level),
            9..=16 => self
                .long
                .shelf_run(run, first_book, *ends, out)
                .carry_out(self.level),
            _ => return false,
        };
        out.keep(written);
        for (end, book) in ends.iter_mut().enumerate() {
            if let Some(last) = run.iter().rposition(|&command| end_of(command) == end) {
                *book = first_book + last as u64;
            }
        }
        *last_book += run.len() as u64;
        true
    }
}

/// The last three digits of the labels of one length.
#[derive(Default)]
struct LastDigits<L> {
    length: usize,
    by_number: Vec<L>,
}

impl<L: Label> LastDigits<L> {
    fn shelf_run<'a>(
        &'a mut self,
        run: &'a [u8],
        first_book: u64,
        ends: [u64; 2],
        out: &'a mut Buffer,
    ) -> ShelfRun<'a, L> {
        let length = label_length(first_book);
        if self.length != length {
            let ending = |number: usize| {
                let [a, b, c] =
                    [number / 100, number / 10 % 10, number % 10].map(|digit| b'0' + digit as u8);
                let digits = u128::from(u32::from_le_bytes([a, b, c, 0]));
                L::from_bytes((digits << (8 * (length - 3))).to_le_bytes())
            };
            self.by_number.clear();
            self.by_number.extend((0..THOUSAND).map(ending));
            self.length = length;
        }
        ShelfRun {
            commands: run,
            thousands: label(first_book / THOUSAND as u64),
            last_digits: &self.by_number[(first_book % THOUSAND as u64) as usize..],
            label_length: length,
            ends: ends.map(label),
            room: out.room(run.len() * length + 8 * size_of::<L>()),
            written: 0,
        }
    }
}

fn label<L: Label>(number: u64) -> L {
    let mut digits = itoa::Buffer::new();
    let digits = digits.format(number).as_bytes();
    let mut label = [0; 16];
    label[0] = b' ';
    label[1..=digits.len()].copy_from_slice(digits);
    L::from_bytes(label)
}

#[cfg(test)]
mod tests {
    use scorekeep_shelf::Idle;

    use super::*;

    /// A line on which books have been taken, with `used` as the last book.
    fn line_after(used: u64) -> TakenLine {
        let mut line = TakenLine::new(Idle::UseUp);
        for command in [Command::PutLeft, Command::PutRight, Command::TakeLeft] {
            line.apply(command, &mut Buffer::default());
        }
        *line.ends.apart().unwrap().1 = used;
        line
    }

    #[test]
    fn labels_of_every_length_match_the_plain_ones() {
        let numbers: Vec<u8> = (0..5000u32)
            .map(|at| (at.pow(2).wrapping_mul(2_654_435_761) >> 30) as u8 + 1)
            .collect();
        for (level, digits) in
            crate::simd::levels().flat_map(|level| (4..=19).map(move |digits| (level, digits)))
        {
            let used = 10u64.pow(digits) - 2345;
            let mut plain = line_after(used);
            let mut expected = Buffer::default();
            numbers
                .iter()
                .for_each(|&number| plain.apply(Command::new(number).unwrap(), &mut expected));

            let mut line = line_after(used);
            let mut found = Buffer::default();
            Labels::new(level).carry_out(&numbers, &mut line, &mut found);
            assert_eq!(
                (found.as_bytes(), line.ends),
                (expected.as_bytes(), plain.ends),
                "{level:?} {digits}"
            );
        }
    }
}
