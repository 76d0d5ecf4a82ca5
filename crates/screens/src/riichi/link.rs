//! A position from elsewhere, as the fields of a link to this screen.

use scorekeep_mahjong::riichi::Hand;
use scorekeep_mahjong::riichi::fields::{Context, Field, Given, Kind};

/// The fields that differ from the screen's defaults.
pub fn link_fields(hand: &Hand, context: &Context) -> Vec<(String, String)> {
    let mut fields = vec![("hand".into(), hand.to_string())];
    for field in Field::ALL {
        match (field.kind, field.written(context)) {
            (_, None) => {}
            (Kind::Rules, _) if context.rules.name().parse() != Ok(context.rules) => {
                fields.push(("house".into(), context.rules.to_toml()));
            }
            (Kind::TilesByPlayer, Some(Given::List(players))) => {
                let names = ["", "2", "3"].map(|suffix| format!("{}{suffix}", field.name));
                fields.extend(names.into_iter().zip(players.iter().map(text)));
            }
            (_, Some(given)) => fields.push((field.name.into(), text(&given))),
        }
    }
    fields
}

fn text(given: &Given) -> String {
    match given {
        Given::Text(text) => text.to_string(),
        Given::Switch(_) => "1".into(),
        Given::List(items) => Vec::from_iter(items.iter().map(text)).join(","),
        number => number.to_string(),
    }
}
