//! A released format must open for ever: add samples, and never change one.

use scorekeep_bowling::league::ledger::{BowlerField, Ledger, Spot};

use crate::book;

const FORMAT_1: &str = r#"{"format":1,"rules":{"name":"Solo","handicap":"100%200","points.game":"2"},"teams":[{"id":1,"name":"Owls"},{"id":3,"name":"Bats"}],"bowlers":[{"id":1,"name":"Zoë","team":1,"entering":"","games":"2","pins":"300"},{"id":2,"name":"Ben","team":null,"entering":"180","games":"","pins":""}],"weeks":[{"number":2,"lineups":[{"team":1,"lane":"1","opponent":3,"rows":[[1,["160","i170"]]]},{"team":3,"lane":"","opponent":1,"rows":[[2,["200","a"]]]}]},{"number":3,"lineups":[{"team":1,"lane":"","opponent":null,"rows":[[null,["v",""]]]}]}]}"#;
/// Release 0.1 took these two spellings for two bowlers.
const FORMAT_1_NAMESAKES: &str = r#"{"format":1,"rules":{},"teams":[{"id":1,"name":"Owls"},{"id":2,"name":"Bats"}],"bowlers":[{"id":1,"name":"O'Neil","team":1,"entering":"150","games":"","pins":""},{"id":2,"name":"O’Neil","team":2,"entering":"160","games":"","pins":""}],"weeks":[{"number":1,"lineups":[{"team":1,"lane":"1","opponent":null,"rows":[[1,["140"]]]},{"team":2,"lane":"2","opponent":null,"rows":[[2,["170"]]]}]}]}"#;
/// The second line-up had a vacancy without a row.
const FORMAT_1_SHORT: &str = r#"{"format":1,"rules":{},"teams":[{"id":1,"name":"Owls"},{"id":2,"name":"Bats"}],"bowlers":[{"id":1,"name":"Ana","team":1,"entering":"","games":"","pins":""},{"id":2,"name":"Ben","team":1,"entering":"","games":"","pins":""},{"id":3,"name":"Cleo","team":2,"entering":"","games":"","pins":""}],"weeks":[{"number":1,"lineups":[{"team":1,"lane":"1","opponent":null,"rows":[[1,["140"]],[2,["150"]]]},{"team":2,"lane":"2","opponent":null,"rows":[[3,["180"]]]}]}]}"#;
const FORMAT_2: &str = r#"{"format":2,"rules":{"handicap":"written"},"teams":[{"id":1,"name":"Owls","division":"North"},{"id":2,"name":"Bats","division":"North","left":4}],"bowlers":[{"id":1,"name":"Ana","team":1,"entering":"150","games":"","pins":"","group":"Women"},{"id":2,"name":"Ben","team":null,"entering":"","games":"","pins":"","left":2},{"id":3,"name":"Cleo","team":2,"entering":"","games":"","pins":""}],"weeks":[{"number":2,"lineups":[{"team":1,"lane":"1","opponent":null,"rows":[[1,["160","-"],"10"],[2,["-","170"],"20"]],"bowled":3},{"team":2,"lane":"2","opponent":null,"rows":[[3,["200","100"],"5"]],"bowled":3}]},{"number":3,"lineups":[{"team":1,"lane":"1","opponent":null,"rows":[[1,["150","130"],"10"]]},{"team":2,"lane":"2","opponent":null,"rows":[[3,["",""]]],"forfeit":true}]},{"number":4,"lineups":[{"team":1,"lane":"1","opponent":null,"rows":[[1,["",""]]],"postponed":true},{"team":2,"lane":"2","opponent":null,"rows":[[3,["",""]]],"postponed":true}]}],"adjustments":[{"team":2,"values":{"lost":"0.5","pins":"300","week":"1","why":"Carried in","won":"2.5"}}]}"#;

