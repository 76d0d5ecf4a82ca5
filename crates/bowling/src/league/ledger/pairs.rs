//! Who meets whom in a week that may be unfinished, and keeping that from changing.

use foldhash::HashMap;

use super::{Id, Ledger, WrittenLineUp, WrittenWeek, fields};
use crate::league::{Pair, Week};

/// Whom a line-up meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Against {
    /// Another of its week's, by its index.
    LineUp(usize),
    /// It has a bye.
    Nobody,
    /// The week does not say, or names a team that is not in it.
    Unknown,
}

impl Against {
    /// The other line-up's index, if there is one.
    pub fn line_up(self) -> Option<usize> {
        match self {
            Self::LineUp(at) => Some(at),
            _ => None,
        }
    }
}

impl WrittenLineUp {
    /// Its two lanes, if its own can be read.
    pub(super) fn pair(&self) -> Option<[usize; 2]> {
        let lane = fields::number(&self.lane, "a lane").ok()?;
        lane.map(Pair::lanes_around)
    }
}

impl WrittenWeek {
    /// For each line-up, as the week's own opponents say, or else its lanes.
    pub fn opponents(&self) -> Vec<Against> {
        if self.names_opponents() {
            let teams = self.line_ups.iter().map(|line_up| line_up.team);
            let places = HashMap::from_iter(teams.zip(0..));
            let against = |team| {
                places
                    .get(&team)
                    .map_or(Against::Unknown, |&at| Against::LineUp(at))
            };
            let named = self.line_ups.iter().map(|line_up| line_up.opponent);
            return named
                .map(|team| team.map_or(Against::Nobody, against))
                .collect();
        }
        if self.leaves_pairs_open() {
            return vec![Against::Unknown; self.line_ups.len()];
        }
        let mut opponents = vec![Against::Nobody; self.line_ups.len()];
        let mut firsts = HashMap::default();
        for (at, line_up) in self.line_ups.iter().enumerate() {
            let first = line_up
                .pair()
                .map_or(at, |pair| *firsts.entry(pair).or_insert(at));
            if first != at {
                (opponents[first], opponents[at]) = (Against::LineUp(at), Against::LineUp(first));
            }
        }
        opponents
    }

    pub(super) fn names_opponents(&self) -> bool {
        self.line_ups.iter().any(|each| each.opponent.is_some())
    }

    /// Whether it has neither lanes nor opponents, so that the schedule or the standings say.
    pub(super) fn leaves_pairs_open(&self) -> bool {
        !self.names_opponents() && self.line_ups.iter().all(|each| each.lane.trim().is_empty())
    }
}

impl Ledger {
    /// Writes down who met whom in each week that counts and has neither lanes nor opponents, so
    /// that no later change to the teams or the standings pairs it again.
    pub fn keep_pairs(&mut self) {
        if !self.weeks.iter().any(WrittenWeek::leaves_pairs_open) {
            return;
        }
        let audit = self.audit();
        let Some(season) = audit.last_week().and_then(|week| audit.season(week).ok()) else {
            return;
        };
        let kept = |week: &Week| {
            let written = self.week(week.week).filter(|it| it.leaves_pairs_open())?;
            let sides = week.matches.iter().flat_map(|played| {
                let team = |side: usize| audit.team_named(&played.teams.get(side)?.team);
                [(team(0), team(1)), (team(1), team(0))]
            });
            let sides = sides.filter_map(|(team, opponent)| Some((team?, opponent)));
            Some(paired_as(written, &Vec::from_iter(sides)))
        };
        for week in Vec::from_iter(season.weeks.iter().filter_map(kept)) {
            self.put_week(week);
        }
    }
}

/// The line-ups take the order of the `sides`, so that a sheet lists the matches as it did.
fn paired_as(week: &WrittenWeek, sides: &[(Id, Option<Id>)]) -> WrittenWeek {
    let place = |line_up: &WrittenLineUp| sides.iter().position(|&(team, _)| team == line_up.team);
    let mut week = week.clone();
    for line_up in &mut week.line_ups {
        line_up.opponent = place(line_up).and_then(|at| sides[at].1);
    }
    week.line_ups.sort_by_cached_key(place);
    week
}
