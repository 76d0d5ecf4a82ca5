//! Handicaps that are written for a whole series, which only a row's total can show.

use super::{Line, Lines};
use crate::cells::Row;
use crate::columns::{Games, Layout, Numbering};
use crate::games::written::{as_number, is_dash};

/// What a sheet's rows have shown since the last whose handicap was for each game.
#[derive(Default)]
pub struct SeriesHandicaps {
    is_shown: bool,
    /// Until then, the lines whose own totals tell nothing, each with its number of games.
    undecided: Vec<(usize, i16)>,
}

impl Lines {
    /// Divides the last line's handicap among its games, if its `row` or another of the sheet
    /// shows that it is for them all. An absentee's row seldom can.
    #[inline]
    pub(super) fn share_handicap(&mut self, row: Row, layout: &Layout) {
        let last = self.lines.len() - 1;
        let (Some(handicap), Some(_), Games::Several(columns, Numbering::Games | Numbering::Bare)) = (
            self.lines[last].extras.handicap,
            layout.total,
            &layout.games,
        ) else {
            return;
        };
        let cells = columns.iter().map(|&(column, _)| row.cell(column));
        let scores = cells.filter(|cell| !cell.is_empty() && !is_dash(cell));
        let games = scores.clone().count() as i16;
        let pins = scores.map(|cell| number(cell.trim_start_matches(char::is_alphabetic)));
        let total = number(row.cell_in(layout.total)).zip(pins.sum::<Option<i64>>());
        let added = total.map(|(total, pins)| total - pins);
        if games < 2 || handicap == 0 {
            return;
        }
        if added == Some(i64::from(games) * i64::from(handicap)) {
            self.series_handicaps = SeriesHandicaps::default();
            return;
        }
        self.series_handicaps.undecided.push((last, games));
        if added == Some(handicap.into()) {
            self.series_handicaps.is_shown = true;
            let note = "by this row's total, the sheet's handicaps are taken to be for the whole series, and are divided among the games";
            self.note_once("handicap", note.into(), row);
        }
        if self.series_handicaps.is_shown {
            for (at, games) in self.series_handicaps.undecided.drain(..) {
                let Line { extras, .. } = &mut self.lines[at];
                extras.handicap = extras.handicap.map(|for_all| for_all / games);
            }
        }
    }
}

fn number(cell: &str) -> Option<i64> {
    as_number(cell).map(i64::from)
}
