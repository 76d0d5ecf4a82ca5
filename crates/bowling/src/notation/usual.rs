//! A whole game of ten-pin in its usual marks, read without a branch on any of them.
//!
//! That is one character for each ball, or `(8)` for a split, with one separator between all the
//! frames or none. Anything else, and every error, is for `marks`.

use std::hint::select_unpredictable;
use std::sync::LazyLock;

use scorekeep_core::text::Piece;

use super::mark::{self, Mark, is_gap};
use crate::ball::Remark;
use crate::rules::FRAMES;
use crate::{Game, Rules};

/// No game in the usual marks is longer.
const LONGEST: usize = 64;

/// What a character means by itself.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Meaning {
    /// Whether it may stand for the first ball at a rack, and for the second.
    fits: [bool; 2],
    clears: bool,
    pins: u8,
    remark: Option<Remark>,
    is_gap: bool,
}

static MEANINGS: LazyLock<[Meaning; 256]> =
    LazyLock::new(|| std::array::from_fn(|byte| Meaning::of(byte as u8)));

impl Meaning {
    fn of(byte: u8) -> Self {
        let clearing = |fits| Self {
            fits,
            clears: true,
            ..Self::default()
        };
        let written = [byte];
        let mut symbols = Piece::new(str::from_utf8(&written).unwrap_or_default()).symbols();
        match mark::read(&mut symbols, &Game::new()) {
            Some(Mark::Strike) => clearing([true, false]),
            Some(Mark::Spare) => clearing([false, true]),
            Some(Mark::Pins(pins, remark)) => Self {
                fits: [true; 2],
                pins,
                remark,
                ..Self::default()
            },
            _ => Self {
                is_gap: is_gap(byte.into()),
                ..Self::default()
            },
        }
    }
}

impl Game {
    /// Replaces the balls by those of `text`, and returns whether that is a whole game of ten-pin in
    /// the usual marks. If not, the balls mean nothing, and [`Rules::parse`] may still read it.
    #[inline]
    pub fn roll_usual_marks(&mut self, text: &str) -> bool {
        if self.rules() != Rules::TENPIN || text.starts_with(is_gap) {
            return false;
        }
        self.restart();
        let meanings = &*MEANINGS;
        let mut padded = [0; LONGEST + size_of::<u64>()];
        let length = text.len().min(LONGEST);
        padded[..length].copy_from_slice(&text.as_bytes()[..length]);

        let (mut at, mut gaps) = (0, 0);
        while let Some(turn) = self.turn() {
            let Some(&ahead) = padded[at..].first_chunk() else {
                return false;
            };
            let has_gap = meanings[usize::from(ahead[0])].is_gap;
            let ahead = u64::from_le_bytes(ahead) >> (8 * u32::from(has_gap));
            let [first, second, third, ..] = ahead.to_le_bytes();
            let is_split = (first == b'(') & matches!(second, b'1'..=b'9') & (third == b')');
            let meaning = meanings[usize::from(select_unpredictable(is_split, second, first))];

            let fits = meaning.fits[usize::from(!turn.is_fresh_rack())];
            let parts_a_frame = has_gap & (turn.ball() > 1);
            // `10` may be a slip for a strike.
            let is_ten = (first == b'1') & (second == b'0');
            let pins = select_unpredictable(meaning.clears, turn.standing(), meaning.pins);
            let remark = select_unpredictable(is_split, Some(Remark::Split), meaning.remark);
            if !fits | parts_a_frame | is_ten
                || self.roll_under(Rules::TENPIN, pins, remark).is_err()
            {
                return false;
            }
            gaps += u8::from(has_gap);
            at += usize::from(has_gap) + select_unpredictable(is_split, "(8)".len(), 1);
        }
        (gaps == 0 || gaps == FRAMES - 1) && Piece::new(&text[at..]).is_blank()
    }
}

#[cfg(test)]
mod tests {
    use super::super::marks;
    use super::*;

    const GAMES: [&str; 5] = [
        "X 7/ 9- X -8 (8)/ F6 X X X81",
        "x(7)2G/XXX1-901/(9)/(7) # lane 7",
        "--|11|X|X|X|X|X|X|0/|9-",
        "X,X,X,X,X,X,X,X,X,X(8)/ ",
        "(1)(2) (3)(4) (1)(2) (3)(4) (1)(2) (3)(4) (1)(2) (3)(4) X XXX",
    ];

    /// Whether `text` is usual. If so, it must be what the whole notation says.
    fn is_usual(text: &str) -> bool {
        let (mut quick, mut plain) = (Game::new(), Game::new());
        let is_usual = quick.roll_usual_marks(text);
        if is_usual {
            assert_eq!(
                marks::roll_all(&mut plain, Piece::new(text)),
                Ok(()),
                "{text}"
            );
            assert_eq!(quick, plain, "{text}");
        }
        is_usual
    }

    #[test]
    fn a_game_with_any_one_slip_is_read_rightly_or_not_at_all() {
        let slips = (0..=127)
            .map(char::from)
            .chain(['×', '１'])
            .map(String::from);
        let slips: Vec<String> = slips.chain([String::new()]).collect();
        for game in GAMES {
            assert!(is_usual(game), "{game}");
            for (at, slip) in
                (0..game.len()).flat_map(|at| slips.iter().map(move |slip| (at, slip)))
            {
                is_usual(&format!("{}{slip}{}", &game[..at], &game[at..]));
                is_usual(&format!("{}{slip}{}", &game[..at], &game[at + 1..]));
            }
        }
    }
}
