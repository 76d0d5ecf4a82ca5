//! A regular hand by the definition, for when called tiles rule out a target of the tables.

use std::array;

use super::answers::Regular;
use super::profile::{Copies, GOALS, Profile, Supply, UNREACHABLE, goal, splits, together};
use super::tables::Key;
use crate::riichi::tiles::{Pile, TileSet};
use crate::tile::COPIES;
use crate::{Suit, Tile};

/// A hand, as the search among the targets needs it. Suits are counted from 0.
pub(super) struct Search {
    pub(super) closed: Pile,
    pub(super) called: Pile,
    pub(super) keys: [Key; 4],
    /// How many sets the closed tiles must make.
    pub(super) sets: usize,
    pub(super) three_players: bool,
}

impl Search {
    pub(super) fn held(&self, suit: usize) -> Copies {
        Copies::from_counts(array::from_fn(|rank| {
            self.closed.count(Tile::at(suit, rank))
        }))
    }

    /// The copies that the closed tiles could come to have.
    pub(super) fn supply(&self, suit: usize) -> Supply {
        let whole = match Suit::ALL[suit] {
            Suit::Characters if self.three_players => Supply::ONES_AND_NINES,
            Suit::Honours => Supply::HONOURS,
            _ => Supply::NUMBERED,
        };
        let uncalled = array::from_fn(|rank| COPIES - self.called.count(Tile::at(suit, rank)));
        Supply {
            copies: whole.copies.limited_to(Copies::from_counts(uncalled)),
            ..whole
        }
    }

    /// It is right for the goals at a distance of `within` or less.
    pub(super) fn profile_by_definition(&self, suit: usize, within: u8) -> Profile {
        let held = self.held(suit);
        let mut profile = Profile::WITHOUT_TARGETS;
        self.supply(suit).for_each_target_where(
            self.sets,
            &|sets: Copies| sets.beyond(held).total() <= within,
            &mut |target| profile.consider(held, target.goal(), target.copies),
        );
        profile
    }

    /// The tables serve for each suit that has no called tile.
    pub(super) fn profiles(&self, within: u8) -> [Profile; 4] {
        array::from_fn(|suit| match self.called.kinds().ranks_in(suit) {
            0 => self.keys[suit].entry().profile(),
            _ => self.profile_by_definition(suit, within),
        })
    }

    /// How the hand stands, given that its distance is `at_least` so much.
    #[cold]
    pub(super) fn regular(&self, at_least: u8) -> Regular {
        // Most targets are far, so the search widens only as far as it must.
        for within in at_least..=UNREACHABLE {
            let regular = of_profiles(&self.profiles(within), self.sets);
            if regular.distance <= within {
                return regular;
            }
        }
        Regular {
            distance: UNREACHABLE,
            helping: TileSet::EMPTY,
        }
    }
}

pub(super) fn of_profiles(profiles: &[Profile; 4], sets: usize) -> Regular {
    let whole = goal(sets, true);
    let distance = distances_of(profiles.iter())[whole];
    let mut helping = TileSet::EMPTY;
    for (suit, own) in profiles.iter().enumerate() {
        let others = distances_of(profiles[..suit].iter().chain(&profiles[suit + 1..]));
        for (part, rest) in splits(whole) {
            if own.distances[part] + others[rest] == distance {
                helping = helping.union(TileSet::from_ranks(suit, own.helps[part]));
            }
        }
    }
    Regular { distance, helping }
}

pub(super) fn distances_of<'a>(profiles: impl Iterator<Item = &'a Profile>) -> [u8; GOALS] {
    let mut nothing = Profile::WITHOUT_TARGETS.distances;
    nothing[goal(0, false)] = 0;
    profiles
        .map(|profile| profile.distances)
        .fold(nothing, together)
}
