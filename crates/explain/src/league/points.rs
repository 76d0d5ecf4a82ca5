//! How each point of a match was decided.

use std::cmp::Ordering;

use scorekeep_bowling::league::{Contest, Decision, LineUp, Match, Points, Rules};
use scorekeep_core::text::counted;

use super::or_vacancy;
use crate::document::{Cell, Column, Table, Text};

/// The team's contests, or one starter's alone.
pub fn table(played: &Match, side: usize, starter: Option<usize>, rules: &Rules) -> Option<Table> {
    let team = &played.teams[side];
    let contests = played.contests(side, rules);
    let contests = Vec::from_iter(
        contests.filter(|contest| starter.is_none() || contest.stake.starter == starter),
    );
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
    match contest.stake.starter {
        Some(place) => format!(
            "{game}, {}",
            or_vacancy(team.starters[place].bowler.as_deref())
        ),
        None => game,
    }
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
        _ => "forfeited".into(),
    }
}

/// The rules for byes and forfeits, if the match has either.
pub fn rules_in_play(played: &Match, rules: &Rules) -> Vec<String> {
    let has_forfeit = played
        .teams
        .iter()
        .any(|team| team.forfeits.contains(&true));
    let legal = rules.legal_lineup_of(played.teams[0].starters.len());
    let forfeit = format!(
        "A game with fewer than {} present is forfeited, and counts as 0 in the series.",
        counted(legal as u64, "bowler")
    );
    let earning = format!(
        "A point that nobody contests must be earned: the scratch pins must reach the averages less {} for each bowler and game.",
        rules.earn_within
    );
    let sentences = [
        has_forfeit.then_some(forfeit),
        (has_forfeit || played.teams.len() == 1).then_some(earning),
    ];
    sentences.into_iter().flatten().collect()
}
