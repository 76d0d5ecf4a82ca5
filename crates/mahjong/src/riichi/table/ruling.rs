//! What a game is told beside its hands.

use scorekeep_core::Error;

use super::deal::Deal;
use super::opening::Opening;
use super::played::End;
use super::player::{Player, Scores};
use super::table_rules::TableRules;
use crate::riichi::rules::legality::illegal;

/// What a game is told beside its hands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ruling {
    /// Time is up, and the game is over as it stands. One that is over already stays as it is.
    End,
    /// So many points come off this player's result, of which 1000 make a unit. Scores and places stay.
    Penalty(Player, u32),
    /// The final scores in the players' order, in place of all the hands.
    Scores(Vec<i64>),
    /// Before any hand: the game is taken up at a later one.
    Resume(Opening),
}

impl Ruling {
    /// In points. Anything more would swamp the game.
    pub const GREATEST_PENALTY: u32 = 1_000_000;

    /// A penalty of so many `thousands` off the result, to the nearest point.
    pub fn penalty(player: Player, thousands: f64) -> Result<Self, Error> {
        match thousands >= 0.0 {
            true => Ok(Self::Penalty(player, (thousands * 1000.0).round() as u32)),
            false => Err(illegal(
                format!("{thousands} is not a penalty"),
                "give what comes off the result, without a minus",
            )),
        }
    }

    /// A penalty's points as a part of a result.
    pub fn in_thousands(points: u32) -> f64 {
        f64::from(points) / 1000.0
    }
}

/// All that a game's rulings come to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Ruled {
    pub(super) penalties: Scores,
    pub(super) opening: Option<(Deal, Scores)>,
    pub(super) end: Option<End>,
    pub(super) final_scores: Option<Scores>,
}

impl Ruled {
    /// With one more ruling, on a game of so many `hands` that has come to this `end`.
    pub(super) fn and(
        mut self,
        ruling: &Ruling,
        hands: usize,
        end: Option<End>,
        rules: &TableRules,
    ) -> Result<Self, Error> {
        match *ruling {
            Ruling::End => self.end = end.or(Some(End::Time)),
            Ruling::Penalty(_, points) if points > Ruling::GREATEST_PENALTY => {
                return Err(illegal(
                    "a penalty is 1000 at most",
                    "it comes off the result, which is in thousands: for 8000 points, write 8",
                ));
            }
            Ruling::Penalty(player, points) => self.penalties[player.index()] += i64::from(points),
            Ruling::Resume(_) if hands > 0 || end.is_some() || self.opening.is_some() => {
                return Err(illegal(
                    "the game has already started",
                    "put `resume` straight after the players",
                ));
            }
            Ruling::Resume(ref opening) => self.opening = Some(opening.checked(rules)?),
            Ruling::Scores(_) if hands > 0 || end.is_some() => {
                return Err(illegal(
                    "final scores stand in place of all the hands, but this game has its own",
                    "finish it with `end`, or start another game",
                ));
            }
            Ruling::Scores(ref scores) => {
                self.final_scores = Some(rules.final_scores(scores)?);
                self.end = Some(End::Scores);
            }
        }
        Ok(self)
    }
}
