use std::fmt;

use crate::{Suit, Tile, notation};

/// Some of the 34 tiles. It prints as `14m69s`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct TileSet(
    // A bit at each tile's place, so that one operation looks at a whole hand.
    u64,
);

impl TileSet {
    /// Whether it has `tile`, red or not.
    #[inline]
    pub fn contains(self, tile: Tile) -> bool {
        self.overlaps(Self::of(tile))
    }

    /// How many different tiles it has.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its tiles, in the order m, p, s, z.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Tile> {
        let mut rest = self;
        std::iter::from_fn(move || rest.take_lowest())
    }
}

/// The sets that have names.
impl TileSet {
    pub(crate) const EMPTY: Self = Self(0);
    pub(crate) const NUMBERED: Self = Self::numbered([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    pub(crate) const TERMINALS: Self = Self::numbered([1, 9]);
    pub(crate) const WINDS: Self = Self::in_suit(Suit::Honours, [1, 2, 3, 4]);
    pub(crate) const DRAGONS: Self = Self::in_suit(Suit::Honours, [5, 6, 7]);
    pub(crate) const HONOURS: Self = Self::WINDS.union(Self::DRAGONS);
    pub(crate) const ORPHANS: Self = Self::TERMINALS.union(Self::HONOURS);
    pub(crate) const ALL: Self = Self::NUMBERED.union(Self::HONOURS);
    pub(crate) const GREEN: Self =
        Self::in_suit(Suit::Bamboo, [2, 3, 4, 6, 8]).with(Tile::GREEN_DRAGON);
    /// The tiles that three players do without.
    pub(crate) const INNER_CHARACTERS: Self =
        Self::in_suit(Suit::Characters, [2, 3, 4, 5, 6, 7, 8]);
}

/// Ways to make a set, and to combine two. They are not operators, since those would be public.
impl TileSet {
    #[inline(always)]
    pub(crate) const fn of(tile: Tile) -> Self {
        Self(1 << tile.place())
    }

    /// The set of these tiles, red or not.
    pub(crate) fn of_all(tiles: impl IntoIterator<Item = Tile>) -> Self {
        tiles.into_iter().fold(Self::EMPTY, Self::with)
    }

    #[inline(always)]
    const fn in_suit<const N: usize>(suit: Suit, numbers: [usize; N]) -> Self {
        let mut tiles = Self::EMPTY;
        let mut at = 0;
        while at < N {
            tiles = tiles.with(Tile::at(suit as usize, numbers[at] - 1));
            at += 1;
        }
        tiles
    }

    /// The tiles of these numbers in characters, circles and bamboo.
    #[inline(always)]
    pub(crate) const fn numbered<const N: usize>(numbers: [usize; N]) -> Self {
        Self::in_suit(Suit::Characters, numbers)
            .union(Self::in_suit(Suit::Circles, numbers))
            .union(Self::in_suit(Suit::Bamboo, numbers))
    }

    /// For code that works out many tiles at once: a bit at each tile's [place](Tile::place).
    #[inline(always)]
    pub(crate) const fn from_places(places: u64) -> Self {
        Self(places)
    }

    #[inline(always)]
    pub(crate) const fn places(self) -> u64 {
        self.0
    }

    /// The tiles of one suit, from a bit for each rank.
    #[inline(always)]
    pub(crate) fn from_ranks(suit: usize, ranks: u16) -> Self {
        Self(u64::from(ranks) << (Tile::SUIT_PLACES * suit))
    }

    /// A bit for each rank that it has in `suit`.
    #[inline(always)]
    pub(crate) fn ranks_in(self, suit: usize) -> u16 {
        const NINE_RANKS: u16 = (1 << 9) - 1;
        (self.0 >> (Tile::SUIT_PLACES * suit)) as u16 & NINE_RANKS
    }

    #[inline(always)]
    pub(crate) const fn with(self, tile: Tile) -> Self {
        self.union(Self::of(tile))
    }

    #[inline(always)]
    pub(crate) const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub(crate) const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline(always)]
    pub(crate) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Itself if `holds`, and else nothing. Hands are too varied to branch on that.
    #[inline(always)]
    pub(crate) fn only_if(self, holds: bool) -> Self {
        Self(std::hint::select_unpredictable(holds, self.0, 0))
    }

    #[inline(always)]
    pub(crate) fn lowest(self) -> Option<Tile> {
        (!self.is_empty()).then(|| Tile::at_place(self.0.trailing_zeros() as usize))
    }

    #[inline(always)]
    pub(crate) fn take_lowest(&mut self) -> Option<Tile> {
        let lowest = self.lowest()?;
        *self = self.without_lowest();
        Some(lowest)
    }

    #[inline(always)]
    pub(crate) fn only_lowest(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    /// Each tile made `steps` lower. One that passes 1 lands between the suits, on no tile.
    #[inline(always)]
    pub(crate) fn lowered(self, steps: usize) -> Self {
        Self(self.0 >> steps)
    }

    /// The sequence that starts at its only tile, if it has one. Past 9 it runs onto no tile.
    #[inline(always)]
    pub(crate) fn sequence(self) -> Self {
        Self(self.0 * 0b111)
    }
}

/// Questions about a set.
impl TileSet {
    #[inline(always)]
    pub(crate) fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    #[inline(always)]
    pub(crate) fn has_all(self, other: Self) -> bool {
        other.has_only(self)
    }

    #[inline(always)]
    pub(crate) fn has_only(self, allowed: Self) -> bool {
        self.without(allowed).is_empty()
    }

    #[inline(always)]
    pub(crate) fn has_at_least(self, count: u32) -> bool {
        !(1..count)
            .fold(self, |rest, _| rest.without_lowest())
            .is_empty()
    }

    /// Whether some numbered suit has all of these numbers.
    #[inline(always)]
    pub(crate) fn in_one_suit(self, [first, second, third]: [usize; 3]) -> bool {
        self.intersection(self.lowered(second - first))
            .intersection(self.lowered(third - first))
            .overlaps(Self::numbered([first]))
    }

    /// Whether it has some number in all of characters, circles and bamboo.
    #[inline(always)]
    pub(crate) fn in_three_suits(self) -> bool {
        self.ranks_in(0) & self.ranks_in(1) & self.ranks_in(2) != 0
    }

    /// Whether no two of its tiles are of different suits.
    #[inline(always)]
    pub(crate) fn is_one_suit(self) -> bool {
        let lowest = Tile::at_place(self.0.trailing_zeros() as usize);
        self.0 >> (Tile::SUIT_PLACES * lowest.suit_index()) < 1 << Tile::SUIT_PLACES
    }

    /// The lowest tile of each three in a row in a numbered suit.
    #[inline(always)]
    pub(crate) fn sequence_starts(self) -> Self {
        self.intersection(self.lowered(1))
            .intersection(self.lowered(2))
            .intersection(Self::NUMBERED)
    }
}

impl fmt::Display for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        notation::write(f, self.iter())
    }
}

impl fmt::Debug for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "TileSet({self})")
    }
}
