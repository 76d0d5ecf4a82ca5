use scorekeep_screens::bowling;
use serde_json::{Value, json};

use super::balls;
use crate::asking::{assert_says, fault, items, value, with, words};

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

#[test]
fn two_bowlers_with_one_name_are_told_apart_and_told_so() {
    let named = |names: [&str; 3]| {
        let bowlers = names.map(|name| json!({ "name": name, "balls": [] }));
        value(
            bowling::scoreboard,
            json!({ "variant": "tenpin", "bowlers": bowlers }),
        )
    };
    for (given, expected) in [
        (["Sam", "sam", "SAM"], ["Sam", "sam (2)", "SAM (3)"]),
        (["Sam", "Sam", "Sam (2)"], ["Sam", "Sam (3)", "Sam (2)"]),
    ] {
        let view = named(given);
        assert_eq!(view["names"], json!(expected));
        assert_says(&view["namesakes"], expected[1]);
    }
    assert_eq!(named(["Sam", "Ana", "Ben"])["namesakes"], Value::Null);
}

/// Asks as the page does after each change, and stores how late each bowler is.
fn settle(lane: &mut Value, round: Option<u8>) -> Value {
    let view = value(
        bowling::scoreboard,
        with(lane.clone(), json!({ "round": round })),
    );
    for (at, late) in items(&view["late"]).iter().enumerate() {
        lane["bowlers"][at]["late"] = late.clone();
    }
    view
}

fn strike(lane: &mut Value, bowler: usize) {
    let balls = lane["bowlers"][bowler]["balls"].as_array_mut().unwrap();
    balls.push(json!({ "mark": "X" }));
}

/// The initials of those who bowl the next strikes.
fn turns(lane: &mut Value, count: usize) -> String {
    let mut turn = || {
        let bowler = settle(lane, None)["nextToBowl"].as_u64().unwrap() as usize;
        strike(lane, bowler);
        words(&lane["bowlers"][bowler]["name"]).remove(0)
    };
    (0..count).map(|_| turn()).collect()
}

#[test]
fn a_late_joiner_takes_one_turn_in_each_round() {
    let (ana, ben) = ("X ".repeat(5), "X ".repeat(4));
    assert_eq!(value(bowling::scoreboard, lane(&[&ana, &ben]))["round"], 5);
    let mut lane = lane(&[&ana, &ben, ""]);
    assert_eq!(settle(&mut lane, Some(5))["late"], json!([0, 0, 4]));
    assert_eq!(turns(&mut lane, 2), "BC");
    assert_eq!(settle(&mut lane, None)["lastToBowl"], 2);
    assert_eq!(turns(&mut lane, 25), "ABCABCABCABCAAABBBCCCCCCC");
    assert_eq!(settle(&mut lane, None)["nextToBowl"], Value::Null);
}

#[test]
fn a_late_joiner_catches_up_by_extra_turns_and_misses_none_for_them() {
    let mut lane = lane(&["X X X X", "X X X X", ""]);
    settle(&mut lane, Some(5));
    for _ in 0..3 {
        strike(&mut lane, 2);
        settle(&mut lane, None);
    }
    assert_eq!(lane["bowlers"][2]["late"], 2);
    assert_eq!(turns(&mut lane, 8), "ABABCABC");
}
