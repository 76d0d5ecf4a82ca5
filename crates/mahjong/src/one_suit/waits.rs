use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;
use scorekeep_core::{Code, Error};

use super::Reading;
use super::tiles::{self, Letter, WAITING_SIZE};
use crate::notation::WrittenTile;
use crate::shape::Counts;
use crate::tile::COPIES;
use crate::{Rank, Set, Suit};

/// Thirteen tiles, in one suit or in the three numbered suits. It prints as its tiles in order.
///
/// ```
/// let hand: scorekeep_mahjong::one_suit::WaitingHand = "11123m 555p 78999s".parse()?;
/// let waits: Vec<String> = hand.waits().map(|wait| wait.to_string()).collect();
/// assert_eq!(waits, ["1m", "4m", "6s", "9s"]);
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WaitingHand {
    /// The suits that have tiles, in order.
    suits: ArrayVec<(Option<Suit>, Counts), 3>,
}

impl WaitingHand {
    /// The one-suit hand of these 13 numbers, in any order.
    pub fn from_numbers(numbers: &[u8]) -> Result<Self, Error> {
        Self::checked(&tiles::unwritten(numbers))
    }

    fn checked(written: &[WrittenTile]) -> Result<Self, Error> {
        tiles::check(written, WAITING_SIZE)?;
        if written.iter().any(|tile| tile.suit.is_some())
            && let Some(tile) = written.iter().find(|tile| tile.suit.is_none())
        {
            let message = format!("the {} has no suit letter, but other tiles do", tile.digit);
            return Err(tiles::fault(
                tile,
                Code::Syntax,
                message,
                "end each suit's tiles with m, p or s",
            ));
        }
        let mut suits = ArrayVec::new();
        for suit in Suit::NUMBERED.map(Some).into_iter().chain([None]) {
            let counts = tiles::count(written.iter().filter(|tile| tile.suit == suit), suit)?;
            if counts.len() > 0 {
                suits.push((suit, counts));
            }
        }
        Ok(Self { suits })
    }

    /// The tiles that would complete four sets and a pair, in order. A fifth copy is no wait.
    pub fn waits(&self) -> impl Iterator<Item = Wait> {
        let suits = self.suits.iter();
        suits.flat_map(move |&(suit, _)| {
            Rank::all().filter_map(move |rank| self.wait_for(suit, rank))
        })
    }

    fn wait_for(&self, suit: Option<Suit>, rank: Rank) -> Option<Wait> {
        let mut completed = self.suits.clone();
        let (_, counts) = completed.iter_mut().find(|(held, _)| *held == suit)?;
        let left = COPIES - counts[rank];
        counts[rank] += 1;
        let pairs = completed
            .iter()
            .filter(|(_, counts)| counts.len() % 3 != 0)
            .count();
        let wins =
            left > 0 && pairs == 1 && completed.iter().all(|(_, counts)| counts.can_be_split());
        wins.then_some(Wait {
            suit,
            rank,
            left,
            completed,
        })
    }
}

impl FromStr for WaitingHand {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::checked(&tiles::read(text)?)
    }
}

impl fmt::Display for WaitingHand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.suits
            .iter()
            .try_for_each(|&(suit, counts)| tiles::write(f, counts, suit))
    }
}

/// A tile that would complete a [`WaitingHand`]. It prints as `8`, or with a suit as `8m`.
///
/// ```
/// let hand: scorekeep_mahjong::one_suit::WaitingHand = "1113335557779".parse()?;
/// let nine = hand.waits().last().unwrap();
/// assert_eq!((nine.rank().get(), nine.left(), nine.score()), (9, 3, Some(7)));
/// assert_eq!(nine.groups(), ["111", "333", "555", "777", "99"]);
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Wait {
    suit: Option<Suit>,
    rank: Rank,
    left: u8,
    completed: ArrayVec<(Option<Suit>, Counts), 3>,
}

impl Wait {
    /// The tile's number.
    pub fn rank(&self) -> Rank {
        self.rank
    }

    /// The tile's suit, if the hand was written with suits.
    pub fn suit(&self) -> Option<Suit> {
        self.suit
    }

    /// How many of the tile's four copies are not in the hand.
    pub fn left(&self) -> u8 {
        self.left
    }

    /// The same wait, once a copy of `tile` is in sight outside the hand.
    pub(super) fn seeing(mut self, tile: (Rank, Option<Suit>)) -> Self {
        self.left -= u8::from(tile == (self.rank, self.suit));
        self
    }

    /// What the completed hand would score, if it is all of one suit.
    pub fn score(&self) -> Option<u8> {
        Reading::best(self.completed[0].1).map(|reading| reading.score())
    }

    /// The completed hand as it is written: four sets, then the pair. It is the reading that
    /// gives the [`score`](Self::score), if there is one.
    pub fn groups(&self) -> Vec<String> {
        let mut groups = Vec::new();
        let mut pairs = Vec::new();
        for &(suit, counts) in &self.completed {
            let mut split =
                Reading::best(counts).map(|best| (best.sets().to_vec(), Some(best.pair())));
            counts.for_each_split(&mut |sets: &[Set], pair| {
                split.get_or_insert_with(|| (sets.to_vec(), pair));
            });
            let (sets, pair) = split.unwrap_or_default();
            groups.extend(sets.iter().map(|set| format!("{set}{}", Letter(suit))));
            pairs.extend(pair.map(|pair| format!("{pair}{pair}{}", Letter(suit))));
        }
        groups.append(&mut pairs);
        groups
    }
}

impl fmt::Display for Wait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank, Letter(self.suit))
    }
}
