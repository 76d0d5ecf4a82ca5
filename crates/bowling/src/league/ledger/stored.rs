//! A ledger as JSON. Users keep these, so every later release must read each format.

use scorekeep_core::{Code, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{FORMAT, Ledger, WrittenSeries};

impl Ledger {
    /// Reads what [`to_json`](Self::to_json) wrote, in this release or an earlier one. A slip in a
    /// field is no error here.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let cause = match serde_json::from_str::<Self>(text) {
            Ok(ledger) if ledger.format == FORMAT && ledger.holds_together() => return Ok(ledger),
            _ if has_later_format(text) => "it was saved by a newer scorekeep",
            _ => "its text is garbled or cut off",
        };
        Err(Error::new(Code::Syntax, cause))
    }

    /// The ledger with every field as it was typed.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a ledger has only strings as keys")
    }
}

fn has_later_format(text: &str) -> bool {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    serde_json::from_str(text).is_ok_and(|Version { format }| format > FORMAT)
}

/// Most of a ledger is series, so each is stored as a short pair.
impl Serialize for WrittenSeries {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.bowler, &self.scores).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for WrittenSeries {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (bowler, scores) = Deserialize::deserialize(deserializer)?;
        Ok(Self { bowler, scores })
    }
}
