//! The draws left, which count down as the hand is played.

use scorekeep_core::text::counted;
use scorekeep_explain::Headline;
use scorekeep_mahjong::riichi::Draft;
use serde::Serialize;

use super::picker::Target;
use crate::verdict::WHOLE_HAND;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DrawsLeft {
    now: u8,
    most: u8,
    /// After a tap on one of the picker's keys.
    after_key: u8,
    /// After a closed tile is taken out. A discard changes nothing.
    after_taking_out: u8,
}

impl DrawsLeft {
    /// A fourteenth tile uses up a turn. Taking it out gives that back, and a kan brings a draw.
    pub fn new(now: u8, most: u8, hand: &Draft, target: Target) -> Self {
        let one_more = most.min(now + 1);
        let is_full = hand.size() == WHOLE_HAND;
        let after_key = match target {
            Target::Hand | Target::Chi | Target::Pon if hand.lacks() == 1 => now.saturating_sub(1),
            Target::Kan | Target::ClosedKan if is_full => one_more,
            _ => now,
        };
        Self {
            now,
            most,
            after_key,
            after_taking_out: if is_full { one_more } else { now },
        }
    }
}

/// Ends the headline of a hand in play with its draws, since all the advice depends on them.
pub fn name_in(headline: &mut Headline, draws: u8) {
    headline.detail += &match draws {
        0 => ". No draw left".into(),
        _ => format!(". {} left", counted(draws, "draw")),
    };
}
