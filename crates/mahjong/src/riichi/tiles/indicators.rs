use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;
use scorekeep_core::{Code, Error};

use super::ascii::quick_tiles;
use crate::{Tile, notation};

const MOST: usize = 5;

/// Up to five tiles that are turned over in the wall. Each makes the tile after it dora.
///
/// ```
/// use scorekeep_mahjong::riichi::{Indicators, Rules};
///
/// let indicators: Indicators = "9m47z".parse()?;
/// let dora = indicators.tiles().iter().map(|&tile| Rules::TENHOU.dora_of(tile).to_string());
/// assert!(dora.eq(["1m", "1z", "5z"]));
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Indicators(ArrayVec<Tile, MOST>);

impl Indicators {
    pub(crate) const MOST: usize = MOST;

    /// These indicators, unless there are more than five.
    pub fn new(tiles: &[Tile]) -> Result<Self, Error> {
        tiles.try_into().map(Self).map_err(|_| {
            Error::new(
                Code::Illegal,
                format!(
                    "there are {} indicators, but {MOST} is the most",
                    tiles.len()
                ),
            )
            .with_help("give the tiles turned over in the wall, with the ura apart from the dora")
        })
    }

    /// The indicators themselves, not the dora.
    pub fn tiles(&self) -> &[Tile] {
        &self.0
    }
}

impl FromStr for Indicators {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match quick_tiles(text.as_bytes()) {
            Some(tiles) => Ok(Self(tiles)),
            None => Self::new(&Tile::parse_all(text)?),
        }
    }
}

impl fmt::Display for Indicators {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        notation::write(f, self.0.iter().copied())
    }
}
