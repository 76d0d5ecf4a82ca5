//! The answer that suits the number of tiles: a score, waits or discards.

use scorekeep_core::{Code, Error};
use scorekeep_explain::Answer;
use scorekeep_explain::riichi::{Advice, outlook};
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{self, Discard, Hand};

use super::{Entered, rewritten, without, write};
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
        return Ok(Verdict::of(&Advice::ask(riichi::waits, hand, context)?));
    }
    match riichi::score(&hand, &context.situation, &context.rules) {
        Ok(score) => {
            // A score takes no notice of the tiles in sight, but here they are on the screen.
            entered.check(&context.rules)?;
            riichi::check_furiten(&score, &context.seen)?;
            Ok(Verdict::of_win(&score))
        }
        Err(error) if error.code() == Code::NotWinning => discards(entered, hand, context),
        Err(error) if error.code() == Code::NoYaku => Ok(Verdict {
            fault: Some(error.into()),
            ..discards(entered, hand, context).unwrap_or_default()
        }),
        Err(error) => Err(error),
    }
}

fn discards(entered: &Entered, hand: Hand, context: &Context) -> Result<Verdict, Error> {
    let advice = Advice::ask(riichi::discards, hand, context)?;
    let closed = &entered.hand.closed;
    let choice = |discard: &Discard| {
        let at = closed.iter().position(|&tile| tile == discard.tile());
        let rest = at.map(|at| rewritten(&entered.hand, without(closed, at)));
        Choice {
            discard: Tap::new(discard.tile(), rest),
            river: Some(write(&[&entered.river[..], &[discard.tile()]].concat())),
            outlook: outlook(discard.waits()),
            sets_back: advice.sets_back(discard),
        }
    };
    let choices = advice.found.discards().iter().map(choice);
    Ok(Verdict::choosing(advice.headline(), choices))
}
