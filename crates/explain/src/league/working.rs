//! The answers to "why is my handicap that?" and "why did we lose that point?".

use std::collections::HashMap;

use scorekeep_bowling::league::{Basis, Bowler, Match, Season, Starter};
use scorekeep_core::{Code, Error, Name};

use super::handicaps::{self, Step};
use super::record::Tally;
use super::{points, record, results};
use crate::document::{Cell, Column, Document, Section, Table, Text};

/// Every match of the last week, and every bowler.
pub fn working(season: &Season) -> Document {
    matches_and_bowlers(season, |_| true, |_| true)
}

/// The working for the bowler or the team of this name.
pub fn working_for(season: &Season, name: &str) -> Result<Document, Error> {
    let wanted = Name::new(name);
    let is_wanted = |name: &str| Name::new(name) == wanted;
    let bowler = season.bowlers.iter().find(|row| is_wanted(&row.bowler));
    let team = season.teams.iter().find(|row| is_wanted(&row.team));
    let mut document = bowler
        .map(|bowler| one_bowler(season, bowler))
        .unwrap_or_default();
    if let Some(team) = team.map(|row| &row.team) {
        let is_theirs = |played: &Match| played.teams.iter().any(|side| side.team == *team);
        let theirs = matches_and_bowlers(season, is_theirs, |bowler| {
            bowler.team.as_ref() == Some(team)
        });
        document = document.with_all(theirs.sections);
    }
    match bowler.is_some() || team.is_some() {
        true => Ok(document),
        false => {
            let bowlers = season.bowlers.iter().map(|row| &*row.bowler);
            let names = bowlers.chain(season.teams.iter().map(|row| &*row.team));
            Err(nobody_named(&wanted, "bowler or team", names))
        }
    }
}

/// The error for a name that is none of these `names` of `what`.
pub fn nobody_named<'a>(wanted: &Name, what: &str, names: impl Iterator<Item = &'a str>) -> Error {
    const MOST_SUGGESTED: usize = 5;
    let similar = names
        .map(Name::new)
        .filter(|name| name.key().contains(wanted.key()));
    let similar = Vec::from_iter(similar.take(MOST_SUGGESTED).map(|name| name.quoted()));
    let message = format!("the league has no {what} {}", wanted.quoted());
    Error::new(Code::Syntax, message).with_help(match similar.is_empty() {
        true => "give the whole name, as the sheet has it".into(),
        false => format!("it has {}", similar.join(", ")),
    })
}

/// The chosen matches, each with its bowlers, and then the chosen bowlers who were not in them.
fn matches_and_bowlers(
    season: &Season,
    is_match_chosen: impl Fn(&Match) -> bool,
    is_bowler_chosen: impl Fn(&Bowler) -> bool,
) -> Document {
    let rules = &season.rules;
    let mut untold: HashMap<&str, &Bowler> = season
        .bowlers
        .iter()
        .map(|row| (&*row.bowler, row))
        .collect();
    let mut document = Document::default();
    for played in season
        .last_week()
        .matches
        .iter()
        .filter(|played| is_match_chosen(played))
    {
        let week = format!("Week {}: ", season.last_week().week);
        let tables =
            (0..played.teams.len()).filter_map(|side| points::table(played, side, None, rules));
        document = document
            .with(Text::strong(week).then(results::score_line(played)))
            .with_all(tables)
            .with_all(points::rules_in_play(played, rules));
        for (side, team) in played.teams.iter().enumerate() {
            document = document.with_all(team_section(season, played, side));
            for starter in team.starters.iter().filter(|starter| starter.has_a_place()) {
                let bowler = starter
                    .bowler
                    .as_deref()
                    .and_then(|name| untold.remove(name));
                document = document.with(match bowler {
                    Some(bowler) => handicap_section(season, bowler, Some(starter)),
                    None => vacancy_section(season, &team.team, starter),
                });
            }
        }
    }
    let others = season
        .bowlers
        .iter()
        .filter(|row| untold.contains_key(&*row.bowler) && is_bowler_chosen(row));
    document.with_all(others.map(|bowler| handicap_section(season, bowler, None)))
}

fn one_bowler(season: &Season, bowler: &Bowler) -> Document {
    let (mut starter, mut contests) = (None, None);
    for played in &season.last_week().matches {
        for (side, team) in played.teams.iter().enumerate() {
            let is_theirs = |starter: &Starter| starter.bowler.as_ref() == Some(&bowler.bowler);
            if let Some(nth) = team.starters.iter().position(is_theirs) {
                starter = Some(&team.starters[nth]);
                contests = points::table(played, side, Some(nth), &season.rules);
            }
        }
    }
    Document::default()
        .with(handicap_section(season, bowler, starter))
        .with_all(contests)
        .with_all(history(season, bowler))
}

fn handicap_section(season: &Season, bowler: &Bowler, starter: Option<&Starter>) -> Section {
    let last_week = starter.map(|starter| last_weeks_steps(season, starter));
    let steps = handicaps::steps(
        bowler.next_average,
        bowler.next_handicap,
        &[],
        &season.rules,
    );
    let table = handicaps::table(
        last_week
            .into_iter()
            .chain([(season.next_week.week, steps)]),
    );
    let team = bowler.team.iter().map(|team| format!(", {team}"));
    let section = Section::titled(&bowler.bowler, &String::from_iter(team), table);
    match bowler.next_average.basis {
        Basis::Vacancy => section.and("If they bowl, that night's own average counts instead."),
        _ => section,
    }
}

fn team_section(season: &Season, played: &Match, side: usize) -> Option<Section> {
    let team = &played.teams[side];
    let steps = handicaps::team_steps(played, side, &season.rules);
    let table = handicaps::table([(season.last_week().week, steps)]).unless_empty()?;
    Some(Section::titled(&team.team, ", the team's handicap", table))
}

fn vacancy_section(season: &Season, team: &str, starter: &Starter) -> Section {
    let table = handicaps::table([last_weeks_steps(season, starter)]);
    Section::titled("Vacancy", &format!(", {team}"), table)
}

fn last_weeks_steps(season: &Season, starter: &Starter) -> (u16, Vec<Step>) {
    let steps = handicaps::steps(
        starter.average,
        starter.handicap,
        starter.scores(),
        &season.rules,
    );
    (season.last_week().week, steps)
}

/// Each week's games, with the games and pins that they bring the bowler to.
fn history(season: &Season, bowler: &Bowler) -> Option<Table> {
    let (carried, nights) = record::tallies(season, bowler);
    let series = nights.first()?.0.scores.len();
    let columns = [
        Column::figures("Week"),
        Column::words("Team"),
        Column::figures("Avg"),
        Column::figures("Hdcp"),
    ]
    .into_iter()
    .chain((1..=series).map(|game| Column::figures(&game.to_string())))
    .chain(["Games", "Pins"].map(Column::figures));
    let carried = carried.map(|Tally { games, pins }| {
        let gap = vec![Cell::default(); 2 + series];
        [
            vec![Cell::default(), "Carried in".into()],
            gap,
            vec![Cell::of(games), Cell::of(pins)],
        ]
        .concat()
    });
    let rows = nights.iter().map(|(night, Tally { games, pins })| {
        [
            Cell::of(night.week),
            Cell::of(night.team),
            Cell::of(night.average.value),
            Cell::of(night.handicap),
        ]
        .into_iter()
        .chain(night.scores.iter().map(Cell::of))
        .chain([Cell::of(games), Cell::of(pins)])
        .collect()
    });
    Some(Table::new(columns, carried.into_iter().chain(rows)))
}
