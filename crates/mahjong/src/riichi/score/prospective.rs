//! Scores wins that have yet to happen. The caller has checked the hand and the situation.

use super::judge::{Candidate, Judge};
use super::value::Value;
use super::worth::Worth;
use crate::riichi::hand::Hand;
use crate::riichi::rules::{Rules, Situation};
use crate::riichi::tiles::TileSet;

/// The points of a hand that wins on its last tile, if it has a yaku.
pub(crate) fn points_if_won(hand: &Hand, situation: &Situation, rules: &Rules) -> Option<u32> {
    let best = Judge::new(hand, situation, rules)
        .best()
        .filter(Candidate::has_yaku)?;
    Some(Value::new(best.verdict.worth, 0, situation, rules).points())
}

/// What one reading is worth, in one number: its true yakuman, its han and its fu.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct HanAndFu(u32);

impl HanAndFu {
    /// Its points if it gains so many han.
    pub(crate) fn points_with(self, more: u8, situation: &Situation, rules: &Rules) -> u32 {
        let worth = match self.0.to_le_bytes() {
            [0, han, fu, _] => Worth::new(han + more, fu, rules),
            [yakuman, ..] => Worth::of_yakuman(yakuman),
        };
        Value::new(worth, 0, situation, rules).points()
    }
}

/// Visits each reading with a yaku in which the hand wins on its last tile.
#[inline(always)]
pub(crate) fn readings_if_won(
    hand: &Hand,
    situation: &Situation,
    rules: &Rules,
    mut visit: impl FnMut(HanAndFu),
) {
    Judge::new(hand, situation, rules).for_each_won_on(TileSet::of(hand.last), |reading| {
        let Worth {
            yakuman, han, fu, ..
        } = reading.verdict.worth;
        if reading.has_yaku() {
            visit(HanAndFu(u32::from_le_bytes([yakuman, han, fu, 0])));
        }
    });
}
