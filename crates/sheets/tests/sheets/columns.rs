//! Every column is read, known to be harmless, or reported. `|` ends a row.

use scorekeep_sheets::Reader;

use crate::{Found, read};

fn found(strict: bool, file: &str) -> Found {
    read(Reader::default().strict(strict), file.replace('|', "\n"))
}

#[test]
fn absence_is_read_under_any_header_that_holds_a_word_for_it() {
    let headers = "is_blind IsBlind isblind BLIND? Absentee was-absent Blind(Y/N) Abwesend es_ausente 欠席者 is_vacant";
    for header in headers.split(' ') {
        for (no, yes) in [
            ("false", "true"),
            ("0", "1"),
            ("0.0", "1.0"),
            ("", "x"),
            ("FALSCH", "WAHR"),
            ("Present", "Absent"),
        ] {
            let file = format!("Name,Score,{header}|Ana,150,{no}|Ana,120,{yes}");
            let found = found(true, &file);
            assert_eq!(
                (&*found.games.join(", "), &*found.faults),
                ("Ana 150", ""),
                "{file}"
            );
            assert!(!found.notes.contains(header), "{found:?}");
        }
    }
}

#[test]
fn what_is_read_or_harmless_needs_no_note() {
    for (file, games, others) in [
        (
            "Name,Score,Status|Ana,150,Regular|Ana,120,Blind|Ana,0,ABSENT|Ana,,Vacant",
            "Ana 150",
            "Ana Absent, Ana Absent, Ana Vacant",
        ),
        (
            "Name,G1,G2,ScoreType|Ana,150,160,Sub|Ben,,,absentee",
            "Ana 150, Ana 160",
            "Ben Absent, Ben Absent",
        ),
        (
            "Name,G1,G1 Blind,G2,Game 2 blind|Ana,150,no,140,yes|Ben,,yes,160,",
            "Ana 150, Ben 160",
            "Ana Absent, Ben Absent",
        ),
        ("Name,Score,OpponentName|Ana,150,Blind", "Ana 150", ""),
        ("Name,Score,Notes|Baker,150,Baker", "Baker 150", ""),
        (
            "Game ID,Name,Oil pattern,Score,Strikes,Total with handicap,Avg|7,Ana,House,150,3,190,150",
            "Ana 150",
            "",
        ),
    ] {
        let found = found(true, file);
        assert_eq!(
            (
                &*found.games.join(", "),
                &*found.others.join(", "),
                &*found.faults
            ),
            (games, others, ""),
            "{file}"
        );
        assert!(
            found.notes.lines().all(|note| note.starts_with("skipped")),
            "{found:?}"
        );
    }
}

#[test]
fn any_other_column_gets_one_note() {
    let headers = "Adjustment,Forfeit,Penalty Points,Forfeit Notes,Entering,Book Avg,Blind Score,Not absent,Games Absent,Scratch,Korrektur,Zorp";
    for header in headers.split(',') {
        let found = found(
            true,
            &format!("Name,Score,{header}|Ana,150,1|Name,Score,{header}|Ben,160,1"),
        );
        assert_eq!(found.games, ["Ana 150", "Ben 160"], "{header}");
        assert_eq!(
            found.notes.matches(header).count(),
            1,
            "{header}: {found:?}"
        );
    }
    for (file, words) in [
        (
            "Name,G1,G2,,Total|Ana,150,160,170,|Ben,150,160,170,",
            "column D has no header",
        ),
        (
            "Name,Score,Status|Ana,150,DNF|Ana,160,DNF",
            "`DNF` is not known",
        ),
        ("Name,Game,G2|Ana,150,160", "`Game` is ignored"),
        (
            "Name,G1,G2,Games,Total|Ana,150,160,2,310",
            "`Games` is ignored",
        ),
    ] {
        let found = found(true, file);
        assert_eq!(found.notes.matches(words).count(), 1, "{found:?}");
    }
}

