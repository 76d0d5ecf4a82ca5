//! Look-ups in the tables of `build.rs`, which hold every suit's [`Profile`].

use std::array;

use fearless_simd::prelude::*;

use super::answers::Regular;
use super::layout::{COLUMNS, LANES, MOST_CLASSES, ROWS_OF_A_KIND};
use super::profile::{Profile, Supply, goal};
use super::vectors::{U8x16, U16x8, vector};
use crate::Tile;
use crate::riichi::tiles::TileSet;

macro_rules! table {
    ($name:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $name))
    };
}

static COLUMN_OF: &[u8; 2 * COLUMNS] = table!("columns");
static ROW_STARTS: &[u8; 4 * 3 * ROWS_OF_A_KIND] = table!("row_starts");
static CLASS_OF: &[u8] = table!("class_of");
static PROFILE_OF: &[u8] = table!("profile_of");
static CLASS_STARTS: &[u8; 4 * MOST_CLASSES] = table!("class_starts");
static PROFILES: &[u8] = table!("profiles");
static TOGETHER: &[u8; MOST_CLASSES * MOST_CLASSES] = table!("together");
static DISTANCES: &[u8; 2 * LANES * MOST_CLASSES] = table!("distances");
/// By a hand's number of sets, each class's distance from what each goal leaves to be made.
static REMAINDERS: &[u8; 5 * 2 * LANES * MOST_CLASSES] = table!("remainders");

/// One suit's counts. See [`layout`](super::layout).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Key(u32);

impl Key {
    pub(super) const NUMBERED: Self = Self(0);
    pub(super) const HONOURS: Self = Self((ROWS_OF_A_KIND as u32) << 16);
    pub(super) const ONES_AND_NINES: Self = Self((2 * ROWS_OF_A_KIND as u32) << 16);

    #[inline(always)]
    pub(super) fn of_empty_suits(three_players: bool) -> [Self; 4] {
        let characters = if three_players {
            Self::ONES_AND_NINES
        } else {
            Self::NUMBERED
        };
        [characters, Self::NUMBERED, Self::NUMBERED, Self::HONOURS]
    }

    /// The key with `copies` more of `rank`, counted from 0. The suit must be able to hold them.
    #[inline]
    pub(super) fn plus(self, rank: usize, copies: i32) -> Self {
        // An entry for each of a suit's places saves a check of the bounds.
        const WEIGHTS: [i32; Tile::SUIT_PLACES] = {
            let mut weights = [0; Tile::SUIT_PLACES];
            let mut rank = 0;
            while rank < 9 {
                weights[rank as usize] = 5i32.pow(rank % 5) << (16 * (rank / 5));
                rank += 1;
            }
            weights
        };
        Self(
            self.0
                .wrapping_add_signed(WEIGHTS[rank % Tile::SUIT_PLACES] * copies),
        )
    }

    #[inline]
    fn index(self) -> usize {
        let row = u32::from_le_bytes(ROW_STARTS.as_chunks().0[(self.0 >> 16) as usize]);
        row as usize
            + usize::from(u16::from_le_bytes(
                COLUMN_OF.as_chunks().0[usize::from(self.0 as u16)],
            ))
    }

    #[inline]
    pub(super) fn class(self) -> Class {
        Class(CLASS_OF[self.index()])
    }

    #[inline]
    pub(super) fn entry(self) -> Entry {
        // The profiles would triple the page's download, and it asks about one hand at a time.
        match cfg!(target_family = "wasm") {
            true => self.derived_entry(),
            false => self.stored_entry(),
        }
    }

    /// The entry from classes alone: a rank helps a goal if one more of it shortens the distance.
    pub(super) fn derived_entry(self) -> Entry {
        let low = self.0 & 0xFFFF;
        let row = self.0 >> 16;
        let supply = Supply::ALL[row as usize / ROWS_OF_A_KIND];
        let in_base_5 = low + row % ROWS_OF_A_KIND as u32 * COLUMNS as u32;
        let counts: [u8; 9] = array::from_fn(|rank| (in_base_5 / 5u32.pow(rank as u32) % 5) as u8);
        let has_room = counts.iter().sum::<u8>() < 14;
        let can_draw = |&rank: &usize| has_room && counts[rank] < supply.copies.count(rank);
        let class = self.class();
        let before = class.distances();
        let mut helps: ByGoal = [vector(0); 2];
        for rank in (0..9).filter(can_draw) {
            let after = self.plus(rank, 1).class().distances();
            // A draw shortens each lane by one or not at all.
            for half in 0..2 {
                helps[half] |= (before[half] - after[half]) << rank as u32;
            }
        }
        Entry { class, helps }
    }

    #[inline]
    fn stored_entry(self) -> Entry {
        let class = self.class();
        let start = u32::from_le_bytes(CLASS_STARTS.as_chunks().0[usize::from(class.0)]) as usize;
        let number = usize::from(u16::from_le_bytes(PROFILE_OF.as_chunks().0[self.index()]));
        Entry {
            class,
            helps: by_goal(PROFILES, start + number),
        }
    }
}

/// A value for each goal: the first eight [`LANES`], and the last eight.
type ByGoal = [U16x8; 2];

