use scorekeep_screens::riichi;
use serde_json::{Value, json};

use super::{READY, WIN, key, screen, view};
use crate::asking::{assert_says, each, fault, find, headline, items, with, words};

#[test]
fn a_tapped_tile_stays_last_and_the_rest_are_sorted() {
    let taps = "6s 7s 2p 2p 3p 4p 5p 2m 3m 4m 5m 6m 7m 8s".split(' ');
    let tap = |hand: String, tile| words(&key(screen(&hand, json!({})), "hand", tile)["text"]);
    assert_eq!(taps.fold(String::new(), tap), WIN);
    assert_eq!(tap("5p9s".into(), "1m"), "5p9s1m");
}

#[test]
fn one_tap_makes_a_call() {
    for (target, tile, rules, expected) in [
        ("chi", "3p", "tenhou", "(345p)"),
        ("chi", "0p", "tenhou", "(067p)"),
        ("pon", "7z", "tenhou", "(777z)"),
        ("pon", "5m", "tenhou", "(555m)"),
        ("pon", "0m", "tenhou", "(055m)"),
        ("kan", "5s", "tenhou", "(0555s)"),
        ("kan", "5s", "ema-2025", "(5555s)"),
        ("closed_kan", "1m", "tenhou", "[1111m]"),
    ] {
        let key = key(screen("99m", json!({ "rules": rules })), target, tile);
        assert_eq!(key["text"], format!("99m {expected}"));
    }
    let with_red = with(screen("", json!({})), json!({ "red_in_chi": true }));
    assert_eq!(key(with_red, "chi", "3p")["text"], "(340p)");
}

#[test]
fn a_tap_adds_to_the_chosen_list() {
    for list in ["dora", "ura", "seen", "river"] {
        assert_eq!(
            key(screen(WIN, json!({ list: "9m" })), list, "1m")["text"],
            "91m"
        );
        assert_eq!(view(WIN, json!({ list: "91m" }))[list][0]["text"], "1m");
    }
}

#[test]
fn a_dimmed_tile_says_why() {
    for (hand, fields, target, tile, why) in [
        (
            "1111z",
            json!({}),
            "hand",
            "1z",
            "there are only four of this tile",
        ),
        ("111z", json!({ "dora": "1z" }), "river", "1z", "only four"),
        ("1z", json!({ "dora": "1z" }), "pon", "1z", "only four"),
        ("0p", json!({}), "dora", "0p", "so many red fives"),
        (
            "",
            json!({ "rules": "tenhou-3p" }),
            "hand",
            "2m",
            "a game of three",
        ),
        ("", json!({}), "chi", "9m", "tap the lowest"),
        ("", json!({}), "chi", "1z", "tap the lowest"),
        (WIN, json!({}), "hand", "1z", "the hand is full"),
        (READY, json!({}), "pon", "1z", "doesn't hold the tiles"),
        ("", json!({ "dora": "12345z" }), "dora", "6z", "indicators"),
    ] {
        let key = key(screen(hand, fields), target, tile);
        assert_eq!(key["text"], Value::Null, "{tile} to {hand}");
        assert_says(&key["why_not"], why);
    }
}

#[test]
fn a_tile_or_a_call_can_be_taken_out() {
    let view = view("19m (777z) [1111p]", json!({}));
    assert_eq!(view["closed"][0]["text"], "9m (777z) [1111p]");
    assert_eq!(view["calls"][1]["without"], "19m (777z)");
    assert_eq!(each(&view["calls"], "open"), "true false");
    assert_says(headline(&view), "8 of 14 tiles");
}

#[test]
fn any_tile_of_a_whole_hand_can_be_made_the_winning_one() {
    assert_eq!(
        find(&view(WIN, json!({}))["winners"], "tile", "7s")["text"],
        "234567m22345p687s"
    );
    assert!(items(&view(READY, json!({}))["winners"]).is_empty());
}

#[test]
fn a_few_tiles_too_many_are_drawn_but_a_flood_is_refused() {
    assert_eq!(
        items(&view("123456789m123456789p", json!({}))["closed"]).len(),
        18
    );
    fault(riichi::view, screen(&"123456789m".repeat(600), json!({})));
}

#[test]
fn bad_text_is_marked() {
    assert_eq!(
        fault(riichi::view, screen("123m45x", json!({})))["place"][1],
        "x"
    );
    assert_says(
        &fault(riichi::view, screen(WIN, json!({ "dora": "1x" }))),
        "dora",
    );
}

#[test]
fn a_full_hand_says_how_to_mend_it_without_the_river() {
    let why_not = |hand, takes_out| {
        let screen = with(screen(hand, json!({})), json!({ "takes_out": takes_out }));
        words(&key(screen, "hand", "1z")["why_not"])
    };
    let mistapped = "234567m22345p679s";
    assert!(why_not(mistapped, false).contains("turn on “Take out, not discard”"));
    for (hand, takes_out) in [(mistapped, true), (WIN, false)] {
        assert!(why_not(hand, takes_out).ends_with("so tap one of its tiles first"));
    }
}
