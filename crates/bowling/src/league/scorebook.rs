//! What was bowled: a roster, and each bowler's series.

use std::ops::Range;

use super::{Register, Score};

/// One place in a team's line-up for one week. A team's series are its line-up, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Series<'a> {
    /// Counted from 1.
    pub week: u16,
    /// The team that it counts for.
    pub team: &'a str,
    /// A vacancy has none.
    pub bowler: Option<&'a str>,
    /// With no score at all, the series is in no line-up.
    pub scores: &'a [Score],
    /// Lanes 1 and 2 are a pair, 3 and 4 another, and so on. One of a team's series may give it.
    pub lane: Option<u16>,
    /// The team that it met. An empty name is a bye.
    pub opponent: Option<&'a str>,
    /// The bowler's entering average.
    pub entering: Option<u16>,
}

impl<'a> Series<'a> {
    /// The highest number that a week can have.
    pub const LAST_WEEK: u16 = 9999;

    /// A bowler's series. An empty name is a vacancy's.
    pub fn new(week: u16, team: &'a str, bowler: &'a str, scores: &'a [Score]) -> Self {
        Self {
            week,
            team,
            bowler: Some(bowler).filter(|name| !name.is_empty()),
            scores,
            lane: None,
            opponent: None,
            entering: None,
        }
    }

    /// The same series, on this lane.
    pub fn on_lane(mut self, lane: u16) -> Self {
        self.lane = Some(lane);
        self
    }
}

/// A row of the roster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Member<'a> {
    /// The name.
    pub bowler: &'a str,
    /// Their own team.
    pub team: Option<&'a str>,
    /// Whether `team` only names a list of substitutes, and so has no place in the standings.
    pub is_substitute: bool,
    /// The entering average.
    pub entering: Option<u16>,
    /// The games carried in from weeks that are not in the book.
    pub games: u32,
    /// Their pins.
    pub pins: u32,
}

impl<'a> Member<'a> {
    /// A bowler of whom nothing else is known.
    pub fn new(bowler: &'a str) -> Self {
        Self {
            bowler,
            team: None,
            is_substitute: false,
            entering: None,
            games: 0,
            pins: 0,
        }
    }
}

/// A league's roster and scores, in any order of weeks. Spellings of one
/// [`Name`](scorekeep_core::Name) are one bowler or team, shown as first spelt.
///
/// It takes anything; [`season`](Self::season) checks it.
#[derive(Clone, Debug, Default)]
pub struct Scorebook {
    pub(super) teams: Register,
    pub(super) bowlers: Register,
    pub(super) members: Vec<MemberRow>,
    pub(super) rows: Vec<SeriesRow>,
    scores: Vec<Score>,
}

/// A [`Series`], with numbers for its names.
#[derive(Clone, Debug)]
pub(super) struct SeriesRow {
    pub week: u16,
    pub team: usize,
    pub bowler: Option<usize>,
    pub lane: Option<u16>,
    pub opponent: Option<usize>,
    pub entering: Option<u16>,
    scores: Range<usize>,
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
}

impl Scorebook {
    /// Adds a row to the roster.
    pub fn enrol(&mut self, member: Member) {
        self.members.push(MemberRow {
            bowler: self.bowlers.number(member.bowler),
            team: member.team.map(|team| self.teams.number(team)),
            is_substitute: member.is_substitute,
            entering: member.entering,
            games: member.games,
            pins: member.pins,
        });
    }

    /// Adds the next place of a team's line-up.
    pub fn add(&mut self, series: Series) {
        let filled = series
            .scores
            .iter()
            .rposition(|&score| score != Score::Empty);
        let start = self.scores.len();
        self.scores
            .extend(&series.scores[..filled.map_or(0, |last| last + 1)]);
        self.rows.push(SeriesRow {
            week: series.week,
            team: self.teams.number(series.team),
            bowler: series.bowler.map(|bowler| self.bowlers.number(bowler)),
            lane: series.lane,
            opponent: series.opponent.map(|team| self.teams.number(team)),
            entering: series.entering,
            scores: start..self.scores.len(),
        });
    }

    /// The roster, in the order of adding.
    pub fn members(&self) -> impl ExactSizeIterator<Item = Member<'_>> {
        self.members.iter().map(|row| Member {
            bowler: self.bowlers.name(row.bowler),
            team: row.team.map(|team| &**self.teams.name(team)),
            is_substitute: row.is_substitute,
            entering: row.entering,
            games: row.games,
            pins: row.pins,
        })
    }

    /// The series, in the order of adding, without the empty games at their ends.
    pub fn series(&self) -> impl ExactSizeIterator<Item = Series<'_>> {
        self.rows.iter().map(|row| Series {
            week: row.week,
            team: self.teams.name(row.team),
            bowler: row.bowler.map(|bowler| &**self.bowlers.name(bowler)),
            scores: self.scores_of(row),
            lane: row.lane,
            opponent: row.opponent.map(|team| &**self.teams.name(team)),
            entering: row.entering,
        })
    }

    /// The first week that has a score.
    pub fn first_week(&self) -> Option<u16> {
        let scored = self.rows.iter().filter(|row| !row.scores.is_empty());
        scored.map(|row| row.week).min()
    }

    pub(super) fn scores_of(&self, row: &SeriesRow) -> &[Score] {
        &self.scores[row.scores.clone()]
    }

    /// Whose series it is, for a message.
    pub(super) fn whose(&self, row: &SeriesRow) -> String {
        match row.bowler {
            Some(bowler) => self.bowlers.quoted(bowler),
            None => format!("the vacancy of {}", self.teams.quoted(row.team)),
        }
    }
}
