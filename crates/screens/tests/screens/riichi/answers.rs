use serde_json::{Value, json};

use super::{READY, WIN, offered, view};
use crate::asking::{assert_says, headline, items, words};

#[test]
fn a_win_is_scored_with_all_that_the_controls_say() {
    for (hand, fields, expected) in [
        (
            WIN,
            json!({ "flags": ["riichi"], "dora": "1m" }),
            "7700 points 4 han 30 fu",
        ),
        (
            WIN,
            json!({ "flags": ["riichi"], "dora": "1m", "rules": "m-league" }),
            "8000 points",
        ),
        (
            "234567m22345p687s",
            json!({ "flags": ["riichi"], "dora": "1m" }),
            "5200 points 3 han 40 fu",
        ),
        (
            WIN,
            json!({ "flags": ["riichi"], "dora": "1m", "tsumo": true, "seat": "east", "honba": 1 }),
            "4100 from each non-dealer",
        ),
        (
            "99m (340p) (777z) (0555s) [1111m]",
            json!({}),
            "3 han, mangan",
        ),
        ("234567m345p22s 中中 + 中", json!({}), "1300 points"),
        (
            "19m19p19s23456771z",
            json!({ "flags": ["chiihou"], "tsumo": true, "rules": "majsoul" }),
            "64000 points",
        ),
    ] {
        let view = view(hand, fields);
        assert_says(headline(&view), expected);
        assert_eq!(view["verdict"]["wins"], true, "{hand}");
        assert_eq!(view["is_in_play"], false, "{hand}");
    }
}

#[test]
fn the_working_has_every_step() {
    let view = view(WIN, json!({ "flags": ["riichi"], "dora": "1m" }));
    for step in [
        "pinfu",
        "the indicator",
        "for a ron with a closed hand",
        "4 × 1920",
    ] {
        assert_says(&view["verdict"]["working"], step);
    }
}

#[test]
fn thirteen_tiles_show_their_waits() {
    let view = view(READY, json!({}));
    assert_says(headline(&view), "2 waits, with 8 left");
    assert_eq!(view["is_in_play"], true);
}

#[test]
fn a_wait_in_the_river_allows_only_a_tsumo() {
    let waiting = view(READY, json!({ "river": "5s" }));
    assert_says(headline(&waiting), "7 left, but furiten");
    assert_says(&waiting["verdict"]["working"], "tsumo 2700 only");
    assert_says(
        headline(&view(WIN, json!({ "river": "5s" }))),
        "can't win by ron",
    );
    assert_says(
        headline(&view(WIN, json!({ "river": "5s", "tsumo": true }))),
        "2700 points",
    );
}

#[test]
fn a_complete_hand_without_a_yaku_still_has_to_discard() {
    let view = view("123m456p78999s (234m)", json!({}));
    assert_says(headline(&view), "no yaku");
    assert!(!offered(&view).is_empty());
    assert_eq!(items(&view["throws"]).len(), 11);
}

#[test]
fn a_fault_draws_its_tile_and_names_its_control() {
    for (hand, fields, control, tile) in [
        (
            "234m456p67888s (234s)",
            json!({ "flags": ["riichi"] }),
            "turn off “Riichi”",
            None,
        ),
        (
            "234067m22345p678s",
            json!({ "rules": "ema-2025" }),
            "add a plain five",
            Some("0m"),
        ),
        (
            WIN,
            json!({ "rules": "tenhou-3p" }),
            "“Rules” for four",
            Some("2m"),
        ),
        (
            WIN,
            json!({ "dora": "222p" }),
            "tap one to take it out",
            Some("2p"),
        ),
        (
            WIN,
            json!({ "seen": "222p" }),
            "tap one to take it out",
            Some("2p"),
        ),
        (
            WIN,
            json!({ "flags": ["rinshan"], "tsumo": true }),
            "“Kan” or “Closed kan”",
            None,
        ),
        (
            WIN,
            json!({ "flags": ["chankan"], "dora": "8s" }),
            "“Won on”",
            Some("8s"),
        ),
        ("123456m789p11s798s", json!({}), "“Won on”", Some("1m")),
        (
            "123m456p789s11z [2222z]",
            json!({ "flags": ["chiihou"], "tsumo": true }),
            "turn that off",
            None,
        ),
    ] {
        let fault = &view(hand, fields)["verdict"]["fault"];
        assert_says(&fault["help"], control);
        assert_eq!(fault["tile"].as_str(), tile, "{fault}");
        assert!(!speaks_of_notation(&words(fault)), "{fault}");
    }
}

fn speaks_of_notation(said: &str) -> bool {
    let is_tile = |pair: &[u8]| pair[0].is_ascii_digit() && b"mpsz".contains(&pair[1]);
    said.as_bytes().windows(2).any(is_tile) || said.contains("writ") || said.contains("bracket")
}

#[test]
fn all_that_is_in_force_is_said() {
    let dealer =
        json!({ "dora": "1m", "seat": "east", "tsumo": true, "honba": 2, "flags": ["riichi"] });
    for (hand, fields, expected) in [
        (
            WIN,
            dealer,
            "Dealer, east round, riichi, tsumo, 1 dora indicator, 2 honba",
        ),
        (WIN, json!({ "ura": "1m" }), "ura ignored without riichi"),
        ("", json!({ "rules": "tenhou-3p", "kita": 1 }), "1 kita"),
    ] {
        assert_says(&view(hand, fields)["in_force"], expected);
    }
}

#[test]
fn tiles_in_a_comment_are_remarked_on() {
    assert_says(
        &view("23m456p789s11z # 444m", json!({}))["note"],
        "starts a comment",
    );
    assert_eq!(view(WIN, json!({}))["note"], Value::Null);
}

#[test]
fn a_hand_in_furiten_without_a_yaku_is_told_both() {
    for (hand, expected) in [
        ("123m56799p44479s", "but furiten and no yaku by ron"),
        ("56799p44479s (123m)", "but furiten and no yaku"),
        ("123m56799p444798s", "furiten and has no yaku"),
        ("123m56799p444798s", "Win by tsumo, or change the wait"),
        ("56799p444798s (123m)", "even a tsumo needs a yaku"),
    ] {
        let said = words(headline(&view(hand, json!({ "river": "8s" }))));
        assert!(said.contains(expected), "{said}");
        assert!(!said.contains("riichi"), "{said}");
    }
    let without_furiten = view("123m56799p444798s", json!({ "river": "1z" }));
    assert_says(headline(&without_furiten), "would get one from riichi");
}
