//! The League screen, asked in the page's own JSON.

use scorekeep_bowling::league::ledger::Ledger;
use scorekeep_core::Error;
use scorekeep_screens::league::{self, Importer};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::asking::{assert_says, each, fault, find, items, value};

const WORKBOOK: &[u8] = include_bytes!("../../../../web/tests/league.xlsx");
const WEEK_2: &[u8] = include_bytes!("../../../../examples/trios/week2.csv");

pub fn ask<Q: DeserializeOwned, A: Serialize>(
    question: fn(&Ledger, Q) -> Result<A, Error>,
    stored: &Value,
    request: Value,
) -> Value {
    value(
        league::about(question),
        json!([stored.to_string(), request]),
    )
}

pub fn review(stored: &Value) -> Value {
    ask(league::review, stored, Value::Null)
}

/// Its teams are the Owls, the Bats, the Foxes and the Herons, and it has three weeks.
pub fn example() -> Value {
    league::example(()).unwrap().parse().unwrap()
}

pub fn start_next_week(stored: &mut Value) {
    let week = ask(league::next_week, stored, Value::Null);
    stored["weeks"].as_array_mut().unwrap().push(week);
}

/// Types `scores` into the last week's empty fields, in order.
pub fn enter(stored: &mut Value, scores: &str) {
    let mut ledger = Ledger::from_json(&stored.to_string()).unwrap();
    let line_ups = &mut ledger.weeks.last_mut().unwrap().line_ups;
    let series = line_ups.iter_mut().flat_map(|line_up| &mut line_up.series);
    let empty = series
        .flat_map(|series| &mut series.scores)
        .filter(|field| field.is_empty());
    for (field, score) in empty.zip(scores.split_whitespace()) {
        *field = score.into();
    }
    *stored = json!(ledger);
}

/// Each file is its name, its bytes and the user's choices.
fn import(
    stored: Option<&Value>,
    files: &[(&str, &[u8], Value)],
    first_week: Option<u16>,
) -> Value {
    let mut importer = Importer::new(stored.map(Value::to_string)).unwrap();
    for (name, bytes, choices) in files {
        importer.read(name, bytes, &choices.to_string()).unwrap();
    }
    importer.finish(first_week).parse().unwrap()
}

fn league_of(imported: &Value) -> Value {
    imported["league"].as_str().unwrap().parse().unwrap()
}

#[test]
fn a_league_goes_from_nothing_to_its_first_result() {
    let mut stored: Value = league::blank(()).unwrap().parse().unwrap();
    assert_says(&review(&stored)["whyNoNextWeek"], "add two teams");

    let roster = b"Team,Bowler,Entering\nOwls,Ana,150\nOwls,Zoe,200\nBats,Cleo,170\nBats,Dev,";
    stored = league_of(&import(
        Some(&stored),
        &[("roster.csv", roster, json!({}))],
        None,
    ));
    stored["rules"] = json!({"games": "2", "handicap": "100%200"});
    start_next_week(&mut stored);
    enter(&mut stored, "150 160 200 190");
    let half_way = review(&stored);
    assert_eq!(each(&half_way["outcomes"], "verdict"), "800 with handicap");
    assert_eq!(
        half_way["unfinished"],
        json!({"week": 1, "empty": 4, "first": {"kind": "score", "week": 1, "team": 2, "row": 0, "game": 0}})
    );
    assert_eq!(
        (&half_way["mistakes"], &half_way["standings"]),
        (&json!([]), &Value::Null)
    );
    assert_says(&half_way["whyNoNextWeek"], "finish week 1 first");

    enter(&mut stored, "170 170 100 120");
    let finished = review(&stored);
    // The Owls get 50 + 0 a game, and the Bats 30 + 90: 400 and 400 against 390 and 410.
    assert_eq!(
        finished["outcomes"][0],
        json!({
            "team": 1,
            "places": ["avg 150, hdcp 50", "avg 200, hdcp 0"],
            "games": ["400", "400"],
            "verdict": "800 with handicap. Won 1.5 against Bats",
        })
    );
    assert_eq!(
        (&finished["lastWeek"], &finished["whyNoNextWeek"]),
        (&json!(1), &Value::Null)
    );
}

