//! A season's figures as one table, for a spreadsheet.

use scorekeep_bowling::league::{Points, Season};
use scorekeep_core::text::{harmless, inert};
use serde::Serialize;

#[derive(Default, Serialize)]
struct Row {
    week: u16,
    team: Option<String>,
    bowler: Option<String>,
    place: Option<usize>,
    won: Option<Points>,
    lost: Option<Points>,
    games: Option<u64>,
    scratch_pins: i64,
    pins: Option<i64>,
    average: Option<u16>,
    handicap: Option<i32>,
}

/// A row for each team in order of place, and then one for each bowler.
pub fn csv(season: &Season) -> String {
    let week = season.last_week().week;
    let text = |name: &str| inert(harmless(name));
    let teams = season.teams.iter().map(|row| Row {
        week,
        team: Some(text(&row.team)),
        place: Some(row.place),
        won: Some(row.won),
        lost: Some(row.lost),
        scratch_pins: row.scratch_pins,
        pins: Some(row.pins),
        ..Row::default()
    });
    let bowlers = season.bowlers.iter().map(|row| Row {
        week,
        team: row.team.as_deref().map(text),
        bowler: Some(text(&row.bowler)),
        games: Some(row.games),
        scratch_pins: row.pins as i64,
        average: row.average,
        handicap: Some(row.next_handicap),
        ..Row::default()
    });
    crate::csv::table(teams.chain(bowlers))
}
