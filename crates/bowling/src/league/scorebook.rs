//! What was bowled, as it was written down.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;
use scorekeep_core::text::Piece;

/// What stands for one game in a line-up. It prints as a sheet has it: `173`, `i173`, `a` or `v`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Score {
    /// The bowler's own game. No other kind counts in an average or a high score.
    Bowled(u16),
    /// A game that counts for the team only.
    TeamOnly(u16),
    /// The bowler was away. Without a score, the rules give one.
    Absent(Option<u16>),
    /// Nobody filled the place. Without a score, the rules give one.
    Vacant(Option<u16>),
    /// Nothing is written. Beside other scores, that is a fault.
    Empty,
}

impl Score {
    /// The pins, if they are the bowler's own.
    pub fn bowled(self) -> Option<u16> {
        match self {
            Self::Bowled(pins) => Some(pins),
            _ => None,
        }
    }

    /// The pins, if they are given.
    pub fn pins(self) -> Option<u16> {
        match self {
            Self::Bowled(pins) | Self::TeamOnly(pins) => Some(pins),
            Self::Absent(pins) | Self::Vacant(pins) => pins,
            Self::Empty => None,
        }
    }

    /// Whether somebody bowled it.
    pub fn is_present(self) -> bool {
        matches!(self, Self::Bowled(_) | Self::TeamOnly(_))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Bowled(_) | Self::Empty => "",
            Self::TeamOnly(_) => "i",
            Self::Absent(_) => "a",
            Self::Vacant(_) => "v",
        })?;
        self.pins().map_or(Ok(()), |pins| write!(f, "{pins}"))
    }
}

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

/// A league's roster and scores, in any order of weeks. Names are compared exactly.
///
/// It takes anything; [`season`](Self::season) checks it.
#[derive(Clone, Debug, Default)]
pub struct Scorebook {
    pub(super) teams: Names,
    pub(super) bowlers: Names,
    pub(super) members: Vec<MemberRow>,
    pub(super) rows: Vec<Row>,
    scores: Vec<Score>,
}

/// A [`Series`], with numbers for its names.
#[derive(Clone, Debug)]
pub(super) struct Row {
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
        self.rows.push(Row {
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

    pub(super) fn scores_of(&self, row: &Row) -> &[Score] {
        &self.scores[row.scores.clone()]
    }

    /// Whose series it is, for a message.
    pub(super) fn whose(&self, row: &Row) -> String {
        match row.bowler {
            Some(bowler) => self.bowlers.quoted(bowler),
            None => format!("the vacancy of {}", self.teams.quoted(row.team)),
        }
    }
}

/// Names, numbered as they first come.
#[derive(Clone, Debug, Default)]
pub(super) struct Names {
    names: Vec<Arc<str>>,
    numbers: HashMap<Arc<str>, usize>,
    /// A team's rows come together, so most of them need no search.
    last: usize,
}

impl Names {
    fn number(&mut self, name: &str) -> usize {
        if self.names.get(self.last).is_none_or(|last| **last != *name) {
            self.last = self.numbers.get(name).copied().unwrap_or_else(|| {
                let name: Arc<str> = name.into();
                self.numbers.insert(name.clone(), self.names.len());
                self.names.push(name);
                self.names.len() - 1
            });
        }
        self.last
    }

    pub fn name(&self, number: usize) -> &Arc<str> {
        &self.names[number]
    }

    pub fn quoted(&self, number: usize) -> String {
        Piece::new(self.name(number)).quoted()
    }

    pub fn len(&self) -> usize {
        self.names.len()
    }
}
