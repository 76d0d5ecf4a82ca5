//! Two hands are a draw apart if they share twelve tiles, which are called a *stem*.
//!
//! A stem tells its hands where it lies, so that none has to look it up by its tiles.

use std::num::NonZeroU32;

use super::kinds::{Kind, KindSet};
use crate::riichi::hand::WINNING_SIZE;

/// The hands in reach that have some twelve tiles.
#[derive(Clone, Copy)]
pub(super) struct Stem<'a> {
    /// The kinds that make it a hand in reach.
    pub(super) kinds: KindSet,
    /// It starts with those hands, in the order of the kinds.
    hands: &'a [u32],
}

impl Stem<'_> {
    #[inline(always)]
    pub(super) fn with(self, kind: Kind) -> usize {
        self.hands[self.kinds.count_below(kind)] as usize
    }
}

/// Where a stem's hands start among the words.
#[derive(Clone, Copy)]
pub(super) struct Place(NonZeroU32);

/// The words that a stem's kinds take.
const HEAD: usize = 2;

#[derive(Default)]
pub(super) struct Stems {
    /// Each stem's kinds and then its hands, so that one cache line mostly has both.
    words: Vec<u32>,
    /// For each hand, its known stems, in the order of the kinds that it holds.
    places: Vec<[Option<Place>; WINNING_SIZE - 1]>,
}

impl Stems {
    #[inline(always)]
    pub(super) fn add_hand(&mut self) {
        self.places.push([None; _]);
    }

    /// The stem of `hand`, which has the kinds `held`, without `discard`.
    #[inline(always)]
    pub(super) fn find(&self, hand: usize, held: KindSet, discard: Kind) -> Option<Place> {
        self.places[hand][held.count_below(discard)]
    }

    #[inline(always)]
    pub(super) fn at(&self, place: Place) -> Stem<'_> {
        let words = &self.words[place.0.get() as usize - HEAD..];
        Stem {
            kinds: KindSet::from_words([words[0], words[1]]),
            hands: &words[HEAD..],
        }
    }

    /// Adds a stem that has the kinds `held`, with the hand that each of `kinds` makes of it.
    #[inline(always)]
    pub(super) fn add(&mut self, held: KindSet, kinds: KindSet, hands: &[u32]) -> Place {
        self.words.extend(kinds.to_words());
        let place = Place(NonZeroU32::new(self.words.len() as u32).expect("a head comes first"));
        for (kind, &hand) in kinds.zip(hands) {
            self.words.push(hand);
            self.places[hand as usize][held.count_below(kind)] = Some(place);
        }
        place
    }
}
