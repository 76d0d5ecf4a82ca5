//! The League screen in an untidy season: changed results, matches out of turn, and other sheets.

use scorekeep_screens::league::{self, Importer};
use serde_json::{Value, json};

use crate::asking::{assert_says, each, fault, items, with, words};
use crate::league::{ask, enter, example, review, start_next_week};

/// The review of `stored`, by a page that had the review `before`.
fn review_after(stored: &Value, before: &Value) -> Value {
    ask(league::review, stored, json!({"before": before["results"]}))
}

fn set(stored: &mut Value, field: &str, value: Value) {
    *stored.pointer_mut(field).unwrap() = value;
}

/// Changes the first two line-ups of a week.
fn change_match(stored: &mut Value, week: usize, changes: Value) {
    for at in 0..2 {
        let line_up = &mut stored["weeks"][week - 1]["lineups"][at];
        *line_up = with(line_up.clone(), changes.clone());
    }
}

/// The Owls beat the Bats in each of two weeks, on equal handicaps.
fn singles() -> Value {
    let mut importer = Importer::new(None).unwrap();
    let scores = b"Week,Lane,Team,Bowler,Entering,Score\n1,1,Owls,Ana,150,151\n1,2,Bats,Ben,150,150\n2,1,Owls,Ana,,160\n2,2,Bats,Ben,,150";
    importer
        .read(
            "rules.toml",
            b"handicap = '100%200'\n[points]\ngame = 3",
            "{}",
        )
        .unwrap();
    importer.read("scores.csv", scores, "{}").unwrap();
    let imported: Value = importer.finish(None).parse().unwrap();
    imported["league"].as_str().unwrap().parse().unwrap()
}

const ANAS_FIRST: &str = "/weeks/0/lineups/0/rows/0/1/0";

#[test]
fn an_edit_says_which_results_it_changed() {
    let mut stored = singles();
    let before = review(&stored);
    set(&mut stored, ANAS_FIRST, json!("152"));
    assert_eq!(review_after(&stored, &before)["changed"], Value::Null);

    set(&mut stored, ANAS_FIRST, json!("200"));
    assert_eq!(
        review_after(&stored, &before)["changed"],
        json!({"summary": "Week 2: Owls 4 → 0, Bats 0 → 4", "weeks": []})
    );

    set(&mut stored, ANAS_FIRST, json!("150"));
    set(&mut stored, "/weeks/1/lineups/0/rows/0/1/0", json!("100"));
    assert_eq!(
        review_after(&stored, &before)["changed"],
        json!({
            "summary": "Week 1: Owls 4 → 2, Bats 0 → 2, and 2 more",
            "weeks": ["Week 1: Owls 4 → 2, Bats 0 → 2", "Week 2: Owls 4 → 0, Bats 0 → 4"],
        })
    );
}

#[test]
fn results_are_remembered_through_an_empty_score_or_a_mistake() {
    for meanwhile in ["", "2oo"] {
        let mut stored = singles();
        let before = review(&stored);
        set(&mut stored, ANAS_FIRST, json!(meanwhile));
        let between = review_after(&stored, &before);
        assert_eq!(between["changed"], Value::Null);
        set(&mut stored, ANAS_FIRST, json!("200"));
        assert_says(
            &review_after(&stored, &between)["changed"],
            "Week 2: Owls 4 → 0",
        );
    }
}

#[test]
fn a_new_result_is_no_change_but_a_lost_one_is() {
    let mut stored = singles();
    start_next_week(&mut stored);
    enter(&mut stored, "300");
    let half_way = review(&stored);
    enter(&mut stored, "100");
    let finished = review_after(&stored, &half_way);
    assert_eq!(finished["changed"], Value::Null);

    change_match(&mut stored, 3, json!({"postponed": true}));
    assert_says(&review_after(&stored, &finished)["changed"], "→ no result");
}

#[test]
fn a_match_out_of_turn_is_labelled_and_listed_until_it_counts() {
    let mut stored = example();
    change_match(&mut stored, 3, json!({"postponed": true}));
    let postponed = review(&stored);
    assert_eq!(each(&postponed["meetings"], "label"), "Postponed Postponed");
    assert_eq!(
        each(&postponed["outstanding"], "words"),
        "Week 3: the match of Bats against Foxes is postponed."
    );
    assert_eq!(postponed["whyNoNextWeek"], Value::Null);

    change_match(&mut stored, 3, json!({"postponed": false, "bowled": 3}));
    set(&mut stored, "/weeks/2/lineups/0/rows/0/1/0", json!(""));
    let late = review(&stored);
    assert_says(&late["meetings"][0], "Bowled late, after week 3");
    assert_says(
        &late["outstanding"][0],
        "has 1 score to come, and does not count yet",
    );
    assert_eq!(late["lastWeek"], 3);
}

