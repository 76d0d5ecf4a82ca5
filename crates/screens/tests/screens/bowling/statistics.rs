use scorekeep_screens::bowling;
use serde_json::{Value, json};

use super::{saved, typed};
use crate::asking::{assert_says, each, value};

const PERFECT: &str = "X X X X X X X X X XXX";
const NINES: &str = "9- 9- 9- 9- 9- 9- 9- 9- 9- 9-";
const FIVES: &str = "5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/5";

fn statistics(games: &[(&str, &str, &str)]) -> Value {
    let games = games
        .iter()
        .map(|(name, date, game)| saved(name, date, typed("tenpin", game)));
    let request = json!({ "variant": "tenpin", "games": Value::from_iter(games) });
    value(bowling::statistics, request)
}

#[test]
fn a_series_is_one_bowlers_games_of_one_date() {
    let bowlers = statistics(&[
        ("Ben", "2026-03-06", NINES),
        ("Ana", "2026-03-06", PERFECT),
        ("Ana", "2026-03-06", NINES),
        ("Ben", "2026-03-06", FIVES),
        ("Ana", "2026-03-06", FIVES),
        ("Ana", "2026-03-07", PERFECT),
        ("Ana", "2026-03-07", PERFECT),
    ]);
    assert_eq!(each(&bowlers, "name"), "Ana Ben");
    assert_eq!(bowlers[0]["totals"], json!([300, 90, 150, 300, 300]));
    assert_eq!(each(&bowlers, "average"), "228 120");
    assert_says(&bowlers[0]["figures"], "Best series of three 540");
}

#[test]
fn two_spellings_are_one_bowler() {
    let names = ["Zoë O'Neil", "ZOE\u{308}  O’NEIL", "Zoe O'Neil"];
    let bowlers = statistics(&names.map(|name| (name, "2026-03-06", NINES)));
    assert_eq!(each(&bowlers, "name"), "Zoe O'Neil Zoë O'Neil");
    assert_eq!(bowlers[1]["totals"], json!([90, 90]));
    assert_eq!(bowlers[1]["other_spellings"], json!([names[1]]));
}

#[test]
fn one_spare_in_eight_is_13_percent() {
    let bowlers = statistics(&[("Ana", "2026-03-06", "X X 7/ 7- 7- 7- 7- 7- 7- 7-")]);
    assert_says(&bowlers[0]["figures"], "Spares made 13%");
}

#[test]
fn a_series_ends_when_its_bowler_rests_for_three_hours_and_not_at_midnight() {
    let bowlers = statistics(&[
        ("Ana", "2026-03-06 10:00", PERFECT),
        ("Ana", "2026-03-06 10:30", PERFECT),
        ("Ben", "2026-03-06 13:00", NINES),
        ("Ben", "2026-03-06 15:30", NINES),
        ("Ben", "2026-03-06 18:00", NINES),
        ("Ben", "2026-03-06 20:30", NINES),
        ("Ana", "2026-03-06 23:10", PERFECT),
        ("Ana", "2026-03-06 23:45", NINES),
        ("Ana", "2026-03-07 00:20", FIVES),
    ]);
    assert_says(&bowlers[0]["figures"], "Best series of three 540");
}
