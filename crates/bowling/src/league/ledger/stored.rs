//! A ledger as JSON. Users keep these, so every later release must read each format.

use scorekeep_core::{Code, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{FORMAT, Id, Ledger, WrittenSeries};

impl Ledger {
    /// Reads what [`to_json`](Self::to_json) wrote, in this release or an earlier one. A slip in a
    /// field is no error here.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let cause = match serde_json::from_str::<Self>(text) {
            Ok(ledger) if (1..=FORMAT).contains(&ledger.format) && ledger.holds_together() => {
                return Ok(ledger.upgraded());
            }
            _ if has_later_format(text) => "it was saved by a newer scorekeep",
            _ => "its text is garbled or cut off",
        };
        Err(Error::new(Code::Syntax, cause))
    }

    /// The ledger with every field as it was typed.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a ledger has only strings as keys")
    }

    fn upgraded(mut self) -> Self {
        if self.format == 1 {
            self.keep_team_size();
        }
        self.format = FORMAT;
        self
    }

    /// In format 1 a team was as large as the largest line-up, however rare that was. Now the size
    /// must be given if half the line-ups or more are smaller.
    fn keep_team_size(&mut self) {
        let sizes = Vec::from_iter(self.line_ups().map(|(_, line_up)| line_up.series.len()));
        let largest = sizes.iter().copied().max().unwrap_or(0);
        let smaller = sizes.iter().filter(|&&size| size < largest).count();
        let is_given = |size: &String| !["", "none"].contains(&&*size.trim().to_lowercase());
        if 2 * smaller >= sizes.len().max(1) && !self.rules.get("team_size").is_some_and(is_given) {
            self.rules.insert("team_size".into(), largest.to_string());
        }
    }
}

pub(super) fn is_unset<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn has_later_format(text: &str) -> bool {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    serde_json::from_str(text).is_ok_and(|Version { format }| format > FORMAT)
}

/// Most of a ledger is series, so each is stored as a short list.
impl Serialize for WrittenSeries {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.handicap.is_empty() {
            true => (self.bowler, &self.scores).serialize(serializer),
            false => (self.bowler, &self.scores, &self.handicap).serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for WrittenSeries {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Stored(Option<Id>, Vec<String>, #[serde(default)] String);

        let Stored(bowler, scores, handicap) = Stored::deserialize(deserializer)?;
        Ok(Self {
            bowler,
            scores,
            handicap,
        })
    }
}
