use scorekeep_screens::one_suit;
use serde_json::{Value, json};

use crate::asking::{assert_says, each, fault, find, headline, value, words};

fn view(text: &str) -> Value {
    value(one_suit::view, json!({ "text": text, "suit": "p" }))
}

fn key(text: &str, tile: &str) -> Value {
    find(&view(text)["keys"], "tile", tile)
}

#[test]
fn tapped_tiles_are_kept_in_order() {
    let tap = |text: String, rank: char| words(&key(&text, &format!("{rank}p"))["text"]);
    assert_eq!(
        "88877733322255".chars().fold(String::new(), tap),
        "22233355777888"
    );
}

#[test]
fn the_answer_suits_the_number_of_tiles() {
    for (text, expected) in [
        ("123", "3 of 14 tiles"),
        ("2223335777888", "3 waits"),
        ("22233355777888", "8 points"),
        ("11112255588899", "Not complete"),
    ] {
        let view = view(text);
        assert_says(headline(&view), expected);
        assert_eq!(view["verdict"]["wins"], expected == "8 points");
    }
}

#[test]
fn a_win_shows_what_it_scores_for() {
    let view = view("22233355777888");
    for step in ["5 Flush", "1 All simples", "2 All triplets", "8 in all"] {
        assert_says(&view["verdict"]["working"], step);
    }
}

#[test]
fn a_discard_leads_to_its_waits() {
    let first = &view("11112255588899")["verdict"]["discards"][0];
    assert_eq!(first["discard"]["tile"], "1p");
    assert_says(
        headline(&view(&words(&first["discard"]["text"]))),
        "2 waits, with 4 left",
    );
}

#[test]
fn bare_digits_are_drawn_in_the_chosen_suit() {
    assert_eq!(each(&view("123")["rack"], "tile"), "1p 2p 3p");
    assert_eq!(view("123")["rack"][1]["text"], "13");
    assert_says(&view("2223335777888")["verdict"]["working"], "5p");
}

#[test]
fn the_keys_take_the_suit_that_was_typed() {
    assert_eq!(key("123m", "8m")["text"], "1238m");
    assert_eq!(view("123m")["in_each_suit"][2], json!(["s", "123s"]));
    assert_eq!(view("123")["in_each_suit"][2], json!(["s", "123"]));
}

#[test]
fn a_dimmed_key_says_why() {
    assert_says(&key("1111", "1p")["why_not"], "only four of this tile");
    assert_says(&key("22233355777888", "1p")["why_not"], "the hand is full");
    assert_eq!(key("1111", "1p")["text"], Value::Null);
}

#[test]
fn bad_text_is_refused() {
    let refused = |text| fault(one_suit::view, json!({ "text": text, "suit": "p" }));
    assert_eq!(refused("12x3")["place"], json!(["12", "x", "3"]));
    assert_says(&refused("11111"), "four");
}
