//! Who met whom in a week, and who meets next.

use std::cell::OnceCell;
use std::sync::Arc;

use super::line_ups::{Entered, LineUps};
use super::sides::{self, Paired, Side};
use super::{Note, Pair, Place, Rules, Schedule, Scorebook, ScorebookError, weeks_in_words};

/// The matches of the week after the last.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NextWeek {
    /// Its number.
    pub week: u16,
    /// Where they come from.
    pub pairing: Pairing,
    /// In the order of their lanes.
    pub meetings: Vec<Meeting>,
    /// The team without an opponent.
    pub bye: Option<Arc<str>>,
}

/// Where a [`NextWeek`]'s matches come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pairing {
    /// The [`Schedule`], as did those of all weeks so far.
    Schedule,
    /// The [`Schedule`], which the league has not kept to. It may have one of its own.
    Suggested,
    /// The standings.
    Positions,
}

/// A match to come.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meeting {
    /// An odd lane and the next.
    pub lanes: [usize; 2],
    /// In the order of the lanes.
    pub teams: [Arc<str>; 2],
}

/// Pairs each week's teams by their rows, or else by the standings or the schedule.
pub(super) struct Pairer<'a> {
    book: &'a Scorebook,
    rules: &'a Rules,
    teams: &'a [usize],
    schedule: OnceCell<Option<Schedule>>,
    keeps_to_schedule: bool,
    /// The week's sides by their teams' numbers. It is emptied, and not made anew, for each week.
    by_team: Vec<Option<Side<'a>>>,
    /// The pairs of lanes in the last week that gave any.
    last_pairs: Vec<[usize; 2]>,
    scheduled_weeks: Vec<u16>,
    notes: Vec<Note>,
}

impl<'a> Pairer<'a> {
    pub fn new(book: &'a Scorebook, rules: &'a Rules, line_ups: &'a LineUps) -> Self {
        Self {
            book,
            rules,
            teams: &line_ups.teams,
            schedule: OnceCell::new(),
            keeps_to_schedule: true,
            by_team: vec![None; book.teams.len()],
            last_pairs: Vec::new(),
            scheduled_weeks: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// `places` gives the teams as they stood before the week.
    pub fn pair(
        &mut self,
        week: u16,
        teams: &'a [Entered],
        places: impl FnOnce() -> Vec<usize>,
    ) -> Result<Vec<Paired<'a>>, ScorebookError> {
        let sides: Vec<Side> = teams
            .iter()
            .map(|entered| Side::of(self.book, entered))
            .collect::<Result<_, _>>()?;
        let is_position_round = self.rules.position_rounds.contains(&week);
        let mut by_team = std::mem::take(&mut self.by_team);
        for &side in &sides {
            by_team[side.entered.team] = Some(side);
        }
        let on_lanes = sides::by_lanes(self.book, week, &sides)?;
        if !on_lanes.is_empty() {
            self.last_pairs = on_lanes.keys().copied().collect();
        }
        let mut paired = if sides.iter().any(|side| side.opponent.is_some()) {
            sides::by_opponents(self.book, week, &sides, &by_team)?
        } else if !on_lanes.is_empty() {
            on_lanes.into_values().collect()
        } else {
            let planned = match is_position_round {
                true => places().as_chunks().0.into(),
                false => self.scheduled(week).ok_or_else(|| self.too_many_teams())?,
            };
            self.scheduled_weeks.push(week);
            let both = |[one, other]: [usize; 2]| Some((by_team[one]?, Some(by_team[other]?)));
            planned.into_iter().filter_map(both).collect()
        };

        // Whoever is left in `by_team` has a bye.
        for &(one, other) in &paired {
            for side in std::iter::once(one).chain(other) {
                by_team[side.entered.team] = None;
            }
        }
        let left_over = sides
            .iter()
            .filter_map(|side| by_team[side.entered.team].take());
        paired.extend(left_over.map(|side| (side, None)));
        self.by_team = by_team;
        self.note_byes(week, &paired);
        if self.keeps_to_schedule && !is_position_round {
            self.keeps_to_schedule = self.is_as_scheduled(week, &paired);
        }
        Ok(paired)
    }

    /// One bye is usual, but several look like a slip.
    fn note_byes(&mut self, week: u16, paired: &[Paired]) {
        let alone = paired.iter().filter(|(_, other)| other.is_none());
        let unexplained = alone.filter(|(side, _)| !side.declares_bye(self.book));
        let byes = Vec::from_iter(unexplained.map(|&(side, _)| side));
        if let [first, _, ..] = byes[..] {
            let names = Vec::from_iter(byes.iter().map(|&side| side.name(self.book))).join(", ");
            let message = format!("{names} have no opponent in week {week}, so each has a bye");
            self.notes.push(first.place().note(message));
        }
    }

    fn is_as_scheduled(&self, week: u16, paired: &[Paired]) -> bool {
        if paired.iter().all(|(_, other)| other.is_none()) {
            return true;
        }
        let mut opponents = vec![None; self.book.teams.len()];
        for [one, other] in self.scheduled(week).unwrap_or_default() {
            (opponents[one], opponents[other]) = (Some(other), Some(one));
        }
        paired.iter().all(|(one, other)| {
            other.is_none_or(|other| opponents[one.entered.team] == Some(other.entered.team))
        })
    }

    fn scheduled(&self, week: u16) -> Option<Vec<[usize; 2]>> {
        if self.teams.len() == 1 {
            return Some(Vec::new());
        }
        let schedule = self
            .schedule
            .get_or_init(|| Schedule::new(self.teams.len()).ok());
        let pairs = schedule.as_ref()?.round(week).pairs.into_iter();
        Some(
            pairs
                .map(|pair| pair.teams.map(|number| self.teams[number - 1]))
                .collect(),
        )
    }

    fn too_many_teams(&self) -> ScorebookError {
        let message = format!("there is no schedule for {} teams", self.teams.len());
        Place::Whole.fault(message, "give each team's lane or opponent")
    }

    pub fn next_week(&self, week: u16, places: &[usize]) -> NextWeek {
        let pairing = match self.rules.position_rounds.contains(&week) {
            true => Pairing::Positions,
            false if self.keeps_to_schedule => Pairing::Schedule,
            false => Pairing::Suggested,
        };
        let matches = match pairing {
            Pairing::Positions => places.as_chunks().0.into(),
            _ => self.scheduled(week).unwrap_or_default(),
        };
        // A league keeps its part of the house, which need not start at lane 1.
        let lanes = |at: usize| match self.last_pairs.len() >= matches.len() {
            true => self.last_pairs[at],
            false => Pair::nth_lanes(at),
        };
        let name = |team| self.book.teams.name(team).clone();
        let meetings = matches.iter().enumerate().map(|(at, teams)| Meeting {
            lanes: lanes(at),
            teams: teams.map(name),
        });
        let has_bye = self.teams.len() == 2 * matches.len() + 1;
        let has_the_bye = |team: &usize| has_bye && !matches.as_flattened().contains(team);
        NextWeek {
            week,
            pairing,
            meetings: meetings.collect(),
            bye: self.teams.iter().copied().find(has_the_bye).map(name),
        }
    }

    pub fn into_notes(mut self) -> Vec<Note> {
        // Two teams can only meet each other.
        if !self.scheduled_weeks.is_empty() && self.teams.len() > 2 {
            self.notes.push(Place::Whole.note(format!(
                "no lane or opponent is given in {}, so the teams meet as the schedule for {} teams says, numbered as they first appear",
                weeks_in_words(&self.scheduled_weeks),
                self.teams.len()
            )));
        }
        self.notes
    }
}
