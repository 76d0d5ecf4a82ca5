//! The rules that can be written in more than one way.

use std::fmt;
use std::str::FromStr;

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

use super::rule_keys::{games, pins};
use crate::{Handicap, Percent};

/// Where a bowler's handicap comes from. It parses from `none`, `written` or `90%220`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BowlerHandicap {
    /// There is none.
    Scratch,
    /// The scores give it.
    Written,
    /// The week's average gives it.
    Formula(Handicap),
}

/// A handicap for the team as a whole, from the sum of a game's averages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TeamHandicap {
    /// A share of what the sum lacks of a basis, as in `80%600`.
    Basis(Handicap),
    /// A share of what it lacks of the opponents' sum, as in `90%`.
    Difference(Percent),
}

/// What an absentee's score lacks of their average.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Penalty {
    /// As in `10`.
    Pins(u16),
    /// As in `10%`.
    Share(Percent),
}

/// How many games a bowler needs for a prize.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeastGames {
    /// As in `42`.
    Games(u16),
    /// Of the league's games so far, as in `2/3`.
    Share(u16, u16),
}

impl Penalty {
    /// The score of an absentee with this average, without its fraction.
    pub fn score_for(self, average: u16) -> u16 {
        match self {
            Self::Pins(pins) => average.saturating_sub(pins),
            Self::Share(percent) => percent.rest().of(average.into()) as u16,
        }
    }
}

impl LeastGames {
    pub(super) fn among(self, league_games: u64) -> u64 {
        match self {
            Self::Games(games) => games.into(),
            Self::Share(part, whole) => {
                (league_games * u64::from(part)).div_ceil(whole.max(1).into())
            }
        }
    }
}

impl FromStr for BowlerHandicap {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match &*text.to_lowercase() {
            "none" => Ok(Self::Scratch),
            "written" => Ok(Self::Written),
            _ => text.parse().map(Self::Formula).map_err(|error| {
                let help = error.help().unwrap_or_default();
                let help = format!("{help}; or `written` or `none`");
                error.with_help(help)
            }),
        }
    }
}

impl FromStr for TeamHandicap {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let handicap = match before_percent_sign(text) {
            Some(percent) => percent.parse().ok().map(Self::Difference),
            None => Handicap::read(text).map(Self::Basis),
        };
        let help = "write `80%600` for a basis, or `90%` for the difference between two teams";
        handicap.ok_or_else(|| refusal(text, "a team's handicap", help))
    }
}

impl FromStr for Penalty {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match before_percent_sign(text) {
            Some(percent) => percent.parse().map(Self::Share),
            None => pins(text).map(Self::Pins),
        }
    }
}

impl FromStr for LeastGames {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let share = |(part, whole): (&str, &str)| {
            let (part, whole) = (games(part.trim()).ok()?, games(whole.trim()).ok()?);
            (whole > 0 && part <= whole).then_some(Self::Share(part, whole))
        };
        let least = match text.split_once('/') {
            Some(parts) => share(parts),
            None => games(text).ok().map(Self::Games),
        };
        let help = "write a number such as 42, or a share of the league's games such as `2/3`";
        least.ok_or_else(|| refusal(text, "a number of games", help))
    }
}

fn before_percent_sign(text: &str) -> Option<&str> {
    text.strip_suffix('%').map(str::trim)
}

fn refusal(text: &str, what: &str, help: &str) -> Error {
    let message = format!("{} is not {what}", Piece::new(text).quoted());
    Error::new(Code::Syntax, message).with_help(help)
}

impl fmt::Display for BowlerHandicap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Scratch => f.write_str("none"),
            Self::Written => f.write_str("written"),
            Self::Formula(formula) => formula.fmt(f),
        }
    }
}

impl fmt::Display for TeamHandicap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Basis(formula) => formula.fmt(f),
            Self::Difference(percent) => write!(f, "{percent}%"),
        }
    }
}

impl fmt::Display for Penalty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pins(pins) => pins.fmt(f),
            Self::Share(percent) => write!(f, "{percent}%"),
        }
    }
}

impl fmt::Display for LeastGames {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Games(games) => games.fmt(f),
            Self::Share(part, whole) => write!(f, "{part}/{whole}"),
        }
    }
}
