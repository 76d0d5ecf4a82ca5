//! The rows of words that a sheet has had so far, against which later rows are judged.

use std::ops::Range;

use crate::cells::{Cells, Row};

/// A row with so many words is no sentence in one cell, and too few to name ten frames.
const WORDS_IN_A_HEADER: Range<usize> = 3..10;

#[derive(Default)]
pub struct Titles {
    last: Cells,
    widest: Cells,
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
