use scorekeep_screens::shelf;
use serde_json::{Value, json};

use crate::asking::{assert_says, fault, value, with, words};

fn script(text: &str, counted: bool) -> Value {
    json!({ "text": text, "counted": counted })
}

fn request(text: &str, changes: Value) -> Value {
    with(
        json!({ "script": script(text, false), "keeps_idle_book": false }),
        changes,
    )
}

fn view(text: &str, changes: Value) -> Value {
    value(shelf::view, request(text, changes))
}

#[test]
fn a_step_shows_the_shelf_then_and_the_answer_at_the_end() {
    for (step, books, taken) in [
        (0, "", ""),
        (4, "4 2 3", "1"),
        (5, "4 2 5", "1 3"),
        (99, "4 2 5", "1 3"),
    ] {
        let view = view("1 3 2 1 4", json!({ "step": step }));
        assert_eq!(words(&view["books"]["left"]), books);
        assert_eq!(words(&view["taken"]["left"]), taken);
        assert_eq!(view["step"], step.min(5));
        assert_eq!(view["answer"], "1 3");
    }
}

#[test]
fn no_commands_take_nothing() {
    for counted in [false, true] {
        assert_eq!(
            view("", json!({ "script": script(" ", counted) }))["answer"],
            "EMPTY"
        );
    }
}

#[test]
fn a_take_from_an_empty_shelf_may_keep_its_book() {
    assert_eq!(view("3 1 3", json!({}))["answer"], "2");
    assert_eq!(
        view("3 1 3", json!({ "keeps_idle_book": true }))["answer"],
        "1"
    );
}

#[test]
fn a_long_shelf_shows_its_ends() {
    let books = |count| view(&"2 ".repeat(count), json!({}))["books"].clone();
    assert_eq!(books(11)["hidden"], 0);
    assert_eq!(
        books(300),
        json!({ "left": [1, 2, 3, 4, 5], "hidden": 290, "right": [296, 297, 298, 299, 300] })
    );
}

#[test]
fn a_long_answer_is_listed_in_part_and_kept_whole() {
    let view = view(&format!("1{}", " 3".repeat(100)), json!({}));
    assert!(words(&view["listed"]).ends_with(" 29 30"));
    assert_eq!(view["unlisted"], 70);
    assert!(words(&view["answer"]).ends_with(" 99 100"));
}

#[test]
fn a_bad_command_is_marked_in_a_short_excerpt() {
    let place = |text: &str| fault(shelf::view, request(text, json!({})))["place"].clone();
    assert_eq!(place("2\n1 266 3\n4"), json!(["1 ", "266", " 3"]));
    let ones = "1 ".repeat(50);
    assert_eq!(
        place(&format!("{ones}9 {ones}")),
        json!(["… 1 1 1 1 1 1 1 1 ", "9", " 1 1 1 1 1 1 1 1…"])
    );
}

#[test]
fn a_wrong_count_names_the_box_to_untick() {
    let wrong = request("", json!({ "script": script("4\n2 2 3", true) }));
    let fault = fault(shelf::view, wrong);
    assert_says(&fault, "the count says 4 commands");
    assert_says(&fault, "untick “Starts with a count”");
}

#[test]
fn a_count_is_told_from_a_command() {
    for (text, expected) in [
        ("4\n2 2 3 3", Some(true)),
        ("4\r\n2\r\n2\r\n3\r\n3\r\n", Some(true)),
        ("5 1 3 2 1 4", Some(true)),
        ("\n4\n\n2 2 3", Some(true)),
        ("9\n2\n2", Some(true)),
        ("2 2 3 3", Some(false)),
        ("2\n2\n3\n3", Some(false)),
        ("4 2 2 3 3", None),
        ("9 2 2", None),
    ] {
        assert_eq!(
            value(shelf::starts_with_count, json!(text)),
            json!(expected),
            "{text:?}"
        );
    }
}

#[test]
fn the_count_follows_the_taps() {
    for (text, counted, command, expected) in [
        ("5\n1 3 2 1 4", true, Some(3), "6 1 3 2 1 4 3"),
        ("2 1 3", true, None, "1 1"),
        ("1 3", false, Some(2), "1 3 2"),
        ("", false, None, ""),
    ] {
        let edit = json!({ "script": script(text, counted), "command": command });
        assert_eq!(value(shelf::edit, edit), expected);
    }
    let edit = json!({ "script": script("1", false), "command": 5 });
    assert_says(&fault(shelf::edit, edit), "a command is 1 to 4");
}
