use super::tile_set::TileSet;
use crate::Tile;

/// Up to four of each tile: the tiles held once or more, twice or more, and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pile([TileSet; 4]);

impl Pile {
    /// Each layer must lie within the one before it.
    #[inline(always)]
    pub(crate) fn from_layers(layers: [TileSet; 4]) -> Self {
        Self(layers)
    }

    #[inline(always)]
    pub(crate) fn layers(self) -> [TileSet; 4] {
        self.0
    }

    /// The different tiles in it.
    #[inline(always)]
    pub(crate) fn kinds(self) -> TileSet {
        self.at_least(1)
    }

    #[inline(always)]
    pub(crate) fn at_least(self, copies: usize) -> TileSet {
        self.0[copies - 1]
    }

    /// The tiles of which it has one copy and no more.
    #[inline(always)]
    pub(crate) fn singles(self) -> TileSet {
        self.kinds().without(self.at_least(2))
    }

    #[inline]
    pub(crate) fn count(self, tile: Tile) -> u8 {
        self.0
            .iter()
            .map(|layer| u8::from(layer.contains(tile)))
            .sum()
    }

    /// The copies of each rank of `suit`.
    #[inline]
    pub(crate) fn counts_in(self, suit: usize) -> [u8; 9] {
        // The product and the mask move each of the eight higher ranks' bits to a byte of its own.
        let spread = |layer: TileSet| {
            let bits = u64::from(layer.ranks_in(suit) >> 1);
            (bits.wrapping_mul(0x8040_2010_0804_0201) >> 7 & 0x0101_0101_0101_0101).swap_bytes()
        };
        let mut counts = [self.count(Tile::at(suit, 0)); 9];
        counts[1..].copy_from_slice(&self.0.into_iter().map(spread).sum::<u64>().to_le_bytes());
        counts
    }

    #[inline(always)]
    pub(crate) fn has_all_four(self, tile: Tile) -> bool {
        self.at_least(4).contains(tile)
    }

    /// A fifth copy is lost.
    #[inline]
    pub(crate) fn add(&mut self, tile: Tile) {
        self.add_each(TileSet::of(tile));
    }

    /// Adds one of each of `tiles`, and returns those that would be a fifth copy.
    #[inline]
    pub(crate) fn add_each(&mut self, tiles: TileSet) -> TileSet {
        let [one, two, three, four] = self.0;
        self.0 = [
            one.union(tiles),
            two.union(one.intersection(tiles)),
            three.union(two.intersection(tiles)),
            four.union(three.intersection(tiles)),
        ];
        four.intersection(tiles)
    }

    /// Adds three of each of `tiles`, of which it must have one at most.
    #[inline(always)]
    pub(crate) fn add_three_of_each(&mut self, tiles: TileSet) {
        let [one, two, three, four] = self.0;
        self.0 = [
            one.union(tiles),
            two.union(tiles),
            three.union(tiles),
            four.union(one.intersection(tiles)),
        ];
    }

    /// With a pile of other tiles than its own.
    #[inline(always)]
    pub(crate) fn beside(self, other: Self) -> Self {
        Self(std::array::from_fn(|layer| {
            self.0[layer].union(other.0[layer])
        }))
    }

    /// Takes out one copy, if there is one.
    #[inline]
    pub(crate) fn remove(&mut self, tile: Tile) {
        self.remove_each::<1>(TileSet::of(tile));
    }

    /// Takes out `COPIES` of each of `tiles`, or as many as there are.
    #[inline]
    pub(crate) fn remove_each<const COPIES: usize>(&mut self, tiles: TileSet) {
        self.0 = std::array::from_fn(|layer| {
            // A higher layer lies within this one, so for other tiles it adds nothing.
            let above = self.0.get(layer + COPIES).unwrap_or(&TileSet::EMPTY);
            self.0[layer].without(tiles).union(*above)
        });
    }

    /// Every copy, in order.
    pub(crate) fn tiles(self) -> impl Iterator<Item = Tile> {
        let copies = move |tile| std::iter::repeat_n(tile, self.count(tile).into());
        self.kinds().iter().flat_map(copies)
    }
}
