//! How each point of a match was decided.

use std::cmp::Ordering;

use scorekeep_bowling::league::{Contest, Decision, LineUp, Match, Points, Rules, Stake};
use scorekeep_core::text::counted;

use super::or_vacancy;
use crate::document::{Cell, Column, Table, Text};

/// The team's contests, or only those that one of its starters had a part in.
pub fn table(played: &Match, side: usize, starter: Option<usize>, rules: &Rules) -> Option<Table> {
    let team = &played.teams[side];
    let contests = played.contests(side, rules);
    let is_wanted = |contest: &Contest| {
        starter.is_none_or(|starter| starters_in(contest.stake, team).contains(&starter))
    };
    let contests = Vec::from_iter(contests.filter(is_wanted));
    let columns = [
        Column::words(&team.team),
        Column::figures("Won"),
        Column::words(""),
    ];
    let row = |contest: &Contest| {
        vec![
            subject(contest, team).into(),
            Cell::of(contest.won),
            reason(contest).into(),
        ]
    };
    let mut table = Table::new(columns, contests.iter().map(row));
    let won: Points = contests.iter().map(|contest| contest.won).sum();
    let at_stake: Points = contests.iter().map(|contest| contest.at_stake).sum();
    table.total = Some(vec![
        Text::strong("In all").into(),
        Text::strong(won).into(),
        format!("of {at_stake}").into(),
    ]);
    (!contests.is_empty()).then_some(table)
}

fn subject(contest: &Contest, team: &LineUp) -> String {
    let game = contest
        .stake
        .game
        .map_or("Series".into(), |game| format!("Game {}", game + 1));
    let starters = starters_in(contest.stake, team).into_iter();
    let names = starters.map(|starter| or_vacancy(team.starters[starter].bowler.as_deref()));
    match contest.stake.place {
        Some(_) => format!("{game}, {}", Vec::from_iter(names).join(" then ")),
        None => game,
    }
}

/// Those who had the place that a stake is about, in turn. The team's own stakes have none.
pub fn starters_in(stake: Stake, team: &LineUp) -> Vec<usize> {
    let games = stake
        .game
        .map_or(0..team.games.len(), |game| game..game + 1);
    let mut starters =
        Vec::from_iter(games.filter_map(|game| Some(team.starter_in(stake.place?, game))));
    starters.dedup();
    starters
}

fn reason(contest: &Contest) -> String {
    match contest.decision {
        Decision::Contested { pins, against } => match pins.cmp(&against) {
            Ordering::Greater => format!("{pins} beats {against}"),
            Ordering::Equal => format!("a tie at {pins}, which shares the points"),
            Ordering::Less => format!("{pins} loses to {against}"),
        },
        Decision::Uncontested { scratch, needed } if scratch >= needed => {
            format!("earned: {scratch} scratch reaches {needed}")
        }
        Decision::Uncontested { scratch, needed } => {
            format!("not earned: {scratch} scratch is under {needed}")
        }
        Decision::NotPresent => "not earned, with an absentee or a vacancy".into(),
        _ => "forfeited".into(),
    }
}

/// The rules for byes and forfeits, if the match has either.
pub fn rules_in_play(played: &Match, rules: &Rules) -> Vec<String> {
    let forfeiting = || {
        played
            .teams
            .iter()
            .filter(|team| team.games.iter().any(|game| game.is_forfeit))
    };
    let has_forfeit = forfeiting().next().is_some();
    let legal = rules.legal_lineup_of(played.teams[0].places);
    let forfeit = |team: &LineUp| match team.has_conceded {
        true => format!(
            "{} gave up the night, so won nothing and added no pins.",
            team.team
        ),
        false => format!(
            "A game with fewer than {} present is forfeited, and counts as 0 in the series.",
            counted(legal as u64, "bowler")
        ),
    };
    let earning = format!(
        "A point that nobody contests must be earned: the scratch pins must reach the averages less {} for each bowler and game.",
        rules.earn_within
    );
    let mut sentences = Vec::from_iter(forfeiting().map(forfeit));
    sentences.dedup();
    sentences.extend((has_forfeit || played.teams.len() == 1).then_some(earning));
    sentences
}
