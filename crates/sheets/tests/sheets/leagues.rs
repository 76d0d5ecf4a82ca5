//! A league's files, however they are laid out and split.

use std::ops::ControlFlow;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use scorekeep_bowling::league::{Rules, Season};
use scorekeep_sheets::{Finding, Reader, SeasonFiles};

/// The season and its notes, or the first fault.
fn read(files: &[(impl AsRef<str>, impl AsRef<str>)]) -> Result<(Season, String), String> {
    let (mut gathered, mut notes, mut faults) = (SeasonFiles::default(), String::new(), Vec::new());
    let mut reader = Reader::default().for_league();
    for (name, text) in files {
        let name = name.as_ref();
        gathered.start(name);
        let read = reader.read(text.as_ref().as_bytes(), |finding| {
            match gathered.take(finding) {
                Some(Finding::Fault(fault)) => {
                    faults.push(format!("{name}, row {}: {}", fault.row, fault.error))
                }
                Some(Finding::Note(note)) => notes += &format!("{}\n", note.message),
                _ => {}
            }
            ControlFlow::Continue(())
        });
        read.unwrap();
    }
    if let Some(fault) = faults.into_iter().next() {
        return Err(fault);
    }
    let mut rules = Rules::default();
    rules.handicap = "90%220".parse().ok();
    rules.points.bowler_game = 1.into();
    let (season, more) = gathered
        .season(&rules, None)
        .map_err(|fault| fault.to_string())?;
    notes.extend(more.iter().map(|note| format!("{note}\n")));
    Ok((season, notes))
}

/// Each team's and bowler's figures.
fn figures(season: &Season) -> Vec<String> {
    let teams = season
        .teams
        .iter()
        .map(|row| format!("{} {} {}", row.team, row.won, row.pins));
    let bowlers = season.bowlers.iter().map(|row| {
        format!(
            "{} {} {} {}",
            row.bowler, row.games, row.pins, row.next_handicap
        )
    });
    let mut figures = Vec::from_iter(teams.chain(bowlers));
    figures.sort();
    figures
}

const TEAMS: [&str; 4] = ["Owls", "Bats", "Foxes", "Herons"];
/// The Bats have two vacancies.
const BOWLERS: [[&str; 3]; 4] = [
    ["Ana", "Ben", "Cleo"],
    ["Vacant", "Dev", "Vacant"],
    ["Edda", "Femi", "Gus"],
    ["Hana", "Idris", "Vacant"],
];

struct Line {
    week: usize,
    lane: usize,
    team: &'static str,
    opponent: &'static str,
    bowler: &'static str,
    games: [String; 2],
}

/// Three weeks, in which every team meets every other.
fn lines(scores: &[String]) -> Vec<Line> {
    let (mut lines, mut scores) = (Vec::new(), scores.iter().cloned());
    for (week, order) in (1..).zip([[0, 1, 2, 3], [2, 0, 3, 1], [1, 2, 0, 3]]) {
        for (at, team) in order.into_iter().enumerate() {
            for bowler in BOWLERS[team] {
                let score = |_| {
                    scores
                        .next()
                        .filter(|_| bowler != "Vacant")
                        .unwrap_or("v".into())
                };
                lines.push(Line {
                    week,
                    lane: at + 1,
                    team: TEAMS[team],
                    opponent: TEAMS[order[at ^ 1]],
                    bowler,
                    games: std::array::from_fn(score),
                });
            }
        }
    }
    lines
}

fn table<'a>(
    header: &str,
    lines: impl IntoIterator<Item = &'a Line>,
    row: impl Fn(&Line) -> String,
) -> String {
    lines
        .into_iter()
        .fold(format!("{header}\n"), |table, line| {
            table + &row(line) + "\n"
        })
}

