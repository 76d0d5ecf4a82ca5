//! From files to a ledger, and back to files.

mod untidy;

use std::ops::ControlFlow;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use scorekeep_bowling::league::ledger::Ledger;
use scorekeep_bowling::league::{Rules, Season};
use scorekeep_sheets::ledger::{Import, Merged, column_choices, export};
use scorekeep_sheets::{Columns, Finding, Reader, SeasonFiles};

macro_rules! example {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../../../examples/trios/", $name)))),*]
    };
}

const TRIOS: &[(&str, &str)] = example!(
    "rules.toml",
    "roster.csv",
    "week1.csv",
    "week2.csv",
    "week3.csv"
);
const HEADER: &str = "Lane,Team,Bowler,Game 1,Game 2\n";

fn import(ledger: Ledger, files: &[(&str, &str)]) -> Result<Merged, String> {
    let mut import = Import::to(ledger);
    for (name, text) in files {
        import.read(name, text.as_bytes());
    }
    import.finish(None).map_err(|fault| fault.to_string())
}

fn trios() -> Ledger {
    import(Ledger::default(), TRIOS).unwrap().ledger
}

/// The season as the command reads it, from a rules file and then the others.
fn commands_season(files: &[(&str, &str)], until: Option<u16>) -> Season {
    let rules = Rules::from_toml(files[0].1).unwrap();
    let mut reader = Reader::under(rules.variant).for_league();
    let mut gathered = SeasonFiles::default();
    for (name, text) in &files[1..] {
        gathered.start(name);
        let read = reader.read(text.as_bytes(), |finding| match gathered.take(finding) {
            Some(Finding::Fault(fault)) => panic!("{name}: {}", fault.error),
            _ => ControlFlow::Continue(()),
        });
        read.unwrap();
    }
    gathered.season(&rules, until).unwrap().0
}

/// The ledger's own season, and the command's from its export.
fn own_and_exported(ledger: &Ledger) -> [Season; 2] {
    let audit = ledger.audit();
    let files = export(&audit).unwrap();
    assert!(!files.is_misread);
    let (scores, until) = (files.scores.unwrap(), files.until);
    let files = [
        ("rules.toml", &*files.rules),
        ("roster.csv", &files.roster),
        ("scores.csv", &scores),
    ];
    assert_eq!(import(ledger.clone(), &files).unwrap().ledger, *ledger);
    [
        audit.season(audit.last_week().unwrap()).unwrap(),
        commands_season(&files, until),
    ]
}

/// Without what depends on the files alone: the rows that notes name, and the substitutes' list.
fn comparable(mut season: Season) -> Season {
    season.notes.clear();
    for bowler in season.bowlers.iter_mut().filter(|row| row.is_substitute) {
        bowler.team = None;
    }
    season
}

#[test]
fn an_import_and_its_export_have_the_commands_season() {
    let [own, exported] = own_and_exported(&trios()).map(comparable);
    assert_eq!(own.weeks.len(), 3);
    assert_eq!(own, comparable(commands_season(TRIOS, None)));
    assert_eq!(own, exported);
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn an_export_gives_the_same_season_whatever_is_bowled_next(
        scores in prop::collection::vec("[12][0-9][0-9]|[12][0-9][0-9]|a|a1[0-9]0|i1[0-9]0", 3 * 33),
        name in "O’Neil|Reyes, Ana|\"Doc\" Lee|Ana;Lee|前田 さくら",
    ) {
        let mut ledger = trios();
        ledger.bowlers[0].name = name;
        ledger.bowlers[1].games = "9".into();
        ledger.bowlers[1].pins = "1400".into();
        let mut scores = scores.into_iter();
        for _ in 0..3 {
            let mut week = ledger.audit().next_week().unwrap();
            let series = week.line_ups.iter_mut().flat_map(|line_up| &mut line_up.series);
            for score in series.flat_map(|series| &mut series.scores).filter(|score| score.is_empty()) {
                *score = scores.next().unwrap();
            }
            ledger.weeks.push(week);
        }
        let [own, exported] = own_and_exported(&ledger).map(comparable);
        prop_assert_eq!(own, exported);
    }
}

#[test]
fn an_export_leaves_out_an_unfinished_week_and_refuses_a_slip() {
    let mut ledger = trios();
    let finished = export(&ledger.audit()).unwrap();
    let mut week = ledger.audit().next_week().unwrap();
    for series in &mut week.line_ups[0].series {
        series.scores.fill("150".into());
    }
    ledger.weeks.push(week);
    assert_eq!(export(&ledger.audit()).unwrap(), finished);

    ledger.weeks[0].line_ups[0].series[0].scores[0].clear();
    assert_eq!(export(&ledger.audit()).unwrap().scores, None);
    ledger.bowlers[0].entering = "x".into();
    assert_eq!(
        export(&ledger.audit()).unwrap_err().to_string(),
        "`x` is not an average"
    );
}

#[test]
fn an_export_knows_when_it_would_be_misread() {
    let mut ledger = trios();
    ledger.teams[0].name = "Bye".into();
    ledger.weeks[0].line_ups[0].opponent = Some(2);
    ledger.weeks[0].line_ups[1].opponent = Some(1);
    assert!(export(&ledger.audit()).unwrap().is_misread);
}

#[test]
fn an_export_keeps_a_bowler_whose_name_means_something_else() {
    for name in [
        "Blind", "Vacant", "absent", "Total", "Average", "Bowler", "=1+1",
    ] {
        let mut ledger = trios();
        ledger.bowlers[0].name = name.into();
        assert!(!export(&ledger.audit()).unwrap().roster.contains(",="));
        let [own, exported] = own_and_exported(&ledger).map(comparable);
        assert_eq!(exported.bowler(name).unwrap().games, 9);
        assert_eq!(own, exported);
    }
}

