//! How far a league has come, what is wrong with it, and its standings if nothing is.

use scorekeep_bowling::league::ledger::{Audit, Id, Ledger, LedgerError, NoNextWeek, Unfinished};
use scorekeep_bowling::league::{Match, Season, Stake, Week};
use scorekeep_core::Error;
use scorekeep_explain::document::Part;
use scorekeep_explain::league::standings;
use serde::Serialize;

use super::line_ups::advice_on;
use super::mistake::Mistake;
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
    outcomes: Vec<TeamNight>,
    notation: Notation,
    why_no_next_week: Option<String>,
}

/// A team's night, to check against the lanes' own recap.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TeamNight {
    team: Id,
    /// Each place's average and handicap.
    places: Vec<String>,
    /// With handicap.
    games: Vec<String>,
    verdict: String,
}

pub fn review(ledger: &Ledger, week: Option<u16>) -> Result<Review, Error> {
    let audit = ledger.audit();
    let mut errors = audit.errors().to_vec();
    let (whole, so_far) = seasons(&audit).unwrap_or_else(|error| {
        errors.push(error);
        (None, None)
    });
    let asked = ledger.weeks.iter().find(|each| Some(each.number) == week);
    let shown_week = asked.or(ledger.weeks.last()).map(|week| week.number);
    let mut scored_weeks = so_far.iter().chain(&whole).flat_map(|season| &season.weeks);
    let shown = scored_weeks.find(|week| Some(week.week) == shown_week);
    let no_next_week = match errors.first() {
        Some(error) => Some(NoNextWeek::Mistaken(error.clone())),
        None => audit.check_next_week().err(),
    };
    let mistakes = errors.iter().map(|error| Mistake::in_ledger(&audit, error));
    let notes = whole.iter().flat_map(|season| &season.notes);
    Ok(Review {
        mistakes: mistakes.collect(),
        unfinished: audit.unfinished(),
        last_week: whole.as_ref().map(|season| season.last_week().week),
        standings: whole.as_ref().map(standings),
        notes: notes.map(|note| note.message.clone()).collect(),
        shown_week,
        outcomes: shown.map_or(Vec::new(), |week| team_nights(&audit, week)),
        notation: Notation::new(audit.games()),
        why_no_next_week: no_next_week.map(advice_on),
    })
}

/// The season of the weeks that count, and the one that goes on into an unfinished week.
fn seasons(audit: &Audit) -> Result<(Option<Season>, Option<Season>), LedgerError> {
    let whole = audit.last_week().map(|week| audit.season(week));
    Ok((whole.transpose()?, audit.season_so_far()?))
}

fn team_nights(audit: &Audit, week: &Week) -> Vec<TeamNight> {
    let is_finished = audit.unfinished().is_none_or(|open| open.week != week.week);
    let mut nights = Vec::new();
    for played in &week.matches {
        // A team whose opponent is still being entered only seems to have a bye.
        let is_decided = is_finished || played.teams.len() > 1;
        let sides = 0..played.teams.len();
        nights.extend(sides.filter_map(|side| team_night(audit, played, side, is_decided)));
    }
    nights
}

fn team_night(audit: &Audit, played: &Match, side: usize, is_decided: bool) -> Option<TeamNight> {
    let (rules, lineup) = (audit.rules(), &played.teams[side]);
    let places = lineup.starters.iter().map(|starter| match rules.formula() {
        Some(_) => format!("avg {}, hdcp {}", starter.average.value, starter.handicap),
        None => format!("avg {}", starter.average.value),
    });
    let games = lineup
        .games
        .iter()
        .enumerate()
        .map(|(game, sums)| match sums.is_forfeit {
            true => "forfeit".into(),
            false => lineup.pins(Stake::game(game)).to_string(),
        });
    let pins = lineup.pins(Stake::SERIES);
    let kind = if rules.has_handicap() {
        "with handicap"
    } else {
        "pins"
    };
    let points = match played.opponent(side) {
        _ if !is_decided => String::new(),
        Some(other) => format!(". Won {} against {}", lineup.won, other.team),
        None => format!(". Won {} on a bye", lineup.won),
    };
    Some(TeamNight {
        team: audit.team_named(&lineup.team)?,
        places: places.collect(),
        games: games.collect(),
        verdict: format!("{pins} {kind}{points}"),
    })
}