fn layouts(lines: &[Line]) -> Vec<Vec<(String, String)>> {
    let series = |line: &Line| {
        format!(
            "{},{},{},{}",
            line.lane,
            line.team,
            line.bowler,
            line.games.join(",")
        )
    };
    let header = "Lane,Team,Bowler,Game 1,Game 2";
    let weeks = || lines.chunk_by(|one, next| one.week == next.week);
    let game = |line: &Line, game: usize| {
        format!(
            "{},{},{},{},{}",
            line.week, line.opponent, line.team, line.bowler, line.games[game]
        )
    };
    let game_by_game = |team: &[Line]| {
        (0..2)
            .map(|nth| table("", team, |line| game(line, nth)))
            .collect::<String>()
    };
    let under_its_team = |team: &[Line]| {
        let heading = format!("{},{},{},,,", team[0].week, team[0].lane, team[0].team);
        table(&heading, team, |line| {
            format!(",,,{},{}", line.bowler, line.games.join(","))
        })
    };
    let whole_files = [
        table(&format!("Week,{header}"), lines, |line| {
            format!("{},{}", line.week, series(line))
        }),
        table(&format!("Date,{header}"), weeks().rev().flatten(), |line| {
            format!("{}/9/2026,{}", 7 * line.week, series(line))
        }),
        table(&format!("Date,{header}"), weeks().rev().flatten(), |line| {
            format!(
                "{},{}",
                ["11/26/26", "12/3/26", "1/7/27"][line.week - 1],
                series(line)
            )
        }),
        weeks()
            .map(|week| {
                table(
                    &format!("Trios - Week {}\n{header}", week[0].week),
                    week,
                    series,
                )
            })
            .collect(),
        table("Wk,Opponent,Team,Name,Score", lines, |line| {
            format!("{}\n{}", game(line, 0), game(line, 1))
        }),
        table("Wk,Vs,Team,Name,Score,Game", lines, |line| {
            match line.bowler {
                "Vacant" => format!("{},1\n{},2", game(line, 0), game(line, 1)),
                _ => format!("{},2\n{},1", game(line, 1), game(line, 0)),
            }
        }),
        format!("Week,{header}\n") + &lines.chunks(3).map(under_its_team).collect::<String>(),
        "Wk,Opponent,Team,Name,Score".to_string()
            + &lines.chunks(3).map(game_by_game).collect::<String>(),
        table("Week;Lanes;Team;Bowler;1st;2nd", lines, |line| {
            let pair = line.lane.div_ceil(2);
            let leading = format!(
                "Week {};{}-{};{}",
                line.week,
                2 * pair - 1,
                2 * pair,
                line.team
            );
            let is_repeated = ["Ben", "Cleo", "Femi", "Gus"].contains(&line.bowler);
            format!(
                "{};{};{}",
                if is_repeated { ";;" } else { &leading },
                line.bowler,
                line.games.join(";")
            )
        }),
    ];
    let split = |name: fn(usize) -> String| {
        Vec::from_iter(
            weeks()
                .rev()
                .map(|week| (name(week[0].week), table(header, week, series))),
        )
    };
    let mut layouts = Vec::from_iter(whole_files.map(|file| vec![("scores.csv".into(), file)]));
    layouts.push(split(|week| format!("season 2/league2026_Week-{week}.csv")));
    layouts.push(split(|week| format!("2026-10-{week:02}.csv")));
    layouts
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_layout_of_the_files_and_their_split_into_weeks_change_nothing(
        scores in prop::collection::vec("[12][0-9][0-9]|[12][0-9][0-9]|1[4-6]0|a|a1[0-9]0|i1[0-9]0", 72),
    ) {
        let layouts = layouts(&lines(&scores));
        let expected = figures(&read(&layouts[0]).unwrap().0);
        prop_assert_eq!(expected.len(), 4 + 9);
        for files in &layouts {
            let found = read(files).map(|(season, _)| figures(&season));
            prop_assert_eq!(found.as_ref(), Ok(&expected), "{}", files[0].1);
        }
    }
}

