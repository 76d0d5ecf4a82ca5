//! The answer that suits the number of tiles: a score, waits or discards.

use scorekeep_core::{Code, Error};
use scorekeep_explain::Answer;
use scorekeep_explain::riichi::{Advice, outlook};
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{self, Discard, Hand};

use super::Entered;
use super::picker::after_discard;
use crate::tap::Tap;
use crate::verdict::{Choice, Verdict};

pub(super) fn verdict(entered: &Entered, context: &Context) -> Result<Verdict, Error> {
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
            working: advice.working_in_play(),
            ..Verdict::default()
        });
    }
    match riichi::score(&hand, &context.situation, &context.rules) {
        Ok(score) => {
            // A score takes no notice of the tiles in sight, but here they are on the screen.
            entered.check(&context.rules)?;
            Ok(match riichi::check_furiten(&score, &context.seen) {
                Ok(()) => Verdict::of_win(&score),
                Err(error) => playing_on(error, entered, hand, context),
            })
        }
        Err(error) if error.code() == Code::NotWinning => discards(entered, hand, context),
        Err(error) if error.code() == Code::NoYaku => Ok(playing_on(error, entered, hand, context)),
        Err(error) => Err(error),
    }
}

/// A complete hand that may not win still has to discard.
fn playing_on(refusal: Error, entered: &Entered, hand: Hand, context: &Context) -> Verdict {
    Verdict {
        fault: Some(refusal.into()),
        ..discards(entered, hand, context).unwrap_or_default()
    }
}

fn discards(entered: &Entered, hand: Hand, context: &Context) -> Result<Verdict, Error> {
    let advice = Advice::ask(riichi::discards, hand, context)?;
    let choice = |discard: &Discard| Choice {
        discard: Tap::new(discard.tile(), after_discard(&entered.hand, discard.tile())),
        river: Some(entered.river_with(discard.tile())),
        outlook: outlook(discard.waits()),
        sets_back: advice.sets_back(discard),
    };
    let choices = advice.found.discards().iter().map(choice);
    Ok(Verdict::choosing(advice.headline(), choices))
}
