//! What a review says of one discard.

use crate::Tile;
use crate::riichi::danger::Risk;
use crate::riichi::odds::Figures;

/// About what dealing in to a riichi costs. It serves only to rank a risk among other slips.
const POINTS_FOR_A_DEAL_IN: f64 = 6000.0;
/// Likewise for each helpful tile of a hand that is very far from ready.
const POINTS_FOR_A_TILE: f64 = 5.0;

/// What a review says of one discard.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// The player was in riichi, and had no choice.
    Forced,
    /// No discard was clearly better.
    Sound,
    /// The figures prefer another discard, but they leave out a good reason for this one.
    Excused(Loss, Excuse),
    /// Another discard was clearly better.
    Slip(Loss),
}

/// A better discard, and by how much.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Loss {
    /// The tile.
    pub better: Tile,
    /// How it compares with the one that was thrown.
    pub gap: Gap,
}

/// The figures of the tile that was thrown, and of a better one.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "the fields are alike in each")]
pub enum Gap {
    /// The odds of each, with so many draws to come.
    Points {
        thrown: Figures,
        better: Figures,
        draws: u8,
    },
    /// Past the limit of the odds: how many tiles would then bring the hand closer than it is.
    Tiles { thrown: u8, better: u8 },
    /// Against a riichi: the chance that each deals in.
    Danger { thrown: Risk, better: Risk },
}

/// What a good player may have had in mind, which the odds don't count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excuse {
    /// The tile was safer against a player who looked ready without riichi.
    Fold,
    /// The wait is likelier to win by ron: it has a yaku, is not furiten, or is on an honour.
    Ron,
    /// The hand was going for a yaku that it could call for.
    Calls,
    /// The other discard was a safe honour, to keep for later.
    SafeTile,
    /// Few draws were left, and the hand was likelier to be ready at the end.
    ReadyAtTheDraw,
}

impl Loss {
    /// `points`, `tiles` or `danger`.
    pub fn kind(&self) -> &'static str {
        match self.gap {
            Gap::Points { .. } => "points",
            Gap::Tiles { .. } => "tiles",
            Gap::Danger { .. } => "danger",
        }
    }

    /// The mean points or the tiles that were given up, or the chance of dealing in that was added.
    pub fn cost(&self) -> f64 {
        match &self.gap {
            Gap::Points { thrown, better, .. } => better.points() - thrown.points(),
            Gap::Tiles { thrown, better } => f64::from(*better) - f64::from(*thrown),
            Gap::Danger { thrown, better } => thrown.chance() - better.chance(),
        }
    }

    /// The cost in rough points, by which slips of different kinds are ranked.
    pub fn weight(&self) -> f64 {
        let points_for_each = match self.gap {
            Gap::Points { .. } => 1.0,
            Gap::Tiles { .. } => POINTS_FOR_A_TILE,
            Gap::Danger { .. } => POINTS_FOR_A_DEAL_IN,
        };
        self.cost() * points_for_each
    }
}
