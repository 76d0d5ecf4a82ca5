//! What a tap on each tile of the picker would write.

use scorekeep_core::Error;
use scorekeep_mahjong::riichi::{Draft, Indicators, Rules};
use scorekeep_mahjong::{Suit, Tile};
use serde::{Deserialize, Serialize};

use super::entered::{Entered, rewritten, without, write};
use crate::Fault;
use crate::tap::{HAND_IS_FULL, Tap};
use crate::verdict::{Verdict, WHOLE_HAND};

/// Where a tapped tile goes.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Hand,
    Chi,
    Pon,
    Kan,
    ClosedKan,
    Dora,
    Ura,
    Seen,
    River,
    /// The river of an opponent in riichi.
    Against,
    Passed,
}

/// How a red five is written.
pub const RED_FIVE: u8 = 0;

/// Each suit's row ends with its red five.
fn all_tiles() -> impl Iterator<Item = Tile> {
    let suits = [Suit::Characters, Suit::Circles, Suit::Bamboo, Suit::Honours];
    let row = |suit| {
        (1..=9)
            .chain([RED_FIVE])
            .filter_map(move |digit| Tile::new(digit, suit))
    };
    suits.into_iter().flat_map(row)
}

pub fn sorted(mut tiles: Vec<Tile>) -> Vec<Tile> {
    tiles.sort_by_key(|tile| (tile.suit().letter(), tile.rank().get(), !tile.is_red()));
    tiles
}

/// The picker's keys, with all that decides what they do.
pub struct Picker<'a> {
    pub entered: &'a Entered,
    pub target: Target,
    /// Whose river or passed tiles the target is.
    pub opponent: usize,
    pub red_in_chi: bool,
    pub rules: &'a Rules,
    pub is_in_riichi: bool,
    /// Whether a tap on one of the hand's tiles would put it in the river.
    pub rack_discards: bool,
}

impl Picker<'_> {
    pub fn keys(&self) -> Vec<Tap> {
        let key = |tile| Tap::tried(tile, self.text(tile));
        all_tiles().map(key).collect()
    }

    fn text(&self, tile: Tile) -> Result<String, String> {
        let mut next = self.entered.clone();
        let add = |list: &mut Vec<Tile>| {
            list.push(tile);
            write(list)
        };
        let indicate = |list: &mut Vec<Tile>| {
            let text = add(list);
            Indicators::new(list).map(|_| text).map_err(reason)
        };
        let text = match self.target {
            Target::Hand => {
                // The newest tile stays last, since the last is the one that wins.
                next.hand.closed = [sorted(next.hand.closed), vec![tile]].concat();
                next.hand.to_string()
            }
            Target::Dora => indicate(&mut next.dora)?,
            Target::Ura => indicate(&mut next.ura)?,
            Target::Seen => add(&mut next.seen),
            Target::River => add(&mut next.river),
            Target::Against => add(&mut next.opponents[self.opponent].against),
            Target::Passed => return self.with_passed(tile),
            _ => return self.with_call(tile),
        };
        self.check(&next).map(|()| text)
    }

    /// A passed tile counts no copies, so it need only be in the game, and be new.
    fn with_passed(&self, tile: Tile) -> Result<String, String> {
        let passed = &self.entered.opponents[self.opponent].passed;
        Draft::default()
            .check(&[tile], self.rules)
            .map_err(reason)?;
        match passed.contains(&tile.plain()) {
            true => Err("this tile has passed already".into()),
            false => Ok(write(&[passed, &[tile.plain()][..]].concat())),
        }
    }

    /// Why a tap may not lead to these tiles, if it may not.
    pub fn check(&self, next: &Entered) -> Result<(), String> {
        const DISCARD_OR_MEND: &str = "the hand is full. Discard a tile or, to mend a mistake, \
            turn on “Take out, not discard” and then tap it";
        match next.hand.size() > WHOLE_HAND {
            true if self.rack_discards => Err(DISCARD_OR_MEND.into()),
            true => Err(HAND_IS_FULL.into()),
            false => next.check(self.rules).map_err(reason),
        }
    }
}

fn reason(error: Error) -> String {
    Fault::from(error).message
}

/// The closed tiles in order, without one copy of `tile`.
fn others(hand: &Draft, tile: Tile) -> Vec<Tile> {
    let closed = sorted(hand.closed.clone());
    match closed.iter().position(|&held| held == tile) {
        Some(at) => without(&closed, at),
        None => closed,
    }
}

pub fn after_discard(hand: &Draft, tile: Tile) -> String {
    rewritten(hand, others(hand, tile))
}

/// A tile of the rack, as a discard.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RackDiscard {
    discard: Tap,
    /// The river with the tile in it.
    river: String,
    /// Each opponent's passed tiles after it.
    passed: Vec<String>,
}

/// What throwing each closed tile would leave, in the order of the rack. A hand in riichi may throw
/// only what its verdict offers.
pub fn throws(entered: &Entered, verdict: &Verdict, is_in_riichi: bool) -> Vec<RackDiscard> {
    const KEPT: &str = "a hand in riichi stays ready, and throws the tile that it draws. To mend a \
        mistake, turn on “Take out, not discard”";
    let is_offered = |tile: Tile| {
        let mut offers = verdict.discards.iter();
        offers.any(|offer| offer.discard.tile == tile.to_string())
    };
    let thrown = |&tile: &Tile| {
        let hand = match !is_in_riichi || is_offered(tile) {
            true => Ok(after_discard(&entered.hand, tile)),
            false => Err(KEPT.into()),
        };
        RackDiscard {
            discard: Tap::tried(tile, hand),
            river: entered.river_with(tile),
            passed: entered.passed_with(tile),
        }
    };
    entered.hand.closed.iter().map(thrown).collect()
}

pub fn winners(hand: &Draft) -> Vec<Tap> {
    if hand.lacks() > 0 {
        return Vec::new();
    }
    let mut distinct = sorted(hand.closed.clone());
    distinct.dedup();
    let last = |tile: Tile| {
        let closed = [others(hand, tile), vec![tile]].concat();
        Tap::new(tile, rewritten(hand, closed))
    };
    distinct.into_iter().map(last).collect()
}
