//! The bulk path for commands of one digit between ASCII white space.

use fearless_simd::dispatch;

use crate::input::Windows;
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

/// Finds the commands in a text.
pub struct Scanner {
    level: Level,
    commands: Vec<u8>,
}

impl Scanner {
    pub fn new(level: Level) -> Self {
        Self {
            level,
            commands: Vec::new(),
        }
    }

    /// Gives the numbers of up to `most` commands at the start of `text` to `carry_out`. Returns
    /// where the last one ends, and how many they were.
    pub fn scan(
        &mut self,
        text: &[u8],
        most: u64,
        mut carry_out: impl FnMut(&[u8]),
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
            carry_out(&self.commands[..used]);
            count += used as u64;
            if used < tokens {
                length += length_of_commands(window, used);
                break;
            }
            length += window.len();
        }
        (text[..length].trim_ascii_end().len(), count)
    }
}

/// The bytes of `text` up to the end of its first `count` commands.
fn length_of_commands(text: &[u8], count: usize) -> usize {
    let mut digits = (1..).zip(text).filter(|(_, byte)| byte.is_ascii_digit());
    let last = count.checked_sub(1).and_then(|last| digits.nth(last));
    last.map_or(0, |(end, _)| end)
}
