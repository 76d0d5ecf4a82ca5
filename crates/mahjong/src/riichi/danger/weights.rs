use super::waits::{PossibleWait, Shape};
use crate::riichi::tiles::TileSet;

/// How likely each wait is to be held, beside a two-sided one that can be built in as many ways.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weights {
    /// For a [`Shape::Closed`].
    pub closed: f64,
    /// For a [`Shape::Edge`].
    pub edge: f64,
    /// For a [`Shape::Pair`] of numbers.
    pub number_pair: f64,
    /// For a [`Shape::Pair`] of honours.
    pub honour_pair: f64,
    /// For a [`Shape::Single`].
    pub single: f64,
    /// A further factor for a wait that is built with a kind that its player has thrown away.
    pub with_a_discard: f64,
    /// The power to which the ways are raised. Play shows that it is well below 1.
    pub power_of_ways: f64,
    /// How many waits a riichi has that can win by ron. Some hands have several, and a furiten
    /// one has none.
    pub waits_in_a_hand: f64,
}

/// Too rare to fit. It keeps a last honour from counting as safe.
const THIRTEEN_ORPHANS: f64 = 0.004;

impl Weights {
    /// Those that [`danger`](crate::riichi::danger()) uses. `bench/run danger` fits them.
    pub const FITTED: Self = Self {
        closed: 0.45,
        edge: 0.9,
        number_pair: 0.31,
        honour_pair: 0.37,
        single: 0.17,
        with_a_discard: 0.5,
        power_of_ways: 0.37,
        waits_in_a_hand: 1.12,
    };

    /// How likely `wait` is, for a player who has this `river`.
    pub(super) fn of(&self, wait: &PossibleWait, river: TileSet) -> f64 {
        let shape = match wait.shape {
            Shape::TwoSided => 1.0,
            Shape::Closed => self.closed,
            Shape::Edge => self.edge,
            Shape::Pair if wait.winners.has_only(TileSet::HONOURS) => self.honour_pair,
            Shape::Pair => self.number_pair,
            Shape::Single => self.single,
            Shape::ThirteenOrphans => THIRTEEN_ORPHANS,
        };
        let discard = match wait.held.overlaps(river) {
            true => self.with_a_discard,
            false => 1.0,
        };
        shape * discard * f64::from(wait.ways).powf(self.power_of_ways)
    }

    /// The chance of winning on a tile whose waits have this `share` of the weight of all.
    pub(super) fn chance(&self, share: f64) -> f64 {
        1.0 - (1.0 - share).powf(self.waits_in_a_hand)
    }
}
