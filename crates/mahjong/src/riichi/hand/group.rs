use std::fmt;

use arrayvec::ArrayVec;

use crate::{Tile, notation};

/// What a [`Group`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GroupKind {
    /// Three in a row in one suit.
    Sequence,
    /// Three of a kind.
    Triplet,
    /// Four of a kind, declared.
    Kan,
    /// Two of a kind.
    Pair,
    /// The single tiles of thirteen orphans.
    Orphans,
    /// In a hand that is not complete, two tiles of a sequence.
    Partial,
    /// In such a hand, a tile that has yet to grow into a set or the pair.
    Single,
    /// In such a hand, the tiles that it does not need.
    Spare,
}

/// Tiles that belong together in a [`Reading`](crate::riichi::Reading), or among a hand's [`shapes`](crate::riichi::shapes).
/// It prints as `406p`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    kind: GroupKind,
    pub(super) tiles: ArrayVec<Tile, 14>,
    pub(super) is_open: bool,
    pub(super) winning: Option<u8>,
}

impl Group {
    pub(crate) fn new(kind: GroupKind, tiles: impl Iterator<Item = Tile>, is_open: bool) -> Self {
        Self {
            kind,
            tiles: tiles.collect(),
            is_open,
            winning: None,
        }
    }

    /// Whether it is a sequence, a pair and so on.
    pub fn kind(&self) -> GroupKind {
        self.kind
    }

    /// Its tiles, in order.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Whether it was called from a discard, or is a triplet that a ron completed.
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Which of its tiles is the winning tile, if any is.
    pub fn winning_index(&self) -> Option<usize> {
        self.winning.map(usize::from)
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        notation::write(f, self.tiles.iter().copied())
    }
}

/// A triplet earns 2 fu: twice that if it is of 1s, 9s or honours, twice again if it is closed,
/// and four times as much as a kan.
#[inline(always)]
pub(crate) fn triplet_fu(is_orphan: bool, is_closed: bool, is_kan: bool) -> u8 {
    2 << u8::from(is_orphan) << u8::from(is_closed) << (2 * u8::from(is_kan))
}
