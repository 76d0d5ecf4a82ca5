//! The teams' points and pins, and the places that they give.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{LineUp, Points, Rules, Scorebook, Stake};

/// A team's row in the standings.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// Its name.
    pub team: Arc<str>,
    /// Its number in the [`Schedule`](super::Schedule).
    pub number: usize,
    /// By points won, then by pins with handicap. Teams that tie in both share it.
    pub place: usize,
    /// Since the last half ended.
    pub won: Points,
    /// The points at stake that it did not win, since the last half ended.
    pub lost: Points,
    /// Without handicap, in the whole season.
    pub scratch_pins: i64,
    /// With handicap, in the whole season.
    pub pins: i64,
}

pub(super) struct Standings<'a> {
    /// In the schedule's order.
    teams: &'a [usize],
    /// For each name in the book.
    rows: Vec<Standing>,
}

impl<'a> Standings<'a> {
    pub fn new(book: &Scorebook, teams: &'a [usize]) -> Self {
        let row = |team| Standing {
            team: book.teams.name(team).clone(),
            number: 0,
            place: 0,
            won: Points::ZERO,
            lost: Points::ZERO,
            scratch_pins: 0,
            pins: 0,
        };
        let mut rows = Vec::from_iter((0..book.teams.len()).map(row));
        for (at, &team) in teams.iter().enumerate() {
            rows[team].number = at + 1;
        }
        Self { teams, rows }
    }

    pub fn add(&mut self, team: usize, night: &LineUp, rules: &Rules) {
        let row = &mut self.rows[team];
        row.won += night.won;
        row.lost += night.lost;
        row.scratch_pins += night.scratch(Stake::SERIES);
        row.pins += night.pins(Stake::SERIES, rules);
    }

    pub fn start_half(&mut self) {
        for row in &mut self.rows {
            (row.won, row.lost) = (Points::ZERO, Points::ZERO);
        }
    }

    /// The teams, best first.
    pub fn order(&self) -> Vec<usize> {
        let mut teams = self.teams.to_vec();
        teams.sort_by_key(|&team| Reverse(merit(&self.rows[team])));
        teams
    }

    pub fn table(&self) -> Vec<Standing> {
        let mut table =
            Vec::from_iter(self.order().into_iter().map(|team| self.rows[team].clone()));
        let mut place = 1;
        for tied in table.chunk_by_mut(|one, next| merit(one) == merit(next)) {
            tied.iter_mut().for_each(|row| row.place = place);
            place += tied.len();
        }
        table
    }
}

fn merit(row: &Standing) -> (Points, i64) {
    (row.won, row.pins)
}
