use serde_json::json;

use super::{READY, forecast, offered, view};
use crate::asking::{assert_says, each, headline, items, words};

#[test]
fn thirteen_tiles_have_odds_of_their_own() {
    // 8 of the 123 unseen tiles win.
    let last_draw = forecast(READY, json!({ "draws": 1 }));
    assert_eq!(each(&last_draw["bars"], "label"), "Ready Win Points");
    assert!(each(&last_draw["bars"], "text").starts_with("100% 6.5% "));
    assert_says(&last_draw["model"], "Nobody else wins or deals in");
    assert_says(
        &forecast(READY, json!({ "draws": 12 }))["lead"],
        "declares riichi",
    );
}

#[test]
fn discards_go_by_their_mean_points() {
    let forecast = forecast("234m3450p22678s67m", json!({ "draws": 6 }));
    let discards = items(&forecast["verdict"]["discards"]).iter();
    let points = discards.map_while(|offer| words(&offer["bars"][2]["text"]).parse::<u32>().ok());
    let points = Vec::from_iter(points);
    assert!(
        points.len() > 2 && points.iter().rev().is_sorted(),
        "{points:?}"
    );
    assert_says(headline(&forecast), &format!("{} mean points", points[0]));

    let best = &forecast["courses"][0];
    assert_eq!(items(&forecast["courses"]).len(), 3);
    assert_eq!(best["discard"], "5p");
    assert_eq!(items(&best["points"]).len(), 6 + 1);
    assert_eq!(best["points"][0], f64::from(points[0]));
    assert_eq!(best["points"][6], 0.0);
}

#[test]
fn a_red_five_is_offered_beside_a_plain_one_and_no_discard_is_lost() {
    let hand = "234m3450p22678s67m";
    let (counts, forecast) = (view(hand, json!({})), forecast(hand, json!({ "draws": 6 })));
    let mut expected = [offered(&counts), vec!["0p"]].concat();
    let mut found = offered(&forecast);
    expected.sort();
    found.sort();
    assert_eq!(found, expected);
}

#[test]
fn past_the_limit_the_counts_stand_and_say_so() {
    let hand = "147m258p369s12345z";
    let forecast = forecast(hand, json!({}));
    assert_says(headline(&forecast), "By the counts");
    assert_says(&forecast["lead"], "6 from ready");
    assert_eq!(offered(&forecast), offered(&view(hand, json!({}))));
}

#[test]
fn a_yaku_of_one_turn_is_set_aside_and_the_model_says_so() {
    let plain = forecast(READY, json!({ "draws": 3 }));
    let flagged = forecast(READY, json!({ "draws": 3, "flags": ["houtei"] }));
    assert_eq!(flagged["bars"], plain["bars"]);
    assert_says(&flagged["model"], "no yaku from the play but riichi");
    assert_ne!(flagged["model"], plain["model"]);
}

#[test]
fn a_hand_in_furiten_is_not_told_to_declare_riichi() {
    let hand = "123m56799p44479s";
    assert_says(&forecast(hand, json!({}))["lead"], "declares riichi");
    for (draws, expected) in [(12, "don't declare riichi"), (1, "would not give it a ron")] {
        let lead = words(&forecast(hand, json!({ "river": "8s", "draws": draws }))["lead"]);
        assert!(lead.starts_with("The hand is furiten"), "{lead}");
        assert!(
            lead.contains(expected) && !lead.contains("declares"),
            "{lead}"
        );
    }
}
