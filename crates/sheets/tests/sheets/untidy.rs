//! A league's untidy nights, as people's files have them.

use std::ops::ControlFlow;

use scorekeep_bowling::league::{Rules, Season, Stake};
use scorekeep_sheets::{Finding, Reader, SeasonFiles};

/// The season and its notes, or the first fault. A `;` ends a row.
fn read(rules: &str, file: &str, strict: bool) -> Result<(Season, String), String> {
    let (mut files, mut notes, mut fault) =
        (SeasonFiles::default().strict(strict), String::new(), None);
    files.start("week1.csv");
    let file = Vec::from_iter(file.split(';').map(str::trim)).join("\n");
    let read = Reader::default()
        .for_league()
        .read(file.as_bytes(), |finding| {
            match files.take(finding) {
                Some(Finding::Fault(found)) => drop(fault.get_or_insert(found.error.to_string())),
                Some(Finding::Note(note)) => notes += &note.message,
                _ => {}
            }
            ControlFlow::Continue(())
        });
    read.unwrap();
    fault.map_or(Ok(()), Err)?;
    let mut all = Rules::default();
    all.handicap = rules.parse().ok();
    let (season, more) = files
        .season(&all, None)
        .map_err(|fault| fault.to_string())?;
    notes.extend(more.iter().map(ToString::to_string));
    Ok((season, notes))
}

/// The games of the last week's teams, and the notes.
#[track_caller]
fn games(file: &str) -> (Vec<Vec<i64>>, String) {
    let (season, notes) = read("", file, false).unwrap();
    let teams = season
        .last_week()
        .matches
        .iter()
        .flat_map(|played| &played.teams);
    let games = teams.map(|team| {
        (0..team.games.len())
            .map(|game| team.pins(Stake::game(game)))
            .collect()
    });
    (games.collect(), notes)
}

#[test]
fn a_change_reads_alike_in_every_layout() {
    let in_columns = ["", "-", "0"].map(|none| {
        format!("Team,Bowler,G1,G2,G3; Owls,Ana,101,102,{none}; Owls,Ben,200,200,200; Owls,Cy,{none},{none},103")
    });
    let in_rows = [
        "Team,Bowler,Game,Score; Owls,Ana,1,101; Owls,Ben,1,200; Owls,Ana,2,102; Owls,Ben,2,200; Owls,Cy,3,103; Owls,Ben,3,200",
        "Team,Bowler,Game,Score; Owls,Cy,6,103; Owls,Ana,5,102; Owls,Ana,4,101; Owls,Ben,4,200; Owls,Ben,5,200; Owls,Ben,6,200",
        "Team,Bowler,Game,Score; Owls,Ana,1,101; Owls,Ana,2,102; Owls,Ana,3,; Owls,Ben,1,200; Owls,Ben,2,200; Owls,Ben,3,200; Owls,Cy,1,-; Owls,Cy,3,103",
    ];
    for file in in_columns.iter().map(String::as_str).chain(in_rows) {
        assert_eq!(games(file).0, [[301, 302, 303]], "{file}");
    }
}

#[test]
fn a_change_among_games_without_numbers_is_only_likely() {
    let file = "Team,Bowler,Score; Owls,Ana,101; Owls,Ana,102; Owls,Ben,200; Owls,Ben,201; Owls,Ben,202; Owls,Cy,103";
    let (pins, notes) = games(file);
    assert_eq!(pins, [[301, 303, 305]]);
    assert!(
        notes.contains("row 7: the games have no numbers"),
        "{notes}"
    );
    assert!(read("", file, true).is_err());
}

#[test]
fn a_handicap_reads_as_people_write_it() {
    for (cell, pins) in [
        ("40", 140),
        ("+40", 140),
        ("40.9", 140),
        ("-4", 96),
        ("-", 100),
    ] {
        assert_eq!(
            games(&format!("Team,Bowler,Hdcp,Score; Owls,Ana,{cell},100")).0,
            [[pins]]
        );
    }
    let (pins, notes) =
        games("Team,Bowler,G1,G2,Hdcp,Total; Owls,Ana,a100,110,80,290; Owls,Ben,100,110,10,230");
    assert_eq!(pins, [[250, 270]]);
    assert!(notes.contains("for the whole series"), "{notes}");
    for rows in [
        "Owls,Ben,150,a,a,81,361; Owls,Ana,150,100,110,80,290",
        "Owls,Ana,150,100,110,80,290; Owls,Ben,150,a,a,81,",
    ] {
        let file = format!("Team,Bowler,Entering,G1,G2,Hdcp,Total; {rows}");
        assert_eq!(games(&file).0, [[320, 330]]);
    }
    let wrong = "Team,Bowler,Entering,Hdcp,Score; Owls,Ana,120,95,120";
    assert!(
        read("90%220", wrong, true)
            .unwrap_err()
            .contains("row 2: the handicap of `Ana`")
    );
}

