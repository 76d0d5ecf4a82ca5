//! A hand suit by suit, for a search that meets each suit in many hands.
//!
//! Nothing here knows of called tiles. So for an open hand a shanten may be too low, and never too high.

use super::answers::Prospect;
use super::irregular::{self, Kinds};
use super::tables::{Class, Entry, Key, Others};
use crate::Tile;
use crate::riichi::rules::tiles_in_play;
use crate::riichi::tiles::Pile;

/// What the closed tiles are to make.
#[derive(Clone, Copy)]
pub(crate) struct Aim {
    pub(crate) sets: usize,
    pub(crate) three_players: bool,
}

impl Aim {
    /// Whether seven pairs and thirteen orphans count.
    fn is_whole(self) -> bool {
        self.sets == 4
    }
}

/// All that the shanten takes from one suit, or from several together.
#[derive(Clone, Copy)]
pub(crate) struct Outline {
    class: Class,
    kinds: Kinds,
}

impl Outline {
    #[inline(always)]
    pub(crate) fn with(self, other: Self) -> Self {
        Self {
            class: self.class.with(other.class),
            kinds: self.kinds.with(other.kinds),
        }
    }

    /// One less than the tiles that it lacks of winning, whatever its size.
    #[inline(always)]
    pub(crate) fn shanten(self, aim: Aim) -> i8 {
        let regular = self.class.distance(aim.sets) as i8 - 1;
        match aim.is_whole() {
            true => regular
                .min(self.kinds.seven_pairs())
                .min(self.kinds.thirteen_orphans()),
            false => regular,
        }
    }
}

/// The closed tiles of one suit, looked up.
#[derive(Clone, Copy)]
pub(crate) struct SuitTally {
    pub(crate) outline: Outline,
    key: Key,
    entry: Entry,
    pub(crate) tiles: Pile,
}

impl SuitTally {
    pub(crate) fn empty(suit: usize, aim: Aim) -> Self {
        let key = Key::of_empty_suits(aim.three_players)[suit];
        Self::new(key, Kinds::default(), Pile::default())
    }

    #[inline(always)]
    fn new(key: Key, kinds: Kinds, tiles: Pile) -> Self {
        let class = key.class();
        Self {
            outline: Outline { class, kinds },
            key,
            entry: key.entry(),
            tiles,
        }
    }

    /// With one more `tile`, which is of its suit and no fifth copy.
    #[inline(always)]
    pub(crate) fn with(&self, tile: Tile) -> Self {
        let mut kinds = self.outline.kinds;
        let mut tiles = self.tiles;
        kinds.count(tile, tiles, 1);
        tiles.add(tile);
        Self::new(self.key.plus(tile.rank_index(), 1), kinds, tiles)
    }

    /// With one fewer of a `tile` that it has.
    #[inline(always)]
    pub(crate) fn without(&self, tile: Tile) -> Self {
        let mut kinds = self.outline.kinds;
        let mut tiles = self.tiles;
        tiles.remove(tile);
        kinds.count(tile, tiles, -1);
        Self::new(self.key.plus(tile.rank_index(), -1), kinds, tiles)
    }

    /// The [shanten](Outline::shanten) of the four suits, and the tiles that lower it.
    #[inline(always)]
    pub(crate) fn prospect([m, p, s, z]: [&Self; 4], aim: Aim) -> Prospect {
        let others = Others::new([&p.entry, &s.entry, &z.entry], 0);
        let regular = Prospect::from(others.with(&m.entry, aim.sets));
        if !aim.is_whole() {
            return regular;
        }
        let kinds =
            (m.outline.kinds.with(p.outline.kinds)).with(s.outline.kinds.with(z.outline.kinds));
        let closed = m.tiles.beside(p.tiles).beside(s.tiles.beside(z.tiles));
        let helping_pairs = kinds.helping_pairs(closed, tiles_in_play(aim.three_players));
        regular
            .or(kinds.seven_pairs(), helping_pairs)
            .or(kinds.thirteen_orphans(), irregular::helping_orphans(closed))
    }
}
