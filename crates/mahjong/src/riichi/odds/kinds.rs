//! The 37 kinds of tile that the odds tell apart: the 34 tiles, and the three red fives.

use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Not};

use crate::Tile;
use crate::riichi::tiles::TileSet;

/// Each suit has a slot for each rank, and one after those for its red five.
pub(super) const SLOTS: usize = 10;
const FIVE: usize = 4;
const RED_FIVE: usize = 9;

/// It is the tile's place, but that a red five has a place of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Kind(u8);

impl Kind {
    pub(super) fn of(tile: Tile) -> Self {
        let slot = if tile.is_red() {
            RED_FIVE
        } else {
            tile.rank_index()
        };
        Self(Tile::at(tile.suit_index(), slot).place() as u8)
    }

    #[inline]
    pub(super) fn tile(self) -> Tile {
        match self.slot() {
            RED_FIVE => Tile::at(self.suit(), FIVE).painted(),
            rank => Tile::at(self.suit(), rank),
        }
    }

    #[inline(always)]
    pub(super) fn suit(self) -> usize {
        usize::from(self.0) / Tile::SUIT_PLACES % 4
    }

    #[inline(always)]
    pub(super) fn slot(self) -> usize {
        usize::from(self.0) % Tile::SUIT_PLACES
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct KindSet(u64);

impl KindSet {
    pub(super) const ALL: Self = Self::from_tiles(TileSet::ALL);

    #[inline(always)]
    pub(super) fn of(kind: Kind) -> Self {
        Self(1 << kind.0)
    }

    /// These tiles, red or not.
    #[inline(always)]
    pub(super) const fn from_tiles(tiles: TileSet) -> Self {
        let fives = tiles.intersection(TileSet::numbered([5]));
        Self(tiles.places() | fives.places() << (RED_FIVE - FIVE))
    }

    #[inline(always)]
    pub(super) fn from_words([low, high]: [u32; 2]) -> Self {
        Self(u64::from(high) << 32 | u64::from(low))
    }

    #[inline(always)]
    pub(super) fn to_words(self) -> [u32; 2] {
        [self.0 as u32, (self.0 >> 32) as u32]
    }

    pub(super) fn in_suit(suit: usize) -> Self {
        Self::ALL & Self(u64::from(u16::MAX) << (Tile::SUIT_PLACES * suit))
    }

    #[inline(always)]
    pub(super) fn only_if(self, holds: bool) -> Self {
        Self(std::hint::select_unpredictable(holds, self.0, 0))
    }

    #[inline(always)]
    pub(super) fn set(&mut self, kind: Kind, is_in: bool) {
        self.0 = self.0 & !(1 << kind.0) | u64::from(is_in) << kind.0;
    }

    #[inline(always)]
    pub(super) fn contains(self, kind: Kind) -> bool {
        self.0 >> kind.0 & 1 == 1
    }

    /// How many of its kinds come before `kind`.
    #[inline(always)]
    pub(super) fn count_below(self, kind: Kind) -> usize {
        (self.0 & ((1 << kind.0) - 1)).count_ones() as usize
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for KindSet {
    type Item = Kind;

    #[inline(always)]
    fn next(&mut self) -> Option<Kind> {
        if self.is_empty() {
            return None;
        }
        let lowest = Kind(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

impl BitOr for KindSet {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for KindSet {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for KindSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for KindSet {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// A value for each kind.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct ByKind<T>([T; Tile::PLACES]);

impl<T: Copy + Default> Default for ByKind<T> {
    fn default() -> Self {
        Self([T::default(); Tile::PLACES])
    }
}

impl<T> Index<Kind> for ByKind<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, kind: Kind) -> &T {
        &self.0[usize::from(kind.0) % Tile::PLACES]
    }
}

impl<T> IndexMut<Kind> for ByKind<T> {
    #[inline(always)]
    fn index_mut(&mut self, kind: Kind) -> &mut T {
        &mut self.0[usize::from(kind.0) % Tile::PLACES]
    }
}