#[test]
fn a_half_entered_night_leaves_the_standings_and_the_export_as_they_were() {
    let mut stored = example();
    let (before, exported) = (
        review(&stored),
        ask(league::export_files, &stored, Value::Null),
    );
    assert_eq!(
        each(&exported["files"], "name"),
        "rules.toml roster.csv scores.csv"
    );
    assert_eq!(exported["caution"], Value::Null);
    assert_says(
        &exported["command"],
        "--rules rules.toml roster.csv scores.csv",
    );

    start_next_week(&mut stored);
    enter(&mut stored, &("150 ".repeat(9) + "i173"));
    let after = review(&stored);
    assert_eq!(after["standings"], before["standings"]);
    assert_eq!(
        (&after["shownWeek"], &after["unfinished"]["empty"]),
        (&json!(4), &json!(23))
    );
    let again = ask(league::export_files, &stored, Value::Null);
    assert_eq!(again["files"], exported["files"]);
    assert_says(&again["caution"], "week 4 is not finished");
}

#[test]
fn a_mistake_is_placed_in_the_screens_words_and_withholds_the_standings() {
    #[rustfmt::skip]
    let slips = [
        ("/rules/keep_entering_for", "ten", "Rules, Entering average stands for", json!({"kind": "rule", "key": "keep_entering_for"})),
        ("/teams/1/name", "", "Teams", json!({"kind": "team", "team": 2})),
        ("/bowlers/1/name", " ana  REYES", "Teams, ana REYES", json!({"kind": "bowler", "bowler": 2, "field": "name"})),
        ("/bowlers/1/entering", "301", "Teams, Ben Okafor", json!({"kind": "bowler", "bowler": 2, "field": "entering"})),
        ("/weeks/0/lineups/1/lane", "x", "Week 1, Bats", json!({"kind": "lineup", "week": 1, "team": 2})),
        ("/weeks/0/lineups/1/rows/1/1/2", "15o", "Week 1, Bats", json!({"kind": "score", "week": 1, "team": 2, "row": 1, "game": 2})),
    ];
    for (field, typed, place, spot) in slips {
        let mut stored = example();
        *stored.pointer_mut(field).unwrap() = typed.into();
        let review = review(&stored);
        assert_eq!(each(&review["mistakes"], "place"), place);
        assert_eq!(review["mistakes"][0]["spot"], spot);
        assert_eq!(
            (&review["standings"], &review["lastWeek"]),
            (&Value::Null, &Value::Null)
        );
        assert_eq!(review["whyNoNextWeek"], "mend the mistake first");
        let exported = ask(league::export_files, &stored, Value::Null);
        assert_eq!(exported["files"], json!([]));
    }
}

#[test]
fn help_calls_a_rule_by_its_label() {
    let mut stored = example();
    stored["rules"]["games"] = "2".into();
    assert_says(
        &review(&stored)["mistakes"][0]["help"],
        "set “Games in a series”",
    );
    let fields = ask(league::rule_fields, &stored, Value::Null);
    let games = find(&fields, "key", "games");
    assert_eq!(
        (&games["label"], &games["value"]),
        (&json!("Games in a series"), &json!("2"))
    );
}

#[test]
fn an_export_that_the_command_would_read_otherwise_says_so() {
    let mut stored = example();
    stored["bowlers"][0]["name"] = "=1+1".into();
    stored["weeks"][0]["lineups"][0]["rows"][0][1][0] = "0".into();
    let exported = ask(league::export_files, &stored, Value::Null);
    assert_says(&exported["files"][2]["text"], ",'=1+1,");
    assert_says(&exported["caution"], "a sheet that differs");
    assert_eq!(exported["command"], Value::Null);
}

