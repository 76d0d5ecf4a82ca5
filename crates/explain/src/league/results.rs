//! The last week's matches, each as its recap sheet.

use scorekeep_bowling::league::{Contest, LineUp, Match, Points, Rules, Score, Season, Stake};

use super::or_vacancy;
use crate::document::{Cell, Column, Layout, Part, Section, Table, Text, Tone};
use crate::terminal;

pub fn part(season: &Season) -> Part {
    let week = season.last_week();
    let teams = || week.matches.iter().flat_map(|played| &played.teams);
    let starters = || teams().flat_map(|team| &team.starters);
    let bowlers = starters().filter_map(|starter| starter.bowler.as_deref());
    let names = terminal::widest(
        bowlers
            .chain(teams().map(|team| &*team.team))
            .chain(["Handicap"]),
    );
    let section = |played: &Match| {
        let tables = (0..played.teams.len()).map(|side| recap(played, side, names, &season.rules));
        Section {
            heading: Some(score_line(played)),
            blocks: tables.map(Into::into).collect(),
        }
    };
    let has = |is_wanted: fn(&Score) -> bool| {
        starters()
            .flat_map(|starter| starter.scores())
            .any(is_wanted)
    };
    let marks = [
        (
            has(|score| matches!(score, Score::Absent(_))),
            "a: an absentee's score.",
        ),
        (
            has(|score| matches!(score, Score::Vacant(_))),
            "v: a vacancy's score.",
        ),
        (
            has(|score| matches!(score, Score::TeamOnly(_))),
            "i: counts for the team only.",
        ),
        (
            teams().any(|team| team.forfeits.contains(&true)),
            "F: forfeited, with too few bowlers present.",
        ),
    ];
    let marks = marks
        .into_iter()
        .filter(|&(is_used, _)| is_used)
        .map(|(_, meaning)| meaning.into());
    Part::new(
        "results",
        &format!("Results of week {}", week.week),
        week.matches.iter().map(section),
    )
    .with_layout(Layout::BlocksInPairs)
    .with_legend("figures won points")
    .with_remark(marks)
}

/// Such as `Owls 3, Bats 1 (lanes 1-2)`.
pub fn score_line(played: &Match) -> Text {
    let scores = played
        .teams
        .iter()
        .map(|team| format!("{} {}", team.team, team.won));
    let pair = played
        .teams
        .iter()
        .find_map(|team| team.lane)
        .map(|lane| u32::from(lane).div_ceil(2).max(1));
    let details = [
        (played.teams.len() == 1).then(|| "bye".into()),
        pair.map(|pair| format!("lanes {}-{}", 2 * pair - 1, 2 * pair)),
    ];
    let details = Vec::from_iter(details.into_iter().flatten()).join(", ");
    let line = Text::strong(Vec::from_iter(scores).join(", "));
    match details.is_empty() {
        true => line,
        false => line.then(Text::faint(format!(" ({details})"))),
    }
}

/// The bowlers' games, the team's sums, and the points under them.
fn recap(played: &Match, side: usize, name_width: usize, rules: &Rules) -> Table {
    let team = &played.teams[side];
    let contests = Vec::from_iter(played.contests(side, rules));
    let won = |stake: Stake| {
        contests
            .iter()
            .find(|contest| contest.stake == stake)
            .map(|contest| contest.won)
    };
    let has_handicap = rules.handicap.is_some();
    let has_bowlers_points = contests
        .iter()
        .any(|contest| contest.stake.starter.is_some());
    let stakes = || {
        (0..team.forfeits.len())
            .map(Stake::game)
            .chain([Stake::SERIES])
    };
    let row = |name: Cell, average: Cell, handicap: Cell, figures: Vec<Cell>, points: Cell| {
        let cells = [name, average]
            .into_iter()
            .chain(has_handicap.then_some(handicap));
        Vec::from_iter(
            cells
                .chain(figures)
                .chain(has_bowlers_points.then_some(points)),
        )
    };
    let sums = |name: Text, figure: &dyn Fn(Stake) -> Cell, points: Cell| {
        row(
            name.into(),
            Cell::default(),
            Cell::default(),
            stakes().map(figure).collect(),
            points,
        )
    };

    let games =
        (1..=team.forfeits.len()).map(|game| Column::figures(&game.to_string()).at_least(4));
    let columns = [
        Column::words(&team.team).at_least(name_width),
        Column::figures("Avg"),
    ]
    .into_iter()
    .chain(has_handicap.then(|| Column::figures("Hdcp")))
    .chain(games)
    .chain([Column::figures("Total")])
    .chain(has_bowlers_points.then(|| Column::figures("Won").at_least(4)));
    let mut rows = Vec::new();
    for (place, starter) in team.starters.iter().enumerate() {
        let own = |mut stake: Stake| {
            stake.starter = Some(place);
            stake
        };
        let total: u32 = starter
            .scores()
            .iter()
            .filter_map(|score| score.pins())
            .map(u32::from)
            .sum();
        let figures = starter
            .scores()
            .iter()
            .map(Score::to_string)
            .chain([total.to_string()]);
        let figures = figures
            .zip(stakes())
            .map(|(figure, stake)| marked(figure, won(own(stake)), Tone::Plain));
        let points = sum_of(&contests, Some(place));
        let name = or_vacancy(starter.bowler.as_deref()).into();
        rows.push(row(
            name,
            Cell::of(starter.average.value),
            Cell::of(starter.handicap),
            figures.collect(),
            Cell::of(points),
        ));
    }
    if has_handicap {
        let scratch = |stake| {
            Cell::from(Text::faint(unless_forfeited(
                team,
                stake,
                team.scratch(stake),
            )))
        };
        let handicap = |stake| {
            let handicap = team.pins(stake, rules) - team.scratch(stake);
            Cell::from(Text::faint(unless_forfeited(team, stake, handicap)))
        };
        rows.push(sums(Text::faint("Scratch"), &scratch, Cell::default()));
        rows.push(sums(Text::faint("Handicap"), &handicap, Cell::default()));
    }
    let total = |stake| {
        marked(
            unless_forfeited(team, stake, team.pins(stake, rules)),
            won(stake),
            Tone::Strong,
        )
    };
    rows.push(sums(Text::strong("Total"), &total, Cell::default()));
    let mut table = Table::new(columns, rows);
    table.total = Some(sums(
        "Points".into(),
        &|stake| Cell::maybe(won(stake)),
        Cell::of(sum_of(&contests, None)),
    ));
    table
}

fn sum_of(contests: &[Contest], starter: Option<usize>) -> Points {
    let own = contests
        .iter()
        .filter(|contest| contest.stake.starter == starter);
    own.map(|contest| contest.won).sum()
}

fn unless_forfeited(team: &LineUp, stake: Stake, pins: i64) -> String {
    match stake.game.is_some_and(|game| team.forfeits[game]) {
        true => "F".into(),
        false => pins.to_string(),
    }
}

/// A figure that won something stands out.
fn marked(figure: String, won: Option<Points>, otherwise: Tone) -> Cell {
    let tone = if won > Some(Points::ZERO) {
        Tone::Good
    } else {
        otherwise
    };
    Text::new(tone, figure).into()
}
