//! One suit of an open hand. Its called tiles may rule out a target of the tables, so its profile
//! is worked out afresh: rank by rank, with a lane of one vector for each goal.

use wide::{bytemuck, i16x8, u16x8, u64x2};

use super::profile::UNREACHABLE;
use super::tables::Entry;
use crate::tile::COPIES;

/// A hand with a call makes three sets at most. So there are eight goals: from no set to three,
/// and then the same with the pair.
pub(super) const MOST_SETS: usize = 3;

/// [`UNREACHABLE`] less the distance from each goal, so that an empty lane has no target.
#[derive(Clone, Copy)]
pub(super) struct Nearness(u16x8);

impl Nearness {
    /// That of two suits taken together.
    #[inline(always)]
    pub(super) fn with(self, other: Self) -> Self {
        let distances = (u16x8::splat(UNREACHABLE.into()) - other.0).to_array();
        let mut best = i16x8::ZERO;
        for (pairs, own) in [self.0, with_pair(self.0)].into_iter().enumerate() {
            for sets in 0..=MOST_SETS {
                let distance = u16x8::splat(distances[sets + (MOST_SETS + 1) * pairs]);
                best = best.max(bytemuck::cast(
                    with_sets(own, sets).saturating_sub(distance),
                ));
            }
        }
        Self(bytemuck::cast(best))
    }

    /// For each of its goals: twice [`UNREACHABLE`], less the distance of a hand in which the
    /// `others` make the rest of `sets` and a pair.
    #[inline(always)]
    pub(super) fn in_hand(self, others: Self, sets: usize) -> i16x8 {
        let mut backwards = others.0.to_array();
        backwards.reverse();
        let halves: u64x2 = bytemuck::cast(backwards);
        let rest: u16x8 = bytemuck::cast(toward_first_lane(halves, MOST_SETS - sets));
        bytemuck::cast(self.0 + rest)
    }
}

/// Moves the lanes within each half, where the first lane is the lowest only on most machines.
#[inline(always)]
fn toward_first_lane(halves: u64x2, lanes: usize) -> u64x2 {
    let bits = u16::BITS * lanes as u32;
    if cfg!(target_endian = "little") {
        halves >> bits
    } else {
        halves << bits
    }
}

/// Moves each lane to the goal that has so many more sets.
#[inline(always)]
fn with_sets(lanes: u16x8, sets: usize) -> u16x8 {
    let halves: u64x2 = bytemuck::cast(lanes);
    let bits = u16::BITS * sets as u32;
    bytemuck::cast(if cfg!(target_endian = "little") {
        halves << bits
    } else {
        halves >> bits
    })
}

/// Moves each lane to the goal that has the pair too.
#[inline(always)]
fn with_pair(lanes: u16x8) -> u16x8 {
    let [without_pair, _]: [u64; 2] = bytemuck::cast(lanes);
    bytemuck::cast(u64x2::from_array([0, without_pair]))
}

/// A suit's nearness to each goal, and the ranks that bring it nearer.
#[derive(Clone, Copy)]
pub(super) struct Allowed {
    pub(super) nearness: Nearness,
    pub(super) helps: u16x8,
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
            u16x8::from_array([0, one, two, three, pair, one_more, two_more, three_more])
        });
        Self {
            nearness: Nearness(u16x8::splat(UNREACHABLE.into()) - distances),
            helps,
        }
    }

    #[inline(never)]
    pub(super) fn new(ranks: &Ranks) -> Self {
        let mut best = [[u16x8::ZERO; RUNNING]; RUNNING];
        best[0][0] = u16x8::from_array([u16::from(UNREACHABLE) << RANK_BITS, 0, 0, 0, 0, 0, 0, 0]);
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
            helps: best[0][0] & u16x8::splat(ALL_RANKS),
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
type Beginnings = [[u16x8; RUNNING]; RUNNING];

/// More than any rank can lack, for copies that are not to be had.
const RULED_OUT: usize = COPIES as usize + 1;

/// What to take from a lane for so many lacking copies of each rank: that many from the nearness,
/// less the rank's bit, which is thereby set.
static LOSSES: [[u16x8; RULED_OUT + 1]; 9] = {
    let mut losses = [[u16x8::ZERO; RULED_OUT + 1]; 9];
    let mut rank = 0;
    while rank < losses.len() {
        let mut lacking = 1;
        while lacking < RULED_OUT {
            let loss = (lacking << RANK_BITS) - (1 << rank);
            losses[rank][lacking] = u16x8::from_array([loss as u16; 8]);
            lacking += 1;
        }
        losses[rank][RULED_OUT] = u16x8::from_array([u16::MAX; 8]);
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
        LOSSES[rank]
            [std::hint::select_unpredictable(needed > ranks.supply[rank], RULED_OUT, lacking)]
    };
    let losses = [u16x8::ZERO, loss(1), loss(2), loss(3), loss(4)];
    let mut after = [[u16x8::ZERO; RUNNING]; RUNNING];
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
            after[passing][starting] = with_sets(best.unwrap_or(u16x8::ZERO), starting);
        });
    });
    after
}

/// In each lane the nearer, or the lacking ranks of both if they are as near.
#[inline(always)]
fn nearer(one: u16x8, other: u16x8) -> u16x8 {
    let [one, other]: [i16x8; 2] = [bytemuck::cast(one), bytemuck::cast(other)];
    let least_as_near = one.max(other) & !i16x8::splat(ALL_RANKS as i16);
    let if_as_near = |lanes: i16x8| lanes & !least_as_near.simd_gt(lanes);
    bytemuck::cast(if_as_near(one) | if_as_near(other))
}
