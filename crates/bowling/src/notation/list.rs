//! A text that is all numbers, read once: for telling its notation, and then for its balls.

use std::hint::select_unpredictable;

use scorekeep_core::text::Piece;

use super::places::Places;
use crate::rules::{FRAMES, MOST_BALLS};

/// The longest game, and its count.
const MOST_KEPT: usize = MOST_BALLS + 1;
/// A number's class is its value, or this if it is larger or has a leading zero. That makes it a
/// frame, such as `07`.
const IRREGULAR: u8 = 31;

/// The items of a text in which every item is a number. Any above 255 count as 255.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NumberList {
    kept: [u8; MOST_KEPT + 1],
    count: usize,
    first: u8,
    /// A bit for the class of each number that follows the first.
    later: u32,
    has_brackets: bool,
}

impl NumberList {
    /// The numbers of `text`, unless it has none or has any other item.
    pub fn of(text: &str) -> Option<Self> {
        Self::default().fill(text).copied()
    }

    /// Like [`of`](Self::of), in this empty list. A copy would wait for each number's store.
    #[inline(always)]
    pub fn fill(&mut self, text: &str) -> Option<&Self> {
        let is_all_numbers = match self.read(Piece::new(text)) {
            None => true,
            Some('[') => self.fill_from_brackets(text),
            Some(_) => false,
        };
        (is_all_numbers && self.count > 0).then_some(self)
    }

    #[inline(never)]
    fn fill_from_brackets(&mut self, text: &str) -> bool {
        let empty = Self {
            has_brackets: true,
            ..Self::default()
        };
        *self = empty;
        if let [b'[', inside @ .., b']'] = text.as_bytes()
            && self.read_usual(inside) == inside.len()
        {
            return true;
        }
        *self = empty;
        let mut lines = Piece::new(text).list_lines();
        lines.all(|line| self.read(line).is_none())
    }

    /// Adds the numbers of `text`, up to any other symbol, which it returns.
    #[inline(always)]
    fn read(&mut self, text: Piece) -> Option<char> {
        let is_digit = |symbol: char| symbol.is_ascii_digit();
        let is_gap = |symbol: char| matches!(symbol, ' ' | ',');
        let usual = self.read_usual(text.as_str().as_bytes());
        let mut symbols = Piece::new(&text.as_str()[usual..]).symbols();
        loop {
            let Some(first_digit) = symbols.next_if(is_digit) else {
                match symbols.next_if(is_gap) {
                    Some(_) => continue,
                    None => return symbols.peek(),
                }
            };
            let mut value = first_digit as u8 - b'0';
            let mut class = value;
            while let Some(digit) = symbols.next_if(is_digit) {
                value = value.saturating_mul(10).saturating_add(digit as u8 - b'0');
                class = match first_digit {
                    '0' => IRREGULAR,
                    _ => value.min(IRREGULAR),
                };
            }
            self.push(value, class);
        }
    }

    /// Adds the numbers of one or two digits that start `text`, between spaces and commas, and
    /// returns how many bytes they took. No branch depends on a number's length.
    #[inline(always)]
    fn read_usual(&mut self, text: &[u8]) -> usize {
        // A number by itself, or most texts of marks, would not repay the setting up.
        if !matches!(text, [b'0'..=b'9', _, _, ..]) {
            return 0;
        }
        let mut padded = [b' '; 1 + Places::MOST + 2];
        let length = text.len().min(Places::MOST + 2);
        padded[1..][..length].copy_from_slice(&text[..length]);
        let around = |at: usize| [0, 1, 2, 3].map(|offset| padded[at + offset]);
        let is_gap = |byte: u8| (byte == b' ') | (byte == b',');

        let mut unusual = Places::such_that(|at| {
            let [_, this, next, third] = around(at);
            let is_irregular = next.is_ascii_digit() & ((this == b'0') | third.is_ascii_digit());
            !(is_gap(this) | this.is_ascii_digit() & !is_irregular)
        });
        let last_digits = Places::such_that(|at| {
            let [_, this, next, _] = around(at);
            this.is_ascii_digit() & is_gap(next)
        });
        let values: [u8; Places::MOST] = std::array::from_fn(|at| {
            let [tens, units, ..] = around(at).map(|byte| byte.wrapping_sub(b'0'));
            units.wrapping_add(10 * select_unpredictable(tens <= 9, tens, 0))
        });

        let mut taken = 0;
        for at in last_digits.before(unusual.next().unwrap_or(Places::MOST)) {
            self.push(values[at], values[at].min(IRREGULAR));
            taken = at + 1;
        }
        taken
    }

