//! From a book's rows to each week's line-ups, all of one shape.

use std::collections::{BTreeMap, BTreeSet};

use super::entered::{self, Entered, EnteredWeek};
use super::moments::Moments;
use super::rows::SeriesRow;
use super::seating::Seats;
use super::{Note, Place, Rules, Scorebook, ScorebookError, shape, weeks_in_words};

pub(super) struct LineUps {
    /// A season has at least one.
    pub weeks: Vec<EnteredWeek>,
    pub games: usize,
    pub team_size: usize,
    pub moments: Moments,
}

impl LineUps {
    pub fn of(
        book: &Scorebook,
        rules: &Rules,
        until: Option<u16>,
        notes: &mut Vec<Note>,
    ) -> Result<Self, ScorebookError> {
        let moments = Moments::in_book(book, until, notes)?;
        let last = until.or_else(|| last_before_early_weeks(book, &moments, notes));
        let is_counted =
            |row: &SeriesRow| row.is_in_line_up() && last.is_none_or(|last| row.week <= last);
        let mut rows = Vec::with_capacity(book.rows.len());
        rows.extend((0..book.rows.len()).filter(|&at| is_counted(&book.rows[at])));
        rows.sort_by_key(|&at| book.rows[at].week);

        let games = shape::games(book, rules, &rows).ok_or_else(|| no_scores(until))?;
        rows.iter()
            .try_for_each(|&at| shape::check_series(book, rules, at, games))?;
        let mut weeks = entered::by_week(book, &rows, &moments)?;
        let all = weeks.iter().flat_map(|(_, teams)| teams);
        all.clone()
            .try_for_each(|entered| shape::refuse_totals(book, entered))?;
        let team_size = shape::team_size(book, rules, all, games)?;
        for entered in weeks.iter_mut().flat_map(|(_, teams)| teams) {
            entered.seats = Seats::of(book, entered, games, team_size)?;
        }
        let line_ups = Self {
            weeks,
            games,
            team_size,
            moments,
        };
        notes.extend(line_ups.note_on_missing_weeks());
        notes.extend(line_ups.notes_on_vacancies(book));
        Ok(line_ups)
    }

    pub fn entered(&self) -> impl Iterator<Item = &Entered> {
        self.weeks.iter().flat_map(|(_, teams)| teams)
    }

    pub fn first_week(&self) -> u16 {
        self.weeks[0].0
    }

    pub fn last_week(&self) -> u16 {
        self.weeks.last().map_or(0, |&(week, _)| week)
    }

    /// The weeks between the first and the last that have no scores.
    pub fn missing_weeks(&self) -> Vec<u16> {
        let gaps = self.weeks.windows(2).map(|two| two[0].0 + 1..two[1].0);
        gaps.flatten().collect()
    }

    fn note_on_missing_weeks(&self) -> Option<Note> {
        let missing = Some(self.missing_weeks()).filter(|weeks| !weeks.is_empty())?;
        let message = format!("there are no scores for {}", weeks_in_words(&missing));
        Some(Place::Whole.note(message))
    }

    /// A note for each team that has places without a row.
    fn notes_on_vacancies(&self, book: &Scorebook) -> Vec<Note> {
        let mut short = BTreeMap::<usize, (Place, Vec<u16>)>::new();
        for (week, teams) in &self.weeks {
            for entered in teams.iter().filter(|entered| !entered.has_conceded) {
                let seats = entered.seats.as_ref();
                if seats.map_or(entered.rows.len(), Seats::places) < self.team_size {
                    let first = (entered.place(), Vec::new());
                    short.entry(entered.team).or_insert(first).1.push(*week);
                }
            }
        }
        let note = |(team, (place, weeks)): (usize, (Place, Vec<u16>))| {
            place.note(format!(
                "{} has fewer than {} bowlers in {}; a place without a row is a vacancy",
                book.teams.quoted(team),
                self.team_size,
                weeks_in_words(&weeks)
            ))
        };
        short.into_iter().map(note).collect()
    }
}

fn no_scores(until: Option<u16>) -> ScorebookError {
    let message = match until {
        Some(last) => format!("there are no scores up to week {last}"),
        None => "there are no scores".into(),
    };
    Place::Whole.fault(message, "each row needs a team, a bowler and their games")
}

/// A match that was bowled early does not make its week the latest, unless the other teams bowled
/// early too. None if no such match lies ahead.
fn last_before_early_weeks(
    book: &Scorebook,
    moments: &Moments,
    notes: &mut Vec<Note>,
) -> Option<u16> {
    let rows = || book.rows.iter().filter(|row| row.is_in_line_up());
    let in_turn = rows().filter(|row| !moments.of(row).is_early());
    let reached = in_turn.map(|row| row.week).max()?;
    let mut teams = BTreeMap::<u16, BTreeSet<usize>>::new();
    rows().find(|row| row.week > reached)?;
    for row in rows().filter(|row| row.week >= reached) {
        teams.entry(row.week).or_default().insert(row.team());
    }
    let usual = teams[&reached].len();
    let (&last, _) = teams.iter().rfind(|(_, teams)| teams.len() >= usual)?;
    let ahead = Vec::from_iter(teams.into_keys().filter(|&week| week > last));
    let first_ahead = book
        .rows
        .iter()
        .position(|row| ahead.binary_search(&row.week).is_ok())?;
    notes.push(Place::of_series(first_ahead).note(format!(
        "what was bowled early for {} counts in the averages now, and in the standings once the other teams have bowled",
        weeks_in_words(&ahead)
    )));
    Some(last)
}
