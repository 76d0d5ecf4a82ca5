//! The bulk path for commands of one digit between ASCII white space.

use fearless_simd::dispatch;
use scorekeep_shelf::Command;

use super::labels::{Labels, THOUSAND};
use super::printer::TakenLine;
use crate::input::Windows;
use crate::output::Buffer;
use crate::simd::{DROP, Level, Room, Tokenizer, choose, tokenize};

const UNREADABLE: u8 = 0;

struct Digits;

impl Tokenizer for Digits {
    #[inline(always)]
    fn token(_: u8, last: u8, this: u8, next: u8) -> u8 {
        let is_space = |byte| (byte == b' ') | (byte == b'\n') | (byte == b'\t');
        let is_command =
            (this.wrapping_sub(b'1') < 4) & (last <= b' ') & (is_space(next) | (next == b'\r'));
        let is_gap = is_space(this) | ((this == b'\r') & (next == b'\n'));
        choose(is_command, this & 7, UNREADABLE) | choose(is_gap, DROP, 0)
    }
}

pub struct Takings {
    level: Level,
    commands: Vec<u8>,
    labels: Labels,
}

impl Takings {
    pub fn new(level: Level) -> Self {
        Self {
            level,
            commands: Vec::new(),
            labels: Labels::default(),
        }
    }

    /// Carries out up to `most` commands at the start of `text`, and returns how many bytes and
    /// how many commands that was.
    pub fn answer(
        &mut self,
        text: &[u8],
        most: u64,
        line: &mut TakenLine,
        out: &mut Buffer,
    ) -> (usize, u64) {
        let mut length = 0;
        let mut count = 0;
        let mut windows = Windows::new();
        while count < most {
            // A word at the very end of a window may go on after it.
            let window = windows.next(&text[length..]);
            let Some(last_space) = window
                .iter()
                .rposition(|byte| matches!(byte, b' ' | b'\n' | b'\t'))
            else {
                break;
            };
            let window = &window[..=last_space];
            self.commands
                .resize(Windows::LARGEST + size_of::<Room>(), 0);
            let commands = &mut self.commands;
            let tokens = dispatch!(self.level, simd => tokenize::<Digits>(simd, window, commands));
            let readable = memchr::memchr(UNREADABLE, &self.commands[..tokens]).unwrap_or(tokens);
            let used = readable.min((most - count).try_into().unwrap_or(usize::MAX));
            self.carry_out(used, line, out);
            count += used as u64;
            if used < tokens {
                length += length_of_commands(window, used);
                break;
            }
            length += window.len();
        }
        (length, count)
    }

    fn carry_out(&mut self, count: usize, line: &mut TakenLine, out: &mut Buffer) {
        let mut commands = &self.commands[..count];
        while !commands.is_empty() {
            let next_book = line.ends.apart().map_or(0, |(_, last_book)| *last_book + 1);
            let left_in_thousand = THOUSAND - (next_book % THOUSAND as u64) as usize;
            let (run, rest) = commands.split_at(commands.len().min(left_in_thousand));
            commands = rest;
            if !self.labels.carry_out(self.level, run, line, out) {
                run.iter()
                    .filter_map(|&number| Command::new(number))
                    .for_each(|command| line.apply(command, out));
            }
        }
    }
}

/// The bytes of `text` up to the end of its first `count` commands.
fn length_of_commands(text: &[u8], count: usize) -> usize {
    let mut digits = (1..).zip(text).filter(|(_, byte)| byte.is_ascii_digit());
    let last = count.checked_sub(1).and_then(|last| digits.nth(last));
    last.map_or(0, |(end, _)| end)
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
        let text: String = numbers.iter().map(|number| format!("{number} ")).collect();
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
            let read = Takings::new(level).answer(text.as_bytes(), u64::MAX, &mut line, &mut found);
            assert_eq!(read, (text.len(), 5000));
            assert_eq!(
                (found.as_bytes(), line.ends),
                (expected.as_bytes(), plain.ends),
                "{level:?} {digits}"
            );
        }
    }
}
