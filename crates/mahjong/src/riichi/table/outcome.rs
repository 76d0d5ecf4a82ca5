//! What happened in a hand, as it is told to a game and before that has checked it.

use super::called::Called;
use super::player::Player;
use crate::riichi::hand::Hand;
use crate::riichi::rules::Situation;
use crate::riichi::score::Size;

/// What happened in one hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Who paid a stick. A riichi whose discard was won on is left out.
    pub riichi: Vec<Player>,
    /// How the hand ended.
    pub ending: Ending,
}

/// How a hand ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// A win on a drawn tile.
    Tsumo(Win),
    /// One win or more on a discard.
    Ron {
        /// Who threw the tile.
        discarder: Player,
        /// In any order.
        wins: Vec<Win>,
    },
    /// An exhaustive draw.
    Draw {
        /// Whose hands were ready.
        ready: Vec<Player>,
        /// Who is paid for nagashi mangan.
        nagashi: Vec<Player>,
    },
    /// An abortive draw.
    Abort,
    /// This player's fault, after which the hand is played again.
    Chombo(Player),
}

impl Ending {
    /// Its wins, if it has any.
    pub fn wins(&self) -> &[Win] {
        match self {
            Self::Tsumo(win) => std::slice::from_ref(win),
            Self::Ron { wins, .. } => wins,
            _ => &[],
        }
    }

    pub(super) fn is_won_by(&self, player: Player) -> bool {
        self.wins().iter().any(|win| win.winner == player)
    }

    /// Who threw the winning tile, if anyone did.
    pub fn discarder(&self) -> Option<Player> {
        match *self {
            Self::Ron { discarder, .. } => Some(discarder),
            _ => None,
        }
    }
}

/// One player's win.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Win {
    /// Who won.
    pub winner: Player,
    /// What they won with.
    pub claim: Claim,
    /// Who is liable under pao.
    pub liable: Option<Player>,
}

impl Win {
    /// A win for which nobody is liable.
    pub fn new(winner: Player, claim: impl Into<Claim>) -> Self {
        Self {
            winner,
            claim: claim.into(),
            liable: None,
        }
    }
}

/// What a win's value is worked out from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Claim {
    /// Han and fu, or a limit.
    Size(Size),
    /// The points as they are called out, which must be a payment for this win.
    Called(Called),
    /// A hand to score. The game replaces the situation's winds, honba and sticks with its own,
    /// and adds the tsumo, riichi and pao that the outcome has.
    Tiles(Box<Hand>, Situation),
}

impl From<Called> for Claim {
    fn from(called: Called) -> Self {
        Self::Called(called)
    }
}

impl From<Size> for Claim {
    fn from(size: Size) -> Self {
        Self::Size(size)
    }
}
