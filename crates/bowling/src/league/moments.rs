//! When each team really bowled, which for a late or early match is not in its own week.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::{HashMap, HashSet};

use super::rows::SeriesRow;
use super::{Note, Pair, Place, Scorebook, ScorebookError};

/// A place in the order of bowling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Moment {
    /// The last week whose own night had come by then.
    after: u16,
    /// None on that night itself.
    turn: Option<u16>,
    week: u16,
}

impl Moment {
    /// A week's own night.
    pub fn of_week(week: u16) -> Self {
        Self {
            after: week,
            turn: None,
            week,
        }
    }

    /// The week after which it came, unless it is a week's own night.
    pub fn bowled(self) -> Option<u16> {
        self.turn.map(|_| self.after)
    }

    pub fn is_early(self) -> bool {
        self.after < self.week
    }
}

/// By week and team, the nights that were bowled out of turn.
#[derive(Default)]
pub(super) struct Moments(HashMap<(u16, usize), Moment>);

impl Moments {
    /// Only the weeks up to `until` are checked.
    pub fn in_book(
        book: &Scorebook,
        until: Option<u16>,
        notes: &mut Vec<Note>,
    ) -> Result<Self, ScorebookError> {
        let mut moments = HashMap::default();
        for (at, row) in book.rows.iter().enumerate() {
            let Some(after) = row.bowled else { continue };
            let (turn, week) = (Some(row.turn), row.week);
            let moment = Moment { after, turn, week };
            let first = moments.entry((week, row.team())).or_insert(moment).after;
            if first != after && until.is_none_or(|last| week <= last) {
                let team = book.teams.quoted(row.team());
                let message =
                    format!("{team} bowled week {week} after both week {first} and week {after}");
                let help = "give all of a team's rows the same, or leave the others empty";
                return Err(Place::of_series(at).fault(message, help));
            }
        }
        let mut moments = Self(moments);
        if !moments.0.is_empty() {
            notes.extend(note_on_week_to_come(book, until));
            let brought = moments.bring_opponents(book).into_iter();
            let counted = brought.filter(|(week, _)| until.is_none_or(|last| *week <= last));
            notes.extend(counted.map(|(_, note)| note));
        }
        Ok(moments)
    }

    /// One team's rows may speak for the match. Each note on that comes with its week.
    fn bring_opponents(&mut self, book: &Scorebook) -> Vec<(u16, Note)> {
        let weeks = HashSet::from_iter(self.0.keys().map(|&(week, _)| week));
        let rows = book
            .rows
            .iter()
            .filter(|row| row.is_in_line_up() && weeks.contains(&row.week));
        let mut notes = Vec::new();
        for (week, teams) in pairs(rows.map(|row| (row.week, row))) {
            let (moment, team) = match teams.map(|team| self.0.get(&(week, team))) {
                [Some(&moment), None] => (moment, teams[1]),
                [None, Some(&moment)] => (moment, teams[0]),
                _ => continue,
            };
            self.0.insert((week, team), moment);
            let message = format!(
                "{} is taken to have bowled week {week} after week {}, as its opponent did; if it bowled on the night, write {week} under Bowled",
                book.teams.quoted(team),
                moment.after
            );
            notes.push((week, Place::Whole.note(message)));
        }
        notes
    }

    /// The teams that have met ahead of this week.
    pub fn early_pairs(&self, book: &Scorebook, week: u16) -> Vec<[usize; 2]> {
        let rows = book.rows.iter().filter(|row| row.week == week);
        let early = rows
            .map(|row| (self.of(row), row))
            .filter(|(moment, _)| moment.is_early());
        pairs(early).map(|(_, teams)| teams).collect()
    }

    #[inline]
    pub fn of(&self, row: &SeriesRow) -> Moment {
        let out_of_turn = self.0.get(&(row.week, row.team()));
        out_of_turn.copied().unwrap_or(Moment::of_week(row.week))
    }
}

/// The teams that name each other, or are alone on a pair of lanes, among rows of one occasion.
fn pairs<'a, Occasion: Ord>(
    rows: impl Iterator<Item = (Occasion, &'a SeriesRow)>,
) -> impl Iterator<Item = (Occasion, [usize; 2])> {
    let mut matches = BTreeMap::<_, BTreeSet<usize>>::new();
    for (occasion, row) in rows {
        let team = row.team();
        let named = row
            .opponent()
            .map(|other| [other.min(team), other.max(team)]);
        let lanes = row.lane.filter(|_| named.is_none()).map(Pair::lanes_around);
        if named.is_some() || lanes.is_some() {
            matches
                .entry((occasion, named, lanes))
                .or_default()
                .insert(team);
        }
    }
    let matches = matches.into_iter();
    matches.filter_map(|((occasion, ..), teams)| {
        Some((occasion, Vec::from_iter(teams).try_into().ok()?))
    })
}

/// No match can follow a week that the book does not have yet.
fn note_on_week_to_come(book: &Scorebook, until: Option<u16>) -> Option<Note> {
    let latest = book.rows.iter().map(|row| row.week).max();
    let is_ahead =
        |row: &SeriesRow| row.bowled > latest && until.is_none_or(|last| row.week <= last);
    let at = book.rows.iter().position(is_ahead)?;
    Some(Place::of_series(at).note(format!(
        "this was bowled after week {}, but the scores only go up to week {}; its games count in no average for a handicap until then",
        book.rows[at].bowled?,
        latest?
    )))
}
