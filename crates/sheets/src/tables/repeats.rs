//! Rows and sheets that were entered twice, in any of a reader's files.

use std::fmt;
use std::hash::{Hash, Hasher};

use foldhash::HashSet;

use super::night::Night;
use crate::cells::Row;
use crate::columns::Layout;
use crate::games::Scores;
use crate::hash::{hash, hasher};

/// After so many rows the memory starts again, so that a text of any length can be streamed.
const MOST_REMEMBERED: usize = 100_000;

#[derive(Clone, Debug, Default)]
pub struct Repeats {
    rows: HashSet<u64>,
    sheets: HashSet<u64>,
}

impl Repeats {
    /// Whether a row with this fingerprint has come before.
    #[inline]
    pub fn has_row(&mut self, fingerprint: u64) -> bool {
        if self.rows.len() == MOST_REMEMBERED {
            self.rows.clear();
        }
        !self.rows.insert(fingerprint)
    }

    pub fn has_sheet(&mut self, fingerprint: u64) -> bool {
        !self.sheets.insert(fingerprint)
    }
}

/// Rows that each repeat an earlier one, with no new row between them.
pub struct Run {
    pub first: u64,
    pub last: u64,
    pub counts_once: bool,
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let outcome = match (self.first == self.last, self.counts_once) {
            (true, true) => "counts only once in statistics",
            (true, false) => "both are counted",
            (false, true) => "count only once in statistics",
            (false, false) => "all are counted",
        };
        match (self.first, self.last) {
            (first, last) if first == last => {
                write!(f, "the row repeats an earlier one, and {outcome}")
            }
            (first, last) => write!(
                f,
                "rows {first} to {last} repeat earlier ones, and {outcome}"
            ),
        }
    }
}

/// All that a row says but its night, whatever the order of its columns and the way its balls are
/// written.
#[inline]
pub fn fingerprint(
    row: Row,
    layout: Option<&Layout>,
    bowler: u64,
    night: &Night,
    scores: &Scores,
) -> u64 {
    let mut hasher = hasher();
    for score in &scores.scores {
        (score.kind as u8, score.total.unwrap_or(u16::MAX)).hash(&mut hasher);
        if let Some(card) = score.card {
            let balls = scores.cards[card].game().balls().iter();
            hasher.write_u128(balls.fold(0, |all, ball| all << 4 | u128::from(ball.pins())));
        }
    }
    let mut others = 0u64;
    if let Some(layout) = layout {
        let mut add = |cell: &str| {
            if !cell.is_empty() {
                others = others.wrapping_add(hash(cell));
            }
        };
        add(row.cell_in(layout.lane));
        row.cells_in(&layout.ignored)
            .for_each(|(_, cell)| add(cell));
        // A time of day or a game's number tells two equal games apart.
        let date = row.cell_in(layout.date);
        if date.len() > night.day.len() {
            add(date);
        }
        if layout
            .game_number
            .is_some_and(|number| number != layout.game_columns[0] || scores.cards.is_empty())
        {
            add(row.cell_in(layout.game_number));
        }
    }
    (bowler, night.team.id, others).hash(&mut hasher);
    hasher.finish()
}
