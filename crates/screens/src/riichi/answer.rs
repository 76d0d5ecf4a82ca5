//! The answer that suits the number of tiles: a score, waits or discards.

use scorekeep_core::{Code, Error};
use scorekeep_explain::Answer;
use scorekeep_explain::riichi::Advice;
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{self, Hand};

use super::entered::Entered;
use super::{declared, discards};
use crate::verdict::Verdict;

pub fn verdict(entered: &Entered, context: &Context) -> Result<Verdict, Error> {
    let draft = &entered.hand;
    if draft.lacks() > 1 {
        entered.check(&context.rules)?;
        return Ok(Verdict::lacking(draft.lacks()));
    }
    let hand = Hand::new(&draft.closed, &draft.calls)?;
    if draft.lacks() == 1 {
        let advice = Advice::ask(riichi::waits, hand, context)?;
        if context.situation.has_riichi() && advice.found.shanten() > 0 {
            return Err(declared::not_ready());
        }
        return Ok(Verdict {
            headline: advice.headline(),
            working: advice.working(),
            ..Verdict::default()
        });
    }
    // “Won on” names the last tile.
    let mut situation = context.situation.clone();
    situation.win = Some(hand.last_tile());
    match riichi::score(&hand, &situation, &context.rules) {
        Ok(score) => {
            // A score takes no notice of the tiles in sight, but here they are on the screen.
            entered.check(&context.rules)?;
            Ok(match riichi::check_furiten(&score, &context.seen) {
                Ok(()) => Verdict::of_win(&score),
                Err(error) => playing_on(error, entered, hand, context),
            })
        }
        Err(error) if error.code() == Code::NotWinning => discards::verdict(entered, hand, context),
        Err(error) if error.code() == Code::NoYaku => {
            let refusal = in_furiten_too(entered, context).unwrap_or(error);
            Ok(playing_on(refusal, entered, hand, context))
        }
        Err(error) => Err(error),
    }
}

/// The refusal of a ron that lacks a yaku, if no yaku would save it either.
fn in_furiten_too(entered: &Entered, context: &Context) -> Option<Error> {
    let (_, others) = entered.hand.closed.split_last()?;
    let before = Hand::new(others, &entered.hand.calls).ok()?;
    let waits = riichi::waits(&before, &context.situation, &context.seen, &context.rules).ok()?;
    let help = match waits.draws().iter().any(|draw| draw.tsumo().is_some()) {
        true => "one of its waits is among its own discards. Win by tsumo, or change the wait",
        false => "one of its waits is among its own discards, and even a tsumo needs a yaku",
    };
    let message = "the hand is furiten and has no yaku, so it can't win by ron";
    (waits.furiten() == Some(true) && !context.situation.tsumo)
        .then(|| Error::new(Code::NoYaku, message).with_help(help))
}

/// A complete hand that may not win still has to discard.
fn playing_on(refusal: Error, entered: &Entered, hand: Hand, context: &Context) -> Verdict {
    Verdict {
        fault: Some(refusal.into()),
        ..discards::verdict(entered, hand, context).unwrap_or_default()
    }
}