#[inline(always)]
fn by_goal(table: &[u8], number: usize) -> ByGoal {
    let bytes = &table.as_chunks::<{ 2 * LANES }>().0[number];
    let from = |lane: usize| {
        let bytes: U8x16 = vector(bytes[2 * lane..].as_chunks::<16>().0[0]);
        let lanes: U16x8 = bytes.bitcast();
        match cfg!(target_endian = "little") {
            // Lanes that no operation has touched are copied by way of the stack, and then the
            // discards take a fifth longer.
            true => lanes | 0,
            false => lanes.swap_bytes(),
        }
    };
    [from(0), from(1)]
}

/// The distances of one suit, or of several together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Class(u8);

impl Class {
    #[inline]
    pub(super) fn with(self, other: Self) -> Self {
        Self(TOGETHER[usize::from(self.0) * MOST_CLASSES + usize::from(other.0)])
    }

    #[inline]
    fn distances(self) -> ByGoal {
        by_goal(DISTANCES, self.0.into())
    }

    #[inline]
    fn remainders(self, sets: usize) -> ByGoal {
        by_goal(REMAINDERS, sets * MOST_CLASSES + usize::from(self.0))
    }

    /// The distance from so many sets and a pair.
    #[inline]
    pub(super) fn distance(self, sets: usize) -> u8 {
        DISTANCES[2 * (LANES * usize::from(self.0) + goal(sets, true) - 1)]
    }
}

/// A suit's packed profile. In a suit of 14 tiles, no rank is listed as helping.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    class: Class,
    helps: ByGoal,
}

impl Entry {
    /// The ranks that help a hand at `distance` from `sets` and a pair, whose other suits are `rest`.
    ///
    /// Each lane adds this suit's distance from one goal to the rest's distance from what remains.
    /// The lanes that reach `distance` are the goals worth working on.
    #[inline(always)]
    fn helping(&self, rest: Class, sets: usize, distance: U16x8) -> U16x8 {
        let own = self.class.distances();
        let rest = rest.remainders(sets);
        let helps = |half: usize| {
            let is_nearest = (own[half] + rest[half]).simd_eq(distance);
            self.helps[half] & is_nearest.to_vector().cast_unsigned()
        };
        helps(0) | helps(1)
    }

    /// The distances and the helping ranks, for all the goals but the first and the last.
    #[inline(always)]
    pub(super) fn first_lanes(&self) -> [U16x8; 2] {
        [self.class.distances()[0], self.helps[0]]
    }

    pub(super) fn profile(self) -> Profile {
        let lane = |[first, last]: ByGoal, goal: usize| match goal {
            0 => 0,
            1 => first.to_array()[0],
            _ => last.to_array()[goal - 2],
        };
        Profile {
            distances: array::from_fn(|goal| lane(self.class.distances(), goal) as u8),
            helps: array::from_fn(|goal| lane(self.helps, goal)),
        }
    }
}

/// The three suits after a fourth, going round, combined as far as they can be without it.
#[derive(Clone, Copy)]
pub(super) struct Others<'a> {
    entries: [&'a Entry; 3],
    /// For each, the other two together.
    pairs: [Class; 3],
    together: Class,
    fourth: u32,
}

impl<'a> Others<'a> {
    #[inline(always)]
    pub(super) fn than(suit: usize, entries: &'a [Entry; 4]) -> Self {
        Self::new([1, 2, 3].map(|step| &entries[(suit + step) % 4]), suit)
    }

    #[inline(always)]
    pub(super) fn new(entries: [&'a Entry; 3], fourth: usize) -> Self {
        let [a, b, c] = entries.map(|entry| entry.class);
        let pairs = [b.with(c), a.with(c), a.with(b)];
        Self {
            entries,
            pairs,
            together: a.with(pairs[0]),
            fourth: fourth as u32,
        }
    }

    /// The distance from `sets` and a pair, and the tiles that shorten it, of these and `fourth`.
    #[inline(always)]
    pub(super) fn with(&self, fourth: &Entry, sets: usize) -> Regular {
        let distance = self.together.with(fourth.class).distance(sets);
        let nearest = vector(u16::from(distance));
        let helping =
            |at: usize| self.entries[at].helping(self.pairs[at].with(fourth.class), sets, nearest);
        let own = fourth.helping(self.together, sets, nearest);
        let tiles = tiles_in([own, helping(0), helping(1), helping(2)]);
        let helping =
            TileSet::from_places(tiles.rotate_left(Tile::SUIT_PLACES as u32 * self.fourth));
        Regular { distance, helping }
    }
}

/// The ranks in any lane of each vector, in 16 bits for each.
#[inline(always)]
pub(super) fn tiles_in([a, b, c, d]: [U16x8; 4]) -> u64 {
    let merge = |one: U16x8, other: U16x8| one.zip_low(other) | one.zip_high(other);
    // The lanes now go a, b, c, d, a, b, c, d.
    let lanes = merge(merge(a, c), merge(b, d)).to_array();
    let tiles = |first: usize| {
        (0..4).fold(0, |all, suit| {
            all | u64::from(lanes[first + suit]) << (16 * suit)
        })
    };
    tiles(0) | tiles(4)
}