const WEEK: &str = "Week,Lane,Team,Bowler,Score\n5,1,Owls,Ana,150\n5,2,Bats,Ben,160\n";

#[test]
fn a_roster_may_stand_in_its_own_file_or_above_below_or_beside_the_scores() {
    let roster = "Team,Bowler,Book Avg,Games,Total Pins\nOwls,ANA,bk170,3,600\nBats,Ben,140.6,,\n";
    let beside = WEEK
        .lines()
        .zip(roster.lines())
        .map(|(week, roster)| format!("{week},,{roster}\n"));
    for files in [
        vec![
            ("roster.csv", roster.to_string()),
            ("scores.csv", WEEK.into()),
        ],
        vec![("scores.csv", WEEK.into()), ("roster.csv", roster.into())],
        vec![("scores.csv", format!("{roster}\n{WEEK}"))],
        vec![("scores.csv", format!("{WEEK}\n{roster}"))],
        vec![("scores.csv", beside.collect())],
    ] {
        let (season, notes) = read(&files).unwrap();
        let rows = season
            .bowlers
            .iter()
            .map(|row| (row.entering, row.games, row.pins));
        assert_eq!(
            Vec::from_iter(rows),
            [(Some(170), 4, 750), (Some(140), 1, 160)],
            "{files:?}"
        );
        assert!(notes.contains("carried in for 1 bowler"), "{notes}");
    }
}

#[test]
fn a_table_that_only_sums_up_the_files_is_not_carried_in() {
    let scores = format!("{WEEK}5,1,Owls,Cleo,170\n5,2,Bats,Dev,180\n");
    let sums =
        "Bowler,Games,Pins,Average\nAna,1,150,150\nBen,1,160,160\nCleo,1,170,170\nDev,1,180,180\n";
    let (season, notes) = read(&[("scores.csv", &*scores), ("averages.csv", sums)]).unwrap();
    assert_eq!(season.bowlers[0].games, 1);
    assert!(
        notes.contains("only sum up these files") && notes.contains("`Average` is ignored"),
        "{notes}"
    );
}

#[test]
fn the_roster_gives_the_team_where_the_scores_have_none() {
    let files = [
        ("roster.csv", "Name,Team\nAna,Owls\nBen,Bats"),
        ("3.csv", "Name,Score\nAna,150\nBen,160"),
    ];
    assert_eq!(
        figures(&read(&files).unwrap().0),
        ["Ana 1 150 63", "Bats 3 214", "Ben 1 160 54", "Owls 0 213"]
    );
}

#[test]
fn those_who_did_not_bowl_are_in_no_line_up_unless_they_are_marked_absent() {
    let file = "Week,Team,Bowler,Entering,Absent,Game 1,Game 2\n1,Owls,Ana,,,150,160\n1,Owls,Ben,140,,-,-\n\
                1,Owls,Cleo,130,,,\n1,Owls,Dev,170,yes,,\n1,Owls,,,,v,v\n2,Owls,Ana,,,150,160\n2,Owls,Ben,,,99,99\n2,Owls,Cleo,,,99,99";
    let (season, _) = read(&[("scores.csv", file)]).unwrap();
    let starters = season.weeks[0].matches[0].teams[0].starters.iter();
    let starters = starters.map(|starter| {
        format!(
            "{} {}",
            starter.bowler.as_deref().unwrap_or("-"),
            starter.scores()[1]
        )
    });
    assert_eq!(Vec::from_iter(starters), ["Ana 160", "Dev a160", "- v120"]);
    assert_eq!(
        ["Ben", "Cleo"].map(|name| season.history(name)[0].average.value),
        [140, 130]
    );
}

