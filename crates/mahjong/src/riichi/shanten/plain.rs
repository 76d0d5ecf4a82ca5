//! A regular hand by the definition, for drawing its groups and for testing the look-ups.

use std::array;

use super::profile::{Copies, GOALS, Profile, Supply, goal, together};
use super::tables::Key;
use crate::riichi::tiles::Pile;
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

    pub(super) fn profile_by_definition(&self, suit: usize) -> Profile {
        let held = self.held(suit);
        let mut profile = Profile::WITHOUT_TARGETS;
        self.supply(suit).for_each_target(self.sets, &mut |target| {
            profile.consider(held, target.goal(), target.copies);
        });
        profile
    }

    /// The tables serve for each suit that has no called tile.
    pub(super) fn profiles(&self) -> [Profile; 4] {
        array::from_fn(|suit| match self.called.kinds().ranks_in(suit) {
            0 => self.keys[suit].entry().profile(),
            _ => self.profile_by_definition(suit),
        })
    }
}

pub(super) fn distances_of<'a>(profiles: impl Iterator<Item = &'a Profile>) -> [u8; GOALS] {
    let mut nothing = Profile::WITHOUT_TARGETS.distances;
    nothing[goal(0, false)] = 0;
    profiles
        .map(|profile| profile.distances)
        .fold(nothing, together)
}
