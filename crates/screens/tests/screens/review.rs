use scorekeep_screens::review::{self, Reviewer};
use scorekeep_screens::{ask, riichi};
use serde_json::{Map, Value, json};

use crate::asking::{assert_says, each, items, value, words};

/// In each hand Ana throws a 5s when she could be ready. In the first she then deals in to Ben's
/// riichi, and the second is cut short.
const LOG: &str = include_str!("review.json");

fn reply(text: String) -> Value {
    serde_json::from_str(&text).unwrap()
}

fn open(reviewer: &mut Reviewer, log: impl AsRef<[u8]>, preset: &str, house: &str) -> Value {
    let rules = json!({ "preset": preset, "house_rules": house }).to_string();
    reply(ask(|rules| reviewer.open(log.as_ref(), rules), &rules))
}

fn advance(reviewer: &mut Reviewer, player: usize) -> Value {
    reply(ask(|player| reviewer.advance(player), &player.to_string()))
}

fn anas_review(preset: &str, house: &str) -> Value {
    let mut reviewer = Reviewer::default();
    let opened = open(&mut reviewer, LOG, preset, house);
    assert!(opened["fault"].is_null(), "{opened}");
    advance(&mut reviewer, 0);
    advance(&mut reviewer, 0);
    advance(&mut reviewer, 0)["value"]["review"].take()
}

fn position(step: &Value) -> Map<String, Value> {
    let fields = items(&step["position"]).iter();
    fields
        .map(|field| (words(&field[0]), field[1].clone()))
        .collect()
}

#[test]
fn a_review_comes_after_its_progress_and_starts_afresh_for_another_player() {
    let mut reviewer = Reviewer::default();
    let players = &open(&mut reviewer, LOG, "", "")["value"]["players"];
    assert_eq!(each(players, "name"), "Ana Ben Cy Dee");
    assert_eq!(players[1]["standing"], "1st, 30200 so far");

    let begun = json!({ "judged": 1, "discards": 3, "review": null });
    assert_eq!(advance(&mut reviewer, 0)["value"], begun);
    let bens = advance(&mut reviewer, 1)["value"].take();
    assert_eq!([&bens["judged"], &bens["discards"]], [1, 2]);
    assert_eq!(advance(&mut reviewer, 0)["value"], begun);
    assert_says(
        &advance(&mut reviewer, 4)["fault"],
        "no log with such a player",
    );
}

#[test]
fn each_slip_leads_to_its_own_step() {
    let review = anas_review("", "");
    let moments = "E1, turn 1 E1, turn 2 E1, the end E2, turn 1 E2, the end";
    assert_eq!(each(&review["steps"], "moment"), moments);
    assert_says(&review["slips"][0]["finding"], "Threw 5s; 3z was better");
    assert_says(&review["slips"], "E2, turn 1");
    for slip in items(&review["slips"]) {
        let step = &review["steps"][slip["step"].as_u64().unwrap() as usize];
        assert_eq!(
            (&step["moment"], &step["is_slip"]),
            (&slip["moment"], &json!(true))
        );
    }
}

#[test]
fn a_position_has_the_same_danger_on_the_riichi_screen() {
    let step = &anas_review("", "")["steps"][1];
    let mut request = position(step);
    assert_eq!(
        [&request["against"], &request["passed"], &request["seat"]],
        ["4z", "2z5z", "east"]
    );
    for count in ["sticks", "draws"] {
        request[count] = reply(words(&request[count]));
    }
    let screen =
        json!({ "request": request, "house_rules": "", "target": "hand", "red_in_chi": false });
    assert_eq!(
        value(riichi::view, screen)["danger"]["tiles"],
        step["danger"]
    );
}

#[test]
fn a_position_takes_the_rules_of_its_review_along() {
    assert_says(&value(review::choices, Value::Null)["presets"], "majsoul");
    assert_eq!(
        position(&anas_review("majsoul", "")["steps"][0])["rules"],
        "majsoul"
    );
    let house = position(&anas_review("house", "base = 'tenhou'\nopen_tanyao = false")["steps"][0]);
    assert_says(&house["house"], "open_tanyao = false");
    assert!(!house.contains_key("rules"));
}

#[test]
fn a_bad_log_is_refused_with_its_hand_and_event() {
    for (log, phrase) in [
        (LOG.replace("6200", "9000"), "E1, event"),
        (LOG.replace("[45]", "[41]"), "E1, event"),
        ("players Ana, Ben, Cy, Dee".into(), "not a game's log"),
        (" ".repeat((8 << 20) + 1), "larger than"),
    ] {
        let mut reviewer = Reviewer::default();
        open(&mut reviewer, LOG, "", "");
        assert_says(&open(&mut reviewer, log, "", "")["fault"], phrase);
        assert!(advance(&mut reviewer, 0)["value"].is_null());
    }
}
