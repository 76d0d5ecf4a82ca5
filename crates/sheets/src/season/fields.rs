//! What the single cells of a row mean to a league.

use scorekeep_bowling::league::{Pair, Score};
use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error, Hint};

use crate::cells::CellError;
use crate::columns::{Games, Layout, Numbering, words};
use crate::games::written::{as_number, has_minus};
use crate::{Entry, Kind};

/// How much of a bowler's night one row has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holds {
    Series,
    /// With its number, if the row has one.
    Game(Option<u32>),
}

impl Holds {
    pub fn number(self) -> Option<u32> {
        match self {
            Self::Series => None,
            Self::Game(number) => number,
        }
    }
}

pub fn lacks(what: &str, columns: &str) -> Error {
    Error::new(Code::Syntax, format!("the scores lack {what}"))
        .with_help(format!(
            "a league needs a column for the {columns}; name each column"
        ))
        .with_hint(Hint::SheetColumns)
}

#[inline]
pub fn holds(entry: &Entry, layout: &Layout) -> Holds {
    match layout.games {
        Games::Several(_, Numbering::Weeks) => Holds::Game(None),
        Games::Several(..) => Holds::Series,
        _ => Holds::Game(entry.game_number),
    }
}

#[inline]
pub fn score(entry: &Entry) -> Result<Score, Error> {
    if let Some(card) = entry.card {
        card.game().require_complete()?;
    }
    Ok(match (entry.kind, entry.total) {
        (Kind::Bowled, Some(pins)) => Score::Bowled(pins),
        (Kind::TeamOnly, Some(pins)) => Score::TeamOnly(pins),
        (Kind::Absent, pins) => Score::Absent(pins),
        (Kind::Vacant, pins) => Score::Vacant(pins),
        (Kind::Baker, _) => {
            return Err(
                Error::new(Code::Illegal, "a Baker game has no place in a line-up")
                    .with_help("a league is scored from each bowler's own games"),
            );
        }
        _ => Score::Empty,
    })
}

/// A lane, or the first of a pair such as `3-4`.
pub fn lane(cell: &str, column: Option<usize>) -> Result<Option<u16>, CellError> {
    let Some(column) = column else {
        return Ok(None);
    };
    let is_lane = |lane: &u32| (1..=9999).contains(lane);
    if let Some(lane) = as_number(cell).filter(is_lane) {
        return Ok(Some(lane as u16));
    }
    let numbers = cell
        .split(|symbol: char| !symbol.is_numeric())
        .filter_map(as_number);
    let is_lane = |lane: &u32| is_lane(lane) && !has_minus(cell);
    let is_beside = |lane, other: u32| Pair::lanes_around(lane).contains(&(other as usize));
    match Vec::from_iter(numbers)[..] {
        [] if words::is_bye(cell) => Ok(None),
        [lane] if is_lane(&lane) => Ok(Some(lane as u16)),
        [one, other] if is_lane(&one) && is_beside(one as u16, other) => Ok(Some(one as u16)),
        _ => Err(CellError::new(
            column,
            Code::Syntax,
            format!(
                "{} is not a lane or a pair of lanes",
                Piece::new(cell).quoted()
            ),
            "write a lane such as 3; lanes 1 and 2 are a pair, 3 and 4 the next",
        )),
    }
}
