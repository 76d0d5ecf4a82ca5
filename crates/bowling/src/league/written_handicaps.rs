//! The handicaps that the scores have written in them: whether they count, and whether they agree.

use super::line_ups::LineUps;
use super::{Average, BowlerHandicap, Note, Place, Rules, Score, Scorebook};

/// Under the wrong rules nearly every row differs, and a few show that as well as all.
const MOST_NOTED: usize = 20;

/// The `rules` with their `handicap` settled, which the scores decide where it is not set.
pub(super) fn settled(
    book: &Scorebook,
    line_ups: &LineUps,
    rules: &Rules,
    notes: &mut Vec<Note>,
) -> Rules {
    let rows = || {
        line_ups
            .entered()
            .flat_map(|entered| &entered.rows)
            .copied()
    };
    let first = rows().find(|&at| book.rows[at].handicap.is_some());
    let mut note = |place: Place, message: &str| notes.push(place.note(message.into()));
    let handicap = match (rules.handicap, first.map(Place::of_series)) {
        (None, None) => BowlerHandicap::Scratch,
        (None, Some(first)) => {
            let message = match rules.team_handicap {
                None => {
                    "the rules give no handicap, so each bowler's counts as it is written, for each game"
                }
                Some(_) => {
                    "the written handicaps count for the bowlers' own points and high scores, but not for their teams"
                }
            };
            note(first, message);
            BowlerHandicap::Written
        }
        (Some(BowlerHandicap::Scratch), Some(first)) => {
            let message = "the scores have handicaps, but the rules give bowlers none, so these are not counted";
            note(first, message);
            BowlerHandicap::Scratch
        }
        (Some(given), _) => given,
    };
    if handicap == BowlerHandicap::Written {
        let bowling = line_ups.entered().filter(|entered| !entered.has_conceded);
        let mut lacking = bowling.flat_map(|entered| &entered.rows).copied();
        if let Some(at) = lacking.find(|&at| book.rows[at].handicap.is_none()) {
            let (whose, week) = (book.whose(&book.rows[at]), book.rows[at].week);
            let message = format!(
                "{whose} has no handicap written in week {week}, so gets none; nor does any other row without one"
            );
            note(Place::of_series(at), &message);
        }
    }
    Rules {
        handicap: Some(handicap),
        ..rules.clone()
    }
}

/// A note for each written handicap that is not what the rules give for its row's average or,
/// where they count as written, for the first that no league would give.
pub(super) fn mismatches(
    book: &Scorebook,
    line_ups: &LineUps,
    averages: &[Average],
    rules: &Rules,
) -> Vec<Note> {
    if rules.has_written_handicap() {
        return Vec::from_iter(too_large(book, line_ups, averages, rules));
    }
    if rules.formula().is_none() {
        return Vec::new();
    }
    let differs = |&at: &usize| {
        let written = i32::from(book.rows[at].handicap?);
        let scores = book.scores_of(&book.rows[at]).iter();
        let is_vacancy = scores
            .clone()
            .all(|score| matches!(score, Score::Vacant(_)));
        let average = if is_vacancy {
            rules.vacancy
        } else {
            averages[at].value
        };
        (written != rules.handicap_of(average) && scores.len() > 0)
            .then_some((at, written, average))
    };
    let rows = line_ups.entered().flat_map(|entered| &entered.rows);
    let mut wrong = rows.filter_map(differs);
    let note = |(at, written, average): (usize, i32, u16)| {
        let (row, given) = (&book.rows[at], rules.handicap_of(average));
        let message = format!(
            "the handicap of {} in week {} is written as {written}, but an average of {average} gives {given}",
            book.whose(row),
            row.week
        );
        Note {
            is_mismatch: true,
            ..Place::of_series(at).note(message)
        }
    };
    let mut notes = Vec::from_iter(wrong.by_ref().take(MOST_NOTED).map(note));
    if let more @ 1.. = wrong.count() {
        notes.push(Place::Whole.note(format!(
            "the written handicap differs in {more} more; to count them as they stand, set `handicap` to `written`"
        )));
    }
    notes
}

fn too_large(
    book: &Scorebook,
    line_ups: &LineUps,
    averages: &[Average],
    rules: &Rules,
) -> Option<Note> {
    let with_handicap =
        |at: usize| Some(i32::from(book.rows[at].handicap?) + i32::from(averages[at].value));
    let mut rows = line_ups
        .entered()
        .flat_map(|entered| &entered.rows)
        .copied();
    let at = rows.find(|&at| with_handicap(at) > Some(rules.variant.best_game().into()))?;
    let row = &book.rows[at];
    Some(Place::of_series(at).note(format!(
        "a handicap of {} takes the average of {} past a perfect game; it counts for each game, so if it is for the series, divide the column",
        row.handicap?,
        book.whose(row)
    )))
}
