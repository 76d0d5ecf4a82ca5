//! Scores that are possible, but look like slips.

use super::entered::Entered;
use super::line_ups::LineUps;
use super::{Note, Place, Score, Scorebook};

/// Fewer games could be the same twice by chance.
const FEWEST_ALIKE: usize = 4;
/// A game that has lost a digit is many times lower than the others of its series.
const TIMES_LOWER: u16 = 5;

pub(super) fn notes(book: &Scorebook, line_ups: &LineUps) -> Vec<Note> {
    let rows = line_ups.entered().flat_map(|entered| &entered.rows);
    let mut notes = repeated_weeks(book, line_ups);
    notes.extend(repeated_series(book, line_ups));
    notes.extend(new_teams(book, line_ups));
    notes.extend(rows.filter_map(|&at| low_game(book, at)));
    notes
}

fn bowled<'a>(scores: impl Iterator<Item = &'a [Score]>) -> usize {
    scores.flatten().filter_map(|score| score.bowled()).count()
}

/// A note for each week in which a team has the scores of its week before.
fn repeated_weeks(book: &Scorebook, line_ups: &LineUps) -> Vec<Note> {
    let mut last_nights: Vec<Option<(u16, &Entered)>> = vec![None; book.teams.len()];
    let mut notes = Vec::new();
    for (week, teams) in &line_ups.weeks {
        let mut repeated = None;
        for entered in teams {
            if let Some((last_week, last)) = last_nights[entered.team].replace((*week, entered))
                && last.series(book).eq(entered.series(book))
                && bowled(entered.series(book)) >= FEWEST_ALIKE
            {
                repeated.get_or_insert((last_week, entered));
            }
        }
        notes.extend(repeated.map(|(last_week, entered)| {
            let team = book.teams.quoted(entered.team);
            entered.place().note(format!(
                "{team} has the same scores in weeks {last_week} and {week}; both count"
            ))
        }));
    }
    notes
}

/// Where a row is one game, a night that is pasted twice only makes each series twice as long.
fn repeated_series(book: &Scorebook, line_ups: &LineUps) -> Option<Note> {
    let half = line_ups.games / 2;
    let entered = line_ups.entered().find(|entered| {
        entered
            .series(book)
            .all(|games| games.get(..half) == games.get(half..))
            && bowled(entered.series(book)) >= 2 * FEWEST_ALIKE
    })?;
    let team = book.teams.quoted(entered.team);
    Some(entered.place().note(format!(
        "the second half of each series of {team} repeats the first; all {} games count",
        line_ups.games
    )))
}

/// A note for each team that starts with the bowlers of another, as a renamed one does.
fn new_teams(book: &Scorebook, line_ups: &LineUps) -> Vec<Note> {
    let mut is_known = vec![false; book.teams.len()];
    let mut last_teams = vec![None; book.bowlers.len()];
    let mut notes = Vec::new();
    for entered in line_ups.entered() {
        let bowlers = entered.rows.iter().filter_map(|&at| book.rows[at].bowler());
        if !std::mem::replace(&mut is_known[entered.team], true) {
            let earlier = Vec::from_iter(bowlers.clone().filter_map(|bowler| last_teams[bowler]));
            let had_most = |team: &&usize| {
                2 * earlier.iter().filter(|other| other == team).count() > entered.rows.len()
            };
            notes.extend(earlier.iter().find(had_most).map(|&old| {
                let [new, old] = [entered.team, old].map(|team| book.teams.quoted(team));
                entered.place().note(format!(
                    "{new} starts with the bowlers of {old}; if it is that team, give it one name in every week"
                ))
            }));
        }
        bowlers.for_each(|bowler| last_teams[bowler] = Some(entered.team));
    }
    notes
}

fn low_game(book: &Scorebook, at: usize) -> Option<Note> {
    let row = &book.rows[at];
    let games = book.scores_of(row).iter().enumerate();
    let games = games.filter_map(|(game, score)| Some((score.bowled()?, game)));
    let (pins, game) = games.clone().min()?;
    let (next_lowest, _) = games.filter(|&(_, other)| other != game).min()?;
    (pins * TIMES_LOWER < next_lowest).then(|| {
        Place::Series(at, game).note(format!(
            "game {} of {} in week {} is only {pins}, far below their others; it counts",
            game + 1,
            book.whose(row),
            row.week
        ))
    })
}