#[test]
fn a_last_week_that_lacks_teams_says_how_many() {
    let mut stored = example();
    assert_eq!(review(&stored)["missingTeams"], 0);
    stored["weeks"][2]["lineups"]
        .as_array_mut()
        .unwrap()
        .truncate(2);
    assert_eq!(review(&stored)["missingTeams"], 2);
}

#[test]
fn a_bye_is_labelled_and_can_become_a_match() {
    let mut stored = example();
    start_next_week(&mut stored);
    stored["weeks"][3]["lineups"].as_array_mut().unwrap().pop();
    let review = review(&stored);
    assert_says(&review["meetings"][2]["label"], "Bye");
    assert_says(&review["meetings"][0]["places"][0], ", hdcp ");
    assert_eq!(items(&review["unmatched"]).len(), 2);
}

#[test]
fn a_match_that_is_added_to_an_earlier_week_is_late_and_has_its_own_bowlers() {
    let mut stored = example();
    let gone = Vec::from_iter(
        stored["weeks"][1]["lineups"]
            .as_array_mut()
            .unwrap()
            .drain(..2),
    );
    let request = json!({"week": "2", "team": gone[0]["team"], "opponent": gone[1]["team"], "isEarly": false});
    let week = ask(league::with_match, &stored, request.clone());
    assert_eq!(each(&week["lineups"], "lane"), "3 4 1 2");
    assert_eq!(each(&week["lineups"], "bowled"), "3 3");

    // In week 3, a substitute took Edda's place.
    let early = ask(
        league::with_match,
        &stored,
        json!({"week": "5", "team": 2, "opponent": 1, "isEarly": true}),
    );
    let rows = [4, 5, 6].map(|bowler| json!([bowler, ["", "", ""]]));
    assert_eq!(
        early["lineups"][0],
        json!({"team": 2, "lane": "1", "opponent": null, "rows": rows, "bowled": 3})
    );

    for (changes, cause) in [
        (json!({"week": "1"}), "week 1 has"),
        (json!({"week": "3", "isEarly": true}), "4 or later"),
        (json!({"team": 1, "opponent": 1}), "meet itself"),
    ] {
        let request = json!([stored.to_string(), with(request.clone(), changes)]);
        assert_says(&fault(league::about(league::with_match), request), cause);
    }
}

#[test]
fn each_sheet_is_drawn_and_saved_in_each_format() {
    let stored = example();
    for (sheet, phrase) in [
        (json!({"kind": "standings"}), "Standings"),
        (json!({"kind": "recaps"}), "Ana Reyes"),
        (json!({"kind": "record", "bowler": 3}), "269"),
        (json!({"kind": "end"}), "Ana Reyes"),
    ] {
        let request = json!({"week": 3, "sheet": sheet});
        assert_says(
            &ask(league::sheet, &stored, request.clone())["parts"],
            phrase,
        );
        let file = |format| ask(league::sheet_file, &stored, json!([request, format]));
        assert_says(&file("html")["content"], phrase);
        assert!(words(&file("csv")["name"]).ends_with(".csv"));
        assert_eq!(items(&file("xlsx")["content"])[..2], [b'P', b'K']);
    }
}

#[test]
fn a_team_without_a_division_is_not_named_as_the_whole_leagues_winner() {
    let mut stored = singles();
    stored["teams"][0]["division"] = "East".into();
    let end = ask(
        league::sheet,
        &stored,
        json!({"week": 2, "sheet": {"kind": "end"}}),
    );
    assert_says(&end["parts"], "Whole season (no division) Bats");
}

#[test]
fn next_season_starts_from_the_final_averages_under_a_name_of_its_own() {
    let next = ask(league::next_season, &singles(), json!(2));
    let next: Value = next.as_str().unwrap().parse().unwrap();
    assert_eq!(each(&next["bowlers"], "entering"), "155 150");
    assert_eq!(next["rules"]["name"], "Next season");
    assert_eq!(review(&next)["whyNoNextWeek"], Value::Null);

    let forms = json!([{"week": 0, "sheet": {"kind": "recaps"}}, "csv"]);
    let forms = ask(league::sheet_file, &next, forms);
    assert_eq!(forms["name"], "week1.csv");
    assert_says(&forms["content"], "1,1,Owls,Ana,155,45,");
}
