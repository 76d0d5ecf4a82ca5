use std::fmt;
use std::str::FromStr;

use scorekeep_core::{Code, Error};

use super::ascii::quick_tiles;
use super::few::Few;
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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Indicators(Few<Tile, MOST>);

impl Default for Indicators {
    fn default() -> Self {
        Self(Few::empty(Tile::NORTH))
    }
}

impl Indicators {
    pub(crate) const MOST: usize = MOST;

    /// These indicators, unless there are more than five.
    pub fn new(tiles: &[Tile]) -> Result<Self, Error> {
        if tiles.len() > MOST {
            let message = format!(
                "there are {} indicators, but {MOST} is the most",
                tiles.len()
            );
            return Err(Error::new(Code::Illegal, message).with_help(
                "give the tiles turned over in the wall, with the ura apart from the dora",
            ));
        }
        let mut indicators = Self::default();
        tiles.iter().for_each(|&tile| indicators.0.push(tile));
        Ok(indicators)
    }

    /// The indicators themselves, not the dora.
    pub fn tiles(&self) -> &[Tile] {
        &self.0
    }
}

impl FromStr for Indicators {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match quick_tiles::<MOST>(text.as_bytes()) {
            Some(tiles) => Self::new(&tiles),
            None => Self::new(&Tile::parse_all(text)?),
        }
    }
}

impl fmt::Display for Indicators {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        notation::write(f, self.0.iter().copied())
    }
}
