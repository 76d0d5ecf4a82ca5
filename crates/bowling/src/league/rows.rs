//! A scorebook's series and members, as it keeps them.

use std::ops::Range;

use super::Number;

/// A [`Series`], with numbers for its names. A season has very many, so it is kept small.
#[derive(Clone, Debug)]
pub(super) struct SeriesRow {
    pub week: u16,
    pub team: Number,
    pub bowler: Option<Number>,
    pub lane: Option<u16>,
    pub opponent: Option<Number>,
    pub entering: Option<u16>,
    pub handicap: Option<i16>,
    pub forfeit: bool,
    pub bowled: Option<u16>,
    pub turn: u16,
    pub labels: Labels,
    pub scores: Range<u32>,
}

impl SeriesRow {
    pub fn team(&self) -> usize {
        self.team.index()
    }

    pub fn bowler(&self) -> Option<usize> {
        self.bowler.map(Number::index)
    }

    pub fn opponent(&self) -> Option<usize> {
        self.opponent.map(Number::index)
    }

    pub fn is_in_line_up(&self) -> bool {
        !self.scores.is_empty() || self.forfeit
    }
}

/// A [`Member`], with numbers for its names.
#[derive(Clone, Debug)]
pub(super) struct MemberRow {
    pub bowler: usize,
    pub team: Option<usize>,
    pub is_substitute: bool,
    pub entering: Option<u16>,
    pub games: u32,
    pub pins: u32,
    pub left: Option<u16>,
    pub labels: Labels,
}

/// A row's division and group, by their numbers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Labels {
    pub division: Option<Number>,
    pub group: Option<Number>,
}
