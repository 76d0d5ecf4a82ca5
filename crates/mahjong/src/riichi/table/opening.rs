//! A game that is taken up after its first hand, as in a log of only a few hands.

use scorekeep_core::{Code, Error};

use super::deal::Deal;
use super::player::{STICK, Scores};
use super::table_rules::TableRules;
use crate::riichi::rules::Situation;
use crate::riichi::rules::legality::illegal;
use crate::riichi::tiles::Wind;

/// How the table stands at the first hand that a game is told of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    /// The hand's round.
    pub round: Wind,
    /// Its number within the round, from 1.
    pub number: usize,
    /// Its repeat counters.
    pub honba: u64,
    /// In the players' order. The points that they lack are riichi sticks on the table.
    pub scores: Vec<i32>,
}

impl Opening {
    pub(super) fn checked(&self, rules: &TableRules) -> Result<(Deal, Scores), Error> {
        let players = usize::from(rules.players());
        let rounds = usize::from(rules.rounds) + usize::from(rules.goal.is_some());
        let is_a_hand = (self.round as usize) < rounds
            && (1..=players).contains(&self.number)
            && self.honba <= Situation::MOST_COUNTERS.into();
        if !is_a_hand {
            return Err(illegal(
                "these rules have no such hand",
                "check the round and the rules",
            ));
        }
        if self.scores.len() != players {
            let message = format!(
                "there are {players} players, and {} scores",
                self.scores.len()
            );
            return Err(illegal(message, "give one for each, in their order"));
        }
        let mut scores: Scores = [rules.start.into(); 4];
        for (kept, &score) in scores.iter_mut().zip(&self.scores) {
            *kept = score.into();
        }
        let (sum, total) = (scores[..players].iter().sum::<i64>(), rules.total());
        if sum > total || (total - sum) % STICK != 0 {
            let message = format!("the scores add up to {sum}, but the game started with {total}");
            return Err(Error::new(Code::Mismatch, message).with_help(
                "only whole riichi sticks may be missing; check the scores and the rules",
            ));
        }
        let hands_before = self.round as usize * players + self.number - 1;
        let mut deal =
            (0..hands_before).fold(Deal::first(rules.players()), |deal, _| deal.passed());
        (deal.honba, deal.sticks) = (self.honba, ((total - sum) / STICK) as u64);
        Ok((deal, scores))
    }
}