#[test]
fn a_doubt_is_a_note_and_strictly_a_fault() {
    for (file, games, words) in [
        (
            "Name,Game 1,Gmae 2|Ana,150,160",
            "Ana 150",
            "`Gmae 2` is not read, but its header may be a slip for `game2`",
        ),
        ("Name,Score,Enterng|Ana,150,140", "Ana 150", "`entering`"),
        ("Name,Score,Blnd|Ana,150,yes", "Ana 150", "`blind`"),
        ("Name,Score,Weke|Ana,150,1", "Ana 150", "`week`"),
        (
            "Name,Score,Notes|Ana,150,|Ana,140,absent",
            "Ana 150",
            "did not bowl",
        ),
        (
            "Name,Score,Notes|Ana,150,blind - ill",
            "Ana 150",
            "but its games are counted",
        ),
        (
            "Name,Score,Notes|Ana,150,Forfeit",
            "Ana 150",
            "but its games are counted",
        ),
        (
            "Name,Score,Absence reason|Ana,150,ill",
            "Ana 150",
            "neither yes nor no",
        ),
        (
            "Name,G1,G2,Total,Scratch Series|Ana,150,150,380,0|Ben,90,95,265,185",
            "Ben 90, Ben 95",
            "night not bowled",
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
fn a_slip_in_a_rosters_header_is_strictly_a_fault() {
    let found = read(
        Reader::default().for_league().strict(true),
        "Team,Bowler,Enterng\nOwls,Ana,150\n",
    );
    assert!(
        found.faults.starts_with("cell C1") && found.faults.contains("`entering`"),
        "{found:?}"
    );
}

#[test]
fn an_error_value_is_a_fault_in_any_column_that_is_read() {
    for (file, cell) in [
        ("Name,Score|#N/A,150", "A2"),
        ("Name,Team,Score|Ana,#BEZUG!,150", "B2"),
        ("Name,Date,Score|Ana,Err:502,150", "B2"),
        ("Name,G1,Hdcp,Total|Ana,150,#DIV/0!,150", "C2"),
        ("#REF!,X,7/,9-,X,-8,8/,-6,X,X,X81", "A1"),
    ] {
        let found = found(false, file);
        assert!(
            found.games.is_empty() && found.faults.starts_with(&format!("cell {cell}")),
            "{found:?}"
        );
    }
    let found = found(
        true,
        "Name,Score,Avg,Entering|Ana,150,#DIV/0!,#N/A|Average,#DIV/0!,,",
    );
    assert_eq!((&*found.games.join(", "), &*found.faults), ("Ana 150", ""));
}

#[test]
fn a_count_of_games_beside_pins_or_an_average_makes_a_summary() {
    for header in [
        "Games,Hi Game,Pinfall,Frames",
        "GP,Score,Avg,Rank",
        "Games,Avg,Game 1,Game 2",
        "Games,Game,Pins,Rank",
        "# of games,Total Score,Rank,Place",
        "Spiele,Schnitt,Week 1,Week 2",
    ] {
        let found = found(false, &format!("Name,{header}|Ana,1,150,150,10"));
        assert!(
            found.games.is_empty() && found.faults.contains("standings"),
            "{header}: {found:?}"
        );
    }
}

#[test]
fn a_row_that_sums_up_others_is_skipped() {
    let frames =
        "Name,Event,Games,1,2,3,4,5,6,7,8,9,10,Total|Ana,Singles,1,X,7/,9-,X,-8,8/,-6,X,X,X81,167";
    for file in [
        format!("{frames}|Ana,All Events,,,,,,,,,,,,167"),
        format!("{frames}|Ana,Overall,9,,,,,,,,,,,1500"),
        "Name,Score|Ana,167|All-Events,167|Ana (All Events),167".into(),
        "Name,Games,Score|Ana,1,167|Ana,2,290".into(),
        "Name,Notes,Score|Ana,,167|Ana,Total,167".into(),
    ] {
        let found = found(true, &file);
        assert_eq!(
            (&*found.games.join(", "), &*found.faults),
            ("Ana 167", ""),
            "{file}"
        );
        assert!(found.notes.contains("(summary)"), "{found:?}");
    }
}