#[test]
fn a_forfeit_reads_as_people_write_it() {
    let with = |rows: &str| {
        games(&format!(
            "Lane,Team,Bowler,Score,Forfeit; 1,Owls,Ana,150,no; {rows}"
        ))
    };
    for yes in ["Y", "yes", "x", "TRUE", "1", "F", "Forfeit"] {
        assert_eq!(
            with(&format!("2,Bats,Ben,160,{yes}")),
            (vec![vec![150], vec![0]], String::new())
        );
    }
    for rows in [
        "2,Bats,Ben,,yes",
        "2,Bats,,,yes",
        "2,Bats,Ben,160,; 2,Bats,,,yes",
    ] {
        assert_eq!(with(rows).0, [[150], [0]], "{rows}");
    }
    assert_eq!(with("2,Bats,Ben,160,FALSE").0, [[150], [160]]);
}

#[test]
fn a_cell_that_cannot_be_read_is_refused() {
    for (column, cell, words) in [
        ("Hdcp", "4o", "cell D2: `4o` is not a handicap"),
        ("Forfeit", "maybe", "cell D2: `maybe` is neither yes nor no"),
        ("Bowled", "2026-10-06", "is not a week"),
        ("Bowled", "-1", "is not a week"),
        ("Division", "#N/A", "the error of a formula"),
    ] {
        let fault = read(
            "",
            &format!("Team,Bowler,Score,{column}; Owls,Ana,150,{cell}"),
            false,
        )
        .unwrap_err();
        assert!(fault.contains(words), "{fault}");
    }
    let two = "Team,Bowler,Game,Hdcp,Score; Owls,Ana,1,40,150; Owls,Ana,2,41,160";
    assert!(
        read("", two, false)
            .unwrap_err()
            .contains("row 3: this game has another handicap")
    );
}

/// The weeks of one team's nights, each with the week after which it was bowled, and the notes.
fn nights(dates: &[(&str, &str)], team: char) -> (Vec<(u16, Option<u16>)>, String) {
    let rows = dates.iter().flat_map(|(date, teams)| {
        (1..)
            .zip(teams.chars())
            .map(move |(lane, team)| format!("; {date},{lane},{team},Name {team},150"))
    });
    let (season, notes) = read(
        "",
        &format!("Date,Lane,Team,Bowler,Score{}", String::from_iter(rows)),
        false,
    )
    .unwrap();
    let nights = season.history(&format!("Name {team}")).into_iter();
    (
        nights.map(|night| (night.week, night.bowled)).collect(),
        notes,
    )
}

#[test]
fn a_date_joins_the_nearest_week_in_which_none_of_its_teams_bowled() {
    let with = |late| {
        let dates = [
            ("2027-02-16", "PQRS"),
            ("2027-02-23", "PQRSTU"),
            ("2027-03-02", "PQRS"),
            (late, "TU"),
        ];
        nights(&dates, 'T')
    };
    assert_eq!(with("2027-02-10").0, [(1, Some(0)), (2, None)]);
    assert_eq!(with("2027-02-22").0, [(1, Some(1)), (2, None)]);
    let (weeks, notes) = with("2027-02-24");
    assert_eq!(weeks, [(2, None), (3, Some(2))]);
    assert!(
        notes.contains("`2027-02-24` is taken for part of week 3"),
        "{notes}"
    );
    let alone = nights(&[("2027-02-16", "PQTU"), ("2027-02-23", "TU")], 'T');
    assert!(alone.0 == [(1, None), (2, None)] && !alone.1.contains("of its own"));
    let (_, notes) = nights(&[("2027-02-16", "PQTU"), ("2027-02-20", "TU")], 'T');
    assert!(
        notes.contains("a week 2 of its own; if it is an early match"),
        "{notes}"
    );
}

#[test]
fn beside_week_numbers_only_a_bowled_column_makes_a_match_late() {
    let with = |bowled: &str| {
        let file = format!(
            "Week,Date,Team,Bowler,Score,Bowled; 1,2026-09-20,Owls,Ana,100,{bowled}; 2,2026-09-08,Owls,Ana,200,"
        );
        let (season, notes) = read("", &file, false).unwrap();
        (
            season.history("Ana")[0].average.value,
            notes.contains("a Bowled column"),
        )
    };
    assert_eq!(
        ["", "2", "after week 2"].map(with),
        [(100, true), (200, false), (200, false)]
    );
}

#[test]
fn divisions_groups_and_leavers_may_stand_in_any_roster() {
    let file = "Team,Division; Owls,North; Bats,South;; Bowler,Sex; Ana,F;;
                Team,Bowler,Left after,In person; Bats,Blind,1,yes;;
                Lane,Team,Bowler,Score,In person; 1,Owls,Ana,150,; 2,Bats,Blind,160,yes";
    let (season, notes) = read("", file, false).unwrap();
    let divisions = season
        .teams
        .iter()
        .map(|row| (row.division.as_deref().unwrap(), row.place));
    assert_eq!(
        Vec::from_iter(divisions),
        [("South", 1), ("North", 1)],
        "{notes}"
    );
    assert_eq!(season.bowler("Ana").unwrap().group.as_deref(), Some("F"));
    assert!(season.bowler("Blind").unwrap().has_left);
}