    #[inline(always)]
    fn push(&mut self, value: u8, class: u8) {
        match self.count {
            0 => self.first = value,
            _ => self.later |= 1 << class,
        }
        self.kept[self.count.min(MOST_KEPT)] = class;
        self.count += 1;
    }

    /// Whether it is one number, and not a list of one such as `[7]`.
    #[inline]
    pub fn is_lone_number(&self) -> bool {
        self.count == 1 && !self.has_brackets
    }

    /// How many numbers there are, which is one at least.
    #[inline]
    pub fn count(&self) -> usize {
        self.count
    }

    /// The first number.
    #[inline]
    pub fn first(&self) -> u8 {
        self.first
    }

    /// The numbers, or as many as any game could have and one more. One that is too large for a count
    /// or has a leading zero is given as 31, which no ball can be.
    #[inline]
    pub fn values(&self) -> &[u8] {
        &self.kept[..self.count.min(self.kept.len())]
    }

    /// The first number, unless it has a leading zero or is larger than any count.
    #[inline]
    pub(super) fn plain_first(&self) -> Option<u8> {
        Some(self.kept[0]).filter(|&class| class < IRREGULAR)
    }

    #[inline]
    pub(super) fn later_ones_are_pin_counts(&self, rack: u8) -> bool {
        self.later >> rack <= 1
    }

    #[inline]
    pub(super) fn later_ones_include(&self, pins: u8) -> bool {
        self.later >> pins & 1 == 1
    }

    /// Whether a single digit stands where marks would have a whole frame: before the last number,
    /// which may be half a frame, and before the tenth frame, whose balls may stand apart.
    #[inline]
    pub(super) fn has_a_lone_ball(&self) -> bool {
        let whole_frames = self.count.min(FRAMES.into()).saturating_sub(1);
        self.kept[..whole_frames].iter().any(|&class| class <= 9)
    }

    #[inline]
    pub(super) fn is_pin_counts(&self, rack: u8) -> bool {
        self.plain_first().is_some_and(|first| first <= rack)
            && self.later_ones_are_pin_counts(rack)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_numbers_are_read_as_any_others_are() {
        const PARTS: [&str; 9] = ["0", "1", "7", "10", "45", " ", ",", ", ", "X"];
        let mut texts = vec![String::new()];
        for _ in 0..5 {
            let grown = |text: &String| PARTS.map(|part| format!("{text}{part}"));
            texts = texts.iter().flat_map(grown).collect();
        }
        for text in texts {
            // No number that follows a tab is usual.
            let plain = NumberList::of(&format!("\t{text}"));
            assert_eq!(NumberList::of(&text), plain, "{text}");
        }
    }

    #[test]
    fn a_number_is_read_whole_wherever_the_usual_ones_end() {
        for gap in 1..Places::MOST + 4 {
            for last in ["7", "10", "07", "100", "1２", "10 3", "10X"] {
                let text = format!("9{}{last}", " ".repeat(gap));
                let list =
                    |text: String| [NumberList::of(&text), NumberList::of(&format!("[{text}]"))];
                assert_eq!(list(text.clone()), list(format!("\t{text}")), "{text}");
            }
        }
    }
}
