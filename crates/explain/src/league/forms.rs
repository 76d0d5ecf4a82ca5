//! Next week's recap forms, on paper and as a file to fill in.

use scorekeep_bowling::league::{Basis, Bowler, Rules, Upcoming};

use super::rosters::{by_team, with_in_person};
use super::{lanes, sheet};
use crate::document::{Cell, Column, Layout, Part, Report, Section, Table, Text};

const NAME_WIDTH: usize = 16;
/// Wide enough to write a score in by hand.
const FIGURE_WIDTH: usize = 6;
const SIGNATURE: &str = "  ________________________";

/// A team, and its lane unless it has a bye.
type Seat<'a> = (&'a str, Option<usize>);

/// A form for each pair of lanes, to write the scores on.
pub fn recap_forms(upcoming: &Upcoming) -> Report {
    let (next, line_ups) = (&upcoming.week, by_team(&upcoming.bowlers));
    let form = |seats: Vec<Seat>| {
        let table = |&(team, _): &Seat| {
            let bowlers = line_ups.get(team).map_or(&[][..], Vec::as_slice);
            table(Column::words(team).at_least(NAME_WIDTH), bowlers, upcoming).into()
        };
        let signatures = Text::faint(format!("Signed:{}", SIGNATURE.repeat(seats.len())));
        Section {
            heading: Some(heading(&seats, next.week)),
            blocks: seats.iter().map(table).chain([signatures.into()]).collect(),
        }
    };
    let advice = "Write a for an absentee and v for a vacancy. Leave empty any game that another bowled instead.";
    let part = Part::new("recaps", "Recap forms", matches(upcoming).map(form))
        .with_layout(Layout::Boxes)
        .with_remark(
            [advice.into()]
                .into_iter()
                .chain(lanes::remark(next.pairing)),
        );
    sheet::titled(
        &upcoming.rules,
        "Bowling league",
        &format!("Week {}", next.week),
    )
    .with(part)
}

/// Those still to bowl, in the order of the lanes, and then the byes.
fn matches(upcoming: &Upcoming) -> impl Iterator<Item = Vec<Seat<'_>>> {
    let meetings = upcoming
        .week
        .meetings
        .iter()
        .filter(|meeting| !meeting.is_bowled);
    let meetings = meetings.map(|meeting| {
        let teams = meeting.teams.iter().map(|team| &**team);
        teams.zip(meeting.lanes.map(Some)).collect()
    });
    meetings.chain(upcoming.week.byes.iter().map(|team| vec![(&**team, None)]))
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

fn table(name: Column, bowlers: &[&Bowler], upcoming: &Upcoming) -> Table {
    let (rules, places, games) = (&upcoming.rules, upcoming.places, upcoming.games);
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

/// The week's CSV file, with empty cells for the games. A row that stays empty is in no line-up.
pub fn recap_file(upcoming: &Upcoming) -> String {
    let (rules, line_ups, games) = (&upcoming.rules, by_team(&upcoming.bowlers), upcoming.games);
    let columns = ["Week", "Lane"]
        .map(Column::figures)
        .into_iter()
        .chain(["Team", "Bowler"].map(Column::words))
        .chain([Column::figures(scorekeep_sheets::AVERAGE_ON_FORMS)])
        .chain(rules.has_bowler_handicap().then(|| Column::figures("Hdcp")))
        .chain((1..=games).map(|game| Column::figures(&format!("Game {game}"))))
        .chain([Column::figures("Entering")]);
    let (mut rows, mut bowlers) = (Vec::new(), Vec::new());
    for (team, lane) in matches(upcoming).flatten() {
        for &bowler in line_ups.get(team).into_iter().flatten() {
            let night = [
                Cell::of(upcoming.week.week),
                Cell::maybe(lane),
                Cell::of(team),
            ];
            rows.push(night.into_iter().chain(known(bowler, rules)).collect());
            bowlers.push(bowler);
        }
    }
    let table = with_in_person(filled_out(Table::new(columns, rows)), &bowlers);
    crate::csv::file(std::iter::once(&table))
}
