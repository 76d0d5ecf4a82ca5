use scorekeep_mahjong::riichi::table::{Game, TableRules};
use scorekeep_screens::table;
use serde_json::{Value, json};

use super::game;
use crate::asking::{assert_says, items, value, with, words};

fn night(games: &[Value]) -> Value {
    value(table::night, json!(games))
}

fn among(names: [&str; 4], game: Value) -> Value {
    with(game, json!({ "names": names }))
}

#[test]
fn the_sheet_has_the_players_names() {
    let hands = [
        "abort",
        "chombo 4",
        "nagashi 3; draw",
        "1 ron 2 2 40; 4 ron 2 yakuman pao 3",
    ];
    assert_eq!(
        night(&[game("majsoul", &hands)])["sheet"],
        "players Ana, Ben, Cy, Dee; rules majsoul\n\
         abort\n\
         chombo Dee\n\
         nagashi Cy; draw\n\
         Ana ron Ben 2 40; Dee ron Ben yakuman pao Cy\n"
    );
}

#[test]
fn hands_that_do_not_count_become_comments() {
    let sheet = words(&night(&[game("tenhou", &["2 ron 3 yakuman", "riichi 4; draw 4"])])["sheet"]);
    assert!(sheet.ends_with("\n# riichi Dee; draw Dee\n"), "{sheet}");
    assert_eq!(
        Game::from_sheet(&sheet, &TableRules::TENHOU)
            .unwrap()
            .hands()
            .len(),
        1
    );
}

#[test]
fn a_player_is_summed_across_seats_and_rules() {
    let second = among(
        ["Ben", "Ana", "Cy", ""],
        game("tenhou-3p", &["2 ron 3 mangan", "end"]),
    );
    let night = night(&[game("tenhou", &["2 ron 1 yakuman"]), second]);
    let sums = words(&night["sums"]);
    let ben = sums.lines().find(|row| row.contains("Ben")).unwrap();
    assert!(ben.contains("+62.0"), "{sums}");
    assert_says(
        &night["sheet"],
        "\n\nplayers Ben, Ana, Cy; rules tenhou-3p\n",
    );
}

#[test]
fn two_spellings_are_one_player() {
    let games = [
        ["Zoë", "O'Neil", "Cy", "Dee"],
        ["ZOE\u{308}", "O’Neil", "Cy", "Dee"],
    ];
    let night = night(&games.map(|names| among(names, game("tenhou", &["draw 1", "end"]))));
    assert_eq!(
        items(&night["sums"]["blocks"][0]["content"]["rows"]).len(),
        4
    );
}

#[test]
fn a_night_with_two_sets_of_house_rules_is_one_sheet() {
    let files = [
        "base = 'tenhou'\nopen_tanyao = false",
        "base = 'ema-2025'\n[table]\numa = [25, 5, -10, -20]\nyakitori = 6",
    ];
    let under = |file| with(game("tenhou", &["draw"]), json!({ "house_rules": file }));
    let sheet = words(&night(&files.map(under))["sheet"]);
    let games = Game::all_in(&sheet, &TableRules::M_LEAGUE);
    let rules = Vec::from_iter(games.map(|written| *written.unwrap().game.rules()));
    assert_eq!(
        rules,
        files.map(|file| TableRules::from_toml(file).unwrap())
    );
}

#[test]
fn an_unfinished_game_and_a_likely_slip_get_notes() {
    let over = game("tenhou", &["end"]);
    let slip = among(["Anna", "Ben", "Cy", "Dee"], over.clone());
    let night = night(&[over, slip, game("tenhou", &["draw"])]);
    assert_says(&night["sums"], "over 2 games");
    assert_says(&night["notes"][0], "unfinished at E2");
    assert_says(&night["notes"][1], "`Anna` appears once");
}
