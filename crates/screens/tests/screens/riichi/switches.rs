use scorekeep_screens::riichi;
use serde_json::{Value, json};

use super::screen;
use crate::asking::{assert_says, fault, find, headline, items, value, with, words};

const TENHOU: &str = "base = \"tenhou\"";

fn positions(file: &str, title: &str) -> Value {
    find(&value(riichi::switches, json!(file)), "title", title)["positions"].clone()
}

fn chosen(positions: &Value) -> Vec<String> {
    let chosen = items(positions)
        .iter()
        .filter(|position| position["is_chosen"] == true);
    chosen.map(|position| words(&position["name"])).collect()
}

#[test]
fn a_switch_changes_the_score() {
    let open_tanyao = |file: &Value| {
        let screen = screen("234m456p67888s (234s)", json!({}));
        value(riichi::view, with(screen, json!({ "house_rules": file })))
    };
    let off_and_on = positions(TENHOU, "open tanyao");
    let strict = open_tanyao(&off_and_on[0]["file"]);
    assert_says(headline(&strict), "no yaku");
    assert_eq!(strict["rules"], "tenhou; open tanyao: no");
    assert_says(
        headline(&open_tanyao(&off_and_on[1]["file"])),
        "1000 points",
    );
}

#[test]
fn a_switch_keeps_the_users_comments() {
    let club = "# Our club\nbase = \"m-league\"\nopen_tanyao = false # since the vote\n";
    assert_eq!(
        positions(club, "open tanyao")[1]["file"],
        club.replace("false", "true")
    );
    let start = find(&positions(club, "points at the start"), "name", "27000");
    assert!(words(&start["file"]).starts_with(club));
}

#[test]
fn each_suit_has_its_own_red_fives() {
    let two = find(&positions(TENHOU, "red fives in circles"), "name", "2");
    assert_says(&two["file"], "red_fives = [1, 2, 1]");
}

#[test]
fn every_position_writes_a_file_in_which_it_alone_is_chosen() {
    for switch in items(&value(riichi::switches, json!(TENHOU))) {
        let title = words(&switch["title"]);
        for position in items(&switch["positions"]) {
            let then = positions(&words(&position["file"]), &title);
            assert_eq!(chosen(&then), [words(&position["name"])], "{title}");
        }
    }
}

#[test]
fn an_unusual_value_in_a_pasted_file_is_a_position_too() {
    let file = "base\u{A0}= “tenhou”\r\nhonba_points = 4500";
    assert_eq!(chosen(&positions(file, "points for each honba")), ["4500"]);
}

#[test]
fn every_preset_is_offered_as_a_file_of_itself() {
    let choices = value(riichi::choices, json!(null));
    assert_eq!(words(&choices["winds"]), "east south west north");
    assert_eq!(choices["presets"][0][0], "tenhou");
    for preset in items(&choices["presets"]) {
        let screen = with(screen("", json!({})), json!({ "house_rules": preset[1] }));
        assert_eq!(value(riichi::view, screen)["rules"], preset[0]);
    }
}

#[test]
fn a_bad_file_says_where() {
    assert_says(&fault(riichi::switches, json!("")), "no `base`");
    let file = format!("{TENHOU}\n\nopen_tanyao = no");
    assert_says(
        &fault(riichi::switches, json!(file)),
        "line 3: `open_tanyao` is true or false",
    );
}
