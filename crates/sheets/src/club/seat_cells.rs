//! One player's name, score, penalty and seat, from their cells.

use std::rc::Rc;

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

use super::figures::{Figure, not_a_score, read_penalty};
use super::header::SeatColumns;
use super::intake::WrittenSeat;
use super::words::{self, sat_out};
use crate::cells::{CellError, Row, refuse_error_values};
use crate::names::{Label, Names};

/// The name in these `columns`, without any apostrophe that keeps it from being a formula.
pub fn player(row: Row, columns: &[usize], names: &mut Names) -> Rc<Label> {
    let is_guarded = |rest: &&str| rest.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let unguarded = row.cell(columns[0]).strip_prefix('\'').filter(is_guarded);
    match (unguarded, columns) {
        (Some(name), [_]) => names.get(name),
        _ => names.in_columns(row, columns),
    }
}

pub fn written_seat(
    row: Row,
    columns: &SeatColumns,
    names: &mut Names,
) -> Result<WrittenSeat, CellError> {
    refuse_error_values(row, columns.name.iter().copied().chain(columns.penalty))?;
    let player = player(row, &columns.name, names);
    if player.name.is_empty() {
        let message = "the score has no player's name".into();
        return Err(CellError::new(
            columns.name[0],
            Code::Syntax,
            message,
            "write whose it is",
        ));
    }
    Ok(WrittenSeat {
        score: score(row, columns.score, &player)?,
        penalty: columns
            .penalty
            .map_or(Ok(0), |column| penalty(row, column))?,
        row: row.number,
        player,
    })
}

pub fn score(row: Row, column: usize, player: &Label) -> Result<Figure, CellError> {
    Figure::of(row.cell(column)).ok_or_else(|| no_score(row, column, player))
}

/// Why the cell holds no score.
pub fn no_score(row: Row, column: usize, player: &Label) -> CellError {
    if let Err(error) = refuse_error_values(row, [column].into_iter()) {
        return error;
    }
    let error = match row.cell(column) {
        cell if sat_out(cell) => Error::new(
            Code::Syntax,
            format!("{} has no score", player.name.quoted()),
        ),
        cell => not_a_score(cell),
    };
    CellError { column, error }
}

fn penalty(row: Row, column: usize) -> Result<i64, CellError> {
    let points = read_penalty(row.cell(column));
    points
        .map(i64::from)
        .map_err(|error| CellError { column, error })
}

/// A penalty in a row that has no score would be lost.
pub fn stray_penalty(row: Row, columns: &SeatColumns) -> Option<CellError> {
    let is_given = |&column: &usize| matches!(penalty(row, column), Ok(1..));
    let message = "the penalty is in no game".into();
    let help = "write it beside one of that player's scores";
    let column = columns.penalty.filter(is_given)?;
    Some(CellError::new(column, Code::Illegal, message, help))
}

/// From 0, unless the cell is empty.
pub fn seat(row: Row, column: usize) -> Result<Option<usize>, CellError> {
    let cell = row.cell(column);
    match words::seat(cell) {
        None if !cell.is_empty() => {
            let message = format!("{} is not a seat", Piece::new(cell).quoted());
            let help = "write east, south, west or north, or 1 to 4";
            Err(CellError::new(column, Code::Syntax, message, help))
        }
        seat => Ok(seat),
    }
}
