//! The season's winners, prizes and final averages, and the roster that starts the next.

use std::cmp::Reverse;

use scorekeep_bowling::league::{Bowler, Points, Season, Standing};

use super::rosters::{by_team, with_in_person};
use super::{highs, results, sheet, standings};
use crate::document::{Cell, Column, Layout, Part, Report, Table, Text};

pub fn report(season: &Season) -> Report {
    let about = format!("The season after week {}", season.last_week().week);
    sheet::headed(season, &about)
        .with(winners(season))
        .with(highs::most_improved(season))
        .with(standings::standings(season))
        .with(standings::adjustments(season))
        .with(highs::of_season(season))
        .with(final_averages(season))
}

/// Of each half and of the whole season, in each division, and how any roll-offs went.
fn winners(season: &Season) -> Part {
    let is_roll_off = |week: &u16| season.rules.roll_offs.contains(week);
    let weeks = season.weeks.iter().map(|week| week.week);
    let last = weeks.rev().find(|week| !is_roll_off(week));
    let ended = season.halves.last().map(|half| half.week);
    let last_half = last.filter(|_| ended.is_some() && last > ended);
    let halves = season.halves.iter().map(|half| (half.week, &half.teams));
    let halves = halves.chain(last_half.map(|week| (week, &season.teams)));
    let mut rows = Vec::new();
    for (nth, (week, teams)) in (1..).zip(halves) {
        rows.extend(leaders(
            &format!("Half {nth}, to week {week}"),
            teams,
            |row| row.won,
        ));
    }
    rows.extend(leaders("Whole season", &season.teams, |row| row.season_won));
    let roll_offs = season.weeks.iter().filter(|week| is_roll_off(&week.week));
    let results = roll_offs.flat_map(|week| {
        let line = |played| {
            format!(
                "Roll-off in week {}: {}.",
                week.week,
                results::score_line(played)
            )
        };
        week.matches.iter().map(line)
    });
    let columns = [
        Column::words("Most points in"),
        Column::words("Team"),
        Column::figures("Won"),
    ];
    Part::new("winners", "Winners", [Table::new(columns, rows)])
        .with_layout(Layout::Small)
        .with_remark(results)
}

/// A row for the best of each division. Pins break a tie, as in the standings.
fn leaders(what: &str, teams: &[Standing], won: fn(&Standing) -> Points) -> Vec<Vec<Cell>> {
    let merit = |row: &Standing| (won(row), row.pins);
    let leaders = standings::divisions(teams).flat_map(|teams| {
        let best = teams.iter().map(merit).max();
        teams.iter().filter(move |row| Some(merit(row)) == best)
    });
    let has_divisions = teams.iter().any(|row| row.division.is_some());
    let row = |row: &Standing| {
        let division = row
            .division
            .as_deref()
            .or(has_divisions.then_some("no division"));
        let within = String::from_iter(division.map(|name| format!(" ({name})")));
        vec![
            format!("{what}{within}").into(),
            Text::strong(&row.team).into(),
            Cell::of(won(row)),
        ]
    };
    leaders.map(row).collect()
}

fn final_averages(season: &Season) -> Part {
    let mut bowlers = Vec::from_iter(season.bowlers.iter().filter(|bowler| bowler.games > 0));
    bowlers.sort_by_key(|bowler| Reverse(bowler.exact_average()));
    let figures = ["Average", "Games", "Pins", "High game", "High series"];
    let columns = ["Bowler", "Team"].map(Column::words).into_iter();
    let row = |bowler: &Bowler| {
        vec![
            Cell::of(&bowler.bowler),
            Cell::of(own_team(bowler)),
            bowler.average.map(Text::strong).unwrap_or_default().into(),
            Cell::of(bowler.games),
            Cell::of(bowler.pins),
            Cell::maybe(bowler.high_game()),
            Cell::maybe(bowler.high_series()),
        ]
    };
    let table = Table::new(
        columns.chain(figures.map(Column::figures)),
        bowlers.into_iter().map(row),
    );
    Part::new("averages", "Final averages", table.unless_empty()).with_remark([
        "To start the next season from these, save this sheet as CSV, which is a roster.".into(),
    ])
}

/// A roster knows its substitutes by this name for their team.
fn own_team(bowler: &Bowler) -> &str {
    let team = bowler.team.as_deref().filter(|_| !bowler.is_substitute);
    team.unwrap_or("Substitutes")
}

/// Everyone who has not left, with their final average to enter on, or else the one they had.
pub fn next_roster(season: &Season) -> Table {
    let mut teams = Vec::from_iter(&season.teams);
    teams.sort_by_key(|team| team.number);
    let mut own_bowlers = by_team(&season.bowlers);
    let mut listed = Vec::new();
    for team in teams {
        let bowlers = own_bowlers.remove(&*team.team).unwrap_or_default();
        listed.extend(
            bowlers
                .into_iter()
                .map(|bowler| (bowler, team.division.as_ref())),
        );
    }
    let is_listed =
        |bowler: &Bowler| !bowler.is_substitute && !own_bowlers.contains_key(own_team(bowler));
    let others = season.bowlers.iter().filter(|bowler| !is_listed(bowler));
    listed.extend(others.map(|bowler| (bowler, None)));
    listed.retain(|(bowler, _)| !bowler.has_left);

    let has_divisions = listed.iter().any(|(_, division)| division.is_some());
    let has_groups = listed.iter().any(|(bowler, _)| bowler.group.is_some());
    let columns = [
        Column::words("Team"),
        Column::words("Bowler"),
        Column::figures("Entering"),
    ]
    .into_iter()
    .chain(has_divisions.then(|| Column::words("Division")))
    .chain(has_groups.then(|| Column::words("Group")));
    let rows = listed.iter().map(|&(bowler, division)| {
        let entering = Cell::maybe(bowler.average.or(bowler.entering));
        [
            Cell::of(own_team(bowler)),
            Cell::of(&bowler.bowler),
            entering,
        ]
        .into_iter()
        .chain(has_divisions.then(|| Cell::maybe(division)))
        .chain(has_groups.then(|| Cell::maybe(bowler.group.as_ref())))
        .collect()
    });
    let bowlers = Vec::from_iter(listed.iter().map(|&(bowler, _)| bowler));
    with_in_person(Table::new(columns, rows), &bowlers)
}
