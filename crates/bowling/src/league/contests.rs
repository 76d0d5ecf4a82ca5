//! One of a match's points: what it is played for, and who wins it.

use std::cmp::Ordering;

use super::{LineUp, Points, Rules};

/// Which pins a [`Contest`] compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stake {
    /// A place in the line-up, from 0, or none for the team.
    pub place: Option<usize>,
    /// A game, from 0, or none for the series.
    pub game: Option<usize>,
}

/// How one team fared for one [`Stake`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contest {
    /// What it was about.
    pub stake: Stake,
    /// How it was decided.
    pub decision: Decision,
    /// What it was played for.
    pub at_stake: Points,
    /// What the team got.
    pub won: Points,
}

/// How a [`Contest`] was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decision {
    /// By the pins with handicap.
    Contested {
        /// The team's own.
        pins: i64,
        /// The opponent's.
        against: i64,
    },
    /// Nobody contested it, so it had to be earned.
    Uncontested {
        /// The pins without handicap.
        scratch: i64,
        /// What they had to reach.
        needed: i64,
    },
    /// Nobody contested it, but an absentee or a vacancy can't earn it.
    NotPresent,
    /// The team gave up its night, or too few bowlers were present.
    Forfeited,
}

impl Stake {
    /// The team's series.
    pub const SERIES: Self = Self {
        place: None,
        game: None,
    };

    /// The team's game, from 0.
    pub fn game(game: usize) -> Self {
        Self {
            place: None,
            game: Some(game),
        }
    }

    pub(super) fn points(self, rules: &Rules) -> Points {
        match (self.place, self.game) {
            (None, Some(_)) => rules.points.game,
            (None, None) => rules.points.series,
            (Some(_), Some(_)) => rules.points.bowler_game,
            (Some(_), None) => rules.points.bowler_series,
        }
    }
}

pub(super) fn contest(
    team: &LineUp,
    opponent: Option<&LineUp>,
    stake: Stake,
    rules: &Rules,
) -> Contest {
    let decision = match opponent.filter(|opponent| !opponent.has_forfeited(stake)) {
        _ if team.has_forfeited(stake) => Decision::Forfeited,
        Some(opponent) => Decision::Contested {
            pins: team.pins(stake),
            against: opponent.pins(stake),
        },
        None if team.has_stand_in(stake) => Decision::NotPresent,
        None => Decision::Uncontested {
            scratch: team.scratch(stake),
            needed: team.needed(stake, rules),
        },
    };
    let at_stake = stake.points(rules);
    let won = match decision {
        Decision::Contested { pins, against } => match pins.cmp(&against) {
            Ordering::Greater => at_stake,
            Ordering::Equal => at_stake.half(),
            Ordering::Less => Points::ZERO,
        },
        Decision::Uncontested { scratch, needed } if scratch >= needed => at_stake,
        Decision::Uncontested { .. } | Decision::NotPresent | Decision::Forfeited => Points::ZERO,
    };
    Contest {
        stake,
        decision,
        at_stake,
        won,
    }
}
