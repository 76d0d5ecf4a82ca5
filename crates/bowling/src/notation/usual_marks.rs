//! A whole game of ten-pin in its usual marks, read without a branch on any of them.
//!
//! That is one character for each ball, or `(8)` for a split, with one separator between all the
//! frames or none. Anything else, and every error, is for `marks`.

use std::hint::select_unpredictable;
use std::sync::LazyLock;

use scorekeep_core::text::Piece;

use super::mark::{self, is_gap};
use super::steps::{ByTable, MARKS};
use crate::rules::FRAMES;
use crate::{Game, Rules};

/// No game in the usual marks is longer.
const LONGEST: usize = 64;
/// These are no column of the table of steps.
const GAP: u8 = u8::MAX;
const UNUSUAL: u8 = u8::MAX - 1;

/// The column of each character by itself, and then that of each in brackets.
static COLUMNS: LazyLock<[[u8; 256]; 2]> = LazyLock::new(|| {
    let game = Game::new();
    let column_of = |written: &[u8]| {
        let mut symbols = Piece::new(str::from_utf8(written).ok()?).symbols();
        let mark = mark::read(&mut symbols, &game)?;
        let column = MARKS.iter().position(|&known| known == mark)?;
        Some(column as u8)
    };
    let alone = |byte: u8| match is_gap(byte.into()) {
        true => Some(GAP),
        false => column_of(&[byte]),
    };
    let in_brackets = |byte| column_of(&[b'(', byte, b')']);
    [&alone as &dyn Fn(u8) -> _, &in_brackets]
        .map(|column| std::array::from_fn(|byte| column(byte as u8).unwrap_or(UNUSUAL)))
});

impl Game {
    /// Replaces the balls by those of `text`, and returns whether that is a whole game of ten-pin in
    /// the usual marks. If not, the balls mean nothing, and [`Rules::parse`] may still read it.
    pub fn roll_usual_marks(&mut self, text: &str) -> bool {
        if self.rules() != Rules::TENPIN || text.starts_with(is_gap) {
            return false;
        }
        let columns = &*COLUMNS;
        let mut padded = [0; LONGEST + size_of::<u32>()];
        let length = text.len().min(LONGEST);
        padded[..length].copy_from_slice(&text.as_bytes()[..length]);

        let mut table = ByTable::new(self);
        let (mut end, mut gaps) = (0, 0);
        while let Some(&ahead) = padded[end..].first_chunk() {
            let has_gap = columns[0][usize::from(ahead[0])] == GAP;
            let mark = u32::from_le_bytes(ahead) >> (8 * u32::from(has_gap));
            let [first, second, third, _] = mark.to_le_bytes();
            let is_split = (first == b'(') & (third == b')');
            let character = select_unpredictable(is_split, second, first);
            let Some(turn) = table.roll(columns[usize::from(is_split)][usize::from(character)])
            else {
                break;
            };
            // `10` may be a slip for a strike.
            if has_gap & (turn.ball() > 1) || [first, second] == *b"10" {
                self.restart();
                return false;
            }
            gaps += u8::from(has_gap);
            end += usize::from(has_gap) + select_unpredictable(is_split, "(8)".len(), 1);
        }
        table.finish();
        self.is_complete()
            && (gaps == 0 || gaps == FRAMES - 1)
            && Piece::new(&text[end..]).is_blank()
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
