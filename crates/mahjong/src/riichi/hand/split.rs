//! How a hand's closed tiles fall into sets and a pair: quickly, and by the plain search.

use crate::riichi::tiles::{Pile, TileSet};
use crate::shape::Counts;
use crate::{Rank, Suit, Tile};

/// The closed sets and the pair. A sequence goes by its lowest tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sets {
    pub(crate) pair: Tile,
    pub(crate) triplets: TileSet,
    pub(crate) sequences: Pile,
}

impl Sets {
    fn only_a_pair(pair: Tile) -> Self {
        Self {
            pair,
            triplets: TileSet::EMPTY,
            sequences: Pile::default(),
        }
    }

    /// With the three triplets that start at `lowest` read as three equal sequences.
    #[inline(always)]
    fn triplets_as_sequences(mut self, lowest: Tile) -> Self {
        self.triplets = self.triplets.without(TileSet::of(lowest).sequence());
        for _ in 0..3 {
            self.sequences.add(lowest);
        }
        self
    }
}

/// Visits each way to use up `closed`, from the lowest pair up.
#[inline(always)]
pub(crate) fn for_each(closed: Pile, mut visit: impl FnMut(Sets)) {
    for pair in possible_pairs(closed).iter() {
        let Some(first) = triplets_first(closed, pair) else {
            continue;
        };
        // Three triplets in a row are also three equal sequences, and no other sets are ambiguous.
        let mut rows = first.triplets.sequence_starts().iter();
        let mut sets = first;
        loop {
            visit(sets);
            let Some(lowest) = rows.next() else { break };
            sets = first.triplets_as_sequences(lowest);
        }
    }
}

/// For each set of one suit's ranks: how many they are and, in the high byte, their sum from 0.
static COUNTS_AND_SUMS: [u16; 512] = {
    let mut table = [0; 512];
    let mut ranks = 1usize;
    while ranks < table.len() {
        let lowest = ranks.trailing_zeros() as u8;
        table[ranks] = table[ranks - (1 << lowest)] + u16::from_le_bytes([1, lowest]);
        ranks += 1;
    }
    table
};

/// A set has three tiles whose sum divides by three. So a suit's count shows whether it has the
/// pair, and its sum leaves three tiles that the pair could be.
#[inline(always)]
fn possible_pairs(closed: Pile) -> TileSet {
    const EVERY_THIRD_RANK: u16 = 0b001_001_001;
    let mut possible = TileSet::HONOURS.without(closed.at_least(3));
    for suit in 0..Suit::NUMBERED.len() {
        let of_layer = |layer: &TileSet| COUNTS_AND_SUMS[usize::from(layer.ranks_in(suit))];
        let total: u16 = closed.layers().iter().map(of_layer).sum();
        let [count, sum] = total.to_le_bytes().map(u32::from);
        let tiles = TileSet::from_ranks(suit, EVERY_THIRD_RANK << (2 * sum % 3));
        possible = possible.union(tiles.only_if(count % 3 == 2));
    }
    possible.intersection(closed.at_least(2))
}

/// The lowest tile left starts a triplet if it can, and else a sequence.
///
/// To avoid a branch, each step takes both, as sets of one tile or of none.
#[inline(always)]
fn triplets_first(mut rest: Pile, pair: Tile) -> Option<Sets> {
    let mut sets = Sets::only_a_pair(pair);
    let mut missing = TileSet::EMPTY;
    rest.remove_each::<2>(TileSet::of(pair));
    for _ in 0..4 {
        let lowest = rest.kinds().only_lowest();
        let triplet = lowest.intersection(rest.at_least(3));
        let start = lowest.without(triplet);
        let sequence = start.sequence();
        missing = missing.union(sequence.without(rest.kinds().intersection(TileSet::NUMBERED)));
        rest.remove_each::<3>(triplet);
        rest.remove_each::<1>(sequence);
        sets.triplets = sets.triplets.union(triplet);
        sets.sequences.add_each(start);
    }
    missing.is_empty().then_some(sets)
}

/// The same ways as [`for_each`], found by the search that the one-suit game uses.
pub(crate) fn all(closed: Pile) -> Vec<Sets> {
    #[derive(Clone, Copy, Default)]
    struct Unfinished {
        pair: Option<Tile>,
        triplets: TileSet,
        sequences: Pile,
    }
    let mut ways = vec![Unfinished::default()];
    for suit in Suit::ALL {
        let tile = |rank: Rank| Tile::at(suit as usize, rank.index());
        let mut counts = Counts::default();
        for rank in Rank::all() {
            counts[rank] = closed.count(tile(rank));
        }
        let so_far = std::mem::take(&mut ways);
        counts.for_each_split(&mut |sets, pair| {
            if suit == Suit::Honours && sets.iter().any(|set| set.is_sequence()) {
                return;
            }
            for mut way in so_far.iter().copied() {
                if way.pair.is_some() && pair.is_some() {
                    continue;
                }
                way.pair = way.pair.or(pair.map(tile));
                for set in sets {
                    let lowest = tile(set.ranks()[0]);
                    if set.is_triplet() {
                        way.triplets = way.triplets.with(lowest);
                    } else {
                        way.sequences.add(lowest);
                    }
                }
                ways.push(way);
            }
        });
    }
    let finished = |way: Unfinished| {
        Some(Sets {
            pair: way.pair?,
            triplets: way.triplets,
            sequences: way.sequences,
        })
    };
    ways.into_iter().filter_map(finished).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_two_searches_agree_on_every_hand_of_one_suit() {
        let mut with_a_way = 0;
        for (suit, ranks) in [(Suit::Circles, 9), (Suit::Honours, 7)] {
            for counts in 0..5u32.pow(ranks) {
                let count = |rank: u32| counts / 5u32.pow(rank) % 5;
                if !matches!((0..ranks).map(count).sum(), 2 | 5 | 8 | 11 | 14) {
                    continue;
                }
                let mut closed = Pile::default();
                for rank in 0..ranks {
                    for _ in 0..count(rank) {
                        closed.add(Tile::at(suit as usize, rank as usize));
                    }
                }
                let mut quick = Vec::new();
                for_each(closed, |sets| quick.push(sets));
                let plain: HashSet<Sets> = all(closed).into_iter().collect();
                assert_eq!(quick.len(), plain.len(), "{closed:?}");
                assert_eq!(HashSet::from_iter(quick), plain);
                with_a_way += usize::from(!plain.is_empty());
            }
        }
        assert!(with_a_way > 13_259);
    }
}
