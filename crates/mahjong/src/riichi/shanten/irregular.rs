//! Seven pairs and thirteen orphans, which need only a few counts.

use crate::Tile;
use crate::riichi::tiles::{Pile, TileSet};

/// How many different tiles a hand holds, and holds twice: of all tiles, and of the orphans.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Kinds {
    pub(super) held: i8,
    pub(super) paired: i8,
    pub(super) orphans: i8,
    pub(super) paired_orphans: i8,
}

impl Kinds {
    /// Counts in (`sign` 1) or out (-1) the copy of `tile` that lies on top of `below`.
    #[inline]
    pub(super) fn count(&mut self, tile: Tile, below: Pile, sign: i8) {
        let first = TileSet::of(tile).without(below.kinds());
        let second = TileSet::of(tile).intersection(below.singles());
        self.held += sign * i8::from(!first.is_empty());
        self.paired += sign * i8::from(!second.is_empty());
        self.orphans += sign * i8::from(first.overlaps(TileSet::ORPHANS));
        self.paired_orphans += sign * i8::from(second.overlaps(TileSet::ORPHANS));
    }

    /// With those of other suits.
    #[inline(always)]
    pub(super) fn with(self, other: Self) -> Self {
        Self {
            held: self.held + other.held,
            paired: self.paired + other.paired,
            orphans: self.orphans + other.orphans,
            paired_orphans: self.paired_orphans + other.paired_orphans,
        }
    }

    #[inline]
    pub(super) fn seven_pairs(self) -> i8 {
        6 - self.paired + (7 - self.held).max(0)
    }

    #[inline]
    pub(super) fn thirteen_orphans(self) -> i8 {
        13 - self.orphans - i8::from(self.paired_orphans > 0)
    }

    /// The tiles that help seven pairs, among those `in_play`.
    #[inline]
    pub(super) fn helping_pairs(self, closed: Pile, in_play: TileSet) -> TileSet {
        let needs_more_kinds = self.held < 7;
        std::hint::select_unpredictable(needs_more_kinds, in_play, closed.kinds())
            .without(closed.at_least(2))
    }
}

#[inline]
pub(super) fn helping_orphans(closed: Pile) -> TileSet {
    let has_pair = closed.at_least(2).overlaps(TileSet::ORPHANS);
    TileSet::ORPHANS.without(closed.kinds().only_if(has_pair))
}
