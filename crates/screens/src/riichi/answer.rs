//! The answer that suits the number of tiles: a score, waits or discards.

use scorekeep_core::{Code, Error};
use scorekeep_explain::Answer;
use scorekeep_explain::riichi::Advice;
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{self, Hand};

use super::discards;
use super::entered::Entered;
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
        Err(error) if error.code() == Code::NoYaku => Ok(playing_on(error, entered, hand, context)),
        Err(error) => Err(error),
    }
}

/// A complete hand that may not win still has to discard.
fn playing_on(refusal: Error, entered: &Entered, hand: Hand, context: &Context) -> Verdict {
    Verdict {
        fault: Some(refusal.into()),
        ..discards::verdict(entered, hand, context).unwrap_or_default()
    }
}