#[test]
fn a_date_without_games_is_no_week_and_a_team_called_bye_is_no_team() {
    let file = "Date,Lane,Team #,Team Name,Bowler,Avg,Score\n2026-09-03,1,1,Owls,Ana,140,150\n2026-09-03,2,2,BYE,Vacant,,v\n\
                2026-09-10,1,1,Owls,Ana,,\n2026-09-17,1,1,Owls,Ana,,160";
    let (season, notes) = read(&[("scores.csv", file)]).unwrap();
    assert_eq!(
        (season.last_week().week, figures(&season)),
        (2, vec!["Ana 2 310 58".into(), "Owls 6 436".into()])
    );
    assert!(notes.contains("call it Entering"), "{notes}");
}

#[test]
fn spares_are_substitutes_unless_they_bowl_as_a_team() {
    let is_substitute = |scores: &str| {
        let files = [
            ("roster.csv", "Team,Bowler\nSpares,Ana"),
            ("scores.csv", scores),
        ];
        read(&files).unwrap().0.bowlers[0].is_substitute
    };
    assert!(is_substitute(WEEK) && !is_substitute(&WEEK.replace("Owls", "Spares")));
}

#[test]
fn a_team_called_spares_is_its_bowlers_team_in_a_file_without_teams() {
    let files = [
        ("roster.csv", "Team,Bowler\nSpares,Ana"),
        ("week1.csv", "Team,Bowler,Score\nSpares,Ana,150"),
        ("week2.csv", "Bowler,Score\nAna,160"),
    ];
    assert_eq!(read(&files).unwrap().0.bowlers[0].games, 2);
}

#[test]
fn a_title_below_a_roster_gives_the_week() {
    let file = "Team,Bowler,Entering\nOwls,Ana,150\n\nWeek 4\nTeam,Bowler,Score\nOwls,Ana,170";
    assert_eq!(read(&[("scores.csv", file)]).unwrap().0.last_week().week, 4);
}

#[test]
fn what_is_assumed_of_a_row_or_a_date_gets_a_note() {
    for (rows, words) in [
        (
            "9/3/26,Owls,Ana,150\n,,Ben,160",
            "row 3: this row and any other without a team",
        ),
        (
            "10/1/26,Owls,Ana,150\n9/3/26,Owls,Ana,160",
            "the month before the day",
        ),
        (
            "1/10/26,Owls,Ana,150\n3/9/26,Owls,Ana,160",
            "the day before the month",
        ),
        (
            "Jan 7,Owls,Ana,150\nSep 10,Owls,Ana,160",
            "start on `Sep 10`",
        ),
        (
            "Opener,Owls,Ana,150\nFinal,Owls,Ana,160",
            "in the order of their rows",
        ),
    ] {
        let (_, notes) =
            read(&[("scores.csv", format!("Date,Team,Bowler,Score\n{rows}"))]).unwrap();
        assert!(notes.contains(words), "{notes}");
    }
}

#[test]
fn files_have_their_weeks_in_whatever_order_they_come() {
    // Each night is a file's name and its date. Ana's scores count the nights.
    let weeks = |nights: &[(&str, &str)]| {
        let files = nights.iter().zip(101..200).map(|(&(name, date), pins)| {
            let rows = match date {
                "" => format!("Team,Bowler,Score\nOwls,Ana,{pins}"),
                _ => format!("Date,Team,Bowler,Score\n{date},Owls,Ana,{pins}"),
            };
            (format!("{name}.csv"), rows)
        });
        let (season, notes) = read(&Vec::from_iter(files.rev())).unwrap();
        let nights = season.history("Ana").into_iter();
        let nights = nights.map(|night| (night.week, night.scores[0].bowled().unwrap()));
        let (weeks, pins): (Vec<u16>, Vec<u16>) = nights.unzip();
        assert!(pins.is_sorted(), "{pins:?}");
        (weeks, notes)
    };
    assert_eq!(
        weeks(&[("a", "9/15"), ("b", "11/10"), ("c", "1/5")]).0,
        [1, 2, 3]
    );
    assert_eq!(weeks(&[("Sep 29", ""), ("6 October", "")]).0, [1, 2]);
    assert_eq!(weeks(&[("Mayfair 3", ""), ("May week 5", "")]).0, [3, 5]);
    assert_eq!(
        weeks(&[("week15", "2026-09-08"), ("week17", "2026-09-22")]).0,
        [15, 17]
    );
    assert_eq!(
        weeks(&[("week3", "2026-09-08"), ("week3 b", "2026-09-22")]).0,
        [1, 2]
    );
    let (_, notes) = weeks(&[("week1", "2026-12-22"), ("week2", "2026-01-05")]);
    assert!(
        notes.contains("week 2, on `2026-01-05`, is dated no later"),
        "{notes}"
    );
    let fault = read(&[("scores0915.csv", "Team,Bowler,Score\nOwls,Ana,150")]).unwrap_err();
    assert!(fault.contains("have no week"), "{fault}");
}

