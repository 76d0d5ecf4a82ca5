use scorekeep_screens::bowling;
use serde_json::{Value, json};

use super::{marks, played, score_line};
use crate::asking::{assert_says, fault, value};

fn deck(marks: &str, left: &[u8]) -> Value {
    json!({ "played": played("tenpin", marks), "left": left })
}

#[test]
fn the_pins_left_make_the_ball() {
    for (before, left, ball, name) in [
        ("", &[7, 10][..], "(8)_7-10", "8 pins"),
        ("", &[6, 10], "8_6-10", "8 pins"),
        ("(8)_7-10", &[7], "1_7", "1 pin"),
        ("(8)_7-10", &[7, 10], "-_7-10", "a miss"),
        ("(8)_7-10", &[], "/", "a spare"),
        ("", &[], "X", "a strike"),
    ] {
        let knocked = value(bowling::knock, deck(before, left));
        assert_eq!(marks(&json!([knocked["ball"]])), ball);
        assert_eq!(knocked["name"], name);
    }
}

#[test]
fn only_a_first_ball_is_said_to_leave_a_split() {
    let verdict = |before| value(bowling::knock, deck(before, &[7, 10]))["verdict"].clone();
    assert_says(&verdict(""), "7-10 is a split");
    assert_eq!(verdict("7_6-7-10"), Value::Null);
}

#[test]
fn the_deck_knows_what_stands_only_after_a_leave() {
    let standing = |marks| score_line("tenpin", marks)["next"]["standing"].clone();
    assert_eq!(standing("X"), json!([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]));
    assert_eq!(standing("(8)_7-10"), json!([7, 10]));
    assert_eq!(standing("8"), Value::Null);
}

#[test]
fn a_fallen_pin_cannot_be_left() {
    fault(bowling::knock, deck("(8)_7-10", &[1]));
}

#[test]
fn a_stored_leave_must_fit_its_ball() {
    for marks in ["9_7-10", "(8)_7-10 1_1", "8 1_7"] {
        assert_says(
            &fault(bowling::score_line, played("tenpin", marks)),
            "can't have left",
        );
    }
}
