//! Putting an earlier ball right, with as little else changed as may be.

use scorekeep_bowling::{Ball, Card};
use scorekeep_core::{Code, Error};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::played::{Played, Throw, replay, throws_of};
use crate::Fault;

#[derive(Deserialize, Tsify)]
pub struct Correction {
    played: Played,
    index: usize,
    /// What replaces the ball at `index`, and those that have had to follow it.
    entered: Vec<Throw>,
}

#[derive(Serialize, Tsify)]
pub struct Corrected {
    balls: Vec<Throw>,
    /// If not, `balls` stop in the corrected frame, which needs another.
    done: bool,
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

    let following = old.game().balls().iter().zip(&played.balls).skip(index + 1);
    let (rest_of_frame, later_frames): (Vec<_>, Vec<_>) =
        following.partition(|(ball, _)| ball.turn().frame() == frame);

    let start = [&played.balls[..index], &entered].concat();
    let mut card = replay(old.game().rules(), &start)?;
    // Once a second ball has had to be entered, the frame's old ones are given up.
    if entered.len() == 1 {
        for (&ball, throw) in rest_of_frame {
            match with_ball_kept(&card, ball, throw) {
                Some(longer) if needs_ball(&card) => card = longer,
                _ => break,
            }
        }
    }
    let done = later_frames.is_empty() || !needs_ball(&card);
    if done {
        for (_, throw) in later_frames {
            throw.roll(&mut card)?;
        }
    }
    let balls = throws_of(&card);
    Ok(Corrected { balls, done })
}

/// The card with an old ball thrown again, if it means what it meant.
fn with_ball_kept(card: &Card, old: Ball, throw: &Throw) -> Option<Card> {
    let mut longer = card.clone();
    let new = throw.roll_again(&mut longer).ok()?;
    let means_the_same = new.is_strike() == old.is_strike() && new.is_spare() == old.is_spare();
    means_the_same.then_some(longer)
}
