//! The rows of words that a sheet has had so far, against which later rows are judged.

use std::ops::Range;

use super::game_table::GameTable;
use crate::cells::{Cells, Row};
use crate::columns::Games;
use crate::columns::words::{self, Digest};
use crate::games::written::as_number;

/// A row with so many words is no sentence in one cell, and too few to name ten frames.
const WORDS_IN_A_HEADER: Range<usize> = 3..10;

#[derive(Default)]
pub struct Titles {
    last: Cells,
    widest: Cells,
    /// A title such as `High Games`, until a row comes that is no header.
    digest: Option<Cells>,
}

impl Titles {
    /// The last title or header.
    pub fn last(&self) -> Row<'_> {
        self.last.row()
    }

    /// The one with the most cells, which is the likeliest header.
    pub fn widest(&self) -> Row<'_> {
        self.widest.row()
    }

    pub fn remember(&mut self, row: Row) {
        self.last = row.into();
    }

    /// Takes a row without games, which may be the title of the next table.
    pub fn follow(&mut self, row: Row) {
        let is_digest = row.cells().all(|cell| as_number(cell).is_none())
            && row
                .filled()
                .any(|(_, cell)| words::digest_in(cell).is_some());
        self.digest = is_digest.then(|| row.into());
    }

    #[inline(always)]
    pub fn forget_digest(&mut self) {
        if self.digest.is_some() {
            self.digest = None;
        }
    }

    /// The title right above a new `table`, if it makes a summary of it.
    pub fn summary_over(&self, table: &GameTable) -> Option<&str> {
        let cells = self.digest.as_ref()?.row().filled();
        let mut own = cells.filter(|(column, _)| table.columns.contains(column));
        let (_, title) = own.next().filter(|_| own.next().is_none())?;
        // A sheet called `Averages` often holds the very games that they come from.
        let layout = &table.layout;
        let lists_games = !matches!(layout.games, Games::OnlyTotals)
            || layout.date.or(layout.week).or(layout.game_number).is_some();
        (words::digest_in(title)? == Digest::Bests || !lists_games).then_some(title)
    }

    pub fn keep_if_widest(&mut self, row: Row) {
        if row.filled().count() > self.widest().filled().count() {
            self.widest = row.into();
        }
    }

    /// Whether `row` may lie under a header that is not understood, where a lane and a score can
    /// look like frames.
    pub fn may_head(&self, row: Row) -> bool {
        let header = self.widest();
        let has_strike_or_spare = row.text.contains(['X', '/']);
        header.bounds.len() == row.bounds.len()
            && WORDS_IN_A_HEADER.contains(&header.filled().count())
            && !has_strike_or_spare
    }
}
