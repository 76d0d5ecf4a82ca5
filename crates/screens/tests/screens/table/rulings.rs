use scorekeep_screens::table;
use serde_json::{Value, json};

use super::{game, view};
use crate::asking::{assert_says, each, value, with};

fn ruled(hands: &[&str], entry: Value) -> Value {
    let request = json!({ "game": game("tenhou", hands), "entry": entry, "later_hands": [] });
    value(table::ruling, request)
}

#[test]
fn a_stored_ruling_opens_as_the_entry_that_writes_it() {
    for line in ["end", "penalty 3 2.5", "scores 51000 30000 20000 -1000"] {
        let entry = view(game("tenhou", &[line]), &[])["rulings"][0].clone();
        assert_eq!(ruled(&[], entry)["ruled"]["line"], line);
    }
}

#[test]
fn scores_are_asked_for_one_by_one_and_must_add_up() {
    let typed = |scores: [&str; 4]| ruled(&[], json!({ "kind": "scores", "scores": scores }));
    assert_eq!(typed(["40000", "", "1", ""])["lacks"], "type Ben's score");
    assert_says(
        &typed(["40000", "30000", "20000", "9000"])["fault"],
        "99000",
    );
    let clean = typed(["40 000", "30,000", "２００００", "10000"]);
    assert_says(&clean["ruled"]["results"], "+50.0");
}

#[test]
fn rulings_stand_among_the_hands_and_a_hand_after_the_end_waits() {
    let view = view(game("tenhou", &["penalty 1 8", "draw", "end", "draw"]), &[]);
    assert_eq!(each(&view["steps"], "title"), "Penalty E1 End");
    assert_eq!(view["obstacle"]["number"], 4);
    assert_eq!(view["seats"][0]["standing"], "1st, +27.0");
}

#[test]
fn typed_points_are_never_taken_for_han() {
    let drafted = |called: &str| {
        let mut entry = view(game("tenhou", &["2 ron 1 1000"]), &[])["entries"][0].clone();
        assert_eq!(entry["wins"][0]["called"], "1000");
        entry["wins"][0]["called"] = called.into();
        let request = json!({ "game": game("tenhou", &[]), "entry": entry, "later_hands": [] });
        value(table::draft, request)
    };
    assert_says(&drafted("39")["lacks"], "type the points");
    assert_eq!(drafted("3900")["settled"]["line"], "2 ron 1 3900");
}

#[test]
fn typed_rules_change_the_games_own_file() {
    let adjusted = |house_rules: &str, typed: Value| {
        let game = with(game("majsoul", &[]), json!({ "house_rules": house_rules }));
        value(table::adjust, json!({ "game": game, "typed": typed }))
    };
    assert_eq!(adjusted("", json!({ "uma": "5-15" }))["house_rules"], "");
    assert_eq!(
        adjusted("", json!({ "uma": "+25, 5, −10, −20", "yakitori": "6" }))["house_rules"],
        "base = \"majsoul\"\n\n[table]\numa = [25, 5, -10, -20]\nyakitori = 6"
    );
    let file = "base = 'tenhou'\nopen_tanyao = false";
    let floating = json!({ "floating_uma": "12 -1 -3 -8 / 8 4 -4 -8 / 8 3 1 -12" });
    assert_says(
        &adjusted(file, floating)["house_rules"],
        "[[12, -1, -3, -8], [8",
    );
    let wrong = adjusted(file, json!({ "uma": "1 2 3 4" }));
    assert_eq!(wrong["house_rules"], file);
    assert_says(&wrong["fields"][0]["fault"], "sums to 0");
}
