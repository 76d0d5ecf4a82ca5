//! The values of a request that JSON may give in more than one form.

use std::fmt;

use scorekeep_core::{Code, Error};
use serde::Deserialize;
use serde::de::{self, Deserializer, IgnoredAny, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::riichi::hand::Draft;

/// A list of tiles, as mjai has them, as one text. No item may run on into the next.
pub fn joined_tiles(items: &[impl AsRef<str>]) -> Result<String, Error> {
    let mut joined = String::new();
    for (item, number) in items.iter().zip(1..) {
        let within = |error: Error| error.within(format_args!("item {number}"));
        let draft: Draft = item.as_ref().parse().map_err(within)?;
        if draft.size() == 0 {
            return Err(within(Error::new(Code::Syntax, "it has no tile")));
        }
        joined += &draft.to_string();
    }
    Ok(joined)
}

pub(super) fn text_or_list<'de, D: Deserializer<'de>>(json: D) -> Result<Option<String>, D::Error> {
    struct Tiles;

    impl<'de> Visitor<'de> for Tiles {
        type Value = Option<String>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("tiles, as a string or a list of strings")
        }

        fn visit_unit<E>(self) -> Result<Self::Value, E> {
            Ok(None)
        }

        fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
            Ok(Some(text.into()))
        }

        fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
            let items = Vec::<String>::deserialize(de::value::SeqAccessDeserializer::new(list))?;
            match joined_tiles(&items) {
                Ok(text) => Ok(Some(text)),
                Err(error) if error.code() == Code::Syntax => {
                    let help = error.help().map(|help| format!("; {help}"));
                    Err(de::Error::custom(format_args!(
                        "{error}{}",
                        help.unwrap_or_default()
                    )))
                }
                // It can be read, so it is refused later, under its own code.
                Err(_) => Ok(Some(items.join("\n"))),
            }
        }
    }

    json.deserialize_any(Tiles)
}

/// One player's tiles as a string, or a list that has each player's as [`text_or_list`] reads them.
pub(super) fn by_player<'de, D: Deserializer<'de>>(
    json: D,
) -> Result<Option<Vec<String>>, D::Error> {
    #[derive(Deserialize)]
    struct Player(#[serde(deserialize_with = "text_or_list")] Option<String>);

    struct Players;

    impl<'de> Visitor<'de> for Players {
        type Value = Option<Vec<String>>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("one player's tiles as a string, or a list with each player's")
        }

        fn visit_unit<E>(self) -> Result<Self::Value, E> {
            Ok(None)
        }

        fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
            Ok(Some(vec![text.into()]))
        }

        fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
            let players = Vec::<Player>::deserialize(de::value::SeqAccessDeserializer::new(list))?;
            let texts = players.into_iter().map(|tiles| tiles.0.unwrap_or_default());
            Ok(Some(texts.collect()))
        }
    }

    json.deserialize_any(Players)
}

pub(super) fn any_value<'de, D: Deserializer<'de>>(json: D) -> Result<(), D::Error> {
    IgnoredAny::deserialize(json).map(drop)
}

/// The `"id"` of the request in `text`, as it is written but on one line, even if another field
/// is at fault.
pub fn id_in(text: &str) -> Option<Box<RawValue>> {
    #[derive(Deserialize)]
    struct Identified<'a> {
        #[serde(borrow)]
        id: &'a RawValue,
    }
    let json = &text[text.find('{')?..];
    let request = Identified::deserialize(&mut serde_json::Deserializer::from_str(json)).ok()?;
    RawValue::from_string(request.id.get().replace(['\n', '\r'], " ")).ok()
}
