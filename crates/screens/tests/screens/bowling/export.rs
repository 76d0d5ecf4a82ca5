use std::ops::ControlFlow;

use scorekeep_bowling::Rules;
use scorekeep_screens::bowling;
use scorekeep_sheets::{Finding, League, Reader};
use serde_json::{Value, json};

use super::{balls, saved, typed};
use crate::asking::{value, words};

fn export(variant: &str, games: Value) -> String {
    words(&value(
        bowling::export,
        json!({ "variant": variant, "games": games }),
    ))
}

/// Each game's bowler and total, as `bowling sheet` reads them.
fn read_back(rules: Rules, file: &str) -> Vec<String> {
    let mut games = Vec::new();
    let read = Reader::under(rules).read(file.as_bytes(), |finding| {
        match finding {
            Finding::Score(entry) => {
                let entry = json!(entry);
                assert_eq!(entry["total"], entry["written"]);
                games.push(words(&json!([entry["bowler"], entry["total"]])));
            }
            Finding::Fault(fault) => panic!("{}", fault.error),
            _ => {}
        }
        ControlFlow::Continue(())
    });
    read.unwrap();
    games
}

#[test]
fn an_export_reads_back_in_every_variant() {
    let no_tap = Rules::no_tap(9).unwrap();
    for (variant, rules, game, total) in [
        ("tenpin", Rules::TENPIN, "X 7/ 9- X -8 (8)/ F6 X X X81", 167),
        (
            "tenpin",
            Rules::TENPIN,
            "-/ F/ G/ -- -- -- -- -- -- X-/",
            50,
        ),
        (
            "candlepin",
            Rules::CANDLEPIN,
            "X 7/ 531 --X 442 --- --- --- --- X7/",
            84,
        ),
        (
            "fivepin",
            Rules::FIVEPIN,
            "X L-- H/ A22 S-- 10/ --- --- --- XXR",
            148,
        ),
        (
            "current-frame",
            Rules::CURRENT_FRAME,
            "X X X X X X X X 7/ X",
            287,
        ),
        ("no-tap-9", no_tap, "9 9 9 9 9 9 9 9 9 99X", 300),
    ] {
        let file = export(
            variant,
            json!([saved("Ana", "2026-03-06", typed(variant, game))]),
        );
        assert_eq!(read_back(rules, &file), [format!("Ana {total}")], "{game}");
    }
}

#[test]
fn no_cell_looks_like_a_date_or_a_negative_number() {
    let game = balls(&format!("(8)_7-10 1_7 7 / {}", "X ".repeat(10)));
    let file = export("tenpin", json!([saved("Ana", "2026-03-06", game)]));
    let (header, row) = file.split_once('\n').unwrap();
    assert!(header.starts_with("Bowler,Date,Score,Frame1Ball1,Frame1Ball2,Frame2Ball1,"));
    assert!(header.ends_with(",Frame10Ball3Pins,Session,Game No,In person"));
    assert!(
        row.starts_with("Ana,2026-03-06,269,S8,1,7,3,10,,10,"),
        "{row}"
    );
    assert!(row.contains(",10,10,10,7-10,7,,"), "{row}");
}

#[test]
fn odd_names_survive_and_none_becomes_a_formula() {
    let names = [
        "Zoë \"Z\", Jr",
        "=1+1",
        "Average Joe",
        "Bowler",
        "300",
        "#1 Dad",
    ];
    let games = names.map(|name| saved(name, "2026-03-06", balls(&"X ".repeat(12))));
    let file = export("tenpin", json!(games));
    assert!(file.starts_with('\u{FEFF}'));
    assert!(file.contains("\n'=1+1,"));
    let expected = names.map(|name| format!("{name} 300"));
    assert_eq!(read_back(Rules::TENPIN, &file), expected);
}

/// The bowlers of a file, as `bowling stats` reads them.
fn league_of(file: &str) -> League {
    let mut league = League::default();
    let read = Reader::default().read(file.as_bytes(), |finding| {
        if let Finding::Score(entry) = finding {
            league.add(entry);
        }
        ControlFlow::Continue(())
    });
    read.unwrap();
    league
}

#[test]
fn a_name_that_means_something_else_in_a_sheet_keeps_its_games() {
    let names = "Blind,Vacant,absent,Blind 2,Ciego,Total,Team,Average,Handicap,Bowler,Date,Week 3";
    for name in names.split(',') {
        for (game, total) in [
            ("X ".repeat(12), 300),
            ("1 2 ".repeat(10), 30),
            ("- ".repeat(20), 0),
        ] {
            let games = ["Ana", name].map(|name| saved(name, "2026-03-06", balls(&game)));
            let file = export("tenpin", json!(games));
            assert_eq!(
                read_back(Rules::TENPIN, &file)[1],
                format!("{name} {total}")
            );
            let league = league_of(&file);
            assert_eq!(league.bowlers()[1].stats().average(), Some(total), "{name}");
        }
    }
}

#[test]
fn the_command_too_keeps_a_morning_from_an_evening() {
    let games = [
        ("10:00", "X"),
        ("19:00", "X"),
        ("19:30", "X"),
        ("20:00", "-"),
    ];
    let games = games.map(|(time, mark)| {
        let marks = format!("{mark} ").repeat(if mark == "X" { 12 } else { 20 });
        saved("Ana", &format!("2026-03-06 {time}"), balls(&marks))
    });
    let league = league_of(&export("tenpin", json!(games)));
    assert_eq!(league.bowlers()[0].stats().best_series(), Some(600));
}

#[test]
fn games_that_are_alike_all_count() {
    let game = saved("Ana", "2026-03-06", balls(&"9 - ".repeat(10)));
    let league = league_of(&export("tenpin", json!(vec![game; 30])));
    assert_eq!(league.bowlers()[0].stats().games(), 30);
}
