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

/// Each way to use up `closed`, from the lowest pair up.
#[inline(always)]
pub(crate) fn each(closed: Pile) -> impl Iterator<Item = Sets> {
    Splits {
        closed,
        pairs: possible_pairs(closed),
        first: Sets::only_a_pair(Tile::NORTH),
        rows: TileSet::EMPTY,
    }
}

struct Splits {
    closed: Pile,
    /// The pairs that are still to be tried.
    pairs: TileSet,
    /// The way with the most triplets, for the last pair that had any way.
    first: Sets,
    /// Three triplets in a row are also three equal sequences, and no other sets are ambiguous.
    rows: TileSet,
}

impl Iterator for Splits {
    type Item = Sets;

    #[inline(always)]
    fn next(&mut self) -> Option<Sets> {
        if let Some(lowest) = self.rows.take_lowest() {
            return Some(self.first.triplets_as_sequences(lowest));
        }
        loop {
            if let Some(first) = triplets_first(self.closed, self.pairs.take_lowest()?) {
                self.first = first;
                self.rows = first.triplets.sequence_starts();
                return Some(first);
            }
        }
    }
}

/// Two remainders by 3 share a byte as the digits of this base, which leaves room to add them.
const BASE: usize = 8;

/// For each set of one suit's ranks, the remainders of how many they are and of their sum from 0.
static REMAINDERS: [u8; 512] = {
    let mut table = [0; 512];
    let mut ranks = 1usize;
    while ranks < table.len() {
        let lowest = ranks.trailing_zeros() as usize;
        let others = table[ranks - (1 << lowest)] as usize;
        table[ranks] = ((others % BASE + 1) % 3 + (others / BASE + lowest) % 3 * BASE) as u8;
        ranks += 1;
    }
    table
};

/// A set has three tiles whose sum divides by three. So a suit's count shows whether it has the
/// pair, and its sum leaves three ranks that the pair could be.
static PAIR_RANKS: [u16; 256] = {
    const EVERY_THIRD_RANK: u16 = 0b001_001_001;
    let mut table = [0; 256];
    let mut remainders = 0;
    while remainders < table.len() {
        let (count, sum) = (remainders % BASE, remainders / BASE);
        if count % 3 == 2 {
            table[remainders] = EVERY_THIRD_RANK << (2 * sum % 3);
        }
        remainders += 1;
    }
    table
};

#[inline(always)]
fn possible_pairs(closed: Pile) -> TileSet {
    // Three of a kind change no remainder.
    let once = closed.singles().union(closed.at_least(4));
    let twice = closed.at_least(2).without(closed.at_least(3));
    let mut possible = twice.intersection(TileSet::HONOURS);
    for suit in 0..Suit::NUMBERED.len() {
        let remainders_of = |tiles: TileSet| REMAINDERS[usize::from(tiles.ranks_in(suit))];
        let remainders = remainders_of(once) + 2 * remainders_of(twice);
        possible = possible.union(TileSet::from_ranks(
            suit,
            PAIR_RANKS[usize::from(remainders)],
        ));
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

/// The same ways as [`each`], found by the search that the one-suit game uses.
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
                let quick: Vec<Sets> = each(closed).collect();
                let plain: HashSet<Sets> = all(closed).into_iter().collect();
                assert_eq!(quick.len(), plain.len(), "{closed:?}");
                assert_eq!(HashSet::from_iter(quick), plain);
                with_a_way += usize::from(!plain.is_empty());
            }
        }
        assert!(with_a_way > 13_259);
    }
}
