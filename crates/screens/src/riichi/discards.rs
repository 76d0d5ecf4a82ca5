//! What to throw, by the counts of the tiles that help.

use std::cmp::Reverse;

use scorekeep_core::Error;
use scorekeep_explain::riichi::{Advice, discard_headline, discard_outlook};
use scorekeep_mahjong::Tile;
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{self, Hand, Waits};

use super::entered::Entered;
use super::picker::after_discard;
use crate::tap::Tap;
use crate::verdict::{OfferedDiscard, Verdict};

pub fn verdict(entered: &Entered, hand: Hand, context: &Context) -> Result<Verdict, Error> {
    let advice = Advice::ask(riichi::discards, hand, context)?;
    let mut discards = Vec::from_iter(advice.found.discards());
    // The library leaves equal discards in tile order.
    discards.sort_by_key(|discard| {
        let then = discard.waits();
        (then.shanten(), Reverse(then.left()), discard.dora())
    });
    let choices = discards.iter().map(|discard| {
        let sets_back = advice.sets_back(discard);
        choice(
            entered,
            discard.tile(),
            discard.dora(),
            discard.waits(),
            sets_back,
        )
    });
    Ok(Verdict::choosing(discard_headline(discards[0]), choices))
}

/// To throw `tile`, which is worth so many han as `dora`, for a hand with these `waits`.
pub fn choice(
    entered: &Entered,
    tile: Tile,
    dora: u8,
    waits: &Waits,
    sets_back: bool,
) -> OfferedDiscard {
    OfferedDiscard {
        discard: Tap::new(tile, after_discard(&entered.hand, tile)),
        river: Some(entered.river_with(tile)),
        outlook: discard_outlook(waits, dora),
        sets_back,
        bars: Vec::new(),
    }
}
