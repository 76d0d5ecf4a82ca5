//! What is wrong or doubtful in a scorebook, and where.

use scorekeep_core::{Code, Error};

/// Where in a [`Scorebook`](super::Scorebook) something stands. Each index counts from 0, in the
/// order of adding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// No one row: the rules, or the book as a whole.
    Whole,
    /// A row of the roster.
    Member(usize),
    /// A series, and a game within it.
    Series(usize, usize),
    /// One of the rules' adjustments.
    Adjustment(usize),
}

/// Why a book has no season.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{error}")]
#[non_exhaustive]
pub struct ScorebookError {
    /// What is wrong.
    pub error: Error,
    /// The row to mend.
    pub place: Place,
}

/// Something that was assumed, or that looks like a slip.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// What was assumed or found.
    pub message: String,
    /// The row to look at.
    pub place: Place,
    /// Whether it is about a written figure that is wrong, which a strict reader refuses.
    pub is_mismatch: bool,
}

impl Place {
    pub(super) fn of_series(index: usize) -> Self {
        Self::Series(index, 0)
    }

    pub(super) fn fault(self, message: String, help: &str) -> ScorebookError {
        ScorebookError {
            error: Error::new(Code::Illegal, message).with_help(help),
            place: self,
        }
    }

    pub(super) fn note(self, message: String) -> Note {
        Note {
            message,
            place: self,
            is_mismatch: false,
        }
    }
}
