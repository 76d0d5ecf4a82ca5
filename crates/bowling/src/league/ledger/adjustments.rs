//! From a ledger's adjustments to those of its rules, and back.

use scorekeep_core::{Code, Error, Name};

use super::fields::if_given;
use super::rosters::as_on_a_sheet;
use super::{Audit, Ledger, Spot, WrittenAdjustment};
use crate::league::Adjustment;

const WEEK: &str = "week";
/// A ledger knows the team by its id, so that it can be renamed.
const TEAM: &str = "team";

impl Ledger {
    /// Replaces the adjustments, and adds any team of theirs that is new.
    pub fn set_adjustments(&mut self, adjustments: &[Adjustment]) {
        self.adjustments.clear();
        for adjustment in adjustments {
            let name = Name::new(&adjustment.team);
            let known = self
                .teams
                .iter()
                .find(|team| as_on_a_sheet(&team.name) == name);
            let team = known.map(|team| team.id);
            let team = team.unwrap_or_else(|| self.add_team(&adjustment.team));
            let keys = Adjustment::KEYS.iter().filter(|key| key.name != TEAM);
            let values = keys.map(|key| (key.name.to_string(), key.value(adjustment)));
            let values = values.filter(|(_, value)| !value.is_empty()).collect();
            self.adjustments.push(WrittenAdjustment { team, values });
        }
    }
}

impl Audit<'_> {
    /// One that has nothing but its week is still to be filled in, and is left out.
    pub(super) fn read_adjustments(&mut self) {
        for (index, written) in self.ledger.adjustments.iter().enumerate() {
            let typed = |key: &str| if_given(written.values.get(key)?);
            let mut adjustment = Adjustment {
                team: self.teams[&written.team].as_str().into(),
                ..Adjustment::default()
            };
            let mut is_filled = false;
            for key in Adjustment::KEYS {
                let read = match typed(key.name) {
                    Some(typed) => key.set(&mut adjustment, typed),
                    None if key.name == WEEK => Err(lacks_week()),
                    None => continue,
                };
                is_filled |= key.name != WEEK;
                let spot = Spot::Adjustment {
                    index,
                    key: key.name,
                };
                self.errors.extend(read.err().map(|error| spot.with(error)));
            }
            if is_filled {
                self.rules.adjustments.push(adjustment);
                self.adjustments.push(index);
            }
        }
    }
}

fn lacks_week() -> Error {
    Error::new(Code::Syntax, "an adjustment has no week")
        .with_help("give the week in which it counts, or one before the first to carry it in")
}
