//! How far the odds look, and how far they may.

use scorekeep_core::text::counted;
use scorekeep_core::{Code, Error, Hint};

use crate::riichi::rules::Rules;
use crate::riichi::rules::legality::illegal;

const USUAL_DRAWS: u8 = 12;
/// In a game of three.
pub(crate) const MOST_DRAWS: u8 = 27;
const MOST_DRAWS_OF_FOUR: u8 = 18;
/// The most that the shanten and twice the detours may come to.
pub(super) const LIMIT: u8 = 5;

/// How far the [`odds`](crate::riichi::odds()) look ahead. A field that is `None` has its default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Horizon {
    /// The draws to come: from 1 to 18, or to 27 with three players. By default, 12.
    pub draws: Option<u8>,
    /// How many tiles the play may take in that bring the hand no closer. By default 1, or 0
    /// where 1 is past the limit: the shanten plus twice the detours may be 5 at most.
    pub detours: Option<u8>,
}

impl Horizon {
    /// The most draws that a player has under `rules`.
    pub fn most_draws(rules: &Rules) -> u8 {
        match rules.players() {
            3 => MOST_DRAWS,
            _ => MOST_DRAWS_OF_FOUR,
        }
    }

    pub(super) fn checked_draws(self, unseen: u8, rules: &Rules) -> Result<u8, Error> {
        let draws = self.draws.unwrap_or(USUAL_DRAWS);
        let most = Self::most_draws(rules);
        if !(1..=most).contains(&draws) {
            return Err(illegal(
                format!("there can't be {draws} draws"),
                format!(
                    "with {} players, give a number from 1 to {most}",
                    rules.players()
                ),
            ));
        }
        if draws > unseen {
            let message = format!(
                "{} can't come from {}",
                counted(draws, "draw"),
                counted(unseen, "unseen tile")
            );
            return Err(illegal(
                message,
                "give fewer draws, or fewer tiles in sight",
            ));
        }
        Ok(draws)
    }

    /// `counting` is the question to ask of a hand that is too far from ready.
    pub(super) fn checked_detours(self, shanten: u8, counting: Hint) -> Result<u8, Error> {
        let Some(spare) = LIMIT.checked_sub(shanten) else {
            let message =
                format!("the hand is {shanten} from ready, and the odds reach only {LIMIT}");
            return Err(Error::new(Code::TooFar, message)
                .with_help("count the tiles that help instead")
                .with_hint(counting));
        };
        let most = spare / 2;
        match self.detours {
            None => Ok(most.min(1)),
            Some(detours) if detours <= most => Ok(detours),
            Some(detours) => {
                let message = format!(
                    "{shanten} shanten with {} is past the limit of the odds",
                    counted(detours, "detour")
                );
                Err(Error::new(Code::TooFar, message).with_help(format!(
                    "the shanten plus twice the detours may be {LIMIT} at most, so this hand can have {}",
                    counted(most, "detour")
                )))
            }
        }
    }
}
