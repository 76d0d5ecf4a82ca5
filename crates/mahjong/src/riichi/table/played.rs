//! A hand that a game has accepted, and all that came of it.

use super::deal::Deal;
use super::outcome::Outcome;
use super::player::{Player, Scores};
use super::pricing::PricedWin;
use super::table_rules::TableRules;

/// A hand that a game has accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub(super) deal: Deal,
    pub(super) outcome: Outcome,
    pub(super) wins: Box<[PricedWin]>,
    pub(super) transfers: Box<[Transfer]>,
    pub(super) scores: Scores,
    /// The next hand, or what would have been.
    pub(super) next: Deal,
    pub(super) end: Option<End>,
}

impl Played {
    /// How the table stood before it.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// What the game was told.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// Its wins, from the one nearest after the discarder.
    pub fn wins(&self) -> &[PricedWin] {
        &self.wins
    }

    /// Every payment, starting with the riichi sticks.
    pub fn transfers(&self) -> &[Transfer] {
        &self.transfers
    }

    /// What `player` gained by it, less any riichi stick.
    pub fn delta(&self, player: Player) -> i64 {
        self.transfers.iter().map(|each| each.gain(player)).sum()
    }

    /// `player`'s points after it.
    pub fn score(&self, player: Player) -> i64 {
        self.scores[player.index()]
    }

    /// The hand that follows, unless this one ended the game.
    pub fn next_deal(&self) -> Option<&Deal> {
        self.end.is_none().then_some(&self.next)
    }

    /// Why it ended the game, if it did.
    pub fn end(&self) -> Option<End> {
        self.end
    }
}

/// Points that change hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Transfer {
    /// Who pays, or `None` for the middle of the table.
    pub from: Option<Player>,
    /// Who is paid, or `None` for the middle of the table.
    pub to: Option<Player>,
    /// All that is paid.
    pub points: i64,
    /// The part of that which is for honba.
    pub honba: i64,
    /// Why it is paid.
    pub reason: Reason,
}

impl Transfer {
    pub(crate) fn gain(&self, player: Player) -> i64 {
        let is = |party| i64::from(party == Some(player));
        self.points * (is(self.to) - is(self.from))
    }
}

/// Why points change hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// A stick is put on the table.
    Riichi,
    /// The discarder pays, or anyone pays their share of a tsumo.
    Win,
    /// The liable player pays.
    Pao,
    /// A winner takes sticks from the table.
    Sticks,
    /// At an exhaustive draw, those who are not ready pay in, and those who are take out.
    Noten,
    /// A share of a nagashi mangan.
    Nagashi,
    /// A share of the mangan that a chombo costs.
    Chombo,
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum End {
    /// Someone is below 0.
    Bust,
    /// The deal passed from the last hand, under rules without a goal.
    LastHand,
    /// The deal passed from the last hand or a later one, and someone has the goal.
    Goal,
    /// The deal passed from the last hand of the extra round.
    ExtraRound,
    /// In the last hand or later, the dealer stayed and is first with the goal.
    DealerLeads,
    /// Time is up.
    Time,
    /// Only its final scores are known.
    Scores,
}

impl End {
    /// In words, such as `the deal passed from the last hand`.
    pub fn reason(self, rules: &TableRules) -> String {
        let goal = rules.goal.unwrap_or_default();
        match self {
            Self::Bust => "a player is below 0".into(),
            Self::LastHand => "the deal passed from the last hand".into(),
            Self::Goal => format!("the deal passed, and a player has the goal of {goal}"),
            Self::ExtraRound => format!("nobody reached {goal} in the extra round"),
            Self::DealerLeads => format!("the dealer is first, with the goal of {goal}"),
            Self::Time => "time is up".into(),
            Self::Scores => "only the scores were written down".into(),
        }
    }
}
