use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use scorekeep_core::Error;

use super::tiles::{self, Letter, WINNING_SIZE};
use super::waits::{Wait, WaitingHand};
use crate::notation::WrittenTile;
use crate::{Rank, Suit};

/// A tile, which has a suit only if it was written with one.
type DraftTile = (Rank, Option<Suit>);

/// A hand as it is being written: any number of tiles, in the order given.
///
/// Parsing refuses only a tile that the game lacks, and a fifth copy.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    /// In the order written.
    pub tiles: Vec<DraftTile>,
}

/// A tile to throw from 14, and the waits of the rest.
pub struct Discard {
    /// The tile thrown.
    pub tile: DraftTile,
    /// The hand without it.
    pub rest: Draft,
    /// The thrown tile is not among those left.
    pub waits: Vec<Wait>,
}

impl Discard {
    /// How many tiles are left to complete the rest.
    pub fn left(&self) -> u8 {
        self.waits.iter().map(Wait::left).sum()
    }
}

impl Draft {
    /// How many tiles it is short of a winning hand.
    pub fn lacks(&self) -> usize {
        WINNING_SIZE.saturating_sub(self.tiles.len())
    }

    /// The hand in order with one more tile, if it can hold that.
    pub fn with(&self, tile: DraftTile) -> Option<Self> {
        let mut tiles = [&self.tiles[..], &[tile]].concat();
        tiles.sort_by_key(|&(rank, suit)| (suit, rank));
        let more = Self { tiles }.to_string().parse().ok();
        more.filter(|_| self.lacks() > 0)
    }

    /// The hand without the tile at `index`.
    pub fn without(&self, index: usize) -> Self {
        let mut tiles = self.tiles.clone();
        tiles.remove(index);
        Self { tiles }
    }

    /// Each different discard that leaves 14 tiles ready, with the most tiles left first.
    pub fn discards(&self) -> Result<Vec<Discard>, Error> {
        let mut discards = Vec::new();
        for (index, &tile) in self.tiles.iter().enumerate() {
            if self.tiles[..index].contains(&tile) {
                continue;
            }
            let rest = self.without(index);
            let hand: WaitingHand = rest.to_string().parse()?;
            let waits: Vec<Wait> = hand.waits().map(|wait| wait.seeing(tile)).collect();
            if !waits.is_empty() {
                discards.push(Discard { tile, rest, waits });
            }
        }
        discards.sort_by_key(|discard| Reverse(discard.left()));
        Ok(discards)
    }
}

impl FromStr for Draft {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let written = tiles::read(text)?;
        tiles::check_kinds(&written)?;
        for suit in Suit::NUMBERED.map(Some).into_iter().chain([None]) {
            tiles::count(written.iter().filter(|tile| tile.suit == suit), suit)?;
        }
        let ranked = |tile: &WrittenTile| Some((Rank::new(tile.digit)?, tile.suit));
        let tiles = written.iter().filter_map(ranked).collect();
        Ok(Self { tiles })
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for run in self.tiles.chunk_by(|(_, one), (_, next)| one == next) {
            run.iter().try_for_each(|(rank, _)| rank.fmt(f))?;
            Letter(run[0].1).fmt(f)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thrown_tile_is_not_left_to_draw() {
        let hand: Draft = "11112255588899".parse().unwrap();
        let described = |discard: &Discard| {
            let waits = discard.waits.iter();
            let waits: String = waits
                .map(|wait| format!(" {wait}×{}", wait.left()))
                .collect();
            format!("{}:{waits}", discard.tile.0)
        };
        let discards = hand.discards().unwrap();
        assert_eq!(
            Vec::from_iter(discards.iter().map(described)),
            ["1: 2×2 9×2", "2: 3×4"]
        );

        let hand: Draft = "22233355777888".parse().unwrap();
        let discards = hand.discards().unwrap();
        let five = discards.iter().find(|each| each.tile.0.get() == 5);
        assert_eq!(described(five.unwrap()), "5: 4×4 5×2 6×4");
    }
}
