//! How the tiles of one suit fall into sets and a pair. It knows nothing of scoring.

use std::fmt;
use std::ops::{Index, IndexMut};

use arrayvec::ArrayVec;

use crate::Rank;

/// Three tiles of one suit: a triplet such as `444`, or a sequence such as `123`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Set([Rank; 3]);

impl Set {
    /// Its tiles, in rising order.
    pub fn ranks(self) -> [Rank; 3] {
        self.0
    }

    /// Whether its tiles are consecutive.
    pub fn is_sequence(self) -> bool {
        !self.is_triplet()
    }

    /// Whether its tiles are all the same.
    pub fn is_triplet(self) -> bool {
        self.0[0] == self.0[1]
    }
}

impl fmt::Display for Set {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|rank| write!(f, "{rank}"))
    }
}

/// How many tiles of each rank a hand holds in one suit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Counts([u8; 9]);

impl Index<Rank> for Counts {
    type Output = u8;

    fn index(&self, rank: Rank) -> &u8 {
        &self.0[rank.index()]
    }
}

impl IndexMut<Rank> for Counts {
    fn index_mut(&mut self, rank: Rank) -> &mut u8 {
        &mut self.0[rank.index()]
    }
}

/// Called with the sets, in rising order, and the pair of one way to use up a suit's tiles.
type Visit<'a> = &'a mut dyn FnMut(&[Set], Option<Rank>);

impl Counts {
    pub(crate) fn len(self) -> u8 {
        self.0.iter().sum()
    }

    pub(crate) fn ranks(self) -> impl Iterator<Item = Rank> {
        Rank::all().flat_map(move |rank| std::iter::repeat_n(rank, self[rank].into()))
    }

    pub(crate) fn with(mut self, rank: Rank) -> Self {
        self[rank] += 1;
        self
    }

    /// What is left when `ranks` are taken out, if they are all there.
    pub(crate) fn without(mut self, ranks: &[Rank]) -> Option<Self> {
        for &rank in ranks {
            self[rank] = self[rank].checked_sub(1)?;
        }
        Some(self)
    }

    /// Visits each way to make up to 14 tiles into sets, with a pair if two are left over.
    pub(crate) fn for_each_split(self, visit: Visit) {
        match self.len() % 3 {
            0 => self.split_sets(&mut ArrayVec::new(), None, visit),
            2 => {
                for pair in Rank::all() {
                    if let Some(rest) = self.without(&[pair; 2]) {
                        rest.split_sets(&mut ArrayVec::new(), Some(pair), visit);
                    }
                }
            }
            _ => {}
        }
    }

    pub(crate) fn can_be_split(self) -> bool {
        let mut found = false;
        self.for_each_split(&mut |_, _| found = true);
        found
    }

    fn split_sets(self, sets: &mut ArrayVec<Set, 4>, pair: Option<Rank>, visit: Visit) {
        let Some(lowest) = Rank::all().find(|&rank| self[rank] > 0) else {
            return visit(sets, pair);
        };
        for ranks in [Some([lowest; 3]), lowest.sequence()].into_iter().flatten() {
            // Rising order keeps `111 123` from being found again as `123 111`.
            if sets.last() <= Some(&Set(ranks))
                && let Some(rest) = self.without(&ranks)
            {
                sets.push(Set(ranks));
                rest.split_sets(sets, pair, visit);
                sets.pop();
            }
        }
    }
}
