//! Averages that rest on a guess, or look like slips. Each sets a handicap or an absentee's score.

use super::line_ups::LineUps;
use super::{Average, Basis, Note, Place, Rules, Score, Scorebook};

/// An average that has lost a digit, or was typed under the pins, is many times too low.
const TIMES_LOWER: u16 = 3;

/// `averages` has one for each of the book's series.
pub(super) fn notes(
    book: &Scorebook,
    line_ups: &LineUps,
    averages: &[Average],
    rules: &Rules,
) -> Vec<Note> {
    let has_handicap = rules.has_handicap_by_average();
    // A newcomer's note would only pile up in later weeks, and in the first everyone is new.
    let week_of_newcomers = Some(line_ups.last_week()).filter(|&last| last > line_ups.first_week());
    let mut is_noted = vec![false; book.bowlers.len()];
    let note = |&at: &usize| {
        let (row, average) = (&book.rows[at], averages[at].value);
        let bowler = row.bowler().filter(|&bowler| !is_noted[bowler])?;
        let (scores, week) = (book.scores_of(row), row.week);
        let lowest_game = || scores.iter().filter_map(|score| score.bowled()).min();
        let doubt = match averages[at].basis {
            Basis::Vacancy if scores.contains(&Score::Absent(None)) => format!(
                "is absent in week {week} and has no average, so the vacancy's {average} stands in; give them an entering one"
            ),
            Basis::FirstNight if has_handicap && Some(week) == week_of_newcomers => format!(
                "is new in week {week}, so that night's own average counts; give them an entering one, or spell the name as before"
            ),
            Basis::Entering | Basis::EarlierGames
                if has_handicap && lowest_game()? / TIMES_LOWER > average =>
            {
                format!(
                    "has an average of only {average} in week {week}, far below their games; it counts"
                )
            }
            _ => return None,
        };
        is_noted[bowler] = true;
        Some(Place::of_series(at).note(format!("{} {doubt}", book.whose(row))))
    };
    let rows = line_ups.entered().flat_map(|entered| &entered.rows);
    low_carried_pins(book)
        .chain(rows.filter_map(note))
        .collect()
}

/// While an entering average stands, no week shows these.
fn low_carried_pins(book: &Scorebook) -> impl Iterator<Item = Note> {
    book.members.iter().enumerate().filter_map(|(at, member)| {
        let (games, pins) = (member.games, member.pins);
        (pins.checked_div(games)? < (member.entering? / TIMES_LOWER).into()).then(|| {
            Place::Member(at).note(format!(
                "{} carries in only {pins} pins for {games} games, far below their entering average; they count",
                book.bowlers.quoted(member.bowler)
            ))
        })
    })
}
