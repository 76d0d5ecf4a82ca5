//! The taps that fill a week: its line-ups, and who bowls in one place of them.

use std::cmp::Reverse;

use scorekeep_bowling::league::ledger::{
    Id, Ledger, NoNextWeek, WrittenBowler, WrittenLineUp, WrittenWeek,
};
use scorekeep_core::{Code, Error, Name};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LineupRequest {
    week: u16,
    team: Id,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BowlerSearch {
    sought: String,
    /// Whose line-up it is.
    team: Id,
    /// Those who are in it already.
    placed: Vec<Id>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FoundBowlers {
    /// The team's own come first, and then the substitutes. Until something is typed, nobody else.
    found: Vec<Id>,
    /// The only one found who has what was typed as whole words. `Ed` may be new, and is not `Eddie`.
    named: Option<Id>,
    /// Whether a bowler of this name could be added.
    is_new: bool,
}

pub fn next_week(ledger: &Ledger, (): ()) -> Result<WrittenWeek, Error> {
    let week = ledger.audit().next_week();
    week.map_err(|cause| Error::new(Code::Unfinished, cause.to_string()))
}

/// What to do before “Start week” can work.
pub(super) fn advice_on(cause: NoNextWeek) -> String {
    match cause {
        NoNextWeek::Mistaken(_) => "mend the mistake first".into(),
        NoNextWeek::Unfinished(week) => format!(
            "finish week {week} first. If a match was put off, take its teams out of that week"
        ),
        NoNextWeek::TooFewTeams => "add two teams with their bowlers first, under Teams".into(),
        other => other.to_string(),
    }
}

pub fn fresh_lineup(ledger: &Ledger, request: LineupRequest) -> Result<WrittenLineUp, Error> {
    Ok(ledger.audit().likely_line_up(request.week, request.team))
}

pub fn find_bowlers(ledger: &Ledger, search: BowlerSearch) -> Result<FoundBowlers, Error> {
    let name = Name::new(&search.sought);
    let sought = without_accents(&search.sought);
    let nearness = |bowler: &WrittenBowler| {
        [None, Some(search.team)]
            .iter()
            .position(|&team| team == bowler.team)
    };
    let is_found = |bowler: &&WrittenBowler| {
        let own = without_accents(&bowler.name);
        let is_wanted = match name.is_empty() {
            true => nearness(bowler).is_some(),
            false => own.contains(&sought),
        };
        is_wanted && !own.is_empty() && !search.placed.contains(&bowler.id)
    };
    let mut found = Vec::from_iter(ledger.bowlers.iter().filter(is_found));
    found.sort_by_key(|bowler| Reverse(nearness(bowler)));

    let has_the_words = |bowler: &&&WrittenBowler| {
        format!(" {} ", without_accents(&bowler.name)).contains(&format!(" {sought} "))
    };
    let named = match Vec::from_iter(found.iter().filter(has_the_words))[..] {
        [only] => Some(only.id),
        _ => None,
    };
    let is_taken = ledger
        .bowlers
        .iter()
        .any(|bowler| Name::new(&bowler.name) == name);
    Ok(FoundBowlers {
        found: found.iter().map(|bowler| bowler.id).collect(),
        named,
        is_new: !name.is_empty() && !is_taken,
    })
}

/// A search is looser than a [`Name`], since accents are slow to type.
fn without_accents(name: &str) -> String {
    let name = Name::new(name);
    name.key()
        .nfd()
        .filter(|&sign| !is_combining_mark(sign))
        .collect()
}
