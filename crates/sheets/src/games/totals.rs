//! Rows of totals, in which a number may be a game, a game's number or a sum.

use scorekeep_bowling::{Code, Error};

use super::Scores;
use super::one_game::throw_cell;
use super::written::{self, Figure, Written, as_number, is_dash, short_number};
use crate::Kind;
use crate::cells::{CellError, Row, letters};
use crate::columns::{Layout, Numbering, unclear_columns};

/// A `Game` column numbers the games up to here.
pub const MOST_GAMES: u32 = 30;
/// A game's marks take at least so many characters.
const SHORTEST_GAME: usize = 10;

fn unclear(column: usize, message: String) -> CellError {
    CellError {
        column,
        error: unclear_columns(message),
    }
}

impl Scores {
    /// A row whose only score is its total.
    #[inline(always)]
    pub(super) fn read_total(
        &mut self,
        row: Row,
        layout: &Layout,
        written: &Written,
    ) -> Result<(), CellError> {
        let Some((column, total)) = written.total else {
            return Ok(());
        };
        if !layout.is_total_a_score {
            if let Some(parts) = parts_of(total, row, layout) {
                let parts: Vec<String> = parts.into_iter().map(letters).collect();
                return Err(unclear(
                    column,
                    format!(
                        "{total} is the sum of columns {}, so it is no game",
                        parts.join(", ")
                    ),
                ));
            }
            if written.handicap > 0 {
                self.notes.push(format!(
                    "the total of {total} is taken to be without the handicap of {}",
                    written.handicap
                ));
            }
        }
        self.add_total((column, total))
    }

    /// A row with a single number in its `Game` column.
    pub(super) fn read_numbered(
        &mut self,
        row: Row,
        game: Figure,
        layout: &Layout,
        written: &Written,
    ) -> Result<(), CellError> {
        let (column, number) = game;
        let is_game = match written.total {
            _ if number <= MOST_GAMES => false,
            Some((_, total)) if !layout.is_total_a_score => {
                layout.handicap.is_some() || total == number
            }
            _ => layout.total.is_none() || !layout.is_total_a_score,
        };
        match layout.total {
            _ if is_game => {
                self.add_total(game)?;
                self.check_sum(row, layout)
            }
            Some(_) if number > MOST_GAMES && !layout.is_total_a_score => {
                self.notes.push(format!(
                    "{number} is taken for the game's number, and the total for its score"
                ));
                self.read_total(row, layout, written)
            }
            Some(_) => self.read_total(row, layout, written),
            None => Err(unclear(
                column,
                "this only numbers the game, and no column has its balls or its score".into(),
            )),
        }
    }

    /// Several games, each a total or balls, and perhaps their sum.
    #[inline(always)]
    pub(super) fn read_several(
        &mut self,
        row: Row,
        columns: &[(usize, String)],
        numbering: Numbering,
        layout: &Layout,
    ) -> Result<(), CellError> {
        for &(column, _) in columns {
            match short_number(row.bytes(column)) {
                Some(total) => self.add_total((column, total))?,
                None => self.read_one_of_several(row, column)?,
            }
        }
        if numbering == Numbering::Bare {
            match self.scores.iter().filter_map(|score| score.total).max() {
                Some(..=15) => {
                    return Err(unclear(
                        columns[0].0,
                        "the numbered columns could be balls, frames or games".into(),
                    ));
                }
                Some(..100) if row.cell_in(layout.total).is_empty() => self
                    .notes
                    .push("the numbered columns are taken for games, and not frames".into()),
                _ => {}
            }
        }
        match layout.scratch_series {
            Some(column) if as_number(row.cell(column)) == Some(0) && self.has_only_totals() => {
                self.take_for_absent(column);
                Ok(())
            }
            _ => self.check_sum(row, layout),
        }
    }

    #[inline(never)]
    fn read_one_of_several(&mut self, row: Row, column: usize) -> Result<(), CellError> {
        match row.cell(column) {
            "" => {}
            cell if let Some(total) = as_number(cell) => self.add_total((column, total))?,
            cell if is_dash(cell) => self.add_uncounted(column, Kind::NotBowled, None),
            _ if self.add_marked(row, column)? => {}
            cell if cell.chars().count() < SHORTEST_GAME => {
                return Err(written::not_a_score(row, column));
            }
            _ => {
                self.throw(|game| throw_cell(game, row, column))?;
                self.add_thrown(column, &Written::default())?;
            }
        }
        Ok(())
    }

    fn has_only_totals(&self) -> bool {
        self.cards.is_empty() && self.scores.iter().any(|score| score.kind == Kind::Bowled)
    }

    /// League programs write an absentee's scores like any others, and leave them out of the series.
    fn take_for_absent(&mut self, series: usize) {
        for score in self
            .scores
            .iter_mut()
            .filter(|score| score.kind == Kind::Bowled)
        {
            score.kind = Kind::Absent;
        }
        let assumption = "a scratch series of 0 is taken for a night not bowled";
        self.assume(
            series,
            assumption.into(),
            "write the games' sum if it was bowled",
        );
    }

    #[inline(always)]
    fn check_sum(&mut self, row: Row, layout: &Layout) -> Result<(), CellError> {
        let Some((column, written)) = written::figure(row, layout.total)? else {
            return Ok(());
        };
        let sum = |only_bowled: bool| {
            let scores = self
                .scores
                .iter()
                .filter(|score| !only_bowled || score.kind == Kind::Bowled);
            scores
                .filter_map(|score| score.total)
                .fold((0, 0), |(sum, games), total| {
                    (sum + u64::from(total), games + 1)
                })
        };
        // A league's total often has the handicap in it, for the series or for each game.
        let is_right = |(sum, games): (u64, u64)| {
            let handicap = || u64::from(as_number(row.cell_in(layout.handicap)).unwrap_or(0));
            sum == u64::from(written)
                || [sum + handicap(), sum + handicap() * games].contains(&written.into())
        };
        let has_unknown_score = || {
            self.scores
                .iter()
                .any(|score| score.total.is_none() && score.kind != Kind::NotBowled)
        };
        // A bare `absent` may stand for any score.
        let may_be_right = is_right(sum(false))
            || is_right(sum(true))
            || has_unknown_score() && u64::from(written) > sum(false).0;
        if !may_be_right {
            let message = format!(
                "the written total is {written}, but the games make {}",
                sum(false).0
            );
            self.doubts.push(CellError {
                column,
                error: Error::new(Code::Mismatch, message),
            });
        }
        Ok(())
    }
}

/// Two or more neighbours among the row's other numbers that add up to `total`.
fn parts_of(total: u32, row: Row, layout: &Layout) -> Option<Vec<usize>> {
    let number = |column: usize| {
        Some((
            column,
            as_number(row.cell(column)).filter(|&number| number > 0)?,
        ))
    };
    let mut numbers: Vec<Figure> = layout
        .ignored
        .iter()
        .copied()
        .chain(layout.handicap)
        .filter_map(number)
        .collect();
    numbers.sort_unstable();
    let (mut start, mut sum) = (0, 0);
    for (end, &(_, number)) in numbers.iter().enumerate() {
        sum += u64::from(number);
        while sum > total.into() {
            sum -= u64::from(numbers[start].1);
            start += 1;
        }
        if sum == u64::from(total) && end > start {
            return Some(
                numbers[start..=end]
                    .iter()
                    .map(|&(column, _)| column)
                    .collect(),
            );
        }
    }
    None
}
