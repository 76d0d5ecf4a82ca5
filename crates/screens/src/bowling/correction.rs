//! Putting an earlier ball right, with as little else changed as may be.

use scorekeep_bowling::{Ball, Card};
use scorekeep_core::{Code, Error};
use scorekeep_explain::bowling::lane;
use serde::{Deserialize, Serialize};

use super::played::{Played, Throw, replay, throws_of};
use crate::Fault;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Correction {
    played: Played,
    index: usize,
    /// What replaces the ball at `index`, and the balls after it.
    entered: Vec<Throw>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Corrected {
    balls: Vec<Throw>,
    /// If not, `balls` stop in the corrected frame, which needs another.
    done: bool,
    /// The way to finish without entering the frame's other balls again, if they still fit.
    kept: Option<Kept>,
    /// Tells of any old ball for which the frame has no room now.
    dropped: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Kept {
    /// The old balls that would stay.
    marks: String,
    /// The whole game.
    balls: Vec<Throw>,
}

pub fn correct(correction: Correction) -> Result<Corrected, Fault> {
    let Correction {
        played,
        index,
        entered,
    } = correction;
    let old = played.card()?;
    let Some(wrong_ball) = old.game().balls().get(index) else {
        return Err(Error::new(Code::Illegal, "that ball was never thrown").into());
    };
    let frame = wrong_ball.turn().frame();
    let old_balls = old.game().balls().iter().zip(&played.balls).skip(index);
    let (in_frame, later_frames): (Vec<OldBall>, Vec<OldBall>) =
        old_balls.partition(|(ball, _)| ball.turn().frame() == frame);
    let not_replaced = in_frame.get(entered.len()..).unwrap_or_default();

    let throws = [&played.balls[..index], &entered].concat();
    let card = replay(old.game().rules(), &throws)?;
    let is_latest_ball = not_replaced.is_empty() && later_frames.is_empty();
    if !needs_ball(&card, frame) || is_latest_ball {
        let mut old_and_new = old.game().frames().zip(card.game().frames());
        let corrected = old_and_new.nth(usize::from(frame) - 1);
        return Ok(Corrected {
            dropped: corrected.and_then(|(old, new)| lane::balls_dropped(&old, &new)),
            balls: followed_by(card.clone(), &later_frames)?,
            done: true,
            kept: None,
        });
    }

    // Later frames can only follow a frame that is complete.
    let kept = match with_balls_kept(card.clone(), frame, not_replaced) {
        Some(longer) if later_frames.is_empty() || !needs_ball(&longer, frame) => Some(Kept {
            marks: Vec::from_iter(not_replaced.iter().map(|(ball, _)| ball.to_string())).join(" "),
            balls: followed_by(longer, &later_frames)?,
        }),
        _ => None,
    };
    Ok(Corrected {
        balls: throws_of(&card),
        done: false,
        kept,
        dropped: None,
    })
}

/// A ball of the game before the correction, as it was scored and as it is stored.
type OldBall<'a> = (&'a Ball, &'a Throw);

fn needs_ball(card: &Card, frame: u8) -> bool {
    card.game().turn().is_some_and(|turn| turn.frame() == frame)
}

fn followed_by(mut card: Card, later_frames: &[OldBall]) -> Result<Vec<Throw>, Error> {
    for (_, throw) in later_frames {
        throw.roll(&mut card)?;
    }
    Ok(throws_of(&card))
}

/// The card with old balls thrown again, if each fits in `frame` and means what it meant.
fn with_balls_kept(mut card: Card, frame: u8, old_balls: &[OldBall]) -> Option<Card> {
    for (old, throw) in old_balls {
        let fits = needs_ball(&card, frame);
        let new = throw.roll_again(&mut card).ok()?;
        if !fits || new.is_strike() != old.is_strike() || new.is_spare() != old.is_spare() {
            return None;
        }
    }
    Some(card)
}
