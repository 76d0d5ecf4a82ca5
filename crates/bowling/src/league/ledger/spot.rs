//! What must be mended in a ledger, and where.

use scorekeep_core::Error;

use super::Id;

/// Why a ledger has no season.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{error}")]
#[non_exhaustive]
pub struct LedgerError {
    /// What is wrong.
    pub error: Error,
    /// The field to mend, unless the fault is in the whole.
    pub spot: Option<Spot>,
}

/// A field of a ledger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Spot {
    /// A rule's value.
    Rule {
        /// Its key in a rules file.
        key: &'static str,
    },
    /// A team's name.
    Team {
        /// Whose it is.
        team: Id,
    },
    /// A part of a bowler's entry.
    Bowler {
        /// Whose it is.
        bowler: Id,
        /// Which part.
        field: BowlerField,
    },
    /// A week as a whole.
    Week {
        /// Its number.
        week: u16,
    },
    /// A line-up as a whole, or its lane.
    LineUp {
        /// Its week's number.
        week: u16,
        /// Whose it is.
        team: Id,
    },
    /// One game's score.
    Score {
        /// Its week's number.
        week: u16,
        /// Whose line-up it is in.
        team: Id,
        /// The row of the line-up, from 0.
        row: usize,
        /// The game in the series, from 0.
        game: usize,
    },
    /// A handicap as it was written on the night.
    Handicap {
        /// Its week's number.
        week: u16,
        /// Whose line-up it is in.
        team: Id,
        /// The row of the line-up, from 0.
        row: usize,
    },
    /// A value of an adjustment.
    Adjustment {
        /// Which one, from 0.
        index: usize,
        /// Its key in a rules file.
        key: &'static str,
    },
}

/// A field of a [`WrittenBowler`](super::WrittenBowler).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum BowlerField {
    /// The name.
    Name,
    /// The entering average.
    Entering,
    /// The games carried in.
    Games,
    /// The pins carried in.
    Pins,
}

impl Spot {
    pub(super) fn with(self, error: Error) -> LedgerError {
        let spot = Some(self);
        LedgerError { error, spot }
    }
}
