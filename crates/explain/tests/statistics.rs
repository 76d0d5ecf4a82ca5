//! Bowlers' figures say the same wherever they are shown.

use std::ops::ControlFlow;

use scorekeep_explain::bowling::{figures, figures_table, statistics};
use scorekeep_explain::document::{Document, Report};
use scorekeep_sheets::{Finding, League, Reader};

/// One spare in eight tries.
fn ana() -> League {
    let mut league = League::default();
    let sheet = "Ana: X X 9/ 9- 9- 9- 9- 9- 9- 9-\n";
    let read = Reader::default().read(sheet.as_bytes(), |finding| {
        if let Finding::Score(entry) = finding {
            league.add(entry);
        }
        ControlFlow::Continue(())
    });
    read.unwrap();
    league
}

#[test]
fn an_eighth_is_13_percent_for_one_bowler_and_for_all() {
    let league = ana();
    let all = Report::from(statistics(league.bowlers(), None).next().unwrap()).csv();
    assert!(all.contains("\nAna,20%,13%,13%,"), "{all}");
    let own = Document::default().with(figures_table(league.bowlers()[0].stats()));
    assert!(Report::from(own).csv().contains("\nSpares made,13%\n"));
}

#[test]
fn the_csv_has_the_fields_of_the_json() {
    let league = ana();
    let handicap = Some("90%220".parse().unwrap());
    let json = serde_json::json!(league.bowlers()[0].figures(handicap));
    let csv = figures(league.bowlers(), handicap);
    let (headings, row) = csv.trim_end().split_once('\n').unwrap();
    assert_eq!(headings.split(',').count(), json.as_object().unwrap().len());
    for (heading, cell) in headings.split(',').zip(row.split(',')) {
        let field = json.get(heading).unwrap();
        let number = field.as_number().map(ToString::to_string);
        let text = number.as_deref().or(field.as_str()).unwrap_or_default();
        assert_eq!(cell, text, "{heading}");
    }
}
