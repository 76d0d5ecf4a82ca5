use scorekeep_screens::bowling;
use serde_json::{Value, json};

use super::{played, score_line};
use crate::asking::{assert_says, each, fault, find, items, value};

fn key(variant: &str, marks: &str, label: &str) -> Value {
    find(&score_line(variant, marks)["next"]["keys"], "label", label)
}

/// The score line after a tap on each of these keys.
fn tapped(variant: &str, labels: &str) -> Value {
    let mut marks = String::new();
    for label in labels.replace(' ', "").split_inclusive(|_| true) {
        let key = key(variant, &marks, label);
        marks = format!("{marks} {}", key["ball"]["mark"].as_str().expect(label));
    }
    score_line(variant, &marks)
}

#[test]
fn a_whole_game_by_taps() {
    assert_eq!(tapped("tenpin", "X 7/ 9- X")["best"], 258);
    let line = tapped("tenpin", "X 7/ 9- X -8 8/ F6 X X X81");
    assert_eq!(
        each(&line["frames"], "total"),
        "20 39 48 66 74 84 90 120 148 167"
    );
    assert_eq!(line["next"], Value::Null);
}

#[test]
fn each_variant_scores_its_own_way() {
    for (variant, labels, total) in [
        ("candlepin", "7/ 531 X 44X", 15 + 9 + 18 + 10),
        ("duckpin", "X 333", 16 + 9),
        ("fivepin", "X L-- H/ A22", 82),
        ("current-frame", "X 7/ 9-", 30 + 17 + 9),
        ("no-tap-9", "9 9 9", 60),
        ("no-tap-7", "7 6/", 30),
    ] {
        assert_eq!(tapped(variant, labels)["total"], total, "{variant}");
    }
}

#[test]
fn only_possible_balls_are_offered() {
    for (variant, marks, expected) in [
        ("tenpin", "", "1 2 3 X 4 5 6 7 8 9 - F"),
        ("tenpin", "7", "1 2 3 / - F"),
        ("tenpin", "7 / -", "1 2 3 4 5 6 / 7 8 9 - F"),
        ("fivepin", "A", "2 4 / - F"),
    ] {
        let line = score_line(variant, marks);
        let keys = items(&line["next"]["keys"]).iter().cloned();
        let possible = keys.filter(|key| !key["ball"].is_null()).collect();
        assert_eq!(each(&possible, "label"), expected, "after {marks}");
    }
}

#[test]
fn a_dimmed_key_says_why() {
    assert_says(
        &key("tenpin", "7", "8")["why_not"],
        "what is standing counts 3",
    );
    assert_says(
        &key("tenpin", "-", "X")["why_not"],
        "a strike is the first ball",
    );
    assert_eq!(key("tenpin", "7", "2")["why_not"], Value::Null);
}

#[test]
fn only_a_first_ball_that_leaves_two_pins_can_be_a_split() {
    assert_eq!(key("tenpin", "", "8")["split"]["mark"], "(8)");
    assert_eq!(key("tenpin", "", "9")["split"], Value::Null);
    assert_eq!(key("tenpin", "1", "7")["split"], Value::Null);
}

#[test]
fn a_five_pin_foul_can_be_entered_with_its_pins() {
    assert_eq!(key("fivepin", "", "H")["foul"]["mark"], "F(5)");
    assert_eq!(key("fivepin", "A", "/")["foul"]["mark"], "F(/)");
    assert_eq!(key("tenpin", "", "5")["foul"], Value::Null);
    let line = score_line("fivepin", "X F(13) 2");
    assert_eq!(line["total"], 30 + 15 - 15);
    let ball = &line["frames"][1]["balls"][0];
    assert_eq!(
        [&ball["mark"], &ball["kind"], &ball["spoken"]],
        ["13", "foul", "13, a foul"]
    );
}

#[test]
fn a_split_is_ringed_and_read_aloud() {
    let balls = &score_line("tenpin", "(8) /")["frames"][0]["balls"];
    assert_eq!(each(balls, "mark"), "8 /");
    assert_eq!(each(balls, "kind"), "split spare");
    assert_eq!(balls[0]["spoken"], "8, a split");
}

#[test]
fn the_arithmetic_shows_a_bonus() {
    assert_says(
        &value(bowling::arithmetic, played("tenpin", "X 7 2")),
        "10 + 7 + 2",
    );
}

#[test]
fn variants_keep_the_names_that_saved_games_use() {
    let variants = value(bowling::variants, json!(null));
    for (id, name, options, boxes) in [
        ("tenpin", "Ten-pin", "", 2),
        ("fivepin", "Five-pin", "--variant fivepin", 3),
        ("candlepin", "Candlepin", "--variant candlepin", 3),
        ("no-tap-9", "9-pin no-tap", "--no-tap 9", 2),
    ] {
        let variant = find(&variants, "id", id);
        assert_eq!(variant["name"], name);
        assert_eq!(variant["options"], options);
        assert_eq!(variant["boxes"], boxes);
    }
    assert_says(
        &fault(bowling::score_line, played("lawn", "")),
        "is not a variant",
    );
}