/// Each team as `Owls WON LOST PINS`.
fn standings(ledger: &Ledger) -> Vec<String> {
    let audit = ledger.audit();
    let teams = audit.season(audit.last_week().unwrap()).unwrap().teams;
    let rows = teams.iter();
    rows.map(|row| format!("{} {} {} {}", row.team, row.won, row.lost, row.pins))
        .collect()
}

#[test]
fn format_1_opens() {
    let ledger = Ledger::from_json(FORMAT_1).unwrap();
    assert_eq!(standings(&ledger), ["Owls 3 2 430", "Bats 2 3 220"]);
    let unfinished = ledger.audit().unfinished().unwrap();
    assert_eq!((unfinished.week, unfinished.empty), (3, 1));
}

#[test]
fn format_1_is_written_back_as_it_was_but_for_its_number_and_the_order_of_its_rules() {
    let rewritten = |text| {
        let text = Ledger::from_json(text).unwrap().to_json();
        format!(
            r#"{{"format":1{}"#,
            text.strip_prefix(r#"{"format":2"#).unwrap()
        )
    };
    assert_eq!(rewritten(FORMAT_1_NAMESAKES), FORMAT_1_NAMESAKES);
    let (as_typed, in_order) = (
        r#""name":"Solo","handicap":"100%200""#,
        r#""handicap":"100%200","name":"Solo""#,
    );
    assert_eq!(rewritten(FORMAT_1), FORMAT_1.replace(as_typed, in_order));
}

#[test]
fn format_1_keeps_the_team_size_that_it_was_scored_by() {
    let ledger = Ledger::from_json(FORMAT_1_SHORT).unwrap();
    assert_eq!(standings(&ledger), ["Bats 2 0 300", "Owls 0 2 290"]);
    assert_eq!(ledger.rules["team_size"], "2");
}

#[test]
fn format_2_opens_and_is_written_back_as_it_was() {
    let ledger = Ledger::from_json(FORMAT_2).unwrap();
    // In week 2 the Owls win 190 to 105 and 360 to 310. In week 3 they earn one game and the series.
    assert_eq!(standings(&ledger), ["Owls 4 2 660", "Bats 3.5 5.5 610"]);
    assert_eq!(ledger.audit().outstanding()[0].teams, [1, 2]);
    assert_eq!(ledger.to_json(), FORMAT_2);
}

#[test]
fn two_bowlers_whose_names_are_now_one_keep_their_own_scores() {
    let mut ledger = Ledger::from_json(FORMAT_1_NAMESAKES).unwrap();
    let spots = Vec::from_iter(ledger.audit().errors().iter().map(|error| error.spot));
    let field = BowlerField::Name;
    assert_eq!(spots, [Some(Spot::Bowler { bowler: 2, field })]);

    ledger.merge(&book("2 1 Bats O’Neil 200"), None);
    ledger.bowlers[1].name += " Jr";
    let season = ledger.audit().season(2).unwrap();
    let pins = ["O'Neil", "O'Neil Jr"].map(|name| season.bowler(name).unwrap().pins);
    assert_eq!(pins, [140, 370]);
}

#[test]
fn a_text_that_cannot_be_read_says_why() {
    let garbled = "its text is garbled or cut off";
    for (text, cause) in [
        (FORMAT_1[..200].into(), garbled),
        (FORMAT_1.replace("[[2,", "[[9,"), garbled),
        (FORMAT_1.replace(r#""id":3"#, r#""id":1"#), garbled),
        (FORMAT_1.replace(r#""number":3"#, r#""number":2"#), garbled),
        (
            FORMAT_1.replace(r#""lane":"1""#, r#""lane":"1","late":2"#),
            garbled,
        ),
        (
            FORMAT_1.replace(r#"["200","a"]"#, r#"["200","a"],0"#),
            garbled,
        ),
        (
            FORMAT_1.replace(r#""format":1"#, r#""format":3,"prizes":[]"#),
            "it was saved by a newer scorekeep",
        ),
    ] {
        assert_eq!(Ledger::from_json(&text).unwrap_err().to_string(), cause);
    }
}
