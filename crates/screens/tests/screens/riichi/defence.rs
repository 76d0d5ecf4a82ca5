use scorekeep_screens::riichi;
use serde_json::json;

use super::{READY, WIN, forecast, key, screen, view};
use crate::asking::{assert_says, each, find, headline, items, value, with};

const HAND: &str = "234567m22345p679s";

#[test]
fn each_discard_has_its_danger_once_a_river_is_entered() {
    let fields = json!({ "against": ["", "9s1z", ""], "passed": ["", "2m", ""] });
    for answer in [view(HAND, fields.clone()), forecast(HAND, fields)] {
        assert_says(headline(&answer), "Danger 0%");
        let discards = items(&answer["verdict"]["discards"]);
        assert_says(&discards[0]["danger"], "Danger 0%: in their river");
        assert!(
            discards
                .iter()
                .all(|offer| !items(&offer["danger"]).is_empty())
        );
    }
}

#[test]
fn a_hand_in_play_lists_its_tiles_from_the_safest() {
    let danger = &view(READY, json!({ "against": "5m" }))["danger"];
    assert!(each(&danger["tiles"], "tile").starts_with("5m 2m "));
    assert_eq!(find(&danger["tiles"], "tile", "2m")["why"], "suji");
    assert_says(&danger["working"], "ready without riichi");

    let nobody = json!({ "against": ["", "", ""], "passed": ["", "", ""] });
    assert!(view(READY, nobody)["danger"].is_null());
    assert!(view(WIN, json!({ "against": "5m" }))["danger"].is_null());
}

#[test]
fn a_discard_has_passed_every_player_in_riichi() {
    let view = view(
        HAND,
        json!({ "against": ["1z", "", "2z"], "passed": ["", "", "2m9s"] }),
    );
    assert_eq!(view["throws"][0]["passed"], json!(["2m", "", "2m9s"]));
    assert_eq!(
        view["verdict"]["discards"][0]["passed"],
        json!(["9s", "", "2m9s"])
    );
}

#[test]
fn a_river_counts_its_copies_and_passed_tiles_do_not() {
    let fields = json!({ "against": ["22p", "1z"], "passed": ["3s"] });
    let screen = screen(HAND, fields);
    assert_says(
        &key(screen.clone(), "against", "2p")["why_not"],
        "only four",
    );
    assert_eq!(key(screen.clone(), "passed", "2p")["text"], "3s2p");
    assert_says(
        &key(screen.clone(), "passed", "3s")["why_not"],
        "passed already",
    );

    let second = with(screen, json!({ "opponent": 1 }));
    assert_eq!(key(second.clone(), "against", "7z")["text"], "17z");
    let opponents = &value(riichi::view, second)["opponents"];
    assert_eq!(each(&opponents[1]["against"], "tile"), "1z");
}

#[test]
fn the_headline_names_a_tile_that_is_safer_than_its_discard() {
    let view = view(HAND, json!({ "against": "4p", "draws": 5 }));
    assert_says(headline(&view), "%. Safest: 4p, at 0%. 5 draws left");
}
