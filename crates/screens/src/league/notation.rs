//! The keys and hints for typing a score.

use scorekeep_bowling::league::Score;
use scorekeep_bowling::league::ledger::{Audit, WrittenSeries};
use serde::Serialize;

/// What the grid needs to know about a night's scores.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Notation {
    games: usize,
    has_written_handicaps: bool,
    /// For a game in which someone else had the bowler's place.
    not_bowled: &'static str,
    absent: String,
    vacant: String,
    marks: [Mark; 3],
}

/// A letter that may stand before a score.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    name: &'static str,
    letter: &'static str,
    stands_alone: bool,
    hint: &'static str,
}

impl Notation {
    pub(super) fn new(audit: &Audit) -> Self {
        let mark = |name, letter: &'static str, hint| Mark {
            name,
            letter,
            stands_alone: letter.parse::<Score>().is_ok(),
            hint,
        };
        Self {
            games: audit.games(),
            has_written_handicaps: audit.has_written_handicaps(),
            not_bowled: WrittenSeries::NOT_BOWLED,
            absent: Score::Absent(None).to_string(),
            vacant: Score::Vacant(None).to_string(),
            marks: [
                mark("Absent", "a", "Type “a” for an absentee,"),
                mark("Vacant", "v", "“v” for a vacancy,"),
                mark(
                    "Team only",
                    "i",
                    "or “i173” for a game that counts for the team only.",
                ),
            ],
        }
    }
}
