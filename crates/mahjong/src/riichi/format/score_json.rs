use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::riichi::rules::Yaku;
use crate::riichi::score::{FuItem, FuSource, Limit, Score, Value};

impl Value {
    fn serialize_entries<M: SerializeMap>(&self, map: &mut M) -> Result<(), M::Error> {
        map.serialize_entry("points", &self.points())?;
        map.serialize_entry("han", &self.han())?;
        map.serialize_entry("fu", &self.fu())?;
        map.serialize_entry("yakuman", &self.yakuman())?;
        map.serialize_entry("limit", &self.limit().map(Limit::id))?;
        map.serialize_entry("payments", &Payments(self))?;
        map.serialize_entry("tsumo", &self.terms.tsumo)?;
        map.serialize_entry("seat", self.seat.name())?;
        map.serialize_entry("round", self.round.name())?;
        map.serialize_entry("rules", self.rules.name())
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        self.serialize_entries(&mut map)?;
        map.end()
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let reading = self.reading();
        let mut map = serializer.serialize_map(None)?;
        self.value().serialize_entries(&mut map)?;
        map.serialize_entry("win", &format_args!("{}", self.winning_tile()))?;
        map.serialize_entry("wait", reading.wait().id())?;
        map.serialize_entry("reading", &reading.written().collect::<Vec<_>>())?;
        map.serialize_entry("yaku", &self.yaku().map(CountedYaku).collect::<Vec<_>>())?;
        map.serialize_entry("fu_items", &self.fu_items().collect::<Vec<_>>())?;
        map.end()
    }
}

struct Payments<'a>(&'a Value);

impl Serialize for Payments<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(
            self.0
                .payments()
                .map(|payment| (payment.payer().id(), payment.points())),
        )
    }
}

struct CountedYaku((Yaku, u8));

impl Serialize for CountedYaku {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (yaku, count) = self.0;
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("id", yaku.id())?;
        map.serialize_entry(if yaku.is_yakuman() { "yakuman" } else { "han" }, &count)?;
        map.end()
    }
}

impl Serialize for FuItem {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("id", self.source().id())?;
        map.serialize_entry("fu", &self.fu())?;
        if let FuSource::Set(group) | FuSource::Pair(group) = self.source() {
            map.serialize_entry("tiles", &format_args!("{group}"))?;
        }
        map.end()
    }
}
