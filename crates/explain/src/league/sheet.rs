//! The parts of the sheet on the wall.

use std::collections::HashMap;

use scorekeep_bowling::league::{Basis, Bowler, Half, HighScores, Pairing, Season};

use super::{gaps, highs, points_in_words, results};
use crate::document::{Cell, Column, Layout, Part, Report, Table, Text};
use crate::terminal;
use crate::words::listed;

/// The sheet for the wall, after the season's last week.
pub fn sheet(season: &Season) -> Report {
    let (rules, week) = (&season.rules, season.last_week().week);
    let title = rules.name.as_deref().unwrap_or("League standings");
    let handicap = rules.handicap.map_or("Scratch".into(), |handicap| {
        format!("Handicap {}% of {}", handicap.percent(), handicap.basis())
    });
    let season_highs = match season.weeks.len() {
        // They would only repeat the week's.
        1 => HighScores::default(),
        _ => season.season_highs(),
    };
    let highs = |when: &str, highs| highs::part(&format!("High scores of {when}"), &highs, rules);
    Report::new(title, &format!("Week {week} · {handicap}"))
        .with_warning(gaps::warning(season))
        .with(standings(season))
        .with(lanes(season))
        .with(highs::most_improved(season))
        .with(highs(&format!("week {week}"), season.week_highs()))
        .with(highs("the season", season_highs))
        .with(results::part(season))
        .with(rosters(season))
        .with(substitutes(season))
}

/// The teams in order of place.
pub fn standings(season: &Season) -> Part {
    let has_handicap = season.rules.handicap.is_some();
    let last_week = season
        .last_week()
        .matches
        .iter()
        .flat_map(|played| &played.teams);
    let last_week: HashMap<&str, _> = last_week.map(|team| (&*team.team, team.won)).collect();
    let columns = [Column::figures("Place"), Column::words("Team")]
        .into_iter()
        .chain(["Won", "Lost", "Last week", "Pins"].map(Column::figures))
        .chain(has_handicap.then(|| Column::figures("Scratch")));
    let rows = season.teams.iter().map(|row| {
        let cells = [
            Cell::of(row.place),
            Text::strong(&row.team).into(),
            Text::strong(row.won).into(),
            Cell::of(row.lost),
            Cell::maybe(last_week.get(&*row.team)),
            Cell::of(row.pins),
        ];
        cells
            .into_iter()
            .chain(has_handicap.then(|| Cell::of(row.scratch_pins)))
            .collect()
    });
    let winners = |half: &Half| {
        let first = half.teams.iter().take_while(|row| row.place == 1);
        let names = listed(&Vec::from_iter(first.map(|row| &*row.team)));
        let points = points_in_words(half.teams[0].won);
        format!(
            "Points started again after week {}, with {names} first on {points}.",
            half.week
        )
    };
    Part::new("standings", "Standings", [Table::new(columns, rows)])
        .with_layout(Layout::Ranking)
        .with_remark(season.halves.iter().map(winners))
}

fn lanes(season: &Season) -> Part {
    let next = &season.next_week;
    let meetings = next.meetings.iter().map(|meeting| {
        let ([left, right], [one, other]) = (meeting.lanes, &meeting.teams);
        vec![
            Cell::of(format!("{left}-{right}")),
            Cell::of(one),
            Cell::of(other),
        ]
    });
    let bye = next
        .bye
        .iter()
        .map(|team| vec!["Bye".into(), Cell::of(team), Cell::default()]);
    let columns = ["Lanes", "Odd lane", "Even lane"].map(Column::words);
    let table = (!next.meetings.is_empty()).then(|| Table::new(columns, meetings.chain(bye)));
    let (heading, remark) = match next.pairing {
        Pairing::Positions => (
            "Lanes",
            Some("A position round: first meets second, and so on."),
        ),
        Pairing::Suggested => (
            "Suggested lanes",
            Some(
                "The weeks so far did not follow this schedule. If the league has its own, go by that.",
            ),
        ),
        _ => ("Lanes", None),
    };
    Part::new("lanes", &format!("{heading} for week {}", next.week), table)
        .with_layout(Layout::Small)
        .with_remark(remark.map(String::from))
}

fn rosters(season: &Season) -> Part {
    let regulars = || season.bowlers.iter().filter(|bowler| !bowler.is_substitute);
    let mut by_team = HashMap::<&str, Vec<&Bowler>>::new();
    for bowler in regulars() {
        by_team
            .entry(bowler.team.as_deref().unwrap_or_default())
            .or_default()
            .push(bowler);
    }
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

fn substitutes(season: &Season) -> Part {
    let bowlers = Vec::from_iter(season.bowlers.iter().filter(|bowler| bowler.is_substitute));
    let table = (!bowlers.is_empty()).then(|| roster(Column::words("Bowler"), &bowlers, season));
    Part::new("substitutes", "Substitutes", table)
        .with_layout(Layout::SectionsInPairs)
        .with_remark(marks(bowlers.into_iter(), season))
}

fn roster(heading: Column, bowlers: &[&Bowler], season: &Season) -> Table {
    let has_handicap = season.rules.handicap.is_some();
    let columns = std::iter::once(heading)
        .chain(["Book", "Games"].map(Column::figures))
        .chain([Column::figures("Pins").at_least(5), Column::figures("Avg")])
        .chain(has_handicap.then(|| Column::figures("Hdcp")));
    let rows = bowlers.iter().map(|row| {
        let handicap = || match row.next_average.basis {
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
        .filter(|_| season.rules.handicap.is_some())
        .collect()
}
