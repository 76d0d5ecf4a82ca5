//! What was bowled: a roster, and each bowler's series.

use std::sync::Arc;

use super::rows::{Labels, MemberRow, SeriesRow};
use super::{Number, Register, Score};

/// One bowler's night. A team's series are its line-up, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Series<'a> {
    /// Counted from 1.
    pub week: u16,
    /// The team that it counts for.
    pub team: &'a str,
    /// A vacancy has none.
    pub bowler: Option<&'a str>,
    /// With no score at all, and no forfeit, the series is in no line-up.
    pub scores: &'a [Score],
    /// Lanes 1 and 2 are a pair, 3 and 4 another, and so on. One of a team's series may give it.
    pub lane: Option<u16>,
    /// The team that it met. An empty name is a bye.
    pub opponent: Option<&'a str>,
    /// The bowler's entering average.
    pub entering: Option<u16>,
    /// The bowler's handicap for each game, as it was written that night.
    pub handicap: Option<i16>,
    /// Whether the team forfeits its whole night. One of its series may say so.
    pub forfeit: bool,
    /// The week after which the team bowled, if that was late or early. One of its series may give it.
    pub bowled: Option<u16>,
    /// Of the matches that were [`bowled`](Self::bowled) after one week, the lower came first.
    pub turn: u16,
    /// The team's division.
    pub division: Option<&'a str>,
    /// The bowler's list for prizes.
    pub group: Option<&'a str>,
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
            handicap: None,
            forfeit: false,
            bowled: None,
            turn: 0,
            division: None,
            group: None,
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
    /// Their team's division.
    pub division: Option<&'a str>,
    /// Their list for prizes.
    pub group: Option<&'a str>,
    /// The week after which they left the league. A team has folded once all its bowlers have.
    pub left: Option<u16>,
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
            left: None,
            division: None,
            group: None,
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
    /// The names of divisions and groups.
    pub(super) labels: Register,
    pub(super) members: Vec<MemberRow>,
    pub(super) rows: Vec<SeriesRow>,
    scores: Vec<Score>,
}

impl Scorebook {
    /// Makes room for so many more series, with so many scores in all.
    pub fn reserve(&mut self, series: usize, scores: usize) {
        self.rows.reserve(series);
        self.scores.reserve(scores);
    }

    /// Adds a row to the roster.
    pub fn enrol(&mut self, member: Member) {
        let labels = self.labels(member.division, member.group);
        self.members.push(MemberRow {
            labels,
            bowler: self.bowlers.number(member.bowler),
            team: member.team.map(|team| self.teams.number(team)),
            is_substitute: member.is_substitute,
            entering: member.entering,
            games: member.games,
            pins: member.pins,
            left: member.left,
        });
    }

    /// Adds the next bowler of a team's line-up.
    pub fn add(&mut self, series: Series) {
        self.add_known(series, &mut None);
    }

    /// Likewise, but without looking up a bowler who is `known`. Keep one of those for each bowler,
    /// starting from none, for this book alone.
    #[inline]
    pub fn add_known(&mut self, series: Series, known: &mut Option<Number>) {
        let look_up = |bowler| *known.get_or_insert_with(|| Number::of(bowler, &mut self.bowlers));
        let bowler = series.bowler.map(look_up);
        let filled = series
            .scores
            .iter()
            .rposition(|&score| score != Score::Empty);
        let start = self.scores.len();
        self.scores
            .extend(&series.scores[..filled.map_or(0, |last| last + 1)]);
        let labels = self.labels(series.division, series.group);
        self.rows.push(SeriesRow {
            week: series.week,
            team: Number::of(series.team, &mut self.teams),
            bowler,
            lane: series.lane,
            opponent: series
                .opponent
                .map(|team| Number::of(team, &mut self.teams)),
            entering: series.entering,
            handicap: series.handicap,
            forfeit: series.forfeit,
            bowled: series.bowled,
            turn: series.turn,
            labels,
            scores: start as u32..self.scores.len() as u32,
        });
    }

    fn labels(&mut self, division: Option<&str>, group: Option<&str>) -> Labels {
        let mut number = |label: Option<&str>| Some(Number::of(label?, &mut self.labels));
        Labels {
            division: number(division),
            group: number(group),
        }
    }

    pub(super) fn label(&self, number: Option<Number>) -> Option<&Arc<str>> {
        number.map(|number| self.labels.name(number.index()))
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
            left: row.left,
            division: self.label(row.labels.division).map(|name| &**name),
            group: self.label(row.labels.group).map(|name| &**name),
        })
    }

    /// The series, in the order of adding, without the empty games at their ends.
    pub fn series(&self) -> impl ExactSizeIterator<Item = Series<'_>> {
        self.rows.iter().map(|row| Series {
            week: row.week,
            team: row.team.name(&self.teams),
            bowler: row.bowler.map(|bowler| bowler.name(&self.bowlers)),
            scores: self.scores_of(row),
            lane: row.lane,
            opponent: row.opponent.map(|team| team.name(&self.teams)),
            entering: row.entering,
            handicap: row.handicap,
            forfeit: row.forfeit,
            bowled: row.bowled,
            turn: row.turn,
            division: self.label(row.labels.division).map(|name| &**name),
            group: self.label(row.labels.group).map(|name| &**name),
        })
    }

    /// The first week that has a score.
    pub fn first_week(&self) -> Option<u16> {
        let scored = self.rows.iter().filter(|row| row.is_in_line_up());
        scored.map(|row| row.week).min()
    }

    pub(super) fn scores_of(&self, row: &SeriesRow) -> &[Score] {
        &self.scores[row.scores.start as usize..row.scores.end as usize]
    }

    /// Whose series it is, for a message.
    pub(super) fn whose(&self, row: &SeriesRow) -> String {
        match row.bowler() {
            Some(bowler) => self.bowlers.quoted(bowler),
            None => format!("the vacancy of {}", self.teams.quoted(row.team())),
        }
    }
}
