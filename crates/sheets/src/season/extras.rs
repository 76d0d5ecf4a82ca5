//! What a league's row may say beside its scores: a handicap, a forfeit, a late match, a division.

use scorekeep_bowling::league::{Number, Register, Series};
use scorekeep_core::Code;
use scorekeep_core::text::Piece;

use super::days;
use crate::cells::{CellError, Row};
use crate::columns::{Layout, words};
use crate::games::written::{as_number, has_minus, is_dash};
use crate::names::unguarded;

/// Twice a perfect game of any variant would still be less.
const HIGHEST_HANDICAP: u32 = 999;

#[derive(Clone, Copy, Default)]
pub struct Extras {
    pub handicap: Option<i16>,
    pub forfeit: bool,
    pub bowled: Option<u16>,
    pub division: Option<Number>,
    pub group: Option<Number>,
}

impl Extras {
    /// Divisions and groups get their numbers among the `labels`.
    #[inline]
    pub fn in_row(row: Row, layout: &Layout, labels: &mut Register) -> Result<Self, CellError> {
        let columns = &layout.league;
        Ok(Self {
            handicap: read(row, layout.handicap, handicap)?,
            forfeit: forfeit(row, layout)?,
            bowled: read(row, columns.bowled, week_after_which)?,
            division: label(row.cell_in(columns.division), labels),
            group: label(row.cell_in(columns.group), labels),
        })
    }

    /// What either of two rows of a series says, the first before the other.
    pub fn or(self, other: Self) -> Self {
        Self {
            handicap: self.handicap.or(other.handicap),
            forfeit: self.forfeit || other.forfeit,
            bowled: self.bowled.or(other.bowled),
            division: self.division.or(other.division),
            group: self.group.or(other.group),
        }
    }
}

#[inline]
pub fn label(cell: &str, labels: &mut Register) -> Option<Number> {
    (!cell.is_empty() && !is_dash(cell) && !words::is_ditto(cell))
        .then(|| Number::of(unguarded(cell), labels))
}

/// What a cell is not, and what to write there.
type Refusal = (&'static str, &'static str);

/// The value in a cell, unless that is empty or a dash.
#[inline]
pub fn read<T>(
    row: Row,
    column: Option<usize>,
    value: impl Fn(&str) -> Result<T, Refusal>,
) -> Result<Option<T>, CellError> {
    let Some(column) = column else {
        return Ok(None);
    };
    match row.cell(column) {
        cell if cell.is_empty() || is_dash(cell) => Ok(None),
        cell => value(cell).map(Some).map_err(|(what, help)| {
            let message = format!("{} is {what}", Piece::new(cell).quoted());
            CellError::new(column, Code::Syntax, message, help)
        }),
    }
}

#[inline]
pub fn forfeit(row: Row, layout: &Layout) -> Result<bool, CellError> {
    let help = "write yes if the team forfeits its night";
    let is_yes = |cell: &str| words::says_forfeit(cell).ok_or(("neither yes nor no", help));
    Ok(read(row, layout.league.forfeit, is_yes)? == Some(true))
}

/// Any fraction is dropped, as a league does.
fn handicap(cell: &str) -> Result<i16, Refusal> {
    let digits = cell.strip_prefix(['+', '-', '−']).unwrap_or(cell);
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, "0"));
    let is_fraction = fraction.bytes().all(|digit| digit.is_ascii_digit());
    match as_number(whole) {
        Some(pins @ ..=HIGHEST_HANDICAP) if is_fraction => {
            Ok(if has_minus(cell) { -1 } else { 1 } * pins as i16)
        }
        _ => Err((
            "not a handicap",
            "write the pins for each game, or leave the cell empty",
        )),
    }
}

/// Such as `5` or `after week 5`. Before the first week is 0.
pub fn week_after_which(cell: &str) -> Result<u16, Refusal> {
    let week = match Vec::from_iter(days::numbers_in(cell))[..] {
        [(word, number)] if words::ends_with_week(word) => Some(number),
        _ => as_number(cell),
    };
    let week = week.filter(|&week| week <= Series::LAST_WEEK.into() && !has_minus(cell));
    let help = "write the number of the week after which it happened, or leave the cell empty";
    week.map(|week| week as u16).ok_or(("not a week", help))
}
