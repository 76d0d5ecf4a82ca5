//! A night that is ready for its scores: who is on which lane, and who is likely to bowl.

use scorekeep_bowling::league::{Schedule, Score};
use scorekeep_core::Error;
use serde::Deserialize;

use super::book::Book;
use super::league::{Id, League, Lineup, Row, Week};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LineupRequest {
    week: u16,
    team: Id,
}

/// The teams that a first week's schedule is for.
pub fn teams_with_bowlers(league: &League) -> Vec<Id> {
    let teams = league.teams.iter().map(|team| team.id);
    teams
        .filter(|&team| league.roster(Some(team)).next().is_some())
        .collect()
}

pub fn next_week(league: &League, (): ()) -> Result<Week, Error> {
    let book = Book::of(league);
    let number = league.weeks.last().map_or(1, |last| last.number + 1);
    let mut seats: Vec<(Id, String)> = Vec::new();
    if number == 1 {
        let teams = teams_with_bowlers(league);
        let round = Schedule::new(teams.len())?.round(number);
        for pair in &round.pairs {
            seats.extend(
                [0, 1].map(|side| (teams[pair.teams[side] - 1], pair.lanes[side].to_string())),
            );
        }
        seats.extend(round.bye.map(|team| (teams[team - 1], String::new())));
    } else {
        let next = book.whole_season(number - 1)?.next_week;
        let seat = |name: &str, lane| Some((book.team_named(name)?, lane));
        for meeting in &next.meetings {
            seats
                .extend((0..2).filter_map(|side| {
                    seat(&meeting.teams[side], meeting.lanes[side].to_string())
                }));
        }
        seats.extend(next.bye.and_then(|team| seat(&team, String::new())));
    }
    let lineups = seats.into_iter().map(|(team, lane)| Lineup {
        lane,
        ..likely_lineup(&book, number, team)
    });
    Ok(Week {
        number,
        lineups: lineups.collect(),
    })
}

pub fn fresh_lineup(league: &League, request: LineupRequest) -> Result<Lineup, Error> {
    Ok(likely_lineup(&Book::of(league), request.week, request.team))
}

/// The team's own bowlers keep the places that they last had. Its others fill the rest, so that a
/// substitute is never carried on unnoticed.
fn likely_lineup(book: &Book, week: u16, team: Id) -> Lineup {
    let league = book.league;
    let roster = Vec::from_iter(league.roster(Some(team)).map(|bowler| bowler.id));
    let last = league
        .lineups()
        .rfind(|(number, lineup)| *number < week && lineup.team == team);
    let last_rows = last.iter().flat_map(|(_, lineup)| &lineup.rows);
    let mut places =
        Vec::from_iter(last_rows.map(|row| row.0.filter(|bowler| roster.contains(bowler))));
    places.resize(team_size(book), None);

    let mut others = roster.clone();
    others.retain(|&bowler| !places.contains(&Some(bowler)));
    let mut others = others.into_iter();
    let row = |place: Option<Id>| {
        let bowler = place.or_else(|| others.next());
        let score = bowler.map_or(Score::Vacant(None), |_| Score::Empty);
        Row(bowler, vec![score.to_string(); book.games])
    };
    Lineup {
        team,
        lane: String::new(),
        opponent: None,
        rows: places.into_iter().map(row).collect(),
    }
}

fn team_size(book: &Book) -> usize {
    let league = book.league;
    let ruled = book.rules.team_size.map(|size| size.get().into());
    let largest_lineup = || league.lineups().map(|(_, lineup)| lineup.rows.len()).max();
    let largest_roster = || {
        league
            .teams
            .iter()
            .map(|team| league.roster(Some(team.id)).count())
            .max()
    };
    ruled
        .or_else(largest_lineup)
        .or_else(largest_roster)
        .unwrap_or(0)
        .max(1)
}
