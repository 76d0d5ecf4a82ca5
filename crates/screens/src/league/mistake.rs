//! Something that the user must mend, and the field in which they can.

use scorekeep_bowling::league::RuleKey;
use scorekeep_core::Error;
use serde::Serialize;

use super::league::Id;

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Spot {
    Rule {
        key: &'static str,
    },
    Team {
        team: Id,
    },
    Bowler {
        bowler: Id,
        field: BowlerField,
    },
    Week {
        week: u16,
    },
    Lineup {
        week: u16,
        team: Id,
    },
    Score {
        week: u16,
        team: Id,
        row: usize,
        game: usize,
    },
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum BowlerField {
    Name,
    Entering,
    Games,
    Pins,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Mistake {
    /// Where it is, in words.
    pub place: String,
    pub message: String,
    pub help: Option<String>,
    pub spot: Option<Spot>,
}

impl Mistake {
    pub fn new(place: String, error: &Error, spot: Option<Spot>) -> Self {
        Self {
            place,
            message: with_labels(error.to_string()),
            help: error.help().map(|help| with_labels(help.into())),
            spot,
        }
    }
}

/// The form calls a rule by its label, where a rules file has its key.
fn with_labels(text: String) -> String {
    RuleKey::ALL.iter().fold(text, |text, key| {
        text.replace(&format!("`{}`", key.name), &format!("“{}”", key.label))
    })
}
