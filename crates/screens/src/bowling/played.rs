//! A game as the page stores it, and the card that it stands for.

use scorekeep_bowling::{Ball, Card, Game, Leave, Rules};
use scorekeep_core::{Code, Error};
use serde::{Deserialize, Serialize};

use super::variant;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Played {
    pub(super) variant: String,
    pub(super) balls: Vec<Throw>,
}

impl Played {
    pub(super) fn card(&self) -> Result<Card, Error> {
        replay(variant::named(&self.variant)?.rules, &self.balls)
    }
}

/// A ball as it is stored.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Throw {
    mark: String,
    /// The pins that it left, as `7-10`, if they were given.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    left: Option<String>,
}

impl Throw {
    pub(super) fn new(ball: Ball, left: Option<Leave>) -> Self {
        Self {
            mark: ball.to_string(),
            left: left.map(|leave| leave.to_string()),
        }
    }

    /// Adds this ball to `card`. An error changes nothing.
    pub(super) fn roll(&self, card: &mut Card) -> Result<Ball, Error> {
        let Some(left) = &self.left else {
            return card.roll_written(&self.mark);
        };
        let mut longer = card.clone();
        let ball = longer.roll_written(&self.mark)?;
        let leave: Leave = left.parse()?;
        // A leave is tapped on the pin deck, which shows only pins that are known to stand.
        let had_deck = card.standing().is_some();
        let index = card.game().balls().len();
        if !had_deck || longer.set_leave(index, leave).is_err() {
            let frame = ball.turn().frame();
            let message = format!("frame {frame}: {ball} can't have left {leave}");
            return Err(Error::new(Code::Illegal, message));
        }
        *card = longer;
        Ok(ball)
    }

    /// Adds this ball to `card`, without its leave if that no longer fits.
    pub(super) fn roll_again(&self, card: &mut Card) -> Result<Ball, Error> {
        self.roll(card).or_else(|_| card.roll_written(&self.mark))
    }
}

pub(super) fn replay(rules: Rules, throws: &[Throw]) -> Result<Card, Error> {
    let mut card = Card::from(Game::under(rules));
    for throw in throws {
        throw.roll(&mut card)?;
    }
    Ok(card)
}

pub(super) fn throws_of(card: &Card) -> Vec<Throw> {
    card.balls()
        .map(|(ball, left)| Throw::new(ball, left))
        .collect()
}
