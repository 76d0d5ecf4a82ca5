//! A ball given by the pins that it left.

use scorekeep_bowling::Leave;
use scorekeep_explain::bowling::{lane, verdict};
use serde::{Deserialize, Serialize};

use super::played::{Played, Throw};
use crate::Fault;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Deck {
    played: Played,
    left: Vec<u8>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Knocked {
    ball: Throw,
    name: String,
    verdict: Option<String>,
}

pub fn knock(Deck { played, left }: Deck) -> Result<Knocked, Fault> {
    let mut card = played.card()?;
    let ball = card.roll_leaving(Leave::from_pins(left)?)?;
    let leave = card.balls().last().and_then(|(_, leave)| leave);
    // Only a first ball's leave is called a split.
    let first_leave = leave.filter(|_| ball.turn().is_fresh_rack());
    Ok(Knocked {
        ball: Throw::new(ball, leave),
        name: lane::phrase(ball),
        verdict: first_leave.map(verdict),
    })
}
