//! One suit of an open hand. Its called tiles may rule out a target of the tables, so its profile
//! is worked out afresh: rank by rank, with a lane of one vector for each goal.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;

use super::profile::UNREACHABLE;
use super::tables::Entry;
use super::vectors::{I16x8, U16x8, U64x2, vector};
use crate::tile::COPIES;

/// A hand with a call makes three sets at most. So there are eight goals: from no set to three,
/// and then the same with the pair.
pub(super) const MOST_SETS: usize = 3;

/// [`UNREACHABLE`] less the distance from each goal, so that an empty lane has no target.
#[derive(Clone, Copy)]
pub(super) struct Nearness(U16x8);

impl Nearness {
    /// That of two suits taken together.
    #[inline(always)]
    pub(super) fn with(self, other: Self) -> Self {
        let distances = (u16::from(UNREACHABLE) - other.0).to_array();
        let mut best: I16x8 = vector(0);
        for (pairs, own) in [self.0, with_pair(self.0)].into_iter().enumerate() {
            for sets in 0..=MOST_SETS {
                let distance = distances[sets + (MOST_SETS + 1) * pairs];
                best = best.max(with_sets(own, sets).saturating_sub(distance).cast_signed());
            }
        }
        Self(best.cast_unsigned())
    }

    /// For each of its goals: twice [`UNREACHABLE`], less the distance of a hand in which the
    /// `others` make the rest of `sets` and a pair.
    #[inline(always)]
    pub(super) fn in_hand(self, others: Self, sets: usize) -> I16x8 {
        let backwards = others.0.reverse().bitcast();
        let rest: U16x8 = toward_first_lane(backwards, MOST_SETS - sets).bitcast();
        (self.0 + rest).cast_signed()
    }
}

/// Moves the lanes within each half, where the first lane is the lowest only on most machines.
#[inline(always)]
fn toward_first_lane(halves: U64x2, lanes: usize) -> U64x2 {
    let bits = u16::BITS * lanes as u32;
    if cfg!(target_endian = "little") {
        halves >> bits
    } else {
        halves << bits
    }
}

/// Moves each lane to the goal that has so many more sets.
#[inline(always)]
fn with_sets(lanes: U16x8, sets: usize) -> U16x8 {
    let halves: U64x2 = lanes.bitcast();
    let bits = u16::BITS * sets as u32;
    match cfg!(target_endian = "little") {
        true => (halves << bits).bitcast(),
        false => (halves >> bits).bitcast(),
    }
}

/// Moves each lane to the goal that has the pair too.
#[inline(always)]
fn with_pair(lanes: U16x8) -> U16x8 {
    let empty: U64x2 = vector(0);
    empty.zip_low(lanes.bitcast::<U64x2>()).bitcast()
}

/// A suit's nearness to each goal, and the ranks that bring it nearer.
#[derive(Clone, Copy)]
pub(super) struct Allowed {
    pub(super) nearness: Nearness,
    pub(super) helps: U16x8,
}

/// Copies of each rank.
#[derive(Clone, Copy)]
pub(super) struct Ranks {
    pub(super) held: [u8; 9],
    /// What the closed tiles could come to have.
    pub(super) supply: [u8; 9],
    pub(super) has_sequences: bool,
}

impl Allowed {
    /// For a suit without a called tile.
    #[inline(always)]
    pub(super) fn by_tables(entry: &Entry) -> Self {
        // The tables leave out the empty goal, and have one of four sets.
        let [distances, helps] = entry.first_lanes().map(|lanes| {
            let [one, two, three, _, pair, one_more, two_more, three_more] = lanes.to_array();
            vector::<_, U16x8>([0, one, two, three, pair, one_more, two_more, three_more])
        });
        Self {
            nearness: Nearness(u16::from(UNREACHABLE) - distances),
            helps,
        }
    }

