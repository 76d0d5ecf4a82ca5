//! 34 counts, checked and packed so that one operation looks at many of them.

use std::array;

use fearless_simd::prelude::*;
use scorekeep_core::text::counted;
use scorekeep_core::{Code, Error};

use super::irregular::Kinds;
use super::tables::Key;
use super::vectors::{U8x16, U64x2, vector};
use crate::Tile;
use crate::riichi::hand::WINNING_SIZE;
use crate::riichi::tiles::{Pile, TileSet};
use crate::tile::COPIES;

/// A one in each byte.
const ONES: u64 = u64::MAX / 0xFF;

/// The closed tiles of a hand.
#[derive(Clone, Copy)]
pub(super) struct PackedCounts {
    /// Each suit's copies of rank 1, in the suit's 16 bits.
    firsts: u64,
    /// Each suit's copies of ranks 2 to 9, in a byte each.
    rests: [u64; 4],
    /// All the counts again, in order.
    vectors: [U8x16; 3],
    pub(super) size: u8,
}

impl PackedCounts {
    #[inline(always)]
    pub(super) fn new(counts: &[u8; 34]) -> Result<Self, Error> {
        let word = |start: usize| u64::from_le_bytes(array::from_fn(|at| counts[start + at]));
        let rests = [word(1), word(10), word(19), word(26) >> 16];
        let firsts = (0..4).fold(0, |all, suit| {
            all | u64::from(counts[9 * suit]) << (16 * suit)
        });
        let vectors = vectors(|kind| counts[kind]);
        let [a, b, c] = vectors;
        let size = sum_of_lanes(a + b + c);
        let has_a_fifth = a.max(b).max(c).simd_gt(COPIES).any_true();
        if has_a_fifth || usize::from(size) > WINNING_SIZE || size.is_multiple_of(3) {
            return Err(no_hand(counts));
        }
        Ok(Self {
            firsts,
            rests,
            vectors,
            size,
        })
    }

    /// Each of the `empty` keys, with its suit's counts in it.
    #[inline(always)]
    pub(super) fn keys(&self, empty: [Key; 4]) -> [Key; 4] {
        array::from_fn(|suit| {
            // Neighbours join into numbers of two digits in base 5, and those into numbers of four.
            let twos = self.rests[suit].wrapping_mul(1 << 8 | 5) >> 8 & 0x00FF_00FF_00FF_00FF;
            let fours = twos.wrapping_mul(1 << 16 | 25);
            empty[suit]
                .plus(0, i32::from((self.firsts >> (16 * suit)) as u16))
                .plus(1, i32::from((fours >> 16) as u16))
                .plus(5, i32::from((fours >> 48) as u16))
        })
    }

    #[inline(always)]
    pub(super) fn pile(&self) -> Pile {
        let [one, two, four] = [0, 1, 2].map(|bit| {
            // The product gathers the low bit of each byte in the top one.
            let gather = |word: u64| (word >> bit & ONES).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            (0..4).fold(self.firsts >> bit & ONES, |tiles, suit| {
                tiles | gather(self.rests[suit]) << (16 * suit + 1)
            })
        });
        // These are the three binary digits of each count.
        let layers = [one | two | four, two | four, one & two | four, four];
        Pile::from_layers(layers.map(TileSet::from_places))
    }

    #[inline(always)]
    pub(super) fn kinds(&self) -> Kinds {
        // No hand has sixteen different tiles, so half a byte counts those held, and half the pairs.
        let [a, b, c] = self.vectors.map(|counts| {
            let held = counts.min(1);
            held | !counts.simd_eq(held).to_vector().cast_unsigned() & 1 << 4
        });
        let is_orphan = |kind| TileSet::ORPHANS.contains(Tile::at(kind / 9, kind % 9));
        let [in_a, in_b, in_c] = vectors(|kind| if is_orphan(kind) { u8::MAX } else { 0 });
        let all = sum_of_lanes(a + b + c);
        let orphans = sum_of_lanes((a & in_a) + (b & in_b) + (c & in_c));
        Kinds {
            held: (all % 16) as i8,
            paired: (all / 16) as i8,
            orphans: (orphans % 16) as i8,
            paired_orphans: (orphans / 16) as i8,
        }
    }
}

/// A lane for each of the 34 kinds, and the rest empty.
#[inline(always)]
fn vectors(lane: impl Fn(usize) -> u8) -> [U8x16; 3] {
    let last = u16::from_le_bytes([lane(32), lane(33)]);
    [
        vector(array::from_fn::<_, 16, _>(&lane)),
        vector(array::from_fn::<_, 16, _>(|at| lane(16 + at))),
        vector(u128::from(last).to_le_bytes()),
    ]
}

/// It must be under 256.
#[inline(always)]
fn sum_of_lanes(lanes: U8x16) -> u8 {
    let [one, other] = lanes.bitcast::<U64x2>().to_array();
    (one.wrapping_add(other).wrapping_mul(ONES) >> 56) as u8
}

#[cold]
fn no_hand(counts: &[u8; 34]) -> Error {
    let size: u32 = counts.iter().map(|&count| u32::from(count)).sum();
    let message = match counts.iter().position(|&count| count > COPIES) {
        Some(kind) => {
            let tile = Tile::at(kind / 9, kind % 9);
            format!("the counts have {} of {tile}", counts[kind])
        }
        None => format!("the counts, of {}, are no hand", counted(size, "tile")),
    };
    Error::new(Code::Illegal, message)
        .with_help("a hand has 3n+1 or 3n+2 closed tiles, 14 at most, and up to four of each")
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const EMPTY: [Key; 4] = [Key::NUMBERED, Key::NUMBERED, Key::NUMBERED, Key::HONOURS];

    /// The same, a tile at a time.
    fn plain(counts: &[u8; 34]) -> Option<(u8, [Key; 4], Pile, Kinds)> {
        let mut size = 0u8;
        let mut keys = EMPTY;
        let mut pile = Pile::default();
        let mut kinds = Kinds::default();
        for (kind, &count) in counts.iter().enumerate() {
            let tile = Tile::at(kind / 9, kind % 9);
            for _ in 0..count {
                if pile.has_all_four(tile) {
                    return None;
                }
                kinds.count(tile, pile, 1);
                pile.add(tile);
                keys[tile.suit_index()] = keys[tile.suit_index()].plus(tile.rank_index(), 1);
                size += 1;
            }
        }
        (size <= 14 && !size.is_multiple_of(3)).then_some((size, keys, pile, kinds))
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 50_000,
            rng_seed: RngSeed::Fixed(34),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn packed_counts_agree_with_plain_ones(
            given in vec((0..34usize, prop_oneof![20 => 1..=4u8, 1 => 5..=9u8, 1 => 250..=255u8, 1 => any::<u8>()]), 0..12)
        ) {
            let mut counts = [0; 34];
            for (kind, count) in given {
                counts[kind] = count;
            }
            let packed = PackedCounts::new(&counts).ok();
            let packed = packed.map(|packed| (packed.size, packed.keys(EMPTY), packed.pile(), packed.kinds()));
            prop_assert_eq!(packed, plain(&counts));
        }
    }
}