#[test]
fn a_row_of_the_word_absent_is_no_header() {
    for word in ["Absent", "blind", "Absentee"] {
        let file =
            format!("Lane,Team,Bowler,Game 1,Game 2\n1,Owls,Ana,{word},{word}\n2,Bats,Ben,150,160");
        let (season, _) = read(&[("week1.csv", file)]).unwrap();
        assert_eq!((season.teams.len(), season.bowlers[0].games), (2, 0));
    }
}

#[test]
fn a_file_that_is_given_twice_is_refused() {
    let fault = read(&[("scores.csv", WEEK), ("copy.csv", WEEK)]).unwrap_err();
    assert!(
        fault.starts_with("copy.csv, row 2: this game is in another file"),
        "{fault}"
    );
}

#[test]
fn what_could_go_either_way_is_refused_at_its_row() {
    for (file, words) in [
        (
            "Team,Bowler,Score\nOwls,Ana,150",
            "row 2: the scores of `Ana` have no week",
        ),
        (
            "Week,Bowler,Score\n1,Ana,150",
            "row 2: the scores of `Ana` have no team",
        ),
        (
            "Week,Team,Score\n1,Owls,150",
            "row 2: the scores lack a bowler",
        ),
        (
            "Ana: X 7/ 9- X -8 8/ -6 X X X81",
            "row 1: the scores lack a header",
        ),
        (
            "Week,Team,Bowler,Score\nlast,Owls,Ana,150",
            "cell A2: `last` is not a week",
        ),
        (
            "Week,Team,Bowler,Score\n1,Owls,Ana,150\n2026-09-03,Owls,Ana,150",
            "row 3: the date `2026-09-03` has no week",
        ),
        (
            "Date,Team,Bowler,Score\n13/1/26,Owls,Ana,150\n1/14/26,Owls,Ana,150",
            "can't be put in order",
        ),
        (
            "Week,Lane,Team,Bowler,Score\n1,2-3,Owls,Ana,150",
            "cell B2: `2-3` is not a lane",
        ),
        (
            "Week,Team,Bowler,Book,Score\n1,Owls,Ana,high,150",
            "cell D2: `high` is not an average",
        ),
        (
            "Week,Team,Bowler,Game\n1,Owls,Ana,X 7/ 9-",
            "row 2: the game is unfinished",
        ),
        (
            "Week,Team,Bowler,G1,G2\n1,Owls,Ana,-,150",
            "row 2: game 1 of `Ana` in week 1 is empty",
        ),
        (
            "Week,Team,Bowler,Score\n1,Owls,Ana,150\n1,Owls,Ben,9\n1,Owls,Cy,9\n1,Owls,Ana,160",
            "row 5: `Ana` has 2 games",
        ),
        (
            "Week,Team,Bowler,Game,Score\n1,Owls,Ana,1,150\n1,Owls,Ana,1,160",
            "row 3: this game has the same number",
        ),
        (
            "Week,Lane,Team,Bowler,Score\n1,1,Owls,Ana,150\n1,3,Owls,Ana,160",
            "row 3: this game is on another pair",
        ),
        (
            "Bowler,Games,Pins\nAna,three,450",
            "cell B2: `three` is not a whole number",
        ),
        (
            "Team,Bowler,Entering",
            "there is no bowler under the header",
        ),
    ] {
        let fault = read(&[("scores.csv", file)]).unwrap_err();
        assert!(fault.contains(words), "{fault}");
    }
}

