//! Which games are one bowler's, one series, or the same game twice. `|` ends a row.

use std::ops::ControlFlow;

use scorekeep_sheets::{Finding, League, Reader};

const GAME: &str = "X 7/ 9- X -8 8/ -6 X X X81";

/// The files' bowlers, and all notes.
fn league(files: &[&str]) -> (League, String) {
    let (mut reader, mut league, mut notes) = (Reader::default(), League::default(), Vec::new());
    for file in files {
        let file = file.replace('|', "\n").replace("GAME", GAME);
        let read = reader.read(file.as_bytes(), |finding| {
            match finding {
                Finding::Score(entry) => league.add(entry),
                Finding::Note(note) => notes.push(note.message),
                Finding::Fault(fault) => panic!("{file}: {}", fault.error),
                _ => {}
            }
            ControlFlow::Continue(())
        });
        read.unwrap();
    }
    notes.extend(league.notes());
    (league, notes.join("\n"))
}

fn pins(league: &League) -> String {
    let bowlers = league.bowlers().iter();
    Vec::from_iter(bowlers.map(|each| format!("{} {}", each.name(), each.stats().pins())))
        .join(", ")
}

#[test]
fn a_series_never_crosses_a_night() {
    // Across the two nights, three games would make 630.
    for (header, cells) in [
        ("Game", "1,2,3,1,2,3"),
        ("Game No.", "3,2,1,3,2,1"),
        ("GameNumber", "G4,G5,G6,G1,G2,G3"),
        ("Season", "2025,2025,2025,2026,2026,2026"),
        ("Event", "Doubles,Doubles,Doubles,Singles,Singles,Singles"),
        ("Week", "1,,,2,,"),
        ("Date", "3/4 7:00,3/4 7:30,Wed 3/4,3/11,3/11,3/11"),
    ] {
        let games = cells.split(',').zip([100, 200, 210, 220, 100, 100]);
        let rows = String::from_iter(games.map(|(cell, score)| format!("|Ana,{cell},{score}")));
        let (league, _) = league(&[&format!("Name,{header},Score{rows}")]);
        assert_eq!(
            league.bowlers()[0].stats().best_series(),
            Some(510),
            "{header}"
        );
    }
}

#[test]
fn titles_dates_above_and_files_end_a_series_too() {
    for files in [
        &["Fall 2025|Name,Score|Ana,200|Ana,210|Spring 2026|Name,Score|Ana,220"][..],
        &["Name,Score|Ana,200|Ana,210|Season 2|Ana,220"],
        &["Date,Name,Score|3/4,Ben,90|,Ana,200|,Ana,210|3/11,Ben,80|,Ana,220"],
        &["Name,Game,Marks|Ana,1,GAME|Ana,2,GAME|Ana,1,X X X X X X X X X XXX"],
        &["Ana,2026-03-04,GAME|Ana,2026-03-04,X X X X X X X X X XXX|Ana,2026-03-11,GAME"],
        &[
            "Week,Name,Score|1,Ana,200|1,Ana,210",
            "Week,Name,Score|1,Ana,220",
        ],
    ] {
        let (league, _) = league(files);
        let ana = league.bowlers().last().unwrap().stats();
        assert_eq!((ana.games(), ana.best_series()), (3, None), "{files:?}");
    }
}

#[test]
fn one_name_on_two_teams_in_one_night_is_two_bowlers() {
    let header = "Week,Team,Name,Score";
    for (rows, bowlers) in [
        (
            "1,Owls,Sam,150|1,Owls,Al,90|1,Bats,sam,200",
            "Sam (Owls) 150, Al 90, Sam (Bats) 200",
        ),
        (
            "1,Owls,Sam,150|2,Bats,Sam,200|3,OWLS,Sam,100|3,Bats,Sam,110",
            "Sam (Owls) 250, Sam (Bats) 310",
        ),
        (
            "1,Owls,Sam,150|2,Owls,Sam,100|1,Bats,Sam,200",
            "Sam (Owls) 250, Sam (Bats) 200",
        ),
        (
            "1,Owls,Al,90|1,,Sam,150|1,Bats,Bo,80|1,,Sam,200",
            "Al 90, Sam (Owls) 150, Bo 80, Sam (Bats) 200",
        ),
        ("1,Owls,Sam,150|2,Bats,Sam,200|3,,Sam,100", "Sam 450"),
    ] {
        let (league, notes) = league(&[&format!("{header}|{rows}")]);
        assert_eq!(pins(&league), bowlers);
        assert_eq!(notes.contains("`Sam`"), bowlers.contains('('), "{notes}");
    }
}

