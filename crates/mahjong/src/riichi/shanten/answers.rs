//! The answers of a [`Tally`](super::Tally).

use crate::riichi::tiles::TileSet;

/// How many tiles a hand is from ready in each shape: 0 is ready, and -1 complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shanten {
    pub(super) regular: i8,
    pub(super) seven_pairs: Option<i8>,
    pub(super) thirteen_orphans: Option<i8>,
}

impl Shanten {
    /// The least of the three.
    #[inline]
    pub fn best(self) -> i8 {
        self.regular
            .min(self.seven_pairs.unwrap_or(i8::MAX))
            .min(self.thirteen_orphans.unwrap_or(i8::MAX))
    }

    /// As sets and a pair.
    pub fn regular(self) -> i8 {
        self.regular
    }

    /// As seven different pairs, if there are 13 or 14 closed tiles.
    pub fn seven_pairs(self) -> Option<i8> {
        self.seven_pairs
    }

    /// As thirteen orphans, if there are 13 or 14 closed tiles.
    pub fn thirteen_orphans(self) -> Option<i8> {
        self.thirteen_orphans
    }
}

/// How many tiles a hand lacks of sets and a pair, and the tiles that shorten that distance.
#[derive(Clone, Copy)]
pub(super) struct Regular {
    pub(super) distance: u8,
    pub(super) helping: TileSet,
}

/// Where a hand stands before a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Prospect {
    pub(super) shanten: i8,
    pub(super) tiles: TileSet,
}

impl From<Regular> for Prospect {
    #[inline(always)]
    fn from(Regular { distance, helping }: Regular) -> Self {
        Self {
            shanten: distance as i8 - 1,
            tiles: helping,
        }
    }
}

impl Prospect {
    /// The nearer of this and another shape, or the tiles of both if they are as near.
    #[inline(always)]
    pub(super) fn or(self, shanten: i8, helping: TileSet) -> Self {
        let own = self.tiles.only_if(self.shanten <= shanten);
        let other = helping.only_if(shanten <= self.shanten);
        Self {
            shanten: self.shanten.min(shanten),
            tiles: own.union(other),
        }
    }

    /// Its least shanten.
    pub fn shanten(self) -> i8 {
        self.shanten
    }

    /// The tiles that lower it, which for a ready hand are its waits.
    pub fn tiles(self) -> TileSet {
        self.tiles
    }
}
