//! How far a league has come, what is wrong with it, and its standings if nothing is.

use scorekeep_bowling::league::{Fault, Match, Place, Season, Series, Stake};
use scorekeep_core::Error;
use scorekeep_explain::league::{Part, standings};
use serde::Serialize;

use super::book::Book;
use super::league::{Id, League};
use super::mistake::{Mistake, Spot};
use super::next_week::teams_with_bowlers;
use super::notation::Notation;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Review {
    mistakes: Vec<Mistake>,
    unfinished: Option<Unfinished>,
    /// The last week that has a sheet. With a mistake anywhere, none has.
    last_week: Option<u16>,
    standings: Option<Part>,
    notes: Vec<String>,
    /// The week that was asked for if there is one, and otherwise the latest.
    shown_week: Option<u16>,
    /// For its finished line-ups.
    outcomes: Vec<Outcome>,
    notation: Notation,
    why_no_next_week: Option<String>,
}

/// The first week with scores to come.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Unfinished {
    week: u16,
    empty: usize,
    first: Spot,
}

/// A team's night, to check against the lanes' own recap.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Outcome {
    team: Id,
    /// Each place's average and handicap.
    places: Vec<String>,
    /// With handicap.
    games: Vec<String>,
    verdict: String,
}

pub fn review(league: &League, week: Option<u16>) -> Result<Review, Error> {
    let mut book = Book::of(league);
    let asked = league.weeks.iter().find(|each| Some(each.number) == week);
    let shown_week = asked.or(league.weeks.last()).map(|week| week.number);
    let unfinished = book.gaps.first().map(|&(week, first)| Unfinished {
        week,
        empty: book.gaps.iter().filter(|gap| gap.0 == week).count(),
        first,
    });
    let unfinished_week = unfinished.as_ref().map(|unfinished| unfinished.week);
    let (whole, so_far) = seasons(&book, unfinished_week).unwrap_or_else(|fault| {
        book.mistakes.push(book.placed(&fault));
        (None, None)
    });

    let mut outcomes = Vec::new();
    let weeks = so_far.iter().chain(&whole).flat_map(|season| &season.weeks);
    for week in weeks.filter(|week| Some(week.week) == shown_week).take(1) {
        for played in &week.matches {
            let is_decided = played.teams.len() > 1 || Some(week.week) != unfinished_week;
            let sides = 0..played.teams.len();
            outcomes.extend(sides.filter_map(|side| outcome(&book, played, side, is_decided)));
        }
    }
    let notes = whole.iter().flat_map(|season| &season.notes);
    Ok(Review {
        why_no_next_week: why_no_next_week(&book),
        unfinished,
        last_week: whole.as_ref().map(|season| season.last_week().week),
        standings: whole.as_ref().map(standings),
        notes: notes.map(|note| note.message.clone()).collect(),
        shown_week,
        outcomes,
        notation: Notation::new(book.games),
        mistakes: book.mistakes,
    })
}

/// The season of the weeks that count, and the one that goes on to an unfinished week's finished
/// line-ups.
fn seasons(
    book: &Book,
    unfinished: Option<u16>,
) -> Result<(Option<Season>, Option<Season>), Fault> {
    let whole = book.last_week().map(|week| book.season(week)).transpose()?;
    let so_far = match unfinished
        .filter(|_| book.mistakes.is_empty())
        .map(|week| book.season(week))
    {
        // What is wrong with the whole, such as having no scores, may come right with the rest.
        Some(Err(fault)) if fault.place == Place::Whole => None,
        season => season.transpose()?,
    };
    Ok((whole, so_far))
}

/// A team whose opponent is still being entered seems to have a bye, so it is not `is_decided`.
fn outcome(book: &Book, played: &Match, side: usize, is_decided: bool) -> Option<Outcome> {
    let (rules, lineup) = (&book.rules, &played.teams[side]);
    let places = lineup.starters.iter().map(|starter| match rules.handicap {
        Some(_) => format!("avg {}, hdcp {}", starter.average.value, starter.handicap),
        None => format!("avg {}", starter.average.value),
    });
    let games = lineup
        .forfeits
        .iter()
        .enumerate()
        .map(|(game, is_forfeit)| match is_forfeit {
            true => "forfeit".into(),
            false => lineup.pins(Stake::game(game), rules).to_string(),
        });
    let pins = lineup.pins(Stake::SERIES, rules);
    let kind = if rules.handicap.is_some() {
        "with handicap"
    } else {
        "pins"
    };
    let points = match played.opponent(side) {
        _ if !is_decided => String::new(),
        Some(other) => format!(". Won {} against {}", lineup.won, other.team),
        None => format!(". Won {} on a bye", lineup.won),
    };
    Some(Outcome {
        team: book.team_named(&lineup.team)?,
        places: places.collect(),
        games: games.collect(),
        verdict: format!("{pins} {kind}{points}"),
    })
}

fn why_no_next_week(book: &Book) -> Option<String> {
    if !book.mistakes.is_empty() {
        return Some("mend the mistake first".into());
    }
    match (book.gaps.first(), book.league.weeks.last()) {
        (Some((week, _)), _) => Some(format!(
            "finish week {week} first. If a match was put off, take its teams out of that week"
        )),
        (_, Some(last)) if last.number >= Series::LAST_WEEK => Some("no week comes later".into()),
        (_, None) if teams_with_bowlers(book.league).len() < 2 => {
            Some("add two teams with their bowlers first, under Teams".into())
        }
        _ => None,
    }
}
