use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::Tile;
use crate::riichi::danger::{Danger, Risk, Threat};

/// `Discards` or `Odds`, in whose JSON each discard also has its `danger` and `why`.
pub struct WithDanger<'a, T>(pub &'a T, pub Option<&'a Danger>);

impl<'a, T> WithDanger<'a, T> {
    /// The same for each of a list's `items`.
    pub(super) fn each<Item>(&self, items: &'a [Item]) -> Vec<WithDanger<'a, Item>> {
        items.iter().map(|item| WithDanger(item, self.1)).collect()
    }

    pub(super) fn add_risk<M: SerializeMap>(
        &self,
        tile: Tile,
        map: &mut M,
    ) -> Result<(), M::Error> {
        let risk = self.1.and_then(|danger| danger.of(tile));
        risk.map_or(Ok(()), |risk| risk.add_to(map))
    }
}

impl Risk {
    fn add_to<M: SerializeMap>(&self, map: &mut M) -> Result<(), M::Error> {
        map.serialize_entry("danger", &self.chance())?;
        map.serialize_entry("why", self.why().id())
    }
}

impl Serialize for Threat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("danger", &self.chance())?;
        map.serialize_entry("why", self.why().id())?;
        map.end()
    }
}

impl Serialize for Risk {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("tile", &format_args!("{}", self.tile()))?;
        self.add_to(&mut map)?;
        if self.threats().len() > 1 {
            map.serialize_entry("against", self.threats())?;
        }
        map.end()
    }
}

impl Serialize for Danger {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([("tiles", self.tiles())])
    }
}