    #[inline(never)]
    pub(super) fn new(ranks: &Ranks) -> Self {
        let mut best: Beginnings = [[vector(0); RUNNING]; RUNNING];
        best[0][0] = vector([u16::from(UNREACHABLE) << RANK_BITS, 0, 0, 0, 0, 0, 0, 0]);
        if ranks.has_sequences {
            // No sequence starts before the first rank, or at either of the last two.
            best = past::<1, 1, RUNNING>(&best, ranks, 0);
            best = past::<1, RUNNING, RUNNING>(&best, ranks, 1);
            for rank in 2..7 {
                best = past::<RUNNING, RUNNING, RUNNING>(&best, ranks, rank);
            }
            best = past::<RUNNING, RUNNING, 1>(&best, ranks, 7);
            best = past::<RUNNING, 1, 1>(&best, ranks, 8);
        } else {
            for rank in 0..9 {
                best = past::<1, 1, 1>(&best, ranks, rank);
            }
        }
        Self {
            nearness: Nearness(best[0][0] >> RANK_BITS),
            helps: best[0][0] & ALL_RANKS,
        }
    }
}

/// On the way, a lane has its nearness above a bit for each rank that the nearest targets lack.
const RANK_BITS: u32 = 9;
const ALL_RANKS: u16 = (1 << RANK_BITS) - 1;

/// None, one or two sequences start at a rank. Three would have the tiles of three triplets.
const RUNNING: usize = 3;

/// The nearest beginnings of targets, by how many sequences end at the next rank, and by how many
/// go on past it.
type Beginnings = [[U16x8; RUNNING]; RUNNING];

/// More than any rank can lack, for copies that are not to be had.
const RULED_OUT: usize = COPIES as usize + 1;

/// What to take from a lane for so many lacking copies of each rank: that many from the nearness,
/// less the rank's bit, which is thereby set. A load is quicker than filling the lanes.
static LOSSES: [[[u16; 8]; RULED_OUT + 1]; 9] = {
    let mut losses = [[[0; 8]; RULED_OUT + 1]; 9];
    let mut rank = 0;
    while rank < losses.len() {
        let mut lacking = 1;
        while lacking < RULED_OUT {
            let loss = (lacking << RANK_BITS) - (1 << rank);
            losses[rank][lacking] = [loss as u16; 8];
            lacking += 1;
        }
        losses[rank][RULED_OUT] = [u16::MAX; 8];
        rank += 1;
    }
    losses
};

/// Carries the beginnings past `rank`, where fewer sequences than these bounds end, pass and start.
#[inline(always)]
fn past<const ENDING: usize, const PASSING: usize, const STARTING: usize>(
    before: &Beginnings,
    ranks: &Ranks,
    rank: usize,
) -> Beginnings {
    let loss = |needed: u8| {
        let lacking = usize::from(needed.saturating_sub(ranks.held[rank]));
        let is_ruled_out = needed > ranks.supply[rank];
        vector(LOSSES[rank][select_unpredictable(is_ruled_out, RULED_OUT, lacking)])
    };
    let losses: [U16x8; 5] = [vector(0), loss(1), loss(2), loss(3), loss(4)];
    let mut after = [[vector(0); RUNNING]; RUNNING];
    // The loops are written out, so that the compiler leaves out each way that has too many sets.
    macro_rules! each {
        ($count:ident < $bound:ident, $body:block) => {{
            const _: () = assert!(RUNNING == 3);
            {
                let $count = 0;
                $body
            }
            if $bound > 1 {
                {
                    let $count = 1;
                    $body
                }
                {
                    let $count = 2;
                    $body
                }
            }
        }};
    }
    each!(passing < PASSING, {
        each!(starting < STARTING, {
            let mut best = None;
            each!(ending < ENDING, {
                let sequences = ending + passing + starting;
                let lanes = before[ending][passing];
                for (lanes, copies) in [(lanes, 0), (with_pair(lanes), 2), (with_sets(lanes, 1), 3)]
                {
                    if sequences <= MOST_SETS
                        && let Some(&loss) = losses.get(sequences + copies)
                    {
                        let way = lanes.saturating_sub(loss);
                        best = Some(best.map_or(way, |best| nearer(best, way)));
                    }
                }
            });
            after[passing][starting] = with_sets(best.unwrap_or(vector(0)), starting);
        });
    });
    after
}

/// In each lane the nearer, or the lacking ranks of both if they are as near.
#[inline(always)]
fn nearer(one: U16x8, other: U16x8) -> U16x8 {
    let [one, other] = [one.cast_signed(), other.cast_signed()];
    let least_as_near = one.max(other) & !ALL_RANKS.cast_signed();
    let if_as_near = |lanes: I16x8| lanes & !least_as_near.simd_gt(lanes).to_vector();
    (if_as_near(one) | if_as_near(other)).cast_unsigned()
}
