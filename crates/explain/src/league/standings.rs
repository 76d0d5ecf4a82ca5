//! The teams in order of place, and what was added to their points.

use std::collections::HashMap;

use scorekeep_bowling::league::{Adjustment, Half, Points, Season, Standing};

use super::points_in_words;
use crate::document::{Cell, Column, Layout, Part, Section, Table, Text};
use crate::terminal;
use crate::words::listed;

/// The teams in order of place, with a table for each division.
pub fn standings(season: &Season) -> Part {
    let week = season.last_week();
    let is_roll_off = season.rules.roll_offs.contains(&week.week);
    let nights = week.matches.iter().flat_map(|played| &played.teams);
    let nights = nights.filter(|_| !is_roll_off);
    let last_week: HashMap<&str, _> = nights.map(|team| (&*team.team, team.won)).collect();
    let has_divisions = season.teams.iter().any(|row| row.division.is_some());
    let section = |teams: &[Standing]| {
        let table = table(teams, &last_week, season);
        match teams[0].division.as_deref() {
            None if !has_divisions => table.into(),
            division => Section::titled(division.unwrap_or("No division"), "", table),
        }
    };
    let roll_off = is_roll_off.then(|| {
        format!(
            "Week {} was a roll-off, which adds nothing here.",
            week.week
        )
    });
    let halves = season.halves.iter().map(|half| {
        format!(
            "Points started again after week {}, with {}.",
            half.week,
            winners(half)
        )
    });
    Part::new(
        "standings",
        "Standings",
        divisions(latest_table(season)).map(section),
    )
    .with_layout(Layout::Ranking)
    .with_remark(halves.chain(roll_off).chain(idle(season)))
}

/// A half that has had only roll-offs has no table of its own yet, so the one before it stays.
pub fn latest_table(season: &Season) -> &[Standing] {
    let weeks = season.weeks.iter().map(|week| week.week);
    let weeks = weeks.chain(season.adjustments.iter().map(|each| each.week));
    let last = weeks
        .filter(|week| !season.rules.roll_offs.contains(week))
        .max();
    let ended = season.halves.last().filter(|half| Some(half.week) >= last);
    ended.map_or(&season.teams, |half| &half.teams)
}

pub fn divisions(teams: &[Standing]) -> impl Iterator<Item = &[Standing]> {
    teams.chunk_by(|one, next| one.division == next.division)
}

fn table(teams: &[Standing], last_week: &HashMap<&str, Points>, season: &Season) -> Table {
    let (has_handicap, has_halves) = (season.rules.has_handicap(), !season.halves.is_empty());
    // So that the divisions' tables line up.
    let names = terminal::widest(season.teams.iter().map(|row| &*row.team));
    let columns = [
        Column::figures("Place"),
        Column::words("Team").at_least(names),
    ]
    .into_iter()
    .chain(["Won", "Lost"].map(Column::figures))
    .chain((!last_week.is_empty()).then(|| Column::figures("Last week")))
    .chain(has_halves.then(|| Column::figures("Season")))
    .chain([Column::figures("Pins")])
    .chain(has_handicap.then(|| Column::figures("Scratch")));
    let row = |row: &Standing| {
        let mut cells = vec![
            Cell::of(row.place),
            Text::strong(&row.team).into(),
            Text::strong(row.won).into(),
            Cell::of(row.lost),
        ];
        cells.extend((!last_week.is_empty()).then(|| Cell::maybe(last_week.get(&*row.team))));
        let in_season = || Cell::of(format!("{}–{}", row.season_won, row.season_lost));
        cells.extend(has_halves.then(in_season));
        cells.push(Cell::of(row.pins));
        cells.extend(has_handicap.then(|| Cell::of(row.scratch_pins)));
        cells
    };
    Table::new(columns, teams.iter().map(row))
}

/// Such as `Owls first on 12 points`.
fn winners(half: &Half) -> String {
    let of_division = |teams: &[Standing]| {
        let first = teams.iter().take_while(|row| row.place == 1);
        let names = listed(&Vec::from_iter(first.map(|row| &*row.team)));
        let within = teams[0].division.iter().map(|name| format!(" in {name}"));
        let (within, points) = (String::from_iter(within), points_in_words(teams[0].won));
        format!("{names} first{within} on {points}")
    };
    listed(&Vec::from_iter(divisions(&half.teams).map(of_division)))
}

/// The teams that bowled the week before, but not this one. They may have put off their match.
fn idle(season: &Season) -> Option<String> {
    let [.., before, last] = &season.weeks[..] else {
        return None;
    };
    let is_idle = |row: &&Standing| {
        row.weeks
            .as_ref()
            .is_some_and(|weeks| *weeks.end() == before.week)
    };
    let idle = Vec::from_iter(season.teams.iter().filter(is_idle).map(|row| &*row.team));
    (!idle.is_empty() && !season.rules.roll_offs.contains(&last.week))
        .then(|| format!("{} did not bowl in week {}.", listed(&idle), last.week))
}

/// Each with its reason, and only the columns that any of them has.
pub fn adjustments(season: &Season) -> Part {
    const FIGURES: [&str; 4] = ["Won", "Lost", "Pins", "Scratch"];
    let figures = |each: &Adjustment| {
        let points = [each.won, each.lost].map(|points| points.to_string());
        let pins = [each.pins, each.scratch_pins].map(|pins| pins.to_string());
        let signed = |figure: String| match &*figure {
            "0" => None,
            _ if figure.starts_with('-') => Some(figure),
            _ => Some(format!("+{figure}")),
        };
        Vec::from_iter(points.into_iter().chain(pins).map(signed))
    };
    let all = Vec::from_iter(season.adjustments.iter().map(figures));
    let is_used = |&at: &usize| all.iter().any(|figures| figures[at].is_some());
    let used = Vec::from_iter((0..FIGURES.len()).filter(is_used));
    let columns = [Column::figures("Week"), Column::words("Team")]
        .into_iter()
        .chain(used.iter().map(|&at| Column::figures(FIGURES[at])))
        .chain([Column::words("Why")]);
    let rows = season.adjustments.iter().zip(&all).map(|(each, figures)| {
        let is_carried_in = each.why.is_empty() && each.week < season.weeks[0].week;
        let why = if is_carried_in {
            "Carried in"
        } else {
            &each.why
        };
        [
            Cell::maybe(Some(each.week).filter(|&week| week > 0)),
            Cell::of(&each.team),
        ]
        .into_iter()
        .chain(used.iter().map(|&at| Cell::maybe(figures[at].as_ref())))
        .chain([why.into()])
        .collect()
    });
    Part::new(
        "adjustments",
        "Adjustments",
        Table::new(columns, rows).unless_empty(),
    )
}
