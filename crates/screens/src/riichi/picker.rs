//! What a tap on each tile of the picker would write.

use scorekeep_core::Error;
use scorekeep_mahjong::riichi::{Call, Draft, Indicators, Rules};
use scorekeep_mahjong::{Suit, Tile};
use serde::{Deserialize, Serialize};

use super::entered::{Entered, rewritten, without, write};
use crate::Fault;
use crate::tap::{HAND_IS_FULL, Tap};
use crate::verdict::WHOLE_HAND;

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
}

/// How a red five is written.
const RED_FIVE: u8 = 0;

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

fn sorted(mut tiles: Vec<Tile>) -> Vec<Tile> {
    tiles.sort_by_key(|tile| (tile.suit().letter(), tile.rank().get(), !tile.is_red()));
    tiles
}

pub fn keys(entered: &Entered, target: Target, red_in_chi: bool, rules: &Rules) -> Vec<Tap> {
    let text = |tile: Tile| {
        let mut next = entered.clone();
        let add = |list: &mut Vec<Tile>| {
            list.push(tile);
            write(list)
        };
        let indicate = |list: &mut Vec<Tile>| {
            let text = add(list);
            Indicators::new(list).map(|_| text).map_err(reason)
        };
        let text = match target {
            Target::Hand => {
                // The newest tile stays last, since the last is the one that wins.
                next.hand.closed = [sorted(next.hand.closed), vec![tile]].concat();
                next.hand.to_string()
            }
            Target::Dora => indicate(&mut next.dora)?,
            Target::Ura => indicate(&mut next.ura)?,
            Target::Seen => add(&mut next.seen),
            Target::River => add(&mut next.river),
            _ => return with_call(entered, sets(tile, target, red_in_chi), target, rules),
        };
        check(&next, rules).map(|()| text)
    };
    all_tiles()
        .map(|tile| Tap::tried(tile, text(tile)))
        .collect()
}

fn reason(error: Error) -> String {
    Fault::from(error).message
}

/// Why a tap may not lead to these tiles, if it may not.
fn check(next: &Entered, rules: &Rules) -> Result<(), String> {
    if next.hand.size() > WHOLE_HAND {
        return Err(HAND_IS_FULL.into());
    }
    next.check(rules).map_err(reason)
}

/// The sets that a tap may mean, the likeliest first.
fn sets(tile: Tile, target: Target, red_in_chi: bool) -> Vec<Vec<Tile>> {
    let fewest_reds = usize::from(tile.is_red());
    match target {
        Target::Chi => Vec::from_iter(run_from(tile, red_in_chi || tile.is_red())),
        Target::Pon => Vec::from_iter(copies(tile, 3, fewest_reds)),
        // All four fives include the red ones, however many the rules have.
        _ => Vec::from_iter(
            (fewest_reds..=4)
                .rev()
                .filter_map(|reds| copies(tile, 4, reds)),
        ),
    }
}

fn run_from(lowest: Tile, has_red_five: bool) -> Option<Vec<Tile>> {
    let member = |rank| match rank {
        5 if has_red_five => Tile::new(RED_FIVE, lowest.suit()),
        _ => Tile::new(rank, lowest.suit()),
    };
    let rank = lowest.rank().get();
    (rank..rank + 3).map(member).collect()
}

/// So many of `tile`, of which the first `reds` are red. Only a suit's five can be.
fn copies(tile: Tile, count: usize, reds: usize) -> Option<Vec<Tile>> {
    let red = Tile::new(RED_FIVE, tile.suit()).filter(|red| red.plain() == tile.plain());
    let copy = |at| if at < reds { red } else { Some(tile.plain()) };
    (0..count).map(copy).collect()
}

fn with_call(
    entered: &Entered,
    sets: Vec<Vec<Tile>>,
    target: Target,
    rules: &Rules,
) -> Result<String, String> {
    const NO_RUN: &str = "a chi is three in a row of one suit, so tap the lowest of them";
    let tried = sets.iter().map(|tiles| {
        let call = match target {
            Target::ClosedKan => Call::closed_kan(tiles),
            _ => Call::open(tiles),
        };
        let mut next = entered.clone();
        next.hand.calls.push(call.map_err(|_| NO_RUN)?);
        check(&next, rules)?;
        Ok(next.hand.to_string())
    });
    tried.reduce(Result::or).unwrap_or(Err(NO_RUN.into()))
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

/// The fields that a discard changes.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Thrown {
    hand: String,
    river: String,
}

/// What throwing each closed tile would leave, in the order of the rack.
pub fn throws(entered: &Entered) -> Vec<Thrown> {
    let thrown = |&tile: &Tile| Thrown {
        hand: after_discard(&entered.hand, tile),
        river: entered.river_with(tile),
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
