//! A game from a cell for each ball.

use scorekeep_bowling::{Code, Game, Rules};
use scorekeep_core::text::{Piece, fold};

use super::clean;
use crate::cells::{CellError, Row};
use crate::columns::ByBall;

/// The cell, unless the games' reader would take a part of it for a comment.
#[inline]
pub fn whole(row: Row<'_>, column: usize) -> Result<&str, CellError> {
    match row.cell(column) {
        cell if cell.len() < 3 && !cell.bytes().any(|byte| byte == b'#') => Ok(cell),
        cell if has_comment(cell) => {
            let message = format!("{} is not a score", Piece::new(cell).quoted());
            Err(CellError::new(
                column,
                Code::Syntax,
                message,
                "a cell can't hold a comment",
            ))
        }
        // Data tools write a column that has gaps as `7.0`.
        cell => Ok(cell.strip_suffix(".0").unwrap_or(cell)),
    }
}

#[inline]
fn has_comment(cell: &str) -> bool {
    match cell.is_ascii() {
        true => memchr::memchr(b'#', cell.as_bytes()).is_some(),
        false => cell.chars().any(|written| fold(written) == '#'),
    }
}

#[inline(always)]
pub fn throw(game: &mut Game, row: Row, columns: &ByBall) -> Result<(), CellError> {
    if clean::balls(game, row, columns).is_none() {
        *game = any_game(row, columns, game.rules())?;
    }
    Ok(())
}

pub(super) fn any_game(row: Row, columns: &ByBall, rules: Rules) -> Result<Game, CellError> {
    let (mut game, mut gap) = (Game::under(rules), None);
    for (frame, columns) in (1..).zip(columns) {
        for (at, &column) in columns.iter().flatten().enumerate() {
            let cell = whole(row, column)?;
            let is_over = game.turn().is_none_or(|turn| turn.frame() > frame);
            // Some sheets put a strike in the frame's second box, as the printed ones do.
            let awaits_strike =
                || at == 0 && frame < 10 && row.cell_in(columns[1]).eq_ignore_ascii_case("x");
            let rolled = match cell.as_bytes() {
                [] | [b'0' | b'-' | b'_'] if is_over => continue,
                [] if awaits_strike() => continue,
                [] => {
                    gap = gap.or(Some((column, frame)));
                    continue;
                }
                _ if let Some((column, frame)) = gap => return Err(missing_ball(column, frame)),
                _ if is_over && frame < 10 => return Err(ball_too_many(column, frame)),
                // A spreadsheet stores a typed `(8)` as an accountant's −8.
                [b'-', b'1'..=b'9'] if rules != Rules::FIVEPIN => {
                    game.roll_written(&format!("({})", &cell[1..]))
                }
                _ => game.roll_written(cell),
            };
            rolled.map_err(|error| CellError { column, error })?;
        }
        if frame < 10 && gap.is_none() && game.turn().is_some_and(|turn| turn.frame() == frame) {
            gap = columns
                .iter()
                .flatten()
                .last()
                .map(|&column| (column, frame));
        }
    }
    Ok(game)
}

fn missing_ball(column: usize, frame: u8) -> CellError {
    CellError::new(
        column,
        Code::Illegal,
        format!("frame {frame}: a ball is missing"),
        "write `0` or `-` for a miss",
    )
}

fn ball_too_many(column: usize, frame: u8) -> CellError {
    let message = format!("frame {frame}: the pins are cleared, but another ball follows");
    CellError::new(
        column,
        Code::Illegal,
        message,
        "after a strike, leave the cell empty or write `0` or `-`",
    )
}