#[test]
fn a_rules_file_replaces_the_adjustments_only_if_it_has_some() {
    let fine =
        |team| format!("[[adjustments]]\nweek = 2\nteam = '{team}'\nwon = -1\nwhy = 'Late fees'");
    let owls = import(trios(), &[("rules.toml", &fine("OWLS"))]).unwrap();
    assert_eq!(
        (owls.ledger.adjustments[0].team, owls.replaces_adjustments),
        (1, false)
    );
    let kept = import(owls.ledger.clone(), &TRIOS[..1]).unwrap();
    assert_eq!(kept.ledger.adjustments, owls.ledger.adjustments);
    let bats = import(owls.ledger, &[("rules.toml", &fine("Bats"))]).unwrap();
    assert_eq!(
        (bats.ledger.adjustments.len(), bats.replaces_adjustments),
        (1, true)
    );
}

#[test]
fn nothing_is_imported_unless_all_of_it_can_be() {
    for (name, text, words) in [
        (
            "week4.csv",
            &*format!("{HEADER}1,Owls,Ana,150,160\n2,Bats,Ben,17o,180"),
            "week4.csv, row 3: cell D3: `17o`",
        ),
        (
            "week4.csv",
            &format!("{HEADER}1,Owls,Ana,150,160\n3,Owls,Ben,170,180"),
            "row 3: `Owls` is on both lane 1 and lane 3",
        ),
        (
            "tonight.csv",
            &format!("{HEADER}1,Owls,Ana,150,160"),
            "have no week",
        ),
        (
            "week4.csv",
            "Bowler,Game 1,Game 2\nStranger,150,160",
            "have no team",
        ),
        (
            "Rules.TOML.txt",
            "games = 3\r\nhandycap = '90%220'",
            "line 2: `handycap` is not a key",
        ),
        ("week4.pdf", "%PDF-1.7", "a PDF"),
    ] {
        let fault = import(Ledger::default(), &[TRIOS[1], (name, text)]).unwrap_err();
        assert!(fault.contains(words), "{fault}");
    }
}

#[test]
fn scores_that_break_a_rule_are_taken_in_to_be_mended() {
    let week = format!("{HEADER}1,Owls,Ana,150,160\n2,Bats,Ana,170,180");
    let merged = import(Ledger::default(), &[("week1.csv", &week)]).unwrap();
    let mistake = merged.ledger.audit().season(1).unwrap_err();
    assert!(mistake.to_string().contains("`Ana` bowls for both"));
}

#[test]
fn scores_without_teams_take_the_ledgers() {
    let mut ledger = trios();
    ledger.bowlers[0].name = "-Ana O'Neil".into();
    let night = "Bowler,Game 1,Game 2,Game 3\n-ANA O’NEIL,201,202,203";
    let merged = import(ledger.clone(), &[("week4.csv", night)]).unwrap();
    assert_eq!(
        (&merged.ledger.teams, &merged.ledger.bowlers),
        (&ledger.teams, &ledger.bowlers)
    );
    let line_up = &merged.ledger.weeks[3].line_ups[0];
    assert_eq!((line_up.team, line_up.series[0].bowler), (1, Some(1)));
}

#[test]
fn an_average_beside_the_scores_only_fills_an_empty_field() {
    let rows = "Week,Team,Bowler,Entering,Game 1,Game 2,Game 3
        4,Owls,Ben Okafor,120,101,102,103
        4,Foxes,Hana Sato,130,101,102,103";
    let merged = import(trios(), &[("night.csv", rows)]).unwrap();
    let [kept] = &merged.changes.kept_averages[..] else {
        panic!()
    };
    assert_eq!(
        (&*kept.bowler, &*kept.kept, kept.offered),
        ("Ben Okafor", "148", 120)
    );
    assert_eq!(merged.ledger.bowlers[8].entering, "130");
}

#[test]
fn rules_replace_the_ledgers_in_any_encoding() {
    assert!(
        !import(Ledger::default(), &TRIOS[..1])
            .unwrap()
            .replaces_rules
    );
    assert!(!import(trios(), &TRIOS[..1]).unwrap().replaces_rules);

    let mut import = Import::to(trios());
    let reading = import.read("rules.toml", b"name = \"Caf\xE9 Jos\xE9\"");
    assert!(reading.notes[0].what.contains("1252"), "{reading:?}");
    let merged = import.finish(None).unwrap();
    assert!(merged.replaces_rules);
    assert_eq!(Vec::from_iter(merged.ledger.rules.values()), ["Café José"]);
}

#[test]
fn each_choice_for_a_column_is_read_as_it_says() {
    for (name, meaning) in column_choices() {
        let others = match &*name {
            "games" => "bowler,team,pins",
            "pins" => "bowler,team,games",
            "score" | "game1" => "bowler",
            _ if name.starts_with("game") => continue,
            "bowler" => "score",
            "firstname" => "lastname,score",
            "lastname" => "firstname,score",
            _ => "bowler,score",
        };
        let columns: Columns = format!("{name},{others}").parse().unwrap();
        let text = b"A,B,C,D\n150,150,150,150\n";
        let reading = Import::default().read_as("week1.csv", text, Some(columns), Vec::new());
        let first = reading.tables[0]
            .what
            .columns
            .iter()
            .find(|column| column.index == 0);
        assert_eq!(
            first.map_or("ignored", |column| &column.meaning),
            meaning,
            "{name}"
        );
    }
}