#[test]
fn a_bowlers_working_and_a_sheet_stop_at_their_week() {
    let stored = example();
    let ana = ask(
        league::working,
        &stored,
        json!({"week": 1, "kind": "bowler", "id": 1}),
    );
    assert_eq!(
        (&ana["games"], &ana["average"]),
        (&json!([145, 180, 170]), &json!(165))
    );
    let file = ask(
        league::sheet_file,
        &stored,
        json!([{"week": 2, "sheet": {"kind": "standings"}}, "html"]),
    );
    assert_eq!(file["name"], "standings-week-2.html");
    assert_says(&file["content"], "Tuesday Trios");
    let too_late = json!({"week": 4, "sheet": {"kind": "standings"}});
    let too_late = fault(
        league::about(league::sheet),
        json!([stored.to_string(), too_late]),
    );
    assert_eq!(too_late["message"], "week 4 does not count yet");
}

#[test]
fn a_search_finds_parts_of_names_but_takes_only_whole_words() {
    let stored = example();
    for (sought, found, named, is_new) in [
        (" ", json!([2, 3, 12]), None, false),
        ("ZOE", json!([3]), Some(3), true),
        ("zoe\u{308}  martin", json!([3]), Some(3), false),
        ("Ed", json!([6]), None, true),
        ("f", json!([2, 12, 7]), None, true),
        ("Ana Reyes", json!([]), None, false),
    ] {
        let search = json!({"sought": sought, "team": 1, "placed": [1]});
        let expected = json!({"found": found, "named": named, "isNew": is_new});
        assert_eq!(
            ask(league::find_bowlers, &stored, search),
            expected,
            "{sought}"
        );
    }
}

#[test]
fn an_import_says_what_it_adds_and_replaces_and_can_be_another_week() {
    let stored = example();
    let roster = b"Team,Bowler,Entering\nOwls,Ana Reyes,172\nMoles,Lena,120";
    let files: [(_, &[u8], _); _] = [
        ("rules.toml", b"games = 3", json!({})),
        ("roster.csv", roster, json!({})),
        ("week1.csv", WEEK_2, json!({})),
    ];
    let imported = import(Some(&stored), &files, None);
    assert_eq!(each(&imported["files"], "holds"), "the league's rules");
    assert_eq!(
        imported["changes"],
        json!([
            "the files have the scores of week 1",
            "1 new team: Moles",
            "1 new bowler: Lena"
        ])
    );
    assert_says(
        &imported["replaces"],
        "replaces scores in week 1, and the roster's entry for 1 bowler, and the rules.",
    );

    let moved = import(Some(&stored), &files[2..], Some(4));
    assert_eq!(
        (&moved["firstWeek"], &moved["replaces"]),
        (&json!(1), &Value::Null)
    );
    assert_eq!(review(&league_of(&moved))["lastWeek"], 4);
}

#[test]
fn a_file_without_a_week_is_named_and_can_be_given_one() {
    let stored = example();
    let night = b"Bowler,Game 1,Game 2,Game 3\nANA REYES,201,202,203";
    let with = |choices| {
        let files = [
            ("week2.csv", WEEK_2, json!({})),
            ("tonight.csv", night, choices),
        ];
        import(Some(&stored), &files, None)
    };
    let refused = with(json!({}));
    assert_eq!(
        (&refused["fileAtFault"], &refused["league"]),
        (&json!(1), &Value::Null)
    );
    assert_eq!(refused["faults"][0]["place"], "tonight.csv, row 2");

    let taken = with(json!({"week": 4}));
    assert_eq!(
        taken["changes"],
        json!(["the files have the scores of weeks 2, 4"])
    );
    let exported = ask(league::export_files, &league_of(&taken), Value::Null);
    assert_says(
        &exported["files"][2]["text"],
        "4,,,Owls,Ana Reyes,201,202,203",
    );
}

