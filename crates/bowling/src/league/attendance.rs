//! Comings and goings: which teams a league has, and when.

use super::line_ups::LineUps;
use super::week_runs::{missed_in_words, runs};
use super::{Note, Place, Rules, Scorebook};

/// A team that has missed so many weeks in a row has left. A postponement or a bye is shorter.
const WEEKS_UNTIL_GONE: usize = 3;

pub(super) struct Attendance {
    /// As they first appear: in the roster, and then week by week. That numbers them for the schedule.
    pub teams: Vec<usize>,
    /// The weeks with scores, but for roll-offs, which few teams are due at.
    weeks: Vec<u16>,
    /// For each name in the book, which of those it bowled.
    bowled: Vec<Vec<u16>>,
    /// For each name in the book, whether it is a team of the roster that has not bowled yet.
    is_awaited: Vec<bool>,
    /// Of those, whether it is due in the week after the last.
    is_coming: Vec<bool>,
    /// For each name in the book, the week after which its roster says that it folded.
    folded: Vec<Option<u16>>,
}

impl Attendance {
    pub fn of(book: &Scorebook, line_ups: &LineUps, rules: &Rules) -> Self {
        let members = book.members.iter().filter(|member| !member.is_substitute);
        let listed = members.filter_map(|member| member.team);
        let mut is_awaited = vec![false; book.teams.len()];
        let teams = listed
            .chain(line_ups.entered().map(|entered| entered.team))
            .filter(|&team| !std::mem::replace(&mut is_awaited[team], true))
            .collect();
        let (mut weeks, mut bowled) = (Vec::new(), vec![Vec::new(); book.teams.len()]);
        for (week, entered) in &line_ups.weeks {
            let counted = (!rules.roll_offs.contains(week)).then_some(*week);
            weeks.extend(counted);
            for entered in entered {
                is_awaited[entered.team] = false;
                bowled[entered.team].extend(counted);
            }
        }
        let (last, folded) = (line_ups.last_week(), folded(book));
        let mut is_coming = coming(book, last, &is_awaited);
        for (is_coming, folded) in is_coming.iter_mut().zip(&folded) {
            *is_coming &= folded.is_none_or(|week| week > last);
        }
        Self {
            is_coming,
            folded,
            teams,
            weeks,
            bowled,
            is_awaited,
        }
    }

    pub fn is_coming(&self, team: usize) -> bool {
        self.is_coming[team]
    }

    /// Whether only the roster has it so far, and it is not due next week either.
    pub fn joins_later(&self, team: usize) -> bool {
        self.is_awaited[team] && !self.is_coming[team]
    }

    /// Whether it bowled in any of the few weeks before `week`, and has not folded since.
    pub fn was_there_before(&self, team: usize, week: u16) -> bool {
        let before = |weeks: &[u16]| weeks.partition_point(|&earlier| earlier < week);
        let lately = before(&self.weeks).saturating_sub(WEEKS_UNTIL_GONE);
        let own = &self.bowled[team][..before(&self.bowled[team])];
        let has_folded =
            |last: u16| self.folded[team].is_some_and(|left| (last..week).contains(&left));
        own.last()
            .is_some_and(|&last| last >= self.weeks[lately] && !has_folded(last))
    }

    /// A note for each team that lacks weeks between its first and its last.
    pub fn notes(&self, book: &Scorebook) -> Vec<Note> {
        let all = runs(&self.weeks);
        let note = |&team: &usize| {
            let bowled = &self.bowled[team];
            let up_to = |last: &u16| self.weeks.partition_point(|week| week <= last);
            let due = up_to(bowled.last()?) - up_to(bowled.first()?) + 1;
            let missed = Some(due - bowled.len()).filter(|&missed| missed > 0)?;
            Some(Place::Whole.note(format!(
                "{} has no scores in {}, and neither wins nor loses there",
                book.teams.quoted(team),
                missed_in_words(&all, bowled, missed)
            )))
        };
        self.teams.iter().filter_map(note).collect()
    }
}

/// For each name in the book, the week after which the last of its bowlers left, if all have.
fn folded(book: &Scorebook) -> Vec<Option<u16>> {
    const NEVER: u16 = u16::MAX;
    let mut weeks = vec![None; book.teams.len()];
    for member in &book.members {
        if let Some(team) = member.team {
            weeks[team] = weeks[team].max(member.left.or(Some(NEVER)));
        }
    }
    let if_ever = |week: Option<u16>| week.filter(|&week| week != NEVER);
    weeks.into_iter().map(if_ever).collect()
}

/// Those of the `awaited` teams that bowl in the book's week after `last`, or all if it ends there.
fn coming(book: &Scorebook, last: u16, is_awaited: &[bool]) -> Vec<bool> {
    if !is_awaited.contains(&true) {
        return is_awaited.into();
    }
    let later = book.rows.iter();
    let later = later.filter(|row| row.is_in_line_up() && row.week > last);
    let on_their_nights = later.clone().filter(|row| row.bowled.is_none());
    let Some(next) = on_their_nights.map(|row| row.week).min() else {
        return is_awaited.into();
    };
    let mut is_coming = vec![false; is_awaited.len()];
    for row in later.filter(|row| row.week == next) {
        is_coming[row.team()] = is_awaited[row.team()];
    }
    is_coming
}
