//! A whole game, typed or pasted in any notation.

use scorekeep_bowling::{Card, Game};
use serde::Deserialize;

use super::played::{Played, Throw, throws_of};
use crate::Fault;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WrittenGame {
    /// What the text replaces.
    played: Played,
    text: String,
}

/// Text has no leaves, so each ball that is unchanged keeps its own.
pub fn read(WrittenGame { played, text }: WrittenGame) -> Result<Vec<Throw>, Fault> {
    let old = played.card()?;
    let rules = old.game().rules();
    let game = rules.parse(&text).map_err(Fault::within(&text))?;
    let mut card = Card::from(Game::under(rules));
    for &ball in game.balls() {
        let unchanged = old.balls().find(|&(old_ball, _)| old_ball == ball);
        let leave = unchanged.and_then(|(_, leave)| leave);
        Throw::new(ball, leave).roll_again(&mut card)?;
    }
    Ok(throws_of(&card))
}