#[test]
fn a_repeated_row_with_balls_counts_once() {
    let perfect = "Week,Name,Game|1,Ana,XXXXXXXXXXXX";
    for (files, bowlers, is_noted) in [
        (
            [
                "Week,Name,Game|1,Ana,GAME",
                "Game;Name;Week|10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1;ANA;1",
            ],
            "Ana 167",
            true,
        ),
        (
            ["Week,Name,Game|1,Ana,GAME", "Week,Name,Game|2,Ana,GAME"],
            "Ana 334",
            false,
        ),
        (
            [
                "Week,Name,Game,Marks|1,Ana,1,GAME",
                "Week,Name,Game,Marks|1,Ana,2,GAME",
            ],
            "Ana 334",
            false,
        ),
        (
            [
                "Date,Name,Score|3/4,Ana,150",
                "Date,Name,Score|3/4,Ana,150|3/4,Ana,160",
            ],
            "Ana 460",
            true,
        ),
        ([perfect, perfect], "Ana 600", true),
    ] {
        let (league, notes) = league(&files);
        assert_eq!(
            (&*pins(&league), notes.contains("repeats")),
            (bowlers, is_noted),
            "{files:?}"
        );
    }
}

#[test]
fn a_copy_of_a_file_gets_a_note() {
    let (league, notes) = league(&["Name,Score|Ana,150"; 2]);
    assert_eq!(pins(&league), "Ana 300");
    assert!(notes.contains("the very same games"));
}

#[test]
fn a_baker_game_is_in_nobodys_average() {
    let (league, notes) =
        league(&["Name,Score,Baker game,Type|Ana,150,no,|Ana,200,yes,|Ana,210,,Baker"]);
    assert_eq!(pins(&league), "Ana 150");
    assert!(notes.contains("2 Baker games"), "{notes}");
}

#[test]
fn the_latest_games_come_oldest_first() {
    let rows = String::from_iter((101..=140).map(|score| format!("|Ana,{score}")));
    let (league, _) = league(&[&format!("Name,Score{rows}")]);
    assert!(league.bowlers()[0].latest().eq(123..=140));
}

#[test]
fn a_run_of_repeated_rows_gets_one_note() {
    let file = "Week,Name,G1,G2|1,Ana,150,160|1,Ben,140,130|2,Ana,170,180";
    let (copied, notes) = league(&[file; 2]);
    assert_eq!(pins(&copied), "Ana 1320, Ben 540");
    assert_eq!(
        notes,
        "rows 2 to 4 repeat earlier ones, and all are counted"
    );

    let (_, notes) = league(&[file, &file.replace("140", "141")]);
    assert_eq!(notes.matches("the row repeats").count(), 2);
}

#[test]
fn names_that_look_alike_are_two_with_one_note() {
    for (one, other, notes_due) in [
        ("Hélène", "HELENE", 1),
        ("Jürgen", "Juergen", 1),
        ("Jurgen", "Jürgen", 1),
        ("山田 太郎", "山田太郎", 1),
        ("Jean-Luc", "Jean Luc", 1),
        ("Joe", "Jo", 0),
        ("カク", "ガク", 0),
    ] {
        let (league, notes) = league(&[&format!(
            "Name,Score|{one},100|{other},110|{one},120|{other},130"
        )]);
        assert_eq!(pins(&league), format!("{one} 220, {other} 240"));
        assert_eq!(notes.matches("is much like").count(), notes_due, "{one}");
    }
}
