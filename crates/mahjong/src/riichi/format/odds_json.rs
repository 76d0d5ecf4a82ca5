use serde::ser::{Serialize, SerializeMap, Serializer};

use super::danger_json::WithDanger;
use crate::riichi::odds::{Choice, Odds};

impl Choice {
    fn end_map<M: SerializeMap>(&self, mut map: M) -> Result<M::Ok, M::Error> {
        let figures = self.figures();
        map.serialize_entry("left", &self.left())?;
        if let Some(furiten) = self.furiten() {
            map.serialize_entry("furiten", &furiten)?;
        }
        map.serialize_entry("ready", &figures.ready())?;
        map.serialize_entry("win", &figures.win())?;
        map.serialize_entry("points", &figures.points())?;
        map.end()
    }
}

impl Serialize for WithDanger<'_, Choice> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let choice = self.0;
        let mut map = serializer.serialize_map(None)?;
        if let Some(tile) = choice.discard() {
            map.serialize_entry("tile", &format_args!("{tile}"))?;
            self.add_risk(tile, &mut map)?;
        }
        if choice.dora() > 0 {
            map.serialize_entry("dora", &choice.dora())?;
        }
        map.serialize_entry("shanten", &choice.shanten())?;
        choice.end_map(map)
    }
}

impl Serialize for WithDanger<'_, Odds> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let odds = self.0;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("shanten", &odds.shanten())?;
        map.serialize_entry("draws", &odds.draws())?;
        map.serialize_entry("detours", &odds.detours())?;
        if odds.lacks_a_yaku() {
            map.serialize_entry("lacks_yaku", &true)?;
        }
        if odds.best().discard().is_none() {
            return odds.best().end_map(map);
        }
        map.serialize_entry("discards", &self.each(odds.choices()))?;
        map.end()
    }
}

impl Serialize for Odds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        WithDanger(self, None).serialize(serializer)
    }
}
