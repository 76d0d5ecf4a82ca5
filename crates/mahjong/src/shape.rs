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

    /// Visits each way to make up to 14 tiles into sets, with a pair if two are left over. No rank
    /// may have more than five copies.
    pub(crate) fn for_each_split(self, visit: Visit) {
        let packed = Packed::of(self);
        match self.len() % 3 {
            0 => packed.split_sets(&mut ArrayVec::new(), None, visit),
            2 => {
                // The ranks of a set add up to a multiple of 3, so the pair makes up the rest.
                let sum: u8 = Rank::all().map(|rank| rank.get() % 3 * self[rank]).sum();
                let lowest_pair = 3 - sum % 3;
                for pair in [0, 3, 6].map(|step| Rank::new(lowest_pair + step)) {
                    if let Some(rest) = pair.and_then(|pair| packed.without([pair; 2])) {
                        rest.split_sets(&mut ArrayVec::new(), pair, visit);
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
}

/// [`Counts`] in one word, four bits to a rank. The top one of the four shows a shortage.
#[derive(Clone, Copy)]
struct Packed(u64);

impl Packed {
    const SHORTAGES: u64 = 0x8_8888_8888;

    fn of(counts: Counts) -> Self {
        let copies = |rank| u64::from(counts[rank]) * Self::one(rank);
        Self(Rank::all().map(copies).sum())
    }

    fn one(rank: Rank) -> u64 {
        1 << (4 * rank.index())
    }

    fn lowest(self) -> Option<Rank> {
        Rank::new(self.0.trailing_zeros() as u8 / 4 + 1)
    }

    fn without<const N: usize>(self, ranks: [Rank; N]) -> Option<Self> {
        let rest = self.0.wrapping_sub(ranks.map(Self::one).iter().sum());
        (rest & Self::SHORTAGES == 0).then_some(Self(rest))
    }

    fn split_sets(self, sets: &mut ArrayVec<Set, 4>, pair: Option<Rank>, visit: Visit) {
        let Some(lowest) = self.lowest() else {
            return visit(sets, pair);
        };
        // Rising order keeps `111 123` from being found again as `123 111`.
        let follows_sequence = sets.last().is_some_and(|last| last.0[0] == lowest);
        let mut go_on_after = |ranks: [Rank; 3]| {
            if let Some(rest) = self.without(ranks) {
                sets.push(Set(ranks));
                rest.split_sets(sets, pair, visit);
                sets.pop();
            }
        };
        if !follows_sequence {
            go_on_after([lowest; 3]);
        }
        if let Some(sequence) = lowest.sequence() {
            go_on_after(sequence);
        }
    }
}
