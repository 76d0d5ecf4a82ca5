use super::Reading;
use crate::Set;

/// Something that a [`Reading`] scores for.
///
/// ```
/// use scorekeep_mahjong::one_suit::Condition;
///
/// assert_eq!(Condition::AllTriplets.id(), "all_triplets");
/// assert_eq!(Condition::AllTriplets.points(), 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Condition {
    /// Every tile is of one suit, which always holds.
    Flush,
    /// The sets include `123`, `456` and `789`.
    Straight,
    /// Two sequences are the same. It scores once, however many are.
    IdenticalSequences,
    /// There is no 1 or 9.
    AllSimples,
    /// All four sets are sequences.
    AllSequences,
    /// All four sets are triplets.
    AllTriplets,
}

impl Condition {
    pub(super) const ALL: [Self; 6] = [
        Self::Flush,
        Self::Straight,
        Self::IdenticalSequences,
        Self::AllSimples,
        Self::AllSequences,
        Self::AllTriplets,
    ];

    /// What it adds to the score.
    pub fn points(self) -> u8 {
        match self {
            Self::Flush => 5,
            Self::AllTriplets => 2,
            _ => 1,
        }
    }

    /// Its name in JSON, such as `all_simples`.
    pub fn id(self) -> &'static str {
        self.words()[0]
    }

    /// Its name for people, such as `All simples`.
    pub fn name(self) -> &'static str {
        self.words()[1]
    }

    /// When it holds, in a few words.
    pub fn description(self) -> &'static str {
        self.words()[2]
    }

    fn words(self) -> [&'static str; 3] {
        match self {
            Self::Flush => ["flush", "Flush", "every tile is of one suit"],
            Self::Straight => ["straight", "Straight", "the sets include 123, 456 and 789"],
            Self::IdenticalSequences => [
                "identical_sequences",
                "Identical sequences",
                "two sequences are the same",
            ],
            Self::AllSimples => ["all_simples", "All simples", "there is no 1 or 9"],
            Self::AllSequences => [
                "all_sequences",
                "All sequences",
                "all four sets are sequences",
            ],
            Self::AllTriplets => ["all_triplets", "All triplets", "all four sets are triplets"],
        }
    }

    /// Hands differ at random, so these tests use `&` and `|`, which need no branch.
    #[inline(always)]
    pub(super) fn holds(self, reading: &Reading) -> bool {
        let sets = reading.sets();
        let has_sequence_from = |first| {
            count(sets, |set| {
                set.is_sequence() & (set.ranks()[0].get() == first)
            }) > 0
        };
        let has_terminal = |set: Set| (set.ranks()[0].get() == 1) | (set.ranks()[2].get() == 9);
        let [a, b, c, d] = sets.map(|set| (set.ranks()[0].get(), set.is_sequence()));
        match self {
            Self::Flush => true,
            Self::Straight => has_sequence_from(1) & has_sequence_from(4) & has_sequence_from(7),
            // The sets are in order, and there are too few tiles for two equal triplets.
            Self::IdenticalSequences => (a == b) | (b == c) | (c == d),
            Self::AllSimples => (count(sets, has_terminal) == 0) & !reading.pair().is_terminal(),
            Self::AllSequences => count(sets, Set::is_triplet) == 0,
            Self::AllTriplets => count(sets, Set::is_sequence) == 0,
        }
    }
}

#[inline(always)]
fn count(sets: [Set; 4], is_counted: impl Fn(Set) -> bool) -> usize {
    sets.into_iter().filter(|&set| is_counted(set)).count()
}
