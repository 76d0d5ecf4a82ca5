use scorekeep_screens::bowling;
use serde_json::{Value, json};

use super::{balls, marks, played};
use crate::asking::{assert_says, fault, value};

const NINE_STRIKES: &str = "X X X X X X X X X";

fn correction(game: &str, index: usize, entered: &str) -> Value {
    json!({ "played": played("tenpin", game), "index": index, "entered": balls(entered) })
}

fn correct(game: &str, index: usize, entered: &str) -> Value {
    value(bowling::correct, correction(game, index, entered))
}

#[test]
fn a_correction_leaves_the_later_frames_alone() {
    for (game, index, entered, expected) in [
        ("7 / X 9 -", 0, "8 /", "8 / X 9 -"),
        ("7 / X 9 -", 1, "2", "7 2 X 9 -"),
        ("7 / X 9 -", 0, "X", "X X 9 -"),
        ("7 / X 9 -", 2, "6 3", "7 / 6 3 9 -"),
        ("7 2 X", 0, "8 1", "8 1 X"),
        ("7 2 (8)_7-10 1_7", 0, "9 -", "9 - (8)_7-10 1_7"),
        ("X 7", 1, "8", "X 8"),
    ] {
        let corrected = correct(game, index, entered);
        assert_eq!(marks(&corrected["balls"]), expected);
        assert_eq!(corrected["done"], true, "{expected}");
    }
}

#[test]
fn a_tenth_frame_loses_the_ball_that_it_no_longer_earns() {
    for (tenth, index, entered, expected, lost) in [
        ("X X X", 9, "7 2", "7 2", "a strike"),
        ("9 / 5", 10, "-", "9 -", "5 pins"),
    ] {
        let corrected = correct(&format!("{NINE_STRIKES} {tenth}"), index, entered);
        assert_eq!(
            marks(&corrected["balls"]),
            format!("{NINE_STRIKES} {expected}")
        );
        assert_says(&corrected["dropped"], &format!("no room for {lost}"));
    }
}

#[test]
fn a_frame_that_needs_another_ball_waits_for_it() {
    let corrected = correct("X 9 -", 0, "6");
    assert_eq!(marks(&corrected["balls"]), "6");
    assert_eq!(corrected["done"], false);
    assert_eq!(corrected["kept"], Value::Null);
}

#[test]
fn the_rest_of_the_frame_can_be_kept_if_it_means_the_same() {
    for (game, entered, expected) in [
        ("7 2 X", "6", Some("6 2 X")),
        ("7 / X", "6", Some("6 / X")),
        ("(8)_7-10 1_7 X", "6", Some("6 1 X")),
        ("7 2 X", "8", None),
        ("7 2 X", "9", None),
    ] {
        let kept = &correct(game, 0, entered)["kept"];
        assert_eq!(kept.get("balls").map(marks).as_deref(), expected, "{game}");
    }
    assert_eq!(correct("7 2 X", 0, "6")["kept"]["marks"], "2");
}

#[test]
fn a_ball_that_was_never_thrown_cannot_be_corrected() {
    assert_says(
        &fault(bowling::correct, correction("X", 1, "7")),
        "never thrown",
    );
}

#[test]
fn leaves_outlast_a_typed_change() {
    let request = json!({ "played": played("tenpin", "7 2 (8)_7-10 1_7"), "text": "71 (8)1 X" });
    assert_eq!(marks(&value(bowling::read, request)), "7 1 (8)_7-10 1_7 X");
}

#[test]
fn an_impossible_typed_game_is_marked() {
    let request = json!({ "played": played("tenpin", "X"), "text": "X 78 9-" });
    let fault = fault(bowling::read, request);
    assert_says(&fault, "frame 2: 7 then 8 is more than the 10 pins");
    assert_eq!(fault["place"], json!(["X ", "78", " 9-"]));
}
