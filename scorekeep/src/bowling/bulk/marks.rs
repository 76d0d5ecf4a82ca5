//! Marks, with the frames all separated or all joined.

use fearless_simd::Simd;

use super::frames::{above, complete_game, masked};
use super::{
    RecordTokens, Scored, Spelling, UNREADABLE, is_digit, is_space, line_end_or_unreadable,
};
use crate::simd::{DROP, Tokenizer, choose};

// A ball's token is its pins, and flags for how it was written.
const PINS: u8 = 0x0F;
const SLASH: u8 = 0x10;
const AFTER_GAP: u8 = 0x20;
const AFTER_TWO_BARS: u8 = 0x40;

#[derive(Clone, Copy)]
pub struct Marks;

#[inline(always)]
fn is_letter(byte: u8, lower_case: u8) -> bool {
    byte | 0x20 == lower_case
}

/// A miss (`-`), a foul (`F`) and a gutter ball (`G`) count no pins.
#[inline(always)]
fn is_pin_count(byte: u8) -> bool {
    is_digit(byte) | (byte == b'-') | is_letter(byte, b'f') | is_letter(byte, b'g')
}

#[inline(always)]
fn pin_count(byte: u8) -> u8 {
    choose(is_digit(byte), byte.wrapping_sub(b'0'), 0)
}

/// Any other byte is a mark, or has made the line unreadable.
#[inline(always)]
fn is_gap(byte: u8) -> bool {
    (byte <= b' ') | (byte == b',') | (byte == b'|')
}

impl Tokenizer for Marks {
    #[inline(always)]
    fn token(second_last: u8, last: u8, this: u8, next: u8) -> u8 {
        // A split's brackets change no total, so a ball's neighbour is the one beyond them.
        let before = choose((last == b'(') | (last == b')'), second_last, last);
        let after_bars = (last == b'|') & (second_last == b'|');
        let flags = choose(is_gap(before), AFTER_GAP, 0) | choose(after_bars, AFTER_TWO_BARS, 0);
        // A gap holds one bar at most, unless it is just `||`.
        let ends_gap = !is_gap(next) | (next == b'\n') | (next == b'\r');
        let ends_double_bar = (last == b'|') & ends_gap;
        let may_be_bar = !is_gap(second_last) & ((last == b' ') | ends_double_bar);
        let is_separator =
            ((this == b',') | (this == b'|')) & !is_gap(last) | (this == b'|') & may_be_bar;

        let opens_split = (this == b'(') & (next.wrapping_sub(b'1') < 9) & !after_bars;
        let closes_split = (this == b')') & (second_last == b'(');
        let is_dropped = is_separator | is_space(this, next) | opens_split | closes_split;

        let mut token = line_end_or_unreadable(this) | choose(is_dropped, DROP, 0);
        token = choose(is_pin_count(this), pin_count(this) | flags, token);
        token = choose(is_letter(this, b'x'), 10 | flags, token);
        token = choose(
            (this == b'/') & is_pin_count(before),
            10u8.wrapping_sub(pin_count(before)) | SLASH,
            token,
        );
        // `10` may be a slip for a strike.
        let is_ten = (this == b'0') & (last == b'1') & is_gap(second_last);
        let is_left_open = (last == b'(') & (next != b')');
        choose(is_ten | is_left_open, UNREADABLE, token)
    }
}

impl Spelling for Marks {
    #[inline(always)]
    fn score(self, simd: impl Simd, record: &RecordTokens) -> Option<Scored> {
        let game = complete_game(simd, record.first_chunk()?, PINS)?;
        let tokens = record.first_chunk()?;
        let slashes = above(masked(simd, tokens, SLASH), 0);
        let gaps = above(masked(simd, tokens, AFTER_GAP), 0);
        let double_bars = above(masked(simd, tokens, AFTER_TWO_BARS), 0);

        // A spare's `/` is never a first ball, and a strike's `X` always is.
        let misplaced_spares = slashes & game.at_fresh_rack;
        let misplaced_strikes = game.tens & !slashes & !game.at_fresh_rack;
        let misplaced = (misplaced_spares | misplaced_strikes) & ((1 << game.balls) - 1);

        // The tenth frame's extra balls may be set apart in any way.
        let tenth_frame = game.frame_starts.ilog2();
        let strike_in_tenth = game.tens >> tenth_frame & 1;
        let before_extras = (4 << tenth_frame >> strike_in_tenth) - 1;
        let gaps = gaps & before_extras;
        let all_separated = gaps == game.frame_starts;
        let all_joined = gaps == 1;
        let is_clean =
            (misplaced | double_bars & before_extras == 0) & (all_separated | all_joined);
        is_clean.then_some(Scored {
            total: game.total,
            balls: game.balls,
            tokens: game.balls + 1,
            lines: 1,
        })
    }
}
