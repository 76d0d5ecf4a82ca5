//! Each team's bowlers and the substitutes, with their averages and handicaps.

use std::collections::HashMap;

use scorekeep_bowling::league::{Basis, Bowler, Season};

use crate::document::{Cell, Column, Layout, Part, Table, Text};
use crate::terminal;

/// Each team's own bowlers.
pub fn by_team(bowlers: &[Bowler]) -> HashMap<&str, Vec<&Bowler>> {
    let mut by_team = HashMap::<&str, Vec<&Bowler>>::new();
    for bowler in bowlers.iter().filter(|bowler| !bowler.is_substitute) {
        let team = bowler.team.as_deref().unwrap_or_default();
        by_team.entry(team).or_default().push(bowler);
    }
    by_team
}

/// A `table` with a row for each of the `bowlers`, so that even one called Blind is read back.
pub fn with_in_person(mut table: Table, bowlers: &[&Bowler]) -> Table {
    let needs_it = |bowler: &&Bowler| !scorekeep_sheets::passes_for_a_person(&bowler.bowler);
    if bowlers.iter().any(needs_it) {
        table.columns.push(Column::words("In person"));
        for (row, bowler) in table.rows.iter_mut().zip(bowlers) {
            row.push(Cell::maybe(needs_it(bowler).then_some("yes")));
        }
    }
    table
}

pub fn rosters(season: &Season) -> Part {
    let regulars = || season.bowlers.iter().filter(|bowler| !bowler.is_substitute);
    let by_team = by_team(&season.bowlers);
    let mut teams = Vec::from_iter(&season.teams);
    teams.sort_by_key(|team| team.number);
    let names = terminal::widest(regulars().map(|bowler| &*bowler.bowler));
    let tables = teams.into_iter().filter_map(|team| {
        let heading = Column::words(&team.team).at_least(names);
        Some(roster(heading, by_team.get(&*team.team)?, season))
    });
    Part::new("rosters", "Rosters", tables)
        .with_layout(Layout::SectionsInPairs)
        .with_remark(marks(regulars(), season))
}

pub fn substitutes(season: &Season) -> Part {
    let bowlers = Vec::from_iter(season.bowlers.iter().filter(|bowler| bowler.is_substitute));
    let table = (!bowlers.is_empty()).then(|| roster(Column::words("Bowler"), &bowlers, season));
    Part::new("substitutes", "Substitutes", table)
        .with_layout(Layout::SectionsInPairs)
        .with_remark(marks(bowlers.into_iter(), season))
}

fn roster(heading: Column, bowlers: &[&Bowler], season: &Season) -> Table {
    let has_handicap = season.rules.has_bowler_handicap();
    let columns = std::iter::once(heading)
        .chain(["Book", "Games"].map(Column::figures))
        .chain([Column::figures("Pins").at_least(5), Column::figures("Avg")])
        .chain(has_handicap.then(|| Column::figures("Hdcp")));
    let rows = bowlers.iter().map(|row| {
        let handicap = || match row.next_average.basis {
            _ if row.has_left => Text::faint("left").into(),
            _ if season.rules.has_written_handicap() => Text::strong(row.next_handicap).into(),
            Basis::Entering => Text::faint("*")
                .then(Text::strong(row.next_handicap))
                .into(),
            Basis::Vacancy => Cell::of("new"),
            _ => Text::strong(row.next_handicap).into(),
        };
        let cells = [
            Cell::of(&row.bowler),
            Cell::maybe(row.entering),
            Cell::of(row.games),
            Cell::of(row.pins),
            row.average.map(Text::strong).unwrap_or_default().into(),
        ];
        cells
            .into_iter()
            .chain(has_handicap.then(handicap))
            .collect()
    });
    Table::new(columns, rows)
}

/// What the marks beside these bowlers' handicaps mean.
fn marks<'a>(bowlers: impl Iterator<Item = &'a Bowler> + Clone, season: &Season) -> Vec<String> {
    if season.rules.has_written_handicap() {
        return vec!["Handicaps are as they were last written.".into()];
    }
    let has = |basis| {
        bowlers
            .clone()
            .any(|bowler| bowler.next_average.basis == basis)
    };
    let sentences = [
        Some(format!("Handicaps are for week {}.", season.next_week.week)),
        has(Basis::Entering)
            .then(|| "* From the entering (book) average, which still stands.".into()),
        has(Basis::Vacancy).then(|| "A new bowler's comes from their first night.".into()),
    ];
    sentences
        .into_iter()
        .flatten()
        .filter(|_| season.rules.formula().is_some())
        .collect()
}
