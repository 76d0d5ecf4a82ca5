use std::str::FromStr;

use scorekeep_core::text::{Piece, fold};
use scorekeep_core::{Code, Error};

use crate::Tile;

/// A seat or a round. It parses from its name, the first letters of that, or its tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Wind {
    East,
    South,
    West,
    North,
}

impl Wind {
    /// The winds in the order of play.
    pub const ALL: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        ["east", "south", "west", "north"][self as usize]
    }

    #[inline]
    pub(crate) fn tile(self) -> Tile {
        Tile::honour(self as usize + 1)
    }
}

impl FromStr for Wind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if let Some(wind) = Self::ALL.into_iter().find(|wind| wind.name() == text) {
            return Ok(wind);
        }
        let start: String = text
            .trim()
            .chars()
            .map(|letter| fold(letter).to_ascii_lowercase())
            .collect();
        let wind = Self::ALL
            .into_iter()
            .find(|wind| !start.is_empty() && wind.name().starts_with(&start));
        let by_tile = || {
            let tile: Tile = text.parse().ok()?;
            Self::ALL.into_iter().find(|wind| wind.tile() == tile)
        };
        wind.or_else(by_tile).ok_or_else(|| {
            Error::new(
                Code::Syntax,
                format!("{} is not a wind", Piece::new(text).quoted()),
            )
            .with_help("the winds are east, south, west and north, or 1z to 4z")
        })
    }
}
