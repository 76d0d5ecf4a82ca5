//! The plain definition of one suit's distance from winning. The build script shares this file.
//!
//! A *goal* is a number of sets with or without a pair. A *target* is some tiles that make a goal,
//! with no more copies of any than there are. A suit's distance from a goal is the fewest tiles
//! that it lacks of any target, and the tiles that help are those that the nearest targets lack.

pub const GOALS: usize = 10;
/// The distance from a goal that has no target.
pub const UNREACHABLE: u8 = 15;

pub const fn goal(sets: usize, has_pair: bool) -> usize {
    sets + 5 * has_pair as usize
}

/// Up to four of each rank: nine bits for the first copies, nine for the second, and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Copies(u64);

impl Copies {
    const ONE_OF_EACH: u64 = 0x1FF;
    const ALL_OF_ONE: u64 = 1 | 1 << 9 | 1 << 18 | 1 << 27;

    pub fn from_counts(counts: [u8; 9]) -> Self {
        let copies = |rank: usize| (Self::ALL_OF_ONE & ((1 << (9 * counts[rank])) - 1)) << rank;
        Self((0..9).map(copies).sum())
    }

    pub fn count(self, rank: usize) -> u8 {
        Self(self.0 & Self::ALL_OF_ONE << rank).total()
    }

    #[inline]
    pub fn total(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// The copies that are not among `held`.
    #[inline]
    pub fn beyond(self, held: Self) -> Self {
        Self(self.0 & !held.0)
    }

    pub fn limited_to(self, most: Self) -> Self {
        Self(self.0 & most.0)
    }

    /// A bit for each rank of which there is any copy.
    #[inline]
    fn ranks(self) -> u16 {
        ((self.0 | self.0 >> 9 | self.0 >> 18 | self.0 >> 27) & Self::ONE_OF_EACH) as u16
    }

    /// These and one more of `rank`, counted from 0, if `supply` has one more.
    fn with(self, rank: usize, supply: Self) -> Option<Self> {
        let free = Self::ALL_OF_ONE << rank & supply.0 & !self.0;
        let first_free = free & free.wrapping_neg();
        (free != 0).then_some(Self(self.0 | first_free))
    }

    fn with_all(self, ranks: &[usize], supply: Self) -> Option<Self> {
        ranks
            .iter()
            .try_fold(self, |copies, &rank| copies.with(rank, supply))
    }
}

/// The tiles that a suit has to make targets from.
#[derive(Clone, Copy)]
pub struct Supply {
    pub copies: Copies,
    pub has_sequences: bool,
}

/// Tiles that make a goal, with the ranks of their sets and their pair.
pub struct Target<'a> {
    pub copies: Copies,
    pub sets: &'a [[usize; 3]],
    pub pair: Option<usize>,
}

impl Target<'_> {
    pub fn goal(&self) -> usize {
        goal(self.sets.len(), self.pair.is_some())
    }
}

impl Supply {
    pub const NUMBERED: Self = Self::of(Copies::ONE_OF_EACH, true);
    pub const HONOURS: Self = Self::of(0b111_1111, false);
    /// The characters in a game of three.
    pub const ONES_AND_NINES: Self = Self::of(0b1_0000_0001, false);
    /// In the order of the tables.
    pub const ALL: [Self; 3] = [Self::NUMBERED, Self::HONOURS, Self::ONES_AND_NINES];

    const fn of(ranks: u64, has_sequences: bool) -> Self {
        Self {
            copies: Copies(ranks * Copies::ALL_OF_ONE),
            has_sequences,
        }
    }

    /// Whether a suit could hold these copies.
    #[allow(dead_code, reason = "for the build script and the tests")]
    pub fn has(self, counts: [u8; 9]) -> bool {
        Copies::from_counts(counts).beyond(self.copies).total() == 0
    }

    pub fn for_each_target(self, most_sets: usize, visit: &mut impl FnMut(Target)) {
        self.extend(Copies::default(), &mut [[0; 3]; 4], 0..most_sets, visit);
    }

    /// Visits the sets chosen so far, and then each way to fill the places that are `free`.
    fn extend(
        self,
        copies: Copies,
        sets: &mut [[usize; 3]; 4],
        free: std::ops::Range<usize>,
        visit: &mut impl FnMut(Target),
    ) {
        visit(Target {
            copies,
            sets: &sets[..free.start],
            pair: None,
        });
        for pair in 0..9 {
            if let Some(copies) = copies.with_all(&[pair; 2], self.copies) {
                visit(Target {
                    copies,
                    sets: &sets[..free.start],
                    pair: Some(pair),
                });
            }
        }
        if free.is_empty() {
            return;
        }
        let last = sets[..free.start].last().copied().unwrap_or_default();
        let sequences = (0..7)
            .filter(|_| self.has_sequences)
            .map(|rank| [rank, rank + 1, rank + 2]);
        for set in (0..9)
            .map(|rank| [rank; 3])
            .chain(sequences)
            .filter(|&set| set >= last)
        {
            if let Some(copies) = copies.with_all(&set, self.copies) {
                sets[free.start] = set;
                self.extend(copies, sets, free.start + 1..free.end, visit);
            }
        }
    }
}

/// For each goal, a suit's distance and the ranks that shorten it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Profile {
    pub distances: [u8; GOALS],
    pub helps: [u16; GOALS],
}

impl Profile {
    pub const WITHOUT_TARGETS: Self = Self {
        distances: [UNREACHABLE; GOALS],
        helps: [0; GOALS],
    };

    /// Takes one more target into account.
    #[inline]
    pub fn consider(&mut self, held: Copies, goal: usize, target: Copies) {
        let lacking = target.beyond(held);
        let distance = lacking.total();
        if distance < self.distances[goal] {
            self.distances[goal] = distance;
            self.helps[goal] = 0;
        }
        if distance == self.distances[goal] {
            self.helps[goal] |= lacking.ranks();
        }
    }
}

/// The distances of two suits taken together.
pub fn together(one: [u8; GOALS], other: [u8; GOALS]) -> [u8; GOALS] {
    let mut distances = [UNREACHABLE; GOALS];
    for (whole, distance) in distances.iter_mut().enumerate() {
        for (part, rest) in splits(whole) {
            *distance = (*distance).min(one[part] + other[rest]);
        }
    }
    distances
}

/// The ways to share a goal between two suits.
pub fn splits(whole: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..=whole)
        .filter(move |part| part % 5 <= whole % 5)
        .map(move |part| (part, whole - part))
}
