//! One small file for each thing that is read, assumed or refused. `|` ends a row.

use std::ops::ControlFlow;

use scorekeep_sheets::{Finding, Kind, Reader};

use crate::{Found, read};

const FRAMES: &str = "Name,1,2,3,4,5,6,7,8,9,10";
const GAME: &str = "X,7/,9-,X,-8,8/,-6,X,X,X81";
const RUNNING: &str = "20,39,48,66,74,84,90,120,148,167";

fn found(strict: bool, file: &str) -> Found {
    let file = file
        .replace("FRAMES", FRAMES)
        .replace("GAME", GAME)
        .replace("RUNNING", RUNNING);
    read(Reader::default().strict(strict), file.replace('|', "\n"))
}

#[test]
fn what_is_certain_is_read_even_strictly() {
    for (file, games) in [
        ("FRAMES|Ana,GAME|FRAMES|Ben,GAME", "Ana 167, Ben 167"),
        ("FRAMES|Ana,GAME|,RUNNING|Total,GAME", "Ana 167, Total 167"),
        ("FRAMES|Ana,10,7/,9-,X,-8,8/,-6,X,X,X81|,RUNNING", "Ana 167"),
        (
            "Name,1st,2nd,Series|Ana,150,160,310|Ben,a140,i170,310|,290,330,620",
            "Ana 150, Ana 160",
        ),
        (
            "Name,Week 1,Week 2|Ana,150,-|Vacant 2,120,120|High game,150,120",
            "Ana 150",
        ),
        (",Game,,|Name,1,2,Total|Ana,150,160,310", "Ana 150, Ana 160"),
        (
            "Name,Score,,Name,Score|Ana,150,,Ben,160|,,,Cy,170",
            "Ana 150, Ben 160, Cy 170",
        ),
        (
            "Name,Score|Ana,150||Name,Games,Pins,Avg|Ana,1,150,150||Score,Name|160,Ben",
            "Ana 150, Ben 160",
        ),
        ("Name,Score|Ana,150|Team,150|Printed; page 1", "Ana 150"),
        ("Name,G1,G2|Ana,1.5E2,1.61e+02", "Ana 150, Ana 161"),
        ("Name,Game,Hdcp,Total|Ana,150,40,190", "Ana 150"),
        (
            "Prénom;Nom;Partie 1;Partie 2|Zoé;Roy;150;160",
            "Zoé Roy 150, Zoé Roy 160",
        ),
        (
            "Spieler;Spiel 1;Gesamt|Jörg;150;150|Schnitt;150;",
            "Jörg 150",
        ),
        (
            "氏名,第1ゲーム,2G,合計|前田,150,160,310|合計,150,160,310",
            "前田 150, 前田 160",
        ),
        ("\"Bowler|Name\";\"Total|Score\"|Ana;150", "Ana 150"),
        (
            "Name,Score,Blind|Ana,150,no|Ben,140,yes|Cy,absent,",
            "Ana 150",
        ),
        (
            "Name,Score|สมศักดิ์,150|Ana \u{200B} Reyes,160",
            "สมศักดิ์ 150, Ana Reyes 160",
        ),
    ] {
        let found = found(true, file);
        assert_eq!(
            (&*found.games.join(", "), &*found.faults),
            (games, ""),
            "{file}"
        );
    }
}

#[test]
fn an_assumption_is_a_note_and_strictly_a_fault() {
    for (file, games, words) in [
        (
            "Name,Score|Ana,150|,160",
            "Ana 150, Ana 160",
            "taken for `Ana`",
        ),
        ("Name,G1,G2|Ana,150,0", "Ana 150", "not bowled"),
        ("Kuka,Score|Ana,150", " 150", "column A may hold names"),
        (
            "Week,Name,G1,G2|1,Al,99,98|1,Al,99,98",
            "Al 99, Al 98, Al 99, Al 98",
            "repeats",
        ),
        (
            "FRAMES|Ana,GAME|,20,39,49,67,75,85,91,121,149,168",
            "Ana 167",
            "wrong in frame 3",
        ),
    ] {
        let (lenient, strict) = (found(false, file), found(true, file));
        assert_eq!(lenient.games.join(", "), games, "{file}");
        assert!(
            lenient.notes.contains(words) && strict.faults.contains(words),
            "{lenient:?} {strict:?}"
        );
    }
}

#[test]
fn what_could_go_either_way_is_a_fault() {
    for (file, games, words) in [
        ("Name,Series|Ana,290", "", "can't be told"),
        (
            "Name,Eka,Toka,Total|Ana,90,95,185",
            "",
            "cell D2: 185 is the sum of columns B, C",
        ),
        ("Kuka,Rata,Peli,Tulos|Ana,1,2,45", "", "can't be told"),
        ("Name,Frame,Score|Ana,1,20", "", "one frame"),
        ("Name,Avg,Total|Ana,95,285", "", "standings"),
        ("Name,Score|Ana,1.505E2", "", "not a score"),
        ("Name,Score|Ana,0.150", "", "not a score"),
        ("Name,Score,Score|Ana,150,160", "", "columns B and C"),
        (
            "Name,Score,Note|Ana,150,\"oh|Ben,160,|Cy,170,\"ah\"",
            "Ben 160, Cy 170",
            "quote",
        ),
        ("Name,Score,Blind|Ana,150,maybe", "", "cell C2"),
    ] {
        let found = found(false, file);
        assert!(
            found.games.join(", ") == games && found.faults.contains(words),
            "{file}: {found:?}"
        );
    }
}

#[test]
fn an_encoding_that_is_guessed_is_named_once() {
    let found = read(
        Reader::default(),
        b"Name,Score\nRen\xE9e O\x92Neil,150\nJos\xE9,160\n",
    );
    assert_eq!(found.games, ["Renée O’Neil 150", "José 160"]);
    assert_eq!(found.notes.matches("windows-1252").count(), 1);
}

#[test]
fn letters_that_the_encoding_lacks_get_a_note() {
    let reader = Reader::default().encoding("utf-8".parse().ok());
    let found = read(reader, b"Name,Score\nRen\xE9e,150\nJos\xE9,160\n");
    assert_eq!(found.notes.matches("are lost").count(), 1);
}

#[test]
fn a_row_that_is_too_long_is_not_swallowed_by_a_quote() {
    let file = format!("Name,Score|Ana,\"150|Ben,160|{}|Cy,170", "a".repeat(70_000));
    let found = found(false, &file);
    assert_eq!(found.games, ["Ben 160", "Cy 170"]);
    assert!(found.faults.contains("quote") && found.faults.contains("longer than"));
}

#[test]
fn a_score_comes_with_its_kind_team_week_and_lane() {
    let file = "Week 3\nTeam,Lane,Name,G1,G2,G3,G4,G5\nOwls,7,Ana,150,a140,v120,i173,-\n";
    let mut scores = Vec::new();
    let read = Reader::default().read(file.as_bytes(), |finding| {
        if let Finding::Score(entry) = finding {
            assert_eq!([entry.team, entry.week, entry.lane], ["Owls", "3", "7"]);
            scores.push((entry.number, entry.kind, entry.total));
        }
        ControlFlow::Continue(())
    });
    read.unwrap();
    assert_eq!(
        scores,
        [
            (1, Kind::Bowled, Some(150)),
            (2, Kind::Absent, Some(140)),
            (3, Kind::Vacant, Some(120)),
            (4, Kind::TeamOnly, Some(173)),
            (5, Kind::NotBowled, None)
        ]
    );
}
