//! Why a table's row holds no game: it may be a rule, a summary or a title.

use super::{GameTable, Reading};
use crate::cells::Row;
use crate::columns::header;
use crate::columns::words::{self, Role};
use crate::games::Scores;
use crate::games::written::as_number;
use crate::tables::context::Context;
use crate::{Kind, Reason};

impl GameTable {
    fn own_cells<'a>(&self, &row: &Row<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
        self.columns
            .clone()
            .map(move |column| row.cell(column))
            .filter(|cell| !cell.is_empty())
    }

    #[inline(always)]
    pub(super) fn reason_to_skip(
        &mut self,
        row: &Row,
        reading: &Reading,
        context: &mut Context,
    ) -> Option<Reason> {
        let (is_nameless, is_read) = (reading.label.name.is_empty(), reading.scores.is_ok());
        let Scores { scores, doubts, .. } = &context.scores;
        let is_rule = |cell: &str| cell.chars().all(|symbol| "-–—=_*".contains(symbol));
        if (!is_read || scores.iter().all(|score| score.kind != Kind::Bowled))
            && self.own_cells(row).all(is_rule)
        {
            return Some(Reason::Empty);
        }
        if self.is_summary(row, reading, &context.scores) {
            self.sums.start_block();
            return Some(Reason::Summary);
        }
        let is_unused = is_nameless
            && !self.layout.name.is_empty()
            && !scores.is_empty()
            && scores.iter().all(|score| score.kind == Kind::NotBowled);
        if !is_read || !is_unused && (!scores.is_empty() || !doubts.is_empty()) {
            return None;
        }
        // Beside other cells, a date is only this row's.
        let (mut cells, is_alone) = (self.own_cells(row), self.own_cells(row).count() == 1);
        let title = cells
            .next()
            .filter(|&first| is_alone || header::week_in(first).is_some());
        if title.is_some_and(|title| context.titled.follow(title)) {
            return Some(Reason::Title);
        }
        self.bowlers.meet(&reading.label);
        Some(Reason::NoGame)
    }

    #[inline(always)]
    fn is_summary(
        &self,
        row: &Row,
        Reading {
            label,
            scores: read,
        }: &Reading,
        scores: &Scores,
    ) -> bool {
        let layout = &self.layout;
        let starts_with_label = || match self.own_cells(row).next() {
            Some(team) if team == row.cell_in(layout.team) => {
                is_label(team) && words::is_summary_for_team(team)
            }
            first => first.is_some_and(is_label),
        };
        let is_named_one = label.role == Role::Summary
            || has_label_in(row, layout.week)
            || has_label_in(row, layout.date)
            || read.is_err() && is_label(row.cell(layout.game_columns[0]))
            || label.name.is_empty() && starts_with_label();
        // Sums of frames can look like frames, but have no marks, and no total that agrees.
        let is_whole_game = || {
            let has_marks = layout
                .game_columns
                .iter()
                .any(|&column| row.cell(column).contains(['X', 'x', '/', '-']));
            let is_confirmed = scores.doubts.is_empty() && !row.cell_in(layout.total).is_empty();
            read.is_ok() && scores.has_whole_game() && (has_marks || is_confirmed)
        };
        let lacks_its_name = label.name.is_empty() && !layout.name.is_empty();
        is_named_one && !is_whole_game()
            || scores.cards.is_empty() && self.sums_up_games(*row)
            || lacks_its_name && scores.cards.is_empty() && self.sums.are_in(*row)
    }

    /// Whether a row without balls counts several games, or a cell beside them calls it a sum.
    #[inline(always)]
    fn sums_up_games(&self, row: Row) -> bool {
        let layout = &self.layout;
        let counts_several =
            as_number(row.cell_in(layout.game_count)).is_some_and(|games| games > 1);
        let is_called_a_sum = || {
            row.cells_in(&self.label_columns)
                .any(|(_, cell)| words::is_sum(cell))
        };
        // Balls that can't be read are still balls.
        let has_balls = || {
            let mut cells = layout.game_columns.iter().map(|&column| row.cell(column));
            layout.has_a_column_for_each_ball_or_frame()
                && cells.any(|cell| cell.contains(['X', 'x', '/']))
        };
        (counts_several || is_called_a_sum()) && !has_balls()
    }
}

/// Whether `cell` calls its row a summary.
#[inline(never)]
fn is_label(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic)
        && !cell.starts_with(['X', 'x'])
        && words::is_summary(cell)
}

#[inline(always)]
fn has_label_in(row: &Row, column: Option<usize>) -> bool {
    column.is_some_and(|column| {
        !matches!(row.bytes(column), [b'0'..=b'9', ..]) && is_label(row.cell(column))
    })
}