#[test]
fn a_ditto_mark_means_the_cell_above() {
    let file = "Team,Bowler,Entering\nOwls,Ana,150\n^,Cleo,140\nBats,Ben,160\n\n\
        Date,Lane,Team,Bowler,Score\n2026-03-04,1,Owls,Ana,150\n^,^,^,^,160\n^,2,Bats,Ben,170\n^,2,^,^,180\n";
    for mark in ["〃", "\"\"\"\""] {
        let (season, notes) = read(&[("a.csv", file.replace('^', mark))]).unwrap();
        let pins = ["Ana", "Ben"].map(|name| season.bowler(name).unwrap().pins);
        assert_eq!(
            (pins, season.teams.len(), season.last_week().week),
            ([310, 350], 2, 1)
        );
        assert_eq!(season.bowler("Cleo").unwrap().team.as_deref(), Some("Owls"));
        assert!(!notes.contains("above"), "{notes}");
    }
}

/// The notes on two teams of one, who meet on each night: its date, and the Owls' bowler.
fn notes_on<'a>(nights: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let rows =
        nights.map(|(date, name)| format!("{date},1,Owls,{name},150\n{date},2,Bats,Ben,160\n"));
    let file = format!("Date,Lane,Team,Bowler,Score\n{}", String::from_iter(rows));
    read(&[("a.csv", file)]).unwrap().1
}

#[test]
fn a_date_months_from_the_others_gets_a_note() {
    for (dates, stray) in [
        (
            "2026-12-15 2026-12-22 2025-12-29 2027-01-05",
            Some("row 6: the date `2025-12-29`"),
        ),
        (
            "2026-12-15 2026-12-22 2026-12-29 2026-01-05 2026-01-12",
            Some("row 8: the date `2026-01-05`"),
        ),
        ("2026-04-21 2026-04-28 2026-09-01 2026-09-08", None),
        ("2026-01-15 2026-05-15 2026-09-15", None),
    ] {
        let notes = notes_on(dates.split(' ').map(|date| (date, "Ana")));
        assert_eq!(
            notes.matches("months away").count(),
            usize::from(stray.is_some()),
            "{notes}"
        );
        assert!(notes.contains(stray.unwrap_or_default()), "{notes}");
    }
}

#[test]
fn names_that_look_alike_get_one_note_however_often_they_appear() {
    for names in [
        "Hélène,HELENE,Hélène,HELENE",
        "Jürgen,Jürgen,Jürgen,Juergen",
        "山田 太郎,山田太郎,山田 太郎",
    ] {
        let dates = ["2026-03-04", "2026-03-11", "2026-03-18", "2026-03-25"];
        let notes = notes_on(dates.into_iter().zip(names.split(',')));
        assert_eq!(notes.matches("taken for two bowlers").count(), 1, "{notes}");
    }
}

#[test]
fn a_week_that_may_have_another_number_is_noted() {
    let stale = "Week 9\nTeam,Bowler,Score\nOwls,Ana,150\n";
    let (_, notes) = read(&[("week10.csv", stale)]).unwrap();
    assert!(notes.contains("the name says week 10, but the scores say week 9"));

    let roster = ("roster.csv", "Team,Bowler,Games,Pins\nOwls,Ana,6,900\n");
    let dated = (
        "scores.csv",
        "Date,Team,Bowler,Score\n2026-09-24,Owls,Ana,150\n",
    );
    assert!(
        read(&[roster, dated])
            .unwrap()
            .1
            .contains("the first date is taken for week 1")
    );
    assert!(!read(&[dated]).unwrap().1.contains("the first date"));
}
