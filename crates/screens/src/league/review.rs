//! How far a league has come, what is wrong with it, and its standings if nothing is.

use scorekeep_bowling::league::Season;
use scorekeep_bowling::league::ledger::{
    Audit, Id, Ledger, LedgerError, NoNextWeek, Outstanding, Spot, Unfinished,
};
use scorekeep_core::Error;
use scorekeep_core::text::counted;
use scorekeep_explain::document::Part;
use scorekeep_explain::league::standings;
use serde::{Deserialize, Serialize};

use super::cards::{self, Meeting, TeamNight};
use super::line_ups::advice_on;
use super::mistake::Mistake;
use super::notation::Notation;
use super::results::{ChangedResults, KnownResults};

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ReviewRequest {
    /// The one whose scores are shown.
    week: Option<u16>,
    /// Those of the review before the edit.
    before: Option<KnownResults>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Review {
    mistakes: Vec<Mistake>,
    unfinished: Option<Unfinished>,
    outstanding: Vec<OpenMatch>,
    /// The last week that has a sheet. With a mistake anywhere, none has.
    last_week: Option<u16>,
    /// How many teams that week lacks, unless it is a roll-off.
    missing_teams: usize,
    /// The last week that has come, or 0.
    latest_week: u16,
    standings: Option<Part>,
    notes: Vec<String>,
    /// The week that was asked for if there is one, and otherwise the latest.
    shown_week: Option<u16>,
    /// For all its line-ups.
    meetings: Vec<Meeting>,
    /// For its finished line-ups.
    outcomes: Vec<TeamNight>,
    /// The teams that could have a match added to it.
    unmatched: Vec<Id>,
    is_roll_off: bool,
    notation: Notation,
    why_no_next_week: Option<String>,
    results: KnownResults,
    changed: Option<ChangedResults>,
}

/// A match that the standings go on without.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct OpenMatch {
    week: u16,
    teams: Vec<Id>,
    words: String,
    /// Its first empty score, unless it is postponed.
    spot: Option<Spot>,
}

pub fn review(ledger: &Ledger, request: Option<ReviewRequest>) -> Result<Review, Error> {
    let ReviewRequest { week, before } = request.unwrap_or_default();
    let audit = ledger.audit();
    let mut errors = audit.errors().to_vec();
    let (whole, so_far) = seasons(&audit).unwrap_or_else(|error| {
        errors.push(error);
        (None, None)
    });
    let numbers = [week, audit.latest_week()].into_iter().flatten();
    let shown = numbers.filter_map(|number| ledger.week(number)).next();
    let shown = shown.or(ledger.weeks.first());
    let scored = so_far.as_ref().or(whole.as_ref());
    let before = before.unwrap_or_default();
    let results = KnownResults::of(ledger, &audit, scored, &before);
    let no_next_week = match errors.first() {
        Some(error) => Some(NoNextWeek::Mistaken(error.clone())),
        None => audit.check_next_week().err(),
    };
    let mistakes = errors.iter().map(|error| Mistake::in_ledger(&audit, error));
    let notes = whole.iter().flat_map(|season| &season.notes);
    let last = audit
        .last_week()
        .filter(|week| !audit.rules().roll_offs.contains(week));
    let last = last.and_then(|week| ledger.week(week));
    let outstanding = audit.outstanding().iter();
    Ok(Review {
        mistakes: mistakes.collect(),
        unfinished: audit.unfinished(),
        outstanding: outstanding.map(|open| open_match(&audit, open)).collect(),
        last_week: whole.as_ref().map(|season| season.last_week().week),
        missing_teams: last.map_or(0, |week| cards::missing(ledger, week)),
        latest_week: audit.latest_week().unwrap_or(0),
        standings: whole.as_ref().map(standings),
        notes: notes.map(|note| note.message.clone()).collect(),
        shown_week: shown.map(|week| week.number),
        meetings: shown.map_or(Vec::new(), |week| {
            cards::meetings(&audit, whole.as_ref(), week)
        }),
        outcomes: (scored.zip(shown)).map_or(Vec::new(), |(season, week)| {
            cards::team_nights(&audit, season, week)
        }),
        unmatched: shown.map_or(Vec::new(), |week| cards::unmatched(ledger, week)),
        is_roll_off: shown.is_some_and(|week| audit.rules().roll_offs.contains(&week.number)),
        notation: Notation::new(&audit),
        why_no_next_week: no_next_week.map(advice_on),
        changed: results.changed_from(&before, &audit),
        results,
    })
}

/// The season of the weeks that count, and the one that goes on into an unfinished week.
fn seasons(audit: &Audit) -> Result<(Option<Season>, Option<Season>), LedgerError> {
    let whole = audit.last_week().map(|week| audit.season(week));
    Ok((whole.transpose()?, audit.season_so_far()?))
}

fn open_match(audit: &Audit, open: &Outstanding) -> OpenMatch {
    let names = open.teams.iter().filter_map(|&team| audit.team_name(team));
    let (week, names) = (open.week, Vec::from_iter(names).join(" against "));
    let state = match open.unfinished {
        None => "is postponed".into(),
        Some(Unfinished { empty, .. }) => {
            format!(
                "has {} to come, and does not count yet",
                counted(empty as u64, "score")
            )
        }
    };
    OpenMatch {
        week,
        teams: open.teams.clone(),
        words: format!("Week {week}: the match of {names} {state}."),
        spot: open.unfinished.map(|unfinished| unfinished.first),
    }
}
