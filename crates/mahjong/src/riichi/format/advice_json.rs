use serde::ser::{Serialize, SerializeMap, Serializer};

use super::danger_json::WithDanger;
use crate::riichi::advice::{Discard, Discards, Draw, RedFive, Waits};
use crate::riichi::shanten::Shanten;

impl Serialize for Shanten {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([
            ("shanten", Some(self.best())),
            ("regular", Some(self.regular())),
            ("seven_pairs", self.seven_pairs()),
            ("thirteen_orphans", self.thirteen_orphans()),
        ])
    }
}

impl Serialize for Draw {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("tile", &format_args!("{}", self.tile()))?;
        map.serialize_entry("left", &self.left())?;
        if self.wins() {
            map.serialize_entry("ron", &self.ron())?;
            map.serialize_entry("tsumo", &self.tsumo())?;
        }
        if let Some(red) = self.red() {
            map.serialize_entry("red", &red)?;
        }
        map.end()
    }
}

impl Serialize for RedFive {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([
            ("left", Some(self.left().into())),
            ("ron", self.ron()),
            ("tsumo", self.tsumo()),
        ])
    }
}

impl Waits {
    fn end_map<M: SerializeMap>(&self, mut map: M) -> Result<M::Ok, M::Error> {
        map.serialize_entry("shanten", &self.shanten())?;
        map.serialize_entry("left", &self.left())?;
        if let Some(good) = self.good() {
            map.serialize_entry("good", &good)?;
        }
        if let Some(furiten) = self.furiten() {
            map.serialize_entry("furiten", &furiten)?;
        }
        map.serialize_entry("tiles", self.draws())?;
        map.end()
    }
}

impl Serialize for Waits {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.end_map(serializer.serialize_map(None)?)
    }
}

impl Serialize for WithDanger<'_, Discard> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let discard = self.0;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("tile", &format_args!("{}", discard.tile()))?;
        if discard.dora() > 0 {
            map.serialize_entry("dora", &discard.dora())?;
        }
        self.add_risk(discard.tile(), &mut map)?;
        discard.waits().end_map(map)
    }
}

impl Serialize for WithDanger<'_, Discards> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("shanten", &self.0.shanten())?;
        map.serialize_entry("discards", &self.each(self.0.discards()))?;
        map.end()
    }
}

impl Serialize for Discards {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        WithDanger(self, None).serialize(serializer)
    }
}
