//! Called sets in four bytes, so that a tally fits in one line of the cache.

use crate::Tile;
use crate::riichi::hand::{Call, GroupKind};
use crate::riichi::tiles::{Pile, TileSet};

/// Each byte is the place of a set's lowest tile, and above that the set's kind, or 0 for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct PackedCalls([u8; 4]);

const PLACES: u8 = Tile::PLACES as u8;
const SEQUENCE: u8 = 1;
const TRIPLET: u8 = 2;
const KAN: u8 = 3;

impl PackedCalls {
    pub(super) fn new(calls: &[Call]) -> Self {
        let mut bytes = [0; 4];
        for (byte, call) in bytes.iter_mut().zip(calls) {
            let kind = match call.kind() {
                GroupKind::Sequence => SEQUENCE,
                GroupKind::Triplet => TRIPLET,
                _ => KAN,
            };
            *byte = kind * PLACES + call.tiles()[0].place() as u8;
        }
        Self(bytes)
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0[0] == 0
    }

    #[inline(always)]
    pub(super) fn tiles(self) -> Pile {
        let mut tiles = Pile::default();
        let mut triplets = TileSet::EMPTY;
        // Every byte is taken, and every kind of set alike, since calls are too varied to branch on.
        for byte in self.0 {
            let kind = byte / PLACES;
            let lowest = TileSet::of(Tile::at_place(usize::from(byte % PLACES)));
            let sequence = lowest.sequence().only_if(kind == SEQUENCE);
            tiles.add_each(sequence.union(lowest.only_if(kind == KAN)));
            triplets = triplets.union(lowest.only_if(kind >= TRIPLET));
        }
        tiles.add_three_of_each(triplets);
        tiles
    }
}
