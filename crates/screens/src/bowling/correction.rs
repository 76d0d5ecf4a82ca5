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

pub fn correct(
    Correction {
        played,
        index,
        entered,
    }: Correction,
) -> Result<Corrected, Fault> {
    let old = played.card()?;
    let Some(wrong_ball) = old.game().balls().get(index) else {
        return Err(Error::new(Code::Illegal, "that ball was never thrown").into());
    };
    let frame = wrong_ball.turn().frame();
    let needs_ball = |card: &Card| card.game().turn().is_some_and(|turn| turn.frame() == frame);

    let from_wrong_ball = old.game().balls().iter().zip(&played.balls).skip(index);
    let (in_frame, later_frames): (Vec<_>, Vec<_>) =
        from_wrong_ball.partition(|(ball, _)| ball.turn().frame() == frame);
    let not_replaced = in_frame.get(entered.len()..).unwrap_or_default();
    let with_later_frames = |mut card: Card| -> Result<Vec<Throw>, Error> {
        for (_, throw) in &later_frames {
            throw.roll(&mut card)?;
        }
        Ok(throws_of(&card))
    };

    let card = replay(
        old.game().rules(),
        &[&played.balls[..index], &entered].concat(),
    )?;
    let is_latest_ball = not_replaced.is_empty() && later_frames.is_empty();
    if !needs_ball(&card) || is_latest_ball {
        let mut old_and_new = old.game().frames().zip(card.game().frames());
        let corrected = old_and_new.nth(usize::from(frame) - 1);
        return Ok(Corrected {
            dropped: corrected.and_then(|(old, new)| lane::balls_dropped(&old, &new)),
            balls: with_later_frames(card.clone())?,
            done: true,
            kept: None,
        });
    }

    let keep = |card: Card, &(&ball, throw): &(&Ball, &Throw)| {
        with_ball_kept(&card, ball, throw).filter(|_| needs_ball(&card))
    };
    let with_old_balls = not_replaced.iter().try_fold(card.clone(), keep);
    let kept = match with_old_balls {
        Some(whole) if later_frames.is_empty() || !needs_ball(&whole) => Some(Kept {
            marks: Vec::from_iter(not_replaced.iter().map(|(ball, _)| ball.to_string())).join(" "),
            balls: with_later_frames(whole)?,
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

/// The card with an old ball thrown again, if it means what it meant.
fn with_ball_kept(card: &Card, old: Ball, throw: &Throw) -> Option<Card> {
    let mut longer = card.clone();
    let new = throw.roll_again(&mut longer).ok()?;
    let means_the_same = new.is_strike() == old.is_strike() && new.is_spare() == old.is_spare();
    means_the_same.then_some(longer)
}
