use serde_json::{Value, json};

use super::{forecast, key, offered, screen, view};
use crate::asking::{assert_says, each, headline, items, words};

/// It waits for 8s.
const DECLARED: &str = "123m56799p44479s";

fn riichi() -> Value {
    json!({ "flags": ["riichi"] })
}

/// The tiles of the rack that a tap would throw.
fn throwable(view: &Value) -> String {
    let taps = items(&view["throws"]).iter().map(|throw| &throw["discard"]);
    let allowed = taps.filter(|tap| !tap["text"].is_null());
    each(&allowed.cloned().collect(), "tile")
}

#[test]
fn a_hand_in_riichi_throws_what_it_draws() {
    for flag in ["riichi", "double_riichi"] {
        for drawn in ["8p", "6s", "0p", "1z", "4s"] {
            let (hand, fields) = (format!("{DECLARED}{drawn}"), json!({ "flags": [flag] }));
            for answer in [view(&hand, fields.clone()), forecast(&hand, fields)] {
                assert_eq!(offered(&answer), [drawn]);
                assert_eq!(
                    answer["verdict"]["discards"][0]["discard"]["text"],
                    DECLARED
                );
                assert_says(headline(&answer), &format!("Discard {drawn}"));
            }
        }
    }
    let view = view("123m56799p44479s8p", riichi());
    assert_eq!(throwable(&view), "8p");
    assert_says(&view["throws"][0]["discard"]["why_not"], "in riichi");
}

#[test]
fn it_still_wins() {
    let view = view("123m56799p444798s", riichi());
    assert_says(headline(&view), "1300 points");
}

#[test]
fn the_discard_that_declares_it_is_any_that_leaves_the_hand_ready() {
    let view = view("123m567p44478s12z9s", riichi());
    assert_eq!(throwable(&view), "1z 2z");
    assert_says(headline(&view), "to declare riichi");
}

#[test]
fn a_hand_that_is_not_ready_cannot_be_in_riichi() {
    for hand in ["147m258p369s1234z", "147m258p369s12345z"] {
        let view = view(hand, riichi());
        assert_says(headline(&view), "only a ready hand can be in riichi");
        assert_eq!(throwable(&view), "");
    }
}

#[test]
fn a_closed_kan_must_be_of_the_draw_and_keep_the_waits() {
    let hand = "123m56799p444794s";
    let kan = key(screen(hand, riichi()), "closed_kan", "4s");
    assert_eq!(kan["text"], "123m56799p79s [4444s]");
    assert_says(headline(&view(hand, riichi())), "or make a closed kan");

    // The 444s also serve the wait for 3s and 6s.
    let changing = "123m567p111z44454s";
    assert!(!words(headline(&view(changing, riichi()))).contains("kan"));
    for (hand, target, tile, why) in [
        ("123m567p111z44454s", "closed_kan", "4s", "change the waits"),
        ("123m567p111z4445s", "closed_kan", "4s", "change the waits"),
        ("111123m99p44479s1z", "closed_kan", "1m", "just drawn"),
        (DECLARED, "pon", "9p", "can't call"),
        (DECLARED, "kan", "4s", "can't call"),
        (DECLARED, "chi", "5p", "can't call"),
    ] {
        let key = key(screen(hand, riichi()), target, tile);
        assert_says(&key["why_not"], why);
    }
}

#[test]
fn its_chance_is_that_of_a_hand_that_takes_no_detour() {
    for (hand, rules) in [
        (DECLARED, "tenhou"),
        ("123m56799p46s [1111z]", "tenhou"),
        ("111m56799p44479s", "tenhou-3p"),
    ] {
        let fields =
            json!({ "draws": 9, "rules": rules, "dora": "9m", "seen": "7z", "river": "6z" });
        let with = |more| forecast(hand, crate::asking::with(fields.clone(), more));
        let (declared, free) = (with(riichi()), with(json!({ "detours": 0 })));
        assert_eq!(declared["bars"][1]["text"], free["bars"][1]["text"]);
        assert_says(&declared["lead"], "only waits");
    }
    // 4 of the 123 unseen tiles win, and each brings 2000 points.
    let last_draw = forecast(
        DECLARED,
        json!({ "draws": 1, "flags": ["riichi", "ippatsu"] }),
    );
    assert_eq!(each(&last_draw["bars"], "text"), "100% 3.3% 65");
}
