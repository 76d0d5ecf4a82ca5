//! What a tap on each tile of the picker would write.

use scorekeep_mahjong::riichi::{Call, Draft, Indicators, Rules};
use scorekeep_mahjong::{Suit, Tile};
use serde::Deserialize;
use tsify::Tsify;

use super::{Entered, rewritten, without, write};
use crate::tap::Tap;

/// Where a tapped tile goes.
#[derive(Clone, Copy, Deserialize, Tsify)]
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

/// Each suit's row ends with its red five.
fn all_tiles() -> impl Iterator<Item = Tile> {
    let suits = [Suit::Characters, Suit::Circles, Suit::Bamboo, Suit::Honours];
    let row = |suit| {
        (1..=9)
            .chain([0])
            .filter_map(move |digit| Tile::new(digit, suit))
    };
    suits.into_iter().flat_map(row)
}

fn sorted(mut tiles: Vec<Tile>) -> Vec<Tile> {
    tiles.sort_by_key(|tile| (tile.suit().letter(), tile.rank().get(), !tile.is_red()));
    tiles
}

pub(super) fn keys(entered: &Entered, target: Target, red_in_chi: bool, rules: &Rules) -> Vec<Tap> {
    let text = |tile: Tile| {
        let mut next = entered.clone();
        let add = |list: &mut Vec<Tile>| {
            list.push(tile);
            Some(write(list))
        };
        let indicate = |list: &mut Vec<Tile>| add(list).filter(|_| Indicators::new(list).is_ok());
        let text = match target {
            Target::Hand => {
                // The newest tile stays last, since the last is the one that wins.
                next.hand.closed = [sorted(next.hand.closed), vec![tile]].concat();
                Some(next.hand.to_string())
            }
            Target::Dora => indicate(&mut next.dora),
            Target::Ura => indicate(&mut next.ura),
            Target::Seen => add(&mut next.seen),
            Target::River => add(&mut next.river),
            _ => return with_call(entered, sets(tile, target, red_in_chi), target, rules),
        };
        text.filter(|_| next.check(rules).is_ok())
    };
    all_tiles().map(|tile| Tap::new(tile, text(tile))).collect()
}

/// The sets that a tap may mean, the likeliest first.
fn sets(tile: Tile, target: Target, red_in_chi: bool) -> Vec<Vec<Tile>> {
    let red = Tile::new(0, tile.suit()).filter(|red| red.plain() == tile.plain());
    let alike = |size: usize, reds: usize| {
        let reds = if reds == 0 { vec![] } else { vec![red?; reds] };
        Some([&reds[..], &vec![tile.plain(); size - reds.len()]].concat())
    };
    let fewest_reds = usize::from(tile.is_red());
    match target {
        Target::Chi => {
            let rank = tile.rank().get();
            let member = |rank| match rank {
                5 if red_in_chi || tile.is_red() => Tile::new(0, tile.suit()),
                _ => Tile::new(rank, tile.suit()),
            };
            Vec::from_iter((rank..rank + 3).map(member).collect::<Option<_>>())
        }
        Target::Pon => Vec::from_iter(alike(3, fewest_reds)),
        // All four fives include the red ones, however many the rules have.
        _ => Vec::from_iter((fewest_reds..=4).rev().filter_map(|reds| alike(4, reds))),
    }
}

fn with_call(
    entered: &Entered,
    sets: Vec<Vec<Tile>>,
    target: Target,
    rules: &Rules,
) -> Option<String> {
    sets.iter().find_map(|tiles| {
        let call = match target {
            Target::ClosedKan => Call::closed_kan(tiles),
            _ => Call::open(tiles),
        };
        let mut next = entered.clone();
        next.hand.calls.push(call.ok()?);
        next.check(rules).ok()?;
        Some(next.hand.to_string())
    })
}

pub(super) fn winners(hand: &Draft) -> Vec<Tap> {
    if hand.lacks() > 0 {
        return Vec::new();
    }
    let mut distinct = sorted(hand.closed.clone());
    distinct.dedup();
    let last = |tile: Tile| {
        let at = hand.closed.iter().position(|&held| held == tile)?;
        let closed = [sorted(without(&hand.closed, at)), vec![tile]].concat();
        Some(Tap::new(tile, Some(rewritten(hand, closed))))
    };
    distinct.into_iter().filter_map(last).collect()
}