#[test]
fn an_import_says_what_it_does_with_handicaps_and_averages() {
    let handicaps = b"Lane,Team,Bowler,Hdcp,Game 1\n1,Owls,Ana,40,150\n2,Bats,Ben,20,160\n";
    let imported = import(None, &[("week1.csv", handicaps, json!({}))], None);
    let written = review(&league_of(&imported));
    assert_says(&written["notes"], "counts as it is written");
    assert_says(&written["outcomes"][0], "190 with handicap. Won 2");

    let dated =
        b"Date,Team,Bowler,Entering,Game 1,Game 2,Game 3\n2026-09-29,Owls,Ben Okafor,120,1,2,3";
    let imported = import(Some(&example()), &[("week4.csv", dated, json!({}))], None);
    assert_says(&imported["changes"][0], "scores of week 4");
    assert_says(
        &imported["changes"][1],
        "Ben Okafor keeps the entering average 148",
    );
}

#[test]
fn a_fault_in_one_file_is_shown_with_it_and_nothing_is_taken() {
    let slip = b"Lane,Team,Bowler,Game 1,Game 2\n1,Owls,Ana,150,160\n2,Bats,Ben,17o,180";
    for (name, bytes, place, words, tables) in [
        ("week1.csv", &slip[..], "row 3", "17o", 1),
        (
            "rules.toml",
            b"games = 3\nhandycap = 1",
            "",
            "line 2: `handycap`",
            0,
        ),
        ("week1.pdf", b"%PDF-1.7", "", "a PDF", 0),
    ] {
        let files = [(name, bytes, json!({})), ("week2.csv", WEEK_2, json!({}))];
        let imported = import(None, &files, None);
        let file = &imported["files"][0];
        assert_eq!(each(&file["faults"], "place"), place);
        assert_says(&file["faults"][0]["message"], words);
        assert_eq!(items(&file["tables"]).len(), tables);
        assert_eq!(imported["league"], Value::Null);
    }
}

#[test]
fn columns_that_are_not_known_can_be_named() {
    let text = b"Ploeg,Speler,Eerste,Tweede\nOwls,Ana,150,160\nBats,Ben,170,120";
    let with = |choices| import(None, &[("week1.csv", text, choices)], None);
    let unknown = with(json!({}));
    assert_says(
        &unknown["files"][0]["faults"][0]["help"],
        "choose its meaning below",
    );
    assert_eq!(
        unknown["files"][0]["tables"][0]["columns"][3]["column"],
        "D"
    );
    assert_eq!(with(json!({"columns": ["team"]}))["league"], Value::Null);

    let named = with(json!({"columns": ["team", "bowler", "game1", "game2"]}));
    assert_eq!(named["files"][0]["tables"], unknown["files"][0]["tables"]);
    let verdicts = each(&review(&league_of(&named))["outcomes"], "verdict");
    assert_eq!(
        verdicts,
        "310 pins. Won 2 against Bats 290 pins. Won 1 against Owls"
    );
}

#[test]
fn a_workbooks_sheets_can_be_ticked() {
    let with = |choices| import(None, &[("league.xlsx", WORKBOOK, choices)], None);
    let whole = with(json!({}));
    assert_says(&whole["changes"][0], "weeks 1 to 3");
    assert_eq!(
        whole["files"][0]["tables"][0]["columns"][2]["name"],
        "entering"
    );

    let fewer = with(json!({"sheets": ["Week 1", "Week 2"]}));
    assert_says(&fewer["changes"][0], "weeks 1, 2");
    assert_eq!(fewer["files"][0]["sheets"], whole["files"][0]["sheets"]);
    let none = with(json!({"sheets": []}));
    assert_eq!(
        none["files"][0]["faults"][0]["message"],
        "no sheet is ticked"
    );
}
