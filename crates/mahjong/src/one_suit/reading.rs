use std::fmt;

use super::Condition;
use crate::shape::Counts;
use crate::{Rank, Set};

/// One way to lay a hand out as four sets and a pair. It prints as `123 456 789 999 11`.
///
/// ```
/// use scorekeep_mahjong::one_suit::{Condition, Hand};
///
/// let reading = "11112345678999".parse::<Hand>()?.best_reading();
/// assert_eq!((reading.pair().get(), reading.score()), (9, 6));
/// assert!(reading.conditions().eq([Condition::Flush, Condition::Straight]));
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reading {
    sets: [Set; 4],
    pair: Rank,
}

impl Reading {
    pub(super) fn for_each(tiles: Counts, mut visit: impl FnMut(Self)) {
        tiles.for_each_split(&mut |sets, pair| {
            if let (Ok(sets), Some(pair)) = (sets.try_into(), pair) {
                visit(Self { sets, pair });
            }
        });
    }

    /// The first of the readings that score most, if the tiles win.
    pub(super) fn best(tiles: Counts) -> Option<Self> {
        let mut best: Option<Self> = None;
        Self::for_each(tiles, |reading| {
            if best.is_none_or(|best| reading.score() > best.score()) {
                best = Some(reading);
            }
        });
        best
    }

    /// The four sets, in rising order.
    pub fn sets(&self) -> [Set; 4] {
        self.sets
    }

    /// The tile of which the pair is made.
    pub fn pair(&self) -> Rank {
        self.pair
    }

    /// The conditions that hold.
    pub fn conditions(&self) -> impl Iterator<Item = Condition> {
        Condition::ALL
            .into_iter()
            .filter(|condition| condition.holds(self))
    }

    /// The sum of its conditions' points.
    pub fn score(&self) -> u8 {
        let points = Condition::ALL.map(|each| each.points() * u8::from(each.holds(self)));
        points.iter().sum()
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            sets: [a, b, c, d],
            pair,
        } = self;
        write!(f, "{a} {b} {c} {d} {pair}{pair}")
    }
}
