use scorekeep_screens::riichi;
use serde_json::json;

use super::{READY, WIN, forecast, screen, view};
use crate::asking::{assert_says, headline, value, with, words};

const DRAWN: &str = "234567m22345p679s";

#[test]
fn a_turn_uses_up_a_draw_and_a_mistake_gives_it_back() {
    for (hand, target, now, after_key, after_taking_out) in [
        (READY, "hand", 12, 11, 12),
        (READY, "pon", 12, 11, 12),
        (READY, "dora", 12, 12, 12),
        (READY, "hand", 0, 0, 0),
        (DRAWN, "seen", 11, 11, 12),
        (DRAWN, "closed_kan", 11, 12, 12),
        (DRAWN, "hand", 18, 18, 18),
        ("234m", "hand", 12, 12, 12),
    ] {
        let screen = with(
            screen(hand, json!({ "draws": now })),
            json!({ "target": target }),
        );
        let draws = &value(riichi::view, screen)["draws"];
        assert_eq!(draws["after_key"], after_key, "{hand} {target}");
        assert_eq!(draws["after_taking_out"], after_taking_out, "{hand}");
    }
}

#[test]
fn the_headline_of_a_hand_in_play_names_the_draws() {
    for (draws, expected) in [
        (7, "7 draws left"),
        (1, "1 draw left"),
        (0, "No draw left"),
        (27, "18 draws left"),
    ] {
        for hand in [READY, DRAWN] {
            for ask in [view, forecast] {
                assert_says(headline(&ask(hand, json!({ "draws": draws }))), expected);
            }
        }
    }
    assert!(!words(headline(&view(WIN, json!({ "draws": 7 })))).contains("draw"));
}
