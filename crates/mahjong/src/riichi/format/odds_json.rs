use serde::ser::{Serialize, SerializeMap, Serializer};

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

impl Serialize for Choice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        if let Some(tile) = self.discard() {
            map.serialize_entry("tile", &format_args!("{tile}"))?;
        }
        if self.dora() > 0 {
            map.serialize_entry("dora", &self.dora())?;
        }
        map.serialize_entry("shanten", &self.shanten())?;
        self.end_map(map)
    }
}

impl Serialize for Odds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("shanten", &self.shanten())?;
        map.serialize_entry("draws", &self.draws())?;
        map.serialize_entry("detours", &self.detours())?;
        if self.lacks_a_yaku() {
            map.serialize_entry("lacks_yaku", &true)?;
        }
        if self.best().discard().is_none() {
            return self.best().end_map(map);
        }
        map.serialize_entry("discards", self.choices())?;
        map.end()
    }
}
