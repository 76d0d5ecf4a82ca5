use scorekeep_screens::bowling;
use serde_json::{Value, json};

use super::balls;
use crate::asking::{assert_says, fault, value};

/// A lane of Ana, Ben and Cy, or of as many of them as have `games`.
fn lane(games: &[&str]) -> Value {
    let bowler = |(name, game): (&str, &&str)| json!({ "name": name, "balls": balls(game) });
    let bowlers = ["Ana", "Ben", "Cy"].into_iter().zip(games).map(bowler);
    json!({ "variant": "tenpin", "bowlers": Value::from_iter(bowlers) })
}

fn after_seven_empty_frames(marks: &str) -> String {
    "- - ".repeat(7) + marks
}

#[test]
fn bowlers_take_turns_by_frame() {
    for (games, next, last) in [
        (["", "", ""], 0, None),
        (["7", "", ""], 0, Some(0)),
        (["X", "7 2", ""], 2, Some(1)),
        (["X", "7 2", "9 /"], 0, Some(2)),
    ] {
        let view = value(bowling::scoreboard, lane(&games));
        assert_eq!(view["nextToBowl"], next, "{games:?}");
        assert_eq!(view["lastToBowl"], json!(last), "{games:?}");
    }
}

#[test]
fn nobody_waits_for_a_bowler_who_has_gone_home() {
    let perfect = "X ".repeat(12);
    let mut lane = lane(&["7 2", &perfect]);
    assert_eq!(
        value(bowling::scoreboard, lane.clone())["result"],
        Value::Null
    );
    lane["bowlers"][0]["gone"] = json!(true);
    let view = value(bowling::scoreboard, lane);
    assert_eq!(view["nextToBowl"], Value::Null);
    assert_eq!(view["result"], "Ben wins with 300");
}

#[test]
fn from_the_ninth_frame_each_bowler_sees_what_they_need() {
    for (ana, ben, expected) in [
        ("9 -", "-", None),
        ("9 -", "- -", Some("needs 10 to lead, and help")),
        ("9 - - - - -", "- - - -", Some("needs 10 to win")),
        ("9 - - - - -", "- - - - 5", Some("needs 5 to win")),
    ] {
        let [ana, ben] = [ana, ben].map(after_seven_empty_frames);
        let view = value(bowling::scoreboard, lane(&[&ana, &ben]));
        assert_eq!(view["needs"][1].as_str(), expected, "{ben}");
    }
}

#[test]
fn an_impossible_game_names_its_bowler() {
    assert_says(
        &fault(bowling::scoreboard, lane(&["X", "7 8"])),
        "Ben, frame 1",
    );
}
