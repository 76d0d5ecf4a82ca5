use scorekeep_screens::table;
use serde_json::{Value, json};

use super::{game, view};
use crate::asking::{assert_says, each, fault, items, value, with, words};

const WHOLE_GAME: [&str; 9] = [
    "riichi 2, 4; 2 ron 1 3 40",
    "3 tsumo mangan",
    "riichi 3; draw 1, 3",
    "4 ron 2 1 30",
    "draw",
    "draw",
    "draw",
    "draw",
    "2 ron 4 2 30",
];

fn after(hands: &[&str]) -> Value {
    view(game("tenhou", hands), &[])
}

#[test]
fn a_whole_game() {
    let third = after(&WHOLE_GAME[..3]);
    assert_eq!(third["deal"]["name"], "E3");
    assert_eq!(third["deal"]["counters"], json!(["1 honba", "1 stick"]));
    assert_eq!(third["needs"], Value::Null);

    let needs = after(&WHOLE_GAME[..8])["needs"].to_string();
    assert!(needs.contains("to be 1st (Cy)"), "{needs}");

    let over = after(&WHOLE_GAME);
    assert_eq!(over["deal"], Value::Null);
    assert_eq!(each(&over["seats"], "score"), "19300 27600 33500 19600");
    assert_eq!(over["seats"][2]["standing"], "1st, +43.5");
    assert_says(&value(table::working, game("tenhou", &WHOLE_GAME)), "S4");
}

#[test]
fn each_seat_shows_its_nearest_gap() {
    let view = after(&["2 ron 3 2 30"]);
    let standings = items(&view["seats"])
        .iter()
        .map(|seat| words(&seat["standing"]));
    assert_eq!(
        Vec::from_iter(standings),
        [
            "2nd, 2000 behind",
            "1st, 2000 ahead",
            "4th, 2000 behind",
            "3rd, level"
        ]
    );
    assert_says(&view["gaps"], "Ben +2000 +4000 +2000");
    assert_eq!(after(&[])["seats"][0]["standing"], "1st, level");
}

#[test]
fn a_riichi_costs_its_stick_at_once() {
    let view = view(game("tenhou", &[]), &[3, 1, 3]);
    assert_eq!(each(&view["seats"], "score"), "25000 24000 25000 24000");
}

#[test]
fn a_riichi_without_the_points_is_dropped_and_says_why() {
    let cy = &view(game("tenhou", &["draw", "4 ron 3 sanbaiman"]), &[2])["seats"][2];
    assert_eq!(cy["has_riichi"], false);
    assert_says(&cy["why_no_riichi"], "`Cy` has 700 points");
}

#[test]
fn hands_after_an_impossible_one_wait_and_are_not_lost() {
    let view = after(&["2 ron 3 yakuman", "riichi 4; draw 4", "1 tsumo 3 30"]);
    assert_eq!(items(&view["steps"]).len(), 1);
    assert_eq!(view["obstacle"]["number"], 2);
    assert_says(&view["obstacle"]["fault"], "the game is over");
    assert_eq!(
        view["waiting"],
        json!(["riichi Dee; draw Dee", "Ana tsumo 3 30"])
    );
    assert_eq!(each(&view["entries"], "kind"), "win draw win");
}

#[test]
fn a_hand_that_cannot_be_read_waits_as_it_was_stored() {
    let view = view(game("tenhou-3p", &["2 ron 1 1 30", "4 tsumo 2 30"]), &[]);
    assert_eq!(each(&view["seats"], "name"), "Ana Ben Cy");
    assert_eq!(view["waiting"], json!(["4 tsumo 2 30"]));
    assert_eq!(view["entries"][1], Value::Null);
}

#[test]
fn house_rules_take_the_place_of_the_preset() {
    let house_rules = "base = \"majsoul\"\n[table]\nrounds = 1";
    let game = with(
        game("tenhou-3p", &[]),
        json!({ "house_rules": house_rules }),
    );
    let view = view(game, &[]);
    assert_eq!(items(&view["seats"]).len(), 4);
    assert_says(&view["rules"], "majsoul");
}

#[test]
fn a_player_without_a_name_has_a_number() {
    let game = with(
        game("tenhou", &[]),
        json!({ "names": ["", "Ben", " ", "1"] }),
    );
    assert_eq!(
        each(&view(game, &[])["seats"], "name"),
        "Player 1 Ben Player 3 1"
    );
}

#[test]
fn two_players_cannot_have_one_name() {
    let game = with(
        game("tenhou", &[]),
        json!({ "names": ["Ana", "ANA", "Cy", "Dee"] }),
    );
    let request = json!({ "game": game, "riichi": [], "has_needs": false });
    assert_says(&fault(table::view, request), "two players are called");
}
