//! Next week's recap forms, on paper and as a file to fill in.

use std::collections::HashMap;

use scorekeep_bowling::league::{Basis, Bowler, Rules, Season};

use super::rosters::{by_team, with_in_person};
use super::{lanes, sheet};
use crate::document::{Cell, Column, Layout, Part, Report, Section, Table, Text};

const NAME_WIDTH: usize = 16;
/// Wide enough to write a score in by hand.
const FIGURE_WIDTH: usize = 6;
const SIGNATURE: &str = "  ________________________";

/// A team, and its lane unless it has a bye.
type Seat<'a> = (&'a str, Option<usize>);

pub fn forms(season: &Season) -> Report {
    let (next, line_ups) = (&season.next_week, line_ups(season));
    let form = |seats: Vec<Seat>| {
        let table = |&(team, _): &Seat| {
            let bowlers = line_ups.get(team).map_or(&[][..], Vec::as_slice);
            table(Column::words(team).at_least(NAME_WIDTH), bowlers, season).into()
        };
        let signatures = Text::faint(format!("Signed:{}", SIGNATURE.repeat(seats.len())));
        Section {
            heading: Some(heading(&seats, next.week)),
            blocks: seats.iter().map(table).chain([signatures.into()]).collect(),
        }
    };
    let advice = "Write a for an absentee and v for a vacancy. Leave empty any game that another bowled instead.";
    let part = Part::new("recaps", "Recap forms", matches(season).map(form))
        .with_layout(Layout::Boxes)
        .with_remark(
            [advice.into()]
                .into_iter()
                .chain(lanes::remark(next.pairing)),
        );
    sheet::headed(season, &format!("Week {}", next.week)).with(part)
}

/// In the order of the lanes, and then the byes.
fn matches(season: &Season) -> impl Iterator<Item = Vec<Seat<'_>>> {
    let meetings = season.next_week.meetings.iter().map(|meeting| {
        let teams = meeting.teams.iter().map(|team| &**team);
        teams.zip(meeting.lanes.map(Some)).collect()
    });
    meetings.chain(
        season
            .next_week
            .byes
            .iter()
            .map(|team| vec![(&**team, None)]),
    )
}

/// Each team's own bowlers: those of its last night in their order, and then its others.
fn line_ups(season: &Season) -> HashMap<&str, Vec<&Bowler>> {
    let mut last_nights = HashMap::new();
    for played in season.weeks.iter().flat_map(|week| &week.matches) {
        last_nights.extend(played.teams.iter().map(|team| (&*team.team, team)));
    }
    let mut line_ups = by_team(season);
    for (team, bowlers) in &mut line_ups {
        let starters = last_nights
            .get(team)
            .map_or(&[][..], |night| &night.starters);
        bowlers.retain(|bowler| !bowler.has_left);
        bowlers.sort_by_key(|bowler| {
            let mut names = starters.iter().map(|starter| starter.bowler.as_ref());
            let place = names.position(|name| name == Some(&bowler.bowler));
            place.unwrap_or(usize::MAX)
        });
    }
    line_ups
}

/// Each form may be cut out, so each says its week.
fn heading(seats: &[Seat], week: u16) -> Text {
    let teams = Vec::from_iter(seats.iter().map(|&(team, _)| team)).join(" v ");
    let place = match seats {
        [(_, Some(left)), (_, Some(right))] => format!("lanes {left}-{right}"),
        _ => "bye".into(),
    };
    Text::strong(teams).then(Text::faint(format!(" (week {week}, {place})")))
}

/// The places of a line-up, and the games of a series.
fn shape(season: &Season) -> (usize, usize) {
    let any = &season.last_week().matches[0].teams[0];
    (any.places, any.games.len())
}

fn table(name: Column, bowlers: &[&Bowler], season: &Season) -> Table {
    let (rules, (places, games)) = (&season.rules, shape(season));
    let to_fill = (1..=games)
        .map(|game| game.to_string())
        .chain(["Total".into()]);
    let columns = [name, Column::figures("Avg")]
        .into_iter()
        .chain(rules.has_bowler_handicap().then(|| Column::figures("Hdcp")))
        .chain(to_fill.map(|heading| Column::figures(&heading).at_least(FIGURE_WIDTH)));
    let mut table = Table::new(columns, bowlers.iter().map(|bowler| known(bowler, rules)));
    // One row more is for a substitute who comes in.
    table.rows.resize(bowlers.len().max(places) + 1, Vec::new());
    let with_handicap = ["Scratch", "Handicap"]
        .into_iter()
        .filter(|_| rules.has_handicap());
    let sums = with_handicap.chain(["Total", "Points"]);
    table
        .rows
        .extend(sums.map(|name| vec![Text::strong(name).into()]));
    filled_out(table)
}

/// A bowler's name, average and any handicap. A newcomer's come from the night itself.
fn known(bowler: &Bowler, rules: &Rules) -> Vec<Cell> {
    let has_average = bowler.next_average.basis != Basis::Vacancy;
    let has_handicap = has_average || rules.has_written_handicap() && bowler.next_handicap != 0;
    let average = Cell::maybe(has_average.then_some(bowler.next_average.value));
    let handicap = Cell::maybe(has_handicap.then_some(bowler.next_handicap));
    let cells = [Cell::of(&bowler.bowler), average].into_iter();
    cells
        .chain(rules.has_bowler_handicap().then_some(handicap))
        .collect()
}

/// With an empty cell for each that its rows lack at their ends.
fn filled_out(mut table: Table) -> Table {
    for row in &mut table.rows {
        row.resize(table.columns.len(), Cell::default());
    }
    table
}

/// A row for each bowler, with empty cells for the games. A row that stays empty is in no line-up.
pub fn file(season: &Season) -> Table {
    let (rules, line_ups, (_, games)) = (&season.rules, line_ups(season), shape(season));
    let columns = ["Week", "Lane"]
        .map(Column::figures)
        .into_iter()
        .chain(["Team", "Bowler"].map(Column::words))
        // Under a bare `Avg`, the reader would ask whether these are entering averages.
        .chain([Column::figures("Bowler avg")])
        .chain(rules.has_bowler_handicap().then(|| Column::figures("Hdcp")))
        .chain((1..=games).map(|game| Column::figures(&format!("Game {game}"))));
    let (mut rows, mut bowlers) = (Vec::new(), Vec::new());
    for (team, lane) in matches(season).flatten() {
        for &bowler in line_ups.get(team).into_iter().flatten() {
            let night = [
                Cell::of(season.next_week.week),
                Cell::maybe(lane),
                Cell::of(team),
            ];
            rows.push(night.into_iter().chain(known(bowler, rules)).collect());
            bowlers.push(bowler);
        }
    }
    with_in_person(filled_out(Table::new(columns, rows)), &bowlers)
}
