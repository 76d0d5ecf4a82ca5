use super::tile_set::TileSet;
use crate::Tile;

/// How many red fives there are, in a byte for each suit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct RedFives(u32);

impl RedFives {
    /// Counts `tile` if it is red.
    #[inline]
    pub(crate) fn add(&mut self, tile: Tile) {
        self.add_in_suit_at(Tile::SUIT_PLACES * tile.suit_index(), tile.is_red().into());
    }

    /// Takes back the count of `tile`.
    #[inline]
    pub(crate) fn remove(&mut self, tile: Tile) {
        self.0 -= u32::from(tile.is_red()) << (8 * tile.suit_index());
    }

    /// Counts so many in the suit whose first tile is at `suit_place`.
    #[inline(always)]
    pub(crate) fn add_in_suit_at(&mut self, suit_place: usize, count: u8) {
        const PLACES_PER_BIT: usize = Tile::SUIT_PLACES / 8;
        self.0 += u32::from(count) << (suit_place / PLACES_PER_BIT);
    }

    #[inline(always)]
    pub(crate) fn with(self, others: Self) -> Self {
        Self(self.0 + others.0)
    }

    #[inline]
    pub(crate) fn by_suit(self) -> [u8; 4] {
        self.0.to_le_bytes()
    }

    #[inline]
    pub(crate) fn total(self) -> u8 {
        self.by_suit().iter().sum()
    }

    /// How many copies of `tile` are red.
    #[inline]
    pub(crate) fn of(self, tile: Tile) -> u8 {
        const FIVES: TileSet = TileSet::numbered([5]);
        self.by_suit()[tile.suit_index()] * u8::from(FIVES.contains(tile))
    }

    /// `tile`, painted red if it is a five and one of these is left to paint it with.
    pub(crate) fn spend_on(&mut self, tile: Tile) -> Tile {
        if self.0 == 0 || self.of(tile) == 0 {
            return tile;
        }
        self.0 -= 1 << (8 * tile.suit_index());
        tile.painted()
    }
}
