use arrayvec::{ArrayString, ArrayVec};
use serde::ser::{Serialize, SerializeMap, SerializeStruct, Serializer};

use super::{Condition, Hand, Reading, Wait, WaitingHand};
use crate::Rank;

fn digits<const N: usize>(ranks: [Rank; N]) -> ArrayString<N> {
    let mut digits = ArrayString::new();
    for rank in ranks {
        digits.push((b'0' + rank.get()).into());
    }
    digits
}

/// A hand's answer is its best reading.
impl Serialize for Hand {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.best_reading().serialize(serializer)
    }
}

impl Serialize for Reading {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let sets = self.sets().map(|set| digits(set.ranks()));
        let conditions: ArrayVec<_, { Condition::ALL.len() }> = self.conditions().collect();
        let mut reading = serializer.serialize_struct("Reading", 4)?;
        reading.serialize_field("score", &self.score())?;
        reading.serialize_field("sets", &sets.each_ref().map(ArrayString::as_str))?;
        reading.serialize_field("pair", digits([self.pair(); 2]).as_str())?;
        reading.serialize_field("conditions", conditions.as_slice())?;
        reading.end()
    }
}

impl Serialize for Condition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut condition = serializer.serialize_struct("Condition", 2)?;
        condition.serialize_field("id", self.id())?;
        condition.serialize_field("points", &self.points())?;
        condition.end()
    }
}

/// A waiting hand's answer is its waits.
impl Serialize for WaitingHand {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut hand = serializer.serialize_struct("WaitingHand", 1)?;
        hand.serialize_field("waits", &self.waits().collect::<Vec<_>>())?;
        hand.end()
    }
}

impl Serialize for Wait {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let score = self.score();
        let mut wait = serializer.serialize_map(Some(2 + usize::from(score.is_some())))?;
        wait.serialize_entry("tile", &format_args!("{self}"))?;
        wait.serialize_entry("left", &self.left())?;
        if let Some(score) = score {
            wait.serialize_entry("score", &score)?;
        }
        wait.end()
    }
}
