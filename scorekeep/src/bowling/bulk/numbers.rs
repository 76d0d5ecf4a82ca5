//! Pin counts, with or without their count, separated by spaces or commas.

use fearless_simd::Simd;

use super::frames::complete_game;
use super::{LINE_END, RecordTokens, Scored, Spelling, is_digit, is_space, line_end_or_unreadable};
use crate::simd::{DROP, Tokenizer, choose};

/// A number's token has no flags.
const ALL_BITS: u8 = !0;

#[derive(Clone, Copy)]
pub struct Numbers {
    pub allows_counted: bool,
    pub allows_pins: bool,
}

impl Tokenizer for Numbers {
    /// A number up to 29 makes its value, at its last digit.
    #[inline(always)]
    fn token(_: u8, last: u8, this: u8, next: u8) -> u8 {
        let tens = choose(last == b'1', 10, 0) | choose(last == b'2', 20, 0);
        let number = this.wrapping_sub(b'0').wrapping_add(tens);
        let ends_number = is_digit(this) & !may_be_digit(next);
        let is_tens = (this.wrapping_sub(b'1') < 2) & may_be_digit(next) & !may_be_digit(last);
        let is_separator = (this == b',') & may_be_digit(last);
        let is_dropped = is_tens | is_separator | is_space(this, next);
        choose(ends_number, number, line_end_or_unreadable(this)) | choose(is_dropped, DROP, 0)
    }
}

/// One comparison is enough for a neighbour, since a letter makes the line unreadable by itself.
#[inline(always)]
fn may_be_digit(byte: u8) -> bool {
    byte as i8 >= b'0' as i8
}

impl Spelling for Numbers {
    #[inline(always)]
    fn score(self, simd: impl Simd, record: &RecordTokens) -> Option<Scored> {
        // A complete game has 11 balls at least, so a smaller number is no count.
        if record[0] <= 10 {
            let game = complete_game(simd, record.first_chunk()?, ALL_BITS)
                .filter(|_| self.allows_pins)?;
            return Some(Scored {
                total: game.total,
                balls: game.balls,
                tokens: game.balls + 1,
                lines: 1,
            });
        }
        // A branch, unlike arithmetic, lets the next game's loads start before this one's end.
        match (self.allows_counted, record[1]) {
            (false, _) => None,
            (true, LINE_END) => counted::<2>(simd, record),
            (true, _) => counted::<1>(simd, record),
        }
    }
}

/// A count and its balls on this many lines.
#[inline(always)]
fn counted<const LINES: usize>(simd: impl Simd, record: &RecordTokens) -> Option<Scored> {
    let count = usize::from(record[0]);
    let game = complete_game(simd, record[LINES..].first_chunk()?, ALL_BITS)
        .filter(|game| game.balls == count)?;
    Some(Scored {
        total: game.total,
        balls: game.balls,
        tokens: count + 1 + LINES,
        lines: LINES as u64,
    })
}
