use std::cmp::Reverse;

use scorekeep_core::Error;

use super::position::{Position, Seen};
use super::waits::Waits;
use crate::Tile;
use crate::riichi::hand::Hand;
use crate::riichi::rules::{Rules, Situation};

/// A tile to throw, and what the hand then needs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Discard {
    tile: Tile,
    dora: u8,
    hand: Hand,
    waits: Waits,
}

impl Discard {
    /// The tile. It is a red five only if the hand has no plain one.
    pub fn tile(&self) -> Tile {
        self.tile
    }

    /// The han that it is worth as dora and as a red five.
    pub fn dora(&self) -> u8 {
        self.dora
    }

    /// The hand without it.
    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// What that hand needs.
    pub fn waits(&self) -> &Waits {
        &self.waits
    }
}

/// The choices of a hand after its draw.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Discards {
    shanten: i8,
    discards: Vec<Discard>,
}

impl Discards {
    /// The shanten before any discard, which is -1 if the hand is complete.
    pub fn shanten(&self) -> i8 {
        self.shanten
    }

    /// Each different discard: the lowest shanten first, then the most tiles left, then a tile that
    /// is no dora, then in order.
    pub fn discards(&self) -> &[Discard] {
        &self.discards
    }
}

/// The [`waits`](crate::riichi::waits()) after each discard of a hand of 3n+2 closed tiles.
///
/// ```
/// use scorekeep_mahjong::riichi::{self, Rules, Seen, Situation};
///
/// let hand = "234567m 22345p 67s 9p".parse()?;
/// let choices = riichi::discards(&hand, &Situation::default(), &Seen::default(), &Rules::TENHOU)?;
/// let best = &choices.discards()[0];
/// assert_eq!((best.tile().to_string(), best.waits().left()), ("9p".into(), 8));
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
pub fn discards(
    hand: &Hand,
    situation: &Situation,
    seen: &Seen,
    rules: &Rules,
) -> Result<Discards, Error> {
    let position = Position::new(hand, situation, seen, rules)?;
    let mut discards = Vec::with_capacity(hand.closed.kinds().len());
    for (kind, prospect) in position.tally.discards()? {
        let mut tally = position.tally;
        tally.discard(kind)?;
        let (tile, hand) = hand.without(kind)?;
        let waits = Waits::new(&hand, &tally, prospect, Some(kind), &position);
        discards.push(Discard {
            tile,
            dora: position.dora_han(tile),
            hand,
            waits,
        });
    }
    discards.sort_by_key(|discard| {
        (
            discard.waits.shanten(),
            Reverse(discard.waits.left()),
            discard.dora > 0,
        )
    });
    Ok(Discards {
        shanten: position.tally.shanten().best(),
        discards,
    })
}
