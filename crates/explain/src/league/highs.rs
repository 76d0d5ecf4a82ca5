//! The sheet's lists of high scores.

use scorekeep_bowling::league::{High, HighScores, Highs, Rules, Season};

use crate::document::{Cell, Column, Layout, Part, Section, Table, Text};

/// Wide enough for most names, so that the tables line up.
const NAME_WIDTH: usize = 22;

pub fn part(heading: &str, highs: &HighScores, rules: &Rules) -> Part {
    let sections = [("Teams", &highs.teams), ("Bowlers", &highs.bowlers)];
    let sections = sections
        .into_iter()
        .filter(|(_, highs)| !highs.scratch_game.is_empty());
    Part::new(
        "highs",
        heading,
        sections.map(|(whose, highs)| section(whose, highs, rules)),
    )
    .with_layout(Layout::SectionsInPairs)
}

fn section(whose: &str, highs: &Highs, rules: &Rules) -> Section {
    let scratch = table("Scratch", &highs.scratch_game, &highs.scratch_series);
    let section = Section::titled(whose, "", scratch);
    match rules.handicap {
        Some(_) => section.and(table(
            "Handicap",
            &highs.handicap_game,
            &highs.handicap_series,
        )),
        None => section,
    }
}

/// The best games, with the best series beside them.
fn table(kind: &str, games: &[High], series: &[High]) -> Table {
    let columns = ["game", "series"].map(|what| {
        let names = Column::words(&format!("{kind} {what}")).at_least(NAME_WIDTH);
        [Column::figures("").at_least(4), names]
    });
    let cells = |high: Option<&High>| match high {
        Some(high) => [Text::strong(high.pins).into(), Cell::of(&high.name)],
        None => [Cell::default(), Cell::default()],
    };
    let rows = (0..games.len().max(series.len()))
        .map(|at| [cells(games.get(at)), cells(series.get(at))].concat());
    Table::new(columns.concat(), rows)
}

pub fn most_improved(season: &Season) -> Part {
    let columns = std::iter::once(Column::words("Bowler"))
        .chain(["Book", "Avg", "Gain"].map(Column::figures));
    let rows = season.most_improved().into_iter().map(|row| {
        vec![
            Cell::of(&row.bowler),
            Cell::maybe(row.entering),
            Cell::maybe(row.average),
            Text::strong(format!("{:+}", row.improvement().unwrap_or(0))).into(),
        ]
    });
    let table = Table::new(columns, rows).unless_empty();
    Part::new("improved", "Most improved", table).with_layout(Layout::Small)
}
