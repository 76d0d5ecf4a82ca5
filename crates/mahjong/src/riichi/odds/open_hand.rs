//! Whether an open hand has its yaku already, or has yet to find one.

use super::outset::Outset;
use crate::riichi::advice::{Seen, waits};
use crate::riichi::hand::Hand;
use crate::{Suit, Tile};

const FIRST_DRAGON: u8 = 5;

pub(super) fn lacks_a_yaku(outset: &Outset, discard: Option<Tile>) -> bool {
    let kept = discard.and_then(|tile| outset.hand.without(tile.plain()).ok());
    let hand = kept.as_ref().map_or(&outset.hand, |(_, hand)| hand);
    if !hand.is_open() {
        return false;
    }
    match waits(hand, &outset.situation, &Seen::default(), &outset.rules) {
        Ok(ready) if ready.shanten() == 0 => {
            ready.draws().iter().all(|draw| draw.tsumo().is_none())
        }
        _ => !holds_a_yaku(hand, outset),
    }
}

/// Those yaku that a hand shows long before it is ready: a value set, all simples, or one suit.
fn holds_a_yaku(hand: &Hand, outset: &Outset) -> bool {
    let called = hand.calls().iter().flat_map(|call| call.tiles());
    let tiles = Vec::from_iter(hand.closed_tiles().chain(called.copied()));
    let is_honour = |tile: &Tile| tile.suit() == Suit::Honours;
    let winds = [outset.situation.seat.tile(), outset.situation.round.tile()];
    let has_value =
        |tile: &Tile| winds.contains(tile) || is_honour(tile) && tile.digit() >= FIRST_DRAGON;
    let is_in_a_set = |tile: &Tile| tiles.iter().filter(|&other| other == tile).count() >= 3;
    let is_simple = |tile: &Tile| !is_honour(tile) && !tile.rank().is_terminal();
    let mut suits = tiles
        .iter()
        .filter(|tile| !is_honour(tile))
        .map(|tile| tile.suit());
    let first_suit = suits.next();

    tiles
        .iter()
        .any(|tile| has_value(tile) && is_in_a_set(tile))
        || outset.rules.open_tanyao && tiles.iter().all(is_simple)
        || suits.all(|suit| Some(suit) == first_suit)
}
