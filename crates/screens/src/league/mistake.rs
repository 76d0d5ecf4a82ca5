//! Something that the user must mend, in the words of the screen's views and labels.

use scorekeep_bowling::league::RuleKey;
use scorekeep_bowling::league::ledger::{Audit, LedgerError, Spot};
use scorekeep_core::{Error, Hint};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Mistake {
    /// Where it is, in words.
    place: String,
    pub(super) message: String,
    help: Option<String>,
    spot: Option<Spot>,
}

impl Mistake {
    pub(super) fn in_ledger(audit: &Audit, LedgerError { error, spot, .. }: &LedgerError) -> Self {
        let place = spot.and_then(|spot| in_words(audit, spot));
        Self {
            spot: *spot,
            ..Self::new(place.unwrap_or_default(), error)
        }
    }

    /// One that is in no field of the league.
    pub(super) fn new(place: String, error: &Error) -> Self {
        Self {
            place,
            message: with_labels(error.to_string()),
            help: error.help().map(|help| with_labels(help.into())),
            spot: None,
        }
    }

    /// One that is shown above a file's columns.
    pub(super) fn above_columns(place: String, error: &Error) -> Self {
        let how = |hint| (hint == Hint::SheetColumns).then_some("choose its meaning below");
        Self {
            help: error.help_with(how),
            ..Self::new(place, error)
        }
    }
}

fn in_words(audit: &Audit, spot: Spot) -> Option<String> {
    Some(match spot {
        Spot::Rule { key } => format!("Rules, {}", RuleKey::named(key).ok()?.label),
        Spot::Team { .. } => "Teams".into(),
        Spot::Bowler { bowler, .. } => match audit.bowler_name(bowler)? {
            "" => "Teams".into(),
            name => format!("Teams, {name}"),
        },
        Spot::Week { week } => format!("Week {week}"),
        Spot::Adjustment { index, .. } => format!("Adjustment {}", index + 1),
        Spot::LineUp { week, team }
        | Spot::Score { week, team, .. }
        | Spot::Handicap { week, team, .. } => {
            format!("Week {week}, {}", audit.team_name(team)?)
        }
        _ => return None,
    })
}

/// The form calls a rule by its label, where a rules file has its key.
fn with_labels(text: String) -> String {
    RuleKey::ALL.iter().fold(text, |text, key| {
        text.replace(&format!("`{}`", key.name), &format!("“{}”", key.label))
    })
}
