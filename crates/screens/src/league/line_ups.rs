//! The taps that fill a week: its line-ups, and who bowls in one place of them.

use std::cmp::Reverse;

use scorekeep_bowling::league::Series;
use scorekeep_bowling::league::ledger::{Id, Ledger, NoNextWeek, WrittenBowler, WrittenWeek};
use scorekeep_core::{Code, Error, Name};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MatchRequest {
    /// As it was typed.
    week: String,
    team: Id,
    /// None for a bye.
    opponent: Option<Id>,
    /// Whether it is bowled now although its week has not come.
    #[serde(rename = "isEarly")]
    is_early: bool,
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
        NoNextWeek::Unfinished(week) => {
            format!("finish week {week} first. If a match was put off, choose Postpone")
        }
        NoNextWeek::TooFewTeams => "add two teams with their bowlers first, under Teams".into(),
        other => other.to_string(),
    }
}

/// The week with one more match. In a week that others have followed, it is a late one.
pub fn with_match(ledger: &Ledger, request: MatchRequest) -> Result<WrittenWeek, Error> {
    let audit = ledger.audit();
    let refusal = |message: String| Err(Error::new(Code::Illegal, message));
    let (latest, last) = (
        audit.latest_week().unwrap_or(0),
        audit.last_week().unwrap_or(0),
    );
    let first = if request.is_early {
        latest.saturating_add(1)
    } else {
        1
    };
    let number = request.week.trim().parse().ok();
    let Some(number) = number.filter(|week| (first..=Series::LAST_WEEK).contains(week)) else {
        return refusal(format!("give its week, which is {first} or later"));
    };
    if request.opponent == Some(request.team) {
        return refusal("a team can't meet itself".into());
    }
    let teams = Vec::from_iter(std::iter::once(request.team).chain(request.opponent));
    let week = ledger.week(number).cloned().unwrap_or_default();
    for (line_up, against) in week.line_ups.iter().zip(week.opponents()) {
        if teams.contains(&line_up.team) && (line_up.has_scores() || against.line_up().is_some()) {
            let team = audit.team_name(line_up.team).unwrap_or_default();
            return refusal(format!("week {number} has {team} already"));
        }
    }
    let bowled = match request.is_early {
        true => Some(last),
        false => (number < latest).then_some(last.max(number)),
    };
    Ok(audit.with_match(number, &teams, bowled))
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
            true => nearness(bowler).is_some() && bowler.left.is_none(),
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
