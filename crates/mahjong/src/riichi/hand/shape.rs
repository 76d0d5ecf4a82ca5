//! The three shapes of a winning hand, and the gap in one that the last tile filled.

use super::checked::Hand;
use super::split::Sets;
use crate::Tile;
use crate::riichi::tiles::TileSet;

/// The gap that the winning tile filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Wait {
    /// Ryanmen: `45` waits for 3 or 6.
    TwoSided,
    /// Kanchan: `46` waits for 5.
    Closed,
    /// Penchan: `12` waits for 3, and `89` for 7.
    Edge,
    /// Tanki: one tile waits for its pair. Thirteen orphans count as this too.
    Single,
    /// Shanpon: two pairs wait for either to become a triplet.
    TwoPairs,
}

impl Wait {
    /// Its name in JSON, which is its Japanese name, such as `ryanmen`.
    pub fn id(self) -> &'static str {
        ["ryanmen", "kanchan", "penchan", "tanki", "shanpon"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Sets(Sets),
    SevenPairs,
    ThirteenOrphans,
}

impl Shape {
    /// The shape without sets that a hand of 14 has, if any.
    #[inline]
    pub(crate) fn irregular(hand: &Hand) -> Option<Self> {
        let closed = hand.closed;
        if closed.singles().is_empty() & closed.at_least(3).is_empty() & hand.calls().is_empty() {
            return Some(Self::SevenPairs);
        }
        (closed.kinds() == TileSet::ORPHANS).then_some(Self::ThirteenOrphans)
    }

    /// Each wait that `win` could have completed.
    #[inline(always)]
    pub(crate) fn waits(&self, win: Tile) -> impl Iterator<Item = Wait> + use<> {
        let Self::Sets(sets) = self else {
            return WaitSet::default().with_if(Wait::Single, true);
        };
        const STARTS_123: TileSet = TileSet::numbered([1]);
        const STARTS_789: TileSet = TileSet::numbered([7]);
        let win = TileSet::of(win);
        // The sequences in which it is the lowest tile, the middle one and the highest.
        let [low, middle, high] =
            [0, 1, 2].map(|steps| sets.sequences.kinds().intersection(win.lowered(steps)));
        let two_sided = low.without(STARTS_789).union(high.without(STARTS_123));
        let edge = low
            .intersection(STARTS_789)
            .union(high.intersection(STARTS_123));
        WaitSet::default()
            .with_if(Wait::TwoSided, !two_sided.is_empty())
            .with_if(Wait::Closed, !middle.is_empty())
            .with_if(Wait::Edge, !edge.is_empty())
            .with_if(Wait::Single, win.contains(sets.pair))
            .with_if(Wait::TwoPairs, win.overlaps(sets.triplets))
    }
}

/// Some of the waits, as a bit for each, so that finding them takes no branch.
#[derive(Default)]
struct WaitSet(u32);

impl WaitSet {
    #[inline(always)]
    fn with_if(self, wait: Wait, holds: bool) -> Self {
        Self(self.0 | u32::from(holds) << wait as u32)
    }
}

impl Iterator for WaitSet {
    type Item = Wait;

    #[inline(always)]
    fn next(&mut self) -> Option<Wait> {
        const WAITS: [Wait; 5] = [
            Wait::TwoSided,
            Wait::Closed,
            Wait::Edge,
            Wait::Single,
            Wait::TwoPairs,
        ];
        if self.0 == 0 {
            return None;
        }
        let first = WAITS[self.0.trailing_zeros() as usize];
        self.0 &= self.0 - 1;
        Some(first)
    }
}
