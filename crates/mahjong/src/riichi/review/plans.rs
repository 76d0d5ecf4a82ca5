//! The yaku that a hand may be going for by calls, which the odds never make.

use crate::Suit;
use crate::riichi::advice::dora_han;
use crate::riichi::hand::{Call, GroupKind, Hand};
use crate::riichi::rules::{Rules, Situation};
use crate::riichi::tiles::TileSet;

/// How many tiles that don't fit a hand may still hold. An open one may have one more.
const STRAYS_FROM_A_FLUSH: usize = 3;
const STRAYS_FROM_ALL_SIMPLES: usize = 2;
const PAIRS_AND_SETS_FOR_ALL_TRIPLETS: usize = 4;
const KINDS_FOR_THIRTEEN_ORPHANS: usize = 9;

/// The tiles to keep for each such yaku of a hand of 13. Some of the sets are empty.
pub(super) fn plans(hand: &Hand, situation: &Situation, rules: &Rules) -> Vec<TileSet> {
    let winds = [situation.seat.tile(), situation.round.tile()];
    let valued = TileSet::DRAGONS.union(TileSet::of_all(winds));
    let dora = TileSet::of_all(
        valued
            .iter()
            .filter(|&tile| dora_han(tile, situation, rules) > 0),
    );
    let needs_a_yaku = hand.is_open() && !hand.all.at_least(3).overlaps(valued);
    let simples = TileSet::ALL.without(TileSet::ORPHANS);
    let mut plans = vec![
        valued.intersection(hand.closed.at_least(2)).union(dora),
        valued.only_if(needs_a_yaku),
        if_near(simples, STRAYS_FROM_ALL_SIMPLES, hand).only_if(needs_a_yaku && rules.open_tanyao),
        all_triplets(hand),
        thirteen_orphans(hand),
    ];
    plans.extend(Suit::NUMBERED.map(|suit| flush(suit, hand)));
    plans
}

fn flush(suit: Suit, hand: &Hand) -> TileSet {
    let suited = TileSet::of_all(TileSet::NUMBERED.iter().filter(|tile| tile.suit() == suit));
    if_near(suited.union(TileSet::HONOURS), STRAYS_FROM_A_FLUSH, hand)
}

fn all_triplets(hand: &Hand) -> TileSet {
    let is_chi = |call: &Call| call.kind() == GroupKind::Sequence;
    let pairs = hand.closed.at_least(2);
    let has_enough = pairs.len() + hand.calls().len() >= PAIRS_AND_SETS_FOR_ALL_TRIPLETS;
    pairs.only_if(hand.is_open() && has_enough && !hand.calls().iter().any(is_chi))
}

/// It needs no call, but is so far off that the odds don't reach it.
fn thirteen_orphans(hand: &Hand) -> TileSet {
    let held = hand.closed.kinds().intersection(TileSet::ORPHANS);
    held.only_if(held.len() >= KINDS_FOR_THIRTEEN_ORPHANS)
}

/// The `allowed` tiles, if the calls have only those and the closed tiles few `strays`.
fn if_near(allowed: TileSet, strays: usize, hand: &Hand) -> TileSet {
    let called = TileSet::of_all(hand.calls().iter().flat_map(Call::tiles).copied());
    let others = hand.closed_tiles().filter(|&tile| !allowed.contains(tile));
    allowed
        .only_if(called.has_only(allowed) && others.count() <= strays + usize::from(hand.is_open()))
}
