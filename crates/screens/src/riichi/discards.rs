//! What to throw, by the counts of the tiles that help.

use std::cmp::Reverse;

use scorekeep_core::Error;
use scorekeep_explain::document::Text;
use scorekeep_explain::riichi::{Advice, discard_headline, discard_outlook};
use scorekeep_mahjong::Tile;
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{self, Hand, Waits};

use super::declared;
use super::entered::Entered;
use super::picker::{after_discard, sorted};
use crate::tap::Tap;
use crate::verdict::{OfferedDiscard, Verdict};

pub fn verdict(entered: &Entered, hand: Hand, context: &Context) -> Result<Verdict, Error> {
    if context.situation.has_riichi() {
        return in_riichi(entered, context);
    }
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
    let best = discard_headline(discards[0].tile(), discards[0].waits());
    Ok(Verdict::choosing(best, choices))
}

/// The tile just drawn or, on the turn of the declaration, each that leaves the hand ready.
fn in_riichi(entered: &Entered, context: &Context) -> Result<Verdict, Error> {
    let hand = &entered.hand;
    let drawn = declared::drawn(hand, &context.rules);
    let mut tiles = drawn.map_or_else(|| sorted(hand.closed.clone()), |tile| vec![tile]);
    tiles.dedup();
    let mut ready = Vec::new();
    for tile in tiles {
        let waits = waits_after(tile, entered, context)?;
        if waits.shanten() == 0 {
            ready.push((tile, dora_han(tile, context), waits));
        }
    }
    ready.sort_by_key(|(_, dora, waits)| (Reverse(waits.left()), *dora));
    let (tile, _, waits) = ready.first().ok_or_else(declared::not_ready)?;
    let mut headline = discard_headline(*tile, waits);
    let why = match drawn {
        Some(tile) if declared::can_kan(hand, tile, &context.rules) => "or make a closed kan",
        Some(_) => "as drawn in riichi",
        None => "to declare riichi",
    };
    headline.detail = format!("{why}; {}", headline.detail);
    let choices =
        (ready.iter()).map(|(tile, dora, waits)| choice(entered, *tile, *dora, waits, false));
    Ok(Verdict::choosing(headline, choices))
}

fn dora_han(tile: Tile, context: &Context) -> u8 {
    let indicators = context.situation.dora.tiles().iter();
    let showing = indicators.filter(|&&shown| context.rules.dora_of(shown) == tile.plain());
    showing.count() as u8 + u8::from(tile.is_red())
}

/// What the hand would need with `discard` in its river.
pub fn waits_after(discard: Tile, entered: &Entered, context: &Context) -> Result<Waits, Error> {
    let rest = after_discard(&entered.hand, discard).parse()?;
    let mut seen = context.seen.clone();
    seen.river.get_or_insert_default().push(discard);
    riichi::waits(&rest, &context.situation, &seen, &context.rules)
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
        passed: entered.passed_with(tile),
        danger: Text::default(),
        outlook: discard_outlook(waits, dora),
        sets_back,
        bars: Vec::new(),
    }
}
