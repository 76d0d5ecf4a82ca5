//! Rows that hold one game, as its balls or as its total.

use scorekeep_bowling::{Game, Rules};

use super::written::{self, Written, as_number, is_dash};
use super::{Score, Scores, balls, clean, frames};
use crate::Kind;
use crate::cells::{CellError, Row};
use crate::columns::{Games, Layout};

/// More digits than this in a game's cell are its marks, as in `81726354`.
const LONGEST_NUMBER: usize = 6;

impl Scores {
    #[inline(always)]
    pub(super) fn read_one(
        &mut self,
        row: &Row,
        layout: &Layout,
        written: &Written,
    ) -> Result<(), CellError> {
        if written.total.is_none() && is_struck_out(*row, layout) {
            self.strike_out(layout);
            return Ok(());
        }
        match layout.games {
            Games::OnlyTotals | Games::Several(..) => self.read_total(*row, layout, written),
            _ => self.read_balls(*row, layout, written),
        }
    }

    #[cold]
    fn strike_out(&mut self, layout: &Layout) {
        let first = layout.game_columns[0];
        self.add_uncounted(first, Kind::NotBowled, None);
        if let Games::Balls(_) = layout.games {
            self.assume(
                first,
                "a row of dashes is taken for a game not bowled".into(),
                "write `0` for each miss if it was bowled",
            );
        }
    }

    /// Reads a row of a table that has room for one game's balls.
    #[inline(never)]
    fn read_balls(
        &mut self,
        row: Row,
        layout: &Layout,
        written: &Written,
    ) -> Result<(), CellError> {
        let (rules, first) = (self.rules, layout.game_columns[0]);
        match (&layout.games, row.cell(first)) {
            (Games::Balls(columns), _) => self.throw(|game| balls::throw(game, row, columns))?,
            (Games::Frames(columns), _) => {
                self.throw(|game| frames::throw(game, row, columns, written))?
            }
            (_, cell)
                if cell.len() <= LONGEST_NUMBER
                    && let Some(number) = as_number(cell) =>
            {
                return self.read_numbered(row, (first, number), layout, written);
            }
            (_, cell) if cell.is_empty() || is_dash(cell) => {
                return self.read_total(row, layout, written);
            }
            _ => self.throw(|game| throw_cell(game, row, first))?,
        }
        self.add_thrown(first, written)?;
        if let (Some(columns), Some(card)) = (&layout.leaves, self.cards.last_mut())
            && rules != Rules::FIVEPIN
        {
            self.doubts.extend(written::add_leaves(card, row, columns)?);
        }
        Ok(())
    }

    /// Lets `balls` throw a game, which does not count until it is [added](Self::add_thrown).
    #[inline(always)]
    pub(super) fn throw<T>(&mut self, balls: impl FnOnce(&mut Game) -> T) -> T {
        self.cards.spare(self.rules).replay(balls)
    }

    /// Adds the game that was thrown last or, if it has no balls, its written total.
    #[inline(always)]
    pub(super) fn add_thrown(&mut self, column: usize, written: &Written) -> Result<(), CellError> {
        let game = self.cards.spare(self.rules).game();
        if game.balls().is_empty() {
            return written.total.map_or(Ok(()), |total| self.add_total(total));
        }
        if let Err(error) = game.require_complete() {
            self.doubts.push(CellError { column, error });
        }
        if let Some(mismatch) = written.mismatch(game) {
            self.doubts.push(mismatch);
        }
        let written = written.total.map(|(_, total)| total);
        self.scores.push(Score {
            column,
            kind: Kind::Bowled,
            total: Some(game.total()),
            written,
            card: Some(self.cards.use_spare()),
        });
        Ok(())
    }
}

/// Whether a game's one cell is a dash, or it has nothing but a dash for each frame or ball.
#[inline(always)]
fn is_struck_out(row: Row, layout: &Layout) -> bool {
    let mut cells = layout.game_columns.iter().map(|&column| row.cell(column));
    is_dash(row.cell(layout.game_columns[0]))
        && (cells.len() == 1 || cells.clone().filter(|cell| is_dash(cell)).count() >= 10)
        && cells.all(|cell| is_dash(cell) || cell.is_empty())
}

/// Throws the game that is written in one cell.
#[inline(always)]
pub(super) fn throw_cell(game: &mut Game, row: Row, column: usize) -> Result<(), CellError> {
    let cell = balls::whole(row, column)?;
    if !clean::marks(game, cell) {
        let parsed = game.rules().parse(cell);
        *game = parsed.map_err(|error| CellError { column, error })?;
    }
    Ok(())
}
