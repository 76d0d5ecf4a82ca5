//! A hand in riichi, which has promised not to change.

use scorekeep_core::{Code, Error};
use scorekeep_mahjong::Tile;
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{
    self, Call, Draft, Flag, Flags, Hand, Rules, Seen, Situation, TileSet, Waits,
};

use super::entered::{Entered, TILES_IN_A_SET};
use crate::verdict::WHOLE_HAND;

/// A game of three does without the 2 to 8 of characters.
const TILES_OF_THREE_PLAYERS: usize = 108;

pub fn not_ready() -> Error {
    Error::new(Code::Illegal, "only a ready hand can be in riichi")
        .with_help("turn off “Riichi”, or tap a wrong tile to take it out")
}

/// What 13 tiles wait for, if they are ready.
fn waits_of(hand: &Draft, rules: &Rules) -> Option<TileSet> {
    let hand = Hand::new(&hand.closed, &hand.calls).ok()?;
    let waits = riichi::waits(&hand, &Situation::default(), &Seen::default(), rules).ok()?;
    (waits.shanten() == 0).then(|| waits.tiles())
}

/// The 13 tiles that it had before any draw.
fn before_draw(hand: &Draft) -> Draft {
    let mut before = hand.clone();
    if hand.size() == WHOLE_HAND {
        before.closed.pop();
    }
    before
}

/// The tile that a hand of 14 must throw unless it wins: its last. There is none if the others are
/// not ready, since riichi is then being declared with this very discard.
pub fn drawn(hand: &Draft, rules: &Rules) -> Option<Tile> {
    let last = hand.closed.last().filter(|_| hand.size() == WHOLE_HAND);
    waits_of(&before_draw(hand), rules).and(last.copied())
}

/// Why the hand may not make this `call`, which would leave it as `after`, if it may not.
pub fn check_call(hand: &Draft, call: &Call, after: &Draft, rules: &Rules) -> Result<(), String> {
    if call.is_open() {
        return Err("a hand in riichi can't call, but for a “Closed kan”".into());
    }
    let Some(waits) = waits_of(&before_draw(hand), rules) else {
        return Ok(());
    };
    if drawn(hand, rules).is_some_and(|tile| tile.plain() != call.tiles()[0].plain()) {
        return Err("in riichi, a kan must be of the tile just drawn".into());
    }
    match waits_of(after, rules) == Some(waits) {
        true => Ok(()),
        false => Err("in riichi, a kan must not change the waits".into()),
    }
}

/// Whether the hand may make a closed kan of the tile that it has `drawn`, rather than throw it.
pub fn can_kan(hand: &Draft, drawn: Tile, rules: &Rules) -> bool {
    let (copies, closed): (Vec<Tile>, _) =
        (hand.closed.iter()).partition(|tile| tile.plain() == drawn.plain());
    Call::closed_kan(&copies).is_ok_and(|kan| {
        let calls = [&hand.calls[..], &[kan]].concat();
        check_call(hand, &kan, &Draft { closed, calls }, rules).is_ok()
    })
}

/// The situation of a later win: with its riichi, but without the yaku of any one turn.
pub fn on_a_later_turn(situation: &Situation) -> Situation {
    let mut later = situation.clone();
    later.flags = Flags::default();
    for flag in [Flag::Riichi, Flag::DoubleRiichi] {
        if situation.flags.contains(flag) {
            later.flags.insert(flag);
        }
    }
    later
}

/// The chance of drawing one of the `waits` in so many `draws`, and the mean points of that.
pub fn odds(waits: &Waits, draws: u8, entered: &Entered, context: &Context) -> (f64, f64) {
    let tiles = match context.rules.players() {
        3 => TILES_OF_THREE_PLAYERS,
        _ => TILES_IN_A_SET,
    };
    let in_sight = entered.size() + entered.kans() + usize::from(context.situation.kita);
    let unseen = tiles.saturating_sub(in_sight);
    let winners = f64::from(waits.left());
    let pools = (1..=unseen).rev().take(draws.into());
    let misses = pools.map(|pool| (1.0 - winners / pool as f64).max(0.0));
    let win = 1.0 - misses.product::<f64>();

    let worth =
        |copies: u8, points: Option<u32>| f64::from(copies) * f64::from(points.unwrap_or(0));
    let all_copies = waits.draws().iter().map(|draw| {
        let (reds, as_red) = draw
            .red()
            .map_or((0, None), |red| (red.left(), red.tsumo()));
        worth(draw.left() - reds, draw.tsumo()) + worth(reds, as_red)
    });
    (win, win * all_copies.sum::<f64>() / winners.max(1.0))
}
