//! One game's score in a league, and how it is written.

use std::fmt;
use std::str::FromStr;

use scorekeep_core::text::{Piece, fold};
use scorekeep_core::{Code, Error};

/// What stands for one game in a line-up. It is written as `173`, `i173`, `a`, `a150` or `v`.
///
/// ```
/// use scorekeep_bowling::league::Score;
///
/// assert_eq!("A 150".parse(), Ok(Score::Absent(Some(150))));
/// assert_eq!(Score::TeamOnly(173).to_string(), "i173");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Score {
    /// The bowler's own game. No other kind counts in an average or a high score.
    Bowled(u16),
    /// A game that counts for the team only.
    TeamOnly(u16),
    /// The bowler was away. Without a score, the rules give one.
    Absent(Option<u16>),
    /// Nobody filled the place. Without a score, the rules give one.
    Vacant(Option<u16>),
    /// The bowler did not bowl it, so another must have their place. It is written as `-`, or not
    /// at all.
    Empty,
}

impl Score {
    /// The pins, if they are the bowler's own.
    pub fn bowled(self) -> Option<u16> {
        match self {
            Self::Bowled(pins) => Some(pins),
            _ => None,
        }
    }

    /// The pins, if they are given.
    pub fn pins(self) -> Option<u16> {
        match self {
            Self::Bowled(pins) | Self::TeamOnly(pins) => Some(pins),
            Self::Absent(pins) | Self::Vacant(pins) => pins,
            Self::Empty => None,
        }
    }

    /// Whether somebody bowled it.
    pub fn is_present(self) -> bool {
        matches!(self, Self::Bowled(_) | Self::TeamOnly(_))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Bowled(_) | Self::Empty => "",
            Self::TeamOnly(_) => "i",
            Self::Absent(_) => "a",
            Self::Vacant(_) => "v",
        })?;
        self.pins().map_or(Ok(()), |pins| write!(f, "{pins}"))
    }
}

impl FromStr for Score {
    type Err = Error;

    fn from_str(written: &str) -> Result<Self, Error> {
        let written = written.trim_matches(|symbol| fold(symbol) == ' ');
        let digits = written.strip_prefix(char::is_alphabetic);
        let first = written.chars().next().filter(|_| digits.is_some());
        let letter = first.map(|letter| fold(letter).to_ascii_lowercase());
        let digits = digits.unwrap_or(written).trim_start();
        let number = Piece::new(digits).number();
        match (letter, number.and_then(|pins| pins.try_into().ok())) {
            (None, Some(pins)) => Ok(Self::Bowled(pins)),
            (None, None) if matches!(digits, "" | "-" | "–" | "—") => Ok(Self::Empty),
            (Some('i'), Some(pins)) => Ok(Self::TeamOnly(pins)),
            (Some('a'), pins) if pins.is_some() || digits.is_empty() => Ok(Self::Absent(pins)),
            (Some('v'), pins) if pins.is_some() || digits.is_empty() => Ok(Self::Vacant(pins)),
            _ => {
                let message = format!("{} is not a score", Piece::new(written).quoted());
                let help = "write the pins, `a` for an absentee or `v` for a vacancy";
                Err(Error::new(Code::Syntax, message).with_help(help))
            }
        }
    }
}
