//! The teams' points and pins, and the places that they give.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::Arc;

use foldhash::HashMap;

use super::bests::{Bests, When};
use super::{Adjustment, Half, LineUp, Points, Rules, Scorebook, Stake};

/// A team's row in the standings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// Its name.
    pub team: Arc<str>,
    /// Its number in the [`Schedule`](super::Schedule).
    pub number: usize,
    /// The division that it is placed in.
    pub division: Option<Arc<str>>,
    /// By points won, then by pins with handicap. Teams that tie in both share it.
    pub place: usize,
    /// Since the last half ended.
    pub won: Points,
    /// The points at stake that it did not win, since the last half ended.
    pub lost: Points,
    /// In the whole season.
    pub season_won: Points,
    /// Likewise.
    pub season_lost: Points,
    /// Without handicap, in the whole season.
    pub scratch_pins: i64,
    /// With handicap, in the whole season.
    pub pins: i64,
    /// From its first week with scores to its last, roll-offs aside.
    pub weeks: Option<RangeInclusive<u16>>,
    pub(super) bests: Bests,
}

impl Standing {
    fn add(&mut self, [won, lost]: [Points; 2], scratch_pins: i64, pins: i64) {
        self.won += won;
        self.lost += lost;
        self.season_won += won;
        self.season_lost += lost;
        self.scratch_pins += scratch_pins;
        self.pins += pins;
    }

    fn merit(&self) -> (Points, i64) {
        (self.won, self.pins)
    }
}

/// What a late match added to a team's merit.
struct Late {
    team: usize,
    bowled: u16,
    won: Points,
    pins: i64,
}

pub(super) struct Standings<'a> {
    rules: &'a Rules,
    /// In the schedule's order.
    teams: &'a [usize],
    /// For each name in the book.
    rows: Vec<Standing>,
    has_joined: Vec<bool>,
    /// For each name in the book, its division's position among the divisions.
    divisions: Vec<usize>,
    /// The last in which anything was added to this half.
    week: Option<u16>,
    /// Those still to come, by week, each with its team.
    adjustments: VecDeque<(usize, Adjustment)>,
    late: Vec<Late>,
    pub halves: Vec<Half>,
}

impl<'a> Standings<'a> {
    pub fn new(
        book: &Scorebook,
        rules: &'a Rules,
        teams: &'a [usize],
        divisions: &[Option<Arc<str>>],
        adjustments: Vec<(usize, Adjustment)>,
    ) -> Self {
        let row = |team| Standing {
            team: book.teams.name(team).clone(),
            division: divisions[team].clone(),
            ..Standing::default()
        };
        // A roll-off settles the half before it, so an adjustment of that week starts no new one.
        let in_its_half = |(team, mut by): (usize, Adjustment)| {
            let mut weeks = (0..=by.week).rev();
            by.week = weeks
                .find(|week| !rules.roll_offs.contains(week))
                .unwrap_or(0);
            (team, by)
        };
        let mut rows = Vec::from_iter((0..book.teams.len()).map(row));
        let (mut first_teams, mut positions) = (HashMap::default(), vec![0; rows.len()]);
        for (at, &team) in teams.iter().enumerate() {
            rows[team].number = at + 1;
            let position = |division| *first_teams.entry(division).or_insert(at);
            positions[team] = divisions[team].as_ref().map_or(usize::MAX, position);
        }
        Self {
            rules,
            teams,
            has_joined: vec![false; rows.len()],
            rows,
            divisions: positions,
            week: None,
            adjustments: adjustments.into_iter().map(in_its_half).collect(),
            late: Vec::new(),
            halves: Vec::new(),
        }
    }

    /// Gives a team its row, though it has nothing yet.
    pub fn admit(&mut self, team: usize) {
        self.has_joined[team] = true;
    }

    /// Adds the adjustments of the weeks before this one.
    pub fn adjust_before(&mut self, week: u16) {
        while let Some((team, by)) = self.adjustments.pop_front_if(|(_, by)| by.week < week) {
            self.go_on_to(by.week);
            self.admit(team);
            self.rows[team].add([by.won, by.lost], by.scratch_pins.into(), by.pins.into());
        }
    }

    pub fn go_on_to(&mut self, week: u16) {
        self.end_half_before(week);
        self.week = Some(week);
    }

    /// Starts the points again, if a half has ended between the last week and this one.
    pub fn end_half_before(&mut self, week: u16) {
        let Some(last) = self.week else {
            return;
        };
        if self
            .rules
            .halves
            .iter()
            .any(|end| (last..week).contains(end))
        {
            self.week = None;
            let teams = self.table();
            self.halves.push(Half { week: last, teams });
            for row in &mut self.rows {
                (row.won, row.lost) = (Points::ZERO, Points::ZERO);
            }
            self.late
                .iter_mut()
                .for_each(|late| late.won = Points::ZERO);
        }
    }

    pub fn add(&mut self, team: usize, night: &LineUp, when @ (week, _): When) {
        self.admit(team);
        let row = &mut self.rows[team];
        row.bests.add_team(night, when);
        if self.rules.roll_offs.contains(&week) {
            return;
        }
        let (won, pins) = (night.won, night.pins(Stake::SERIES));
        row.add([won, night.lost], night.scratch(Stake::SERIES), pins);
        row.weeks = Some(row.weeks.as_ref().map_or(week, |weeks| *weeks.start())..=week);
        let late = |bowled| Late {
            team,
            bowled,
            won,
            pins,
        };
        self.late.extend(night.bowled.map(late));
    }

    /// Each division's teams, best first, as they stood when `week` was bowled. A late match that
    /// was still to come then must not pair that week anew.
    pub fn order_before(&self, week: u16) -> Vec<Vec<usize>> {
        let mut merits = Vec::from_iter(self.rows.iter().map(Standing::merit));
        for late in self.late.iter().filter(|late| late.bowled >= week) {
            let (won, pins) = merits[late.team];
            merits[late.team] = (won - late.won, pins - late.pins);
        }
        self.ranked(self.teams.to_vec(), |team| merits[team])
    }

    fn ranked(
        &self,
        mut teams: Vec<usize>,
        merit: impl Fn(usize) -> (Points, i64),
    ) -> Vec<Vec<usize>> {
        teams.sort_by_key(|&team| (self.divisions[team], Reverse(merit(team))));
        let divisions = teams.chunk_by(|&one, &next| self.divisions[one] == self.divisions[next]);
        divisions.map(Vec::from).collect()
    }

    /// The teams that have joined, division by division, in order of place.
    pub fn table(&self) -> Vec<Standing> {
        let joined = self.teams.iter().filter(|&&team| self.has_joined[team]);
        let mut table = Vec::new();
        for division in self.ranked(joined.copied().collect(), |team| self.rows[team].merit()) {
            let start = table.len();
            table.extend(division.into_iter().map(|team| self.rows[team].clone()));
            let mut place = 1;
            for tied in table[start..].chunk_by_mut(|one, next| one.merit() == next.merit()) {
                tied.iter_mut().for_each(|row| row.place = place);
                place += tied.len();
            }
        }
        table
    }
}
