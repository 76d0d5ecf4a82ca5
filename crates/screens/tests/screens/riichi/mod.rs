mod answers;
mod calls;
mod declared;
mod defence;
mod discards;
mod draws;
mod forecast;
mod picker;
mod switches;

use scorekeep_screens::riichi;
use serde_json::{Value, json};

use crate::asking::{find, value, with};

const WIN: &str = "234567m22345p678s";
const READY: &str = "234567m22345p67s";

/// The screen with this hand, and with these `fields` of the command's request.
fn screen(hand: &str, fields: Value) -> Value {
    let request = with(
        json!({ "hand": hand, "seat": "south", "round": "east" }),
        fields,
    );
    json!({ "request": request, "house_rules": "", "target": "hand", "red_in_chi": false })
}

fn view(hand: &str, fields: Value) -> Value {
    value(riichi::view, screen(hand, fields))
}

fn forecast(hand: &str, fields: Value) -> Value {
    value(riichi::forecast, screen(hand, fields))
}

/// The picker's key for `tile`, while taps go to `target`.
fn key(screen: Value, target: &str, tile: &str) -> Value {
    let view = value(riichi::view, with(screen, json!({ "target": target })));
    find(&view["keys"], "tile", tile)
}

/// The tiles of a verdict's discards, from the best.
fn offered(answer: &Value) -> Vec<&str> {
    let discards = crate::asking::items(&answer["verdict"]["discards"]).iter();
    discards
        .map(|offer| offer["discard"]["tile"].as_str().unwrap())
        .collect()
}
