//! Rows and sheets that were entered twice, in any of a reader's files.

use std::fmt;

use foldhash::HashSet;

use super::night::Night;
use crate::cells::Row;
use crate::columns::Layout;
use crate::games::Scores;
use crate::hash::{hash, hash_text};

/// After so many rows the memory starts again, so that a text of any length can be streamed.
const MOST_REMEMBERED: usize = 100_000;
/// Emptying a set takes longer the more room it has, so it keeps no more than this.
const ROWS_IN_A_NIGHT: usize = 256;

/// A row can only repeat one of its own night. Most nights come once, and so need only a small set,
/// which is much quicker than one of all the rows.
#[derive(Clone, Debug, Default)]
pub struct Repeats {
    remembered: usize,
    nights: HashSet<u64>,
    /// That of the last row, and whether it had come before, with others in between.
    night: Option<u64>,
    is_back: bool,
    /// The rows of that night, unless it is back.
    latest: HashSet<u64>,
    /// All the other rows. They are made searchable only when a night comes back.
    put_away: Vec<u64>,
    searchable: HashSet<u64>,
    sheets: HashSet<u64>,
}

impl Repeats {
    /// Whether a row with this fingerprint, which includes its `night`, has come before.
    #[inline(always)]
    pub fn has_row(&mut self, night: u64, fingerprint: u64) -> bool {
        if self.remembered == MOST_REMEMBERED {
            self.forget_rows();
        }
        if self.night != Some(night) {
            self.turn_to(night);
        }
        let rows = match self.is_back {
            true => &mut self.searchable,
            false => &mut self.latest,
        };
        let is_new = rows.insert(fingerprint);
        self.remembered += usize::from(is_new);
        !is_new
    }

    #[inline(never)]
    fn turn_to(&mut self, night: u64) {
        self.put_away.extend(self.latest.drain());
        self.latest.shrink_to(ROWS_IN_A_NIGHT);
        (self.night, self.is_back) = (Some(night), !self.nights.insert(night));
        if self.is_back {
            self.searchable.extend(self.put_away.drain(..));
        }
    }

    #[cold]
    fn forget_rows(&mut self) {
        (self.remembered, self.night) = (0, None);
        self.put_away.clear();
        for set in [&mut self.nights, &mut self.latest, &mut self.searchable] {
            set.clear();
        }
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
#[inline(always)]
pub fn fingerprint(
    row: Row,
    layout: Option<&Layout>,
    bowler: u64,
    night: &Night,
    scores: &Scores,
) -> u64 {
    let others = match layout {
        Some(layout) => other_cells(row, layout, night, scores),
        None => 0,
    };
    // Without the rotations, a bowler and a team of the same name would cancel out.
    let mut fingerprint = bowler.rotate_left(1) ^ night.team.id.rotate_left(2) ^ others;
    for score in &scores.scores {
        let total = score.total.unwrap_or(u16::MAX);
        fingerprint = hash((
            fingerprint,
            (score.kind as u64) << u16::BITS | u64::from(total),
        ));
        if let Some(card) = score.card {
            let balls = scores.cards[card].game().balls().iter();
            let pins = balls.fold(0, |all, ball| all << 4 | u128::from(ball.pins()));
            fingerprint = hash((fingerprint, pins));
        }
    }
    fingerprint
}

/// A hash of the cells that tell two equal games apart, such as a lane, a time or a game's number.
#[inline(always)]
fn other_cells(row: Row, layout: &Layout, night: &Night, scores: &Scores) -> u64 {
    let mut sum = 0u64;
    if let Some(lane) = layout.lane {
        add_cell(&mut sum, row.bytes(lane));
    }
    for (_, cell) in row.cells_in(&layout.ignored) {
        add_cell(&mut sum, cell.as_bytes());
    }
    if let Some(date) = layout.date.map(|date| row.bytes(date))
        && date.len() > night.day.len()
    {
        add_cell(&mut sum, date);
    }
    if let Some(number) = layout.game_number
        && (number != layout.game_columns[0] || scores.cards.is_empty())
    {
        add_cell(&mut sum, row.bytes(number));
    }
    sum
}

#[inline(never)]
fn add_cell(sum: &mut u64, cell: &[u8]) {
    if !cell.is_empty() {
        *sum = sum.wrapping_add(hash_text(cell));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_are_those_that_one_set_of_all_the_rows_finds() {
        let (mut repeats, mut plain) = (Repeats::default(), HashSet::default());
        for at in 0..2 * MOST_REMEMBERED as u64 {
            // The nights move on, but now and then an earlier one is back.
            let night = (at / 7).saturating_sub(hash(at / 3) % 40 / 37 * (hash(at) % 5));
            let row = hash((night, hash((at, night)) % 9));
            if plain.len() == MOST_REMEMBERED {
                plain.clear();
            }
            assert_eq!(repeats.has_row(night, row), !plain.insert(row), "{at}");
        }
        assert!(plain.len() < MOST_REMEMBERED / 2, "it has started afresh");
    }
}
