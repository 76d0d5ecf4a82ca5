//! `scorekeep riichi review`.

use serde_json::{Value, json};

use crate::{assert_fits_a_terminal, assert_refuses, run};

/// Ana could be ready, but throws the 5s that she has just drawn, and Ben wins on it.
const LOG: &str = r#"{"name": ["Ana", "<b>Ben\u001b[2J", "Cy", "Dee"], "log": [[
    [0, 0, 0], [25000, 25000, 25000, 25000], [41], [],
    [12, 13, 14, 15, 16, 17, 22, 22, 23, 24, 36, 37, 43], [35], [60],
    [12, 13, 14, 15, 16, 17, 22, 22, 23, 24, 25, 36, 37], [], [],
    [11, 11, 18, 18, 19, 21, 21, 28, 28, 29, 31, 31, 39], [], [],
    [19, 19, 29, 29, 39, 39, 41, 41, 46, 46, 47, 47, 33], [], [],
    ["和了", [-2000, 2000, 0, 0], [1, 0, 1]]]]}"#;

#[test]
fn a_slip_has_its_hand_the_better_tile_and_its_cost() {
    let ran = run("riichi review --player ana --json", LOG);
    let mut review: Value = serde_json::from_str(&ran.output).unwrap();
    let cost = review["slips"][0]["cost"].take().as_f64().unwrap();
    let slip = json!({"round": "E1", "honba": 0, "turn": 1, "hand": "234567m2234p67s3z5s", "tile": "5s", "better": "3z", "kind": "points", "cost": null});
    assert_eq!(
        review,
        json!({"player": "Ana", "discards": 1, "judged": 1, "slips": [slip]})
    );

    let odds = run(
        "riichi odds 234567m2234p67s3z5s --seat east --dora 1z --json",
        "",
    );
    let odds: Value = serde_json::from_str(&odds.output).unwrap();
    let points = |tile: &str| {
        let mut discards = odds["discards"].as_array().unwrap().iter();
        discards.find(|each| each["tile"] == tile).unwrap()["points"]
            .as_f64()
            .unwrap()
    };
    assert!((cost - (points("3z") - points("5s"))).abs() < 1e-6);
    let said = format!("Threw 5s; 3z was better by {cost:.0} points.");
    assert!(
        run("riichi review --player Ana", LOG)
            .output
            .contains(&said)
    );
}

#[test]
fn without_a_player_it_sums_up_everyone() {
    assert_eq!(run("riichi review --json", LOG).output.lines().count(), 4);
    let text = run("riichi review", LOG).output;
    assert!(
        text.contains("Points lost") && text.contains("Ana, E1, turn 1"),
        "{text}"
    );
    assert_fits_a_terminal("riichi review --explain", LOG);
}

#[test]
fn the_page_has_a_step_for_each_turn_and_keeps_names_as_text() {
    let page = run("riichi review --player Ana --html", LOG).output;
    assert_eq!(page.matches("type=\"radio\"").count(), 2);
    assert!(page.contains("&lt;b&gt;Ben") && !page.contains("<b>Ben") && !page.contains("<script"));
}

#[test]
fn a_bad_log_gets_its_place_and_no_review() {
    let overpaid = LOG.replace("2000", "3900");
    assert_refuses(
        "riichi review",
        &overpaid,
        "",
        &["E1, event 3", "line 7", "-3900", "-2000"],
    );
    assert_refuses(
        "riichi review --rules wrc-2025",
        LOG,
        "",
        &["the wrc-2025 rules"],
    );
    assert_refuses(
        "riichi review",
        "players Ana, Ben, Cy, Dee",
        "",
        &["not a game's log"],
    );
    assert_refuses("riichi review", "", "", &["not a game's log"]);
    assert_refuses(
        "riichi review",
        " ".repeat(9 << 20),
        "",
        &["larger than 8 MiB"],
    );
}

#[test]
fn what_a_review_can_not_use_is_wrong_usage() {
    for (options, words) in [
        ("--player Anna", "did you mean `Ana`?"),
        ("--dora 1m", "takes no --dora"),
        ("--keep-going", "takes no --keep-going"),
        ("--html --json", "choose one"),
        ("no-such-file.json", "can't read"),
    ] {
        let ran = run(&format!("riichi review {options}"), LOG);
        assert!(ran.status == 2 && ran.errors.contains(words), "{ran:?}");
    }
}
