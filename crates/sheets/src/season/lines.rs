//! The rows of a league's files, kept until all are read and their weeks are known.

use std::ops::Range;

use scorekeep_bowling::league::Score;
use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error, Hint};

use super::register::{Number, Register};
use super::weeks::{Calendar, When};
use super::{At, Located, Notes, Origin};
use crate::cells::{CellError, Row};
use crate::columns::words::{self, Role};
use crate::columns::{Games, Layout, Meaning, Numbering};
use crate::games::MOST_GAMES;
use crate::games::written::{self, as_number};
use crate::{Entry, Fault, Finding, Kind, Reason, RosterEntry};

/// A row's part in a line-up.
pub struct Line {
    pub at: At,
    pub night: Night,
    pub bowler: Option<Number>,
    pub entering: Option<u16>,
    pub holds: Holds,
    pub scores: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holds {
    Series,
    /// With its number, if the row has one.
    Game(Option<u32>),
}

impl Holds {
    pub fn number(self) -> Option<u32> {
        match self {
            Self::Series => None,
            Self::Game(number) => number,
        }
    }
}

pub struct Listed {
    pub at: At,
    pub bowler: Number,
    pub team: Option<Number>,
    pub entering: Option<u16>,
    pub games: u32,
    pub pins: u32,
}

/// When and for whom a row was bowled. A row hands this down to cells left empty below it.
#[derive(Clone, Copy)]
pub struct Night {
    pub when: When,
    /// Without one, the roster may give it.
    pub team: Option<Number>,
    pub lane: Option<u16>,
    pub opponent: Option<Number>,
}

#[derive(Default)]
pub struct Lines {
    pub is_strict: bool,
    pub lines: Vec<Line>,
    pub scores: Vec<Score>,
    pub roster: Vec<Listed>,
    pub teams: Register,
    pub bowlers: Register,
    pub calendar: Calendar,
    pub notes: Notes,
    /// The first headers with a column of averages, and of handicaps.
    pub averages: Option<At>,
    pub handicaps: Option<At>,
    sources: Vec<Origin>,
    /// By each table's first column of games, since tables may stand side by side.
    above: Vec<(usize, Night)>,
    /// What has been taken from a row above in this sheet, so that each gets one note.
    assumed: Vec<&'static str>,
    /// The last row of several games, and whether it has a line.
    open_row: Option<(u64, bool)>,
}

impl Lines {
    pub fn start(&mut self, source: Origin) {
        self.sources.push(source);
        self.above.clear();
        self.assumed.clear();
        self.open_row = None;
    }

    pub fn follow(&mut self, finding: &Finding) {
        match finding {
            Finding::Sheet(sheet) => self.start(Origin {
                sheet: sheet.map(String::from),
                ..self.sources.last().cloned().unwrap_or_default()
            }),
            Finding::Skipped(_, Reason::Header | Reason::Title) => self.above.clear(),
            Finding::Table(table) => {
                let at = Some(self.at(table.row));
                for column in &table.columns {
                    match words::heading(&column.header) {
                        Some((Meaning::Average, _)) => self.averages = self.averages.or(at),
                        Some((Meaning::Handicap, _)) => self.handicaps = self.handicaps.or(at),
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }

    pub fn origin(&self, at: At) -> Origin {
        Origin {
            row: Some(at.row),
            ..self.sources[at.source].clone()
        }
    }

    pub fn locate<T>(&self, what: T, at: At) -> Located<T> {
        Located {
            what,
            origin: Some(self.origin(at)),
        }
    }

    fn at(&mut self, row: u64) -> At {
        if self.sources.is_empty() {
            self.start(Origin::default());
        }
        let source = self.sources.len() - 1;
        At { source, row }
    }

    pub fn add_member(&mut self, entry: &RosterEntry) {
        let has_team = entry.team.contains(char::is_alphanumeric);
        let listed = Listed {
            at: self.at(entry.row),
            bowler: self.bowlers.number(entry.bowler),
            team: has_team.then(|| self.teams.number(entry.team)),
            entering: entry.entering,
            games: entry.games,
            pins: entry.pins,
        };
        self.roster.push(listed);
    }

    #[inline]
    pub fn add_score(&mut self, entry: &Entry) -> Result<(), Fault> {
        let in_row = |error| Fault::in_row(entry.row, error);
        let Some(layout) = entry.layout else {
            return Err(in_row(lacks("a header", "team, bowler and games")));
        };
        let holds = holds(entry.cells, layout);
        let is_open =
            holds == Holds::Series && self.open_row.is_some_and(|(block, _)| block == entry.block);
        if !is_open {
            self.open_row = Some((entry.block, false));
            let Some(line) = self.line(entry, layout, holds)? else {
                return Ok(());
            };
            self.calendar.use_for_games(line.night.when);
            self.lines.push(line);
            self.open_row = Some((entry.block, true));
        }
        let (Some((_, true)), Some(line)) = (self.open_row, self.lines.last_mut()) else {
            return Ok(());
        };
        if holds == Holds::Series {
            self.scores
                .resize(line.scores.start + entry.number - 1, Score::Empty);
        }
        self.scores.push(score(entry).map_err(in_row)?);
        line.scores.end = self.scores.len();
        Ok(())
    }

    /// A row without games, or of a team called Bye, is in no line-up.
    fn line(
        &mut self,
        entry: &Entry,
        layout: &Layout,
        holds: Holds,
    ) -> Result<Option<Line>, Fault> {
        let (row, at) = (entry.cells, self.at(entry.row));
        let is_empty = |&column: &usize| row.cell(column).is_empty();
        let has_games = entry.kind != Kind::NotBowled || !layout.game_columns.iter().all(is_empty);
        let table = layout.game_columns[0];
        let above = self.above.iter().position(|&(known, _)| known == table);
        let above = above.map(|at| self.above.swap_remove(at).1);
        let (night, assumed) = match self.night(entry, layout, above) {
            Ok(found) => found,
            Err(error) if has_games => return Err(row.locate(error)),
            // It is a remark, such as `Playoffs` among the weeks.
            Err(_) => return Ok(None),
        };
        self.above.push((table, night));

        let bowler = self.bowlers.number(entry.bowler);
        let is_vacancy = entry.bowler.is_empty() || entry.role == Role::Vacancy;
        let entering =
            written::entering(row, layout.entering).map_err(|error| row.locate(error))?;
        if !has_games {
            self.roster
                .extend((entering.is_some() && !is_vacancy).then_some(Listed {
                    at,
                    bowler,
                    team: None,
                    entering,
                    games: 0,
                    pins: 0,
                }));
            return Ok(None);
        }
        if entry.bowler.is_empty() && !matches!(entry.kind, Kind::Vacant | Kind::Baker) {
            return Err(Fault::in_row(at.row, lacks("a bowler", "bowler")));
        }
        if is_vacancy
            && night
                .team
                .is_some_and(|team| words::is_bye(self.teams.name(team)))
        {
            return Ok(None);
        }
        for (what, column) in ["week", "team"].into_iter().zip(assumed) {
            column.map_or(Ok(()), |column| self.assume(what, row, column))?;
        }
        Ok(Some(Line {
            at,
            night,
            bowler: (!is_vacancy).then_some(bowler),
            entering,
            holds,
            scores: self.scores.len()..self.scores.len(),
        }))
    }

    /// Also the columns of the week and of the team, where those come from the row `above`.
    fn night(
        &mut self,
        entry: &Entry,
        layout: &Layout,
        above: Option<Night>,
    ) -> Result<(Night, [Option<usize>; 2]), CellError> {
        let (row, at) = (entry.cells, self.at(entry.row));
        let week_column = layout.week.or(layout.date);
        let source = &self.sources[at.source];
        let (when, assumed_week) = match (self.calendar.of(entry, layout, source, at)?, above) {
            (Some(when), _) => (when, None),
            (None, Some(above)) if week_column.is_some() => (above.when, week_column),
            (None, _) => (self.calendar.of_source(source, at), None),
        };
        let mut team = |cell: &str| (!cell.is_empty()).then(|| self.teams.number(cell));
        let mut night = Night {
            when,
            team: team(entry.team),
            lane: lane(row, layout.lane)?,
            opponent: team(row.cell_in(layout.opponent)),
        };
        let Some(above) = above.filter(|above| above.when == when && above.team.is_some()) else {
            return Ok((night, [assumed_week, None]));
        };
        let assumed_team = layout.team.filter(|_| night.team.is_none());
        night.team = night.team.or(above.team);
        if night.team == above.team {
            night.lane = night.lane.or(above.lane);
            night.opponent = night.opponent.or(above.opponent);
        }
        Ok((night, [assumed_week, assumed_team]))
    }

    fn assume(&mut self, what: &'static str, row: Row, column: usize) -> Result<(), Fault> {
        if self.is_strict {
            let (message, help) = (
                format!("the row has no {what}"),
                format!("write the {what} in each row"),
            );
            return Err(row.locate(CellError::new(column, Code::Syntax, message, &help)));
        }
        if !self.assumed.contains(&what) {
            self.assumed.push(what);
            let note =
                format!("this row and any other without a {what} take the {what} of the row above");
            let at = self.at(row.number);
            self.notes.push(self.locate(note, at));
        }
        Ok(())
    }
}

fn lacks(what: &str, columns: &str) -> Error {
    Error::new(Code::Syntax, format!("the scores lack {what}"))
        .with_help(format!(
            "a league needs a column for the {columns}; name each column"
        ))
        .with_hint(Hint::SheetColumns)
}

#[inline]
fn holds(row: Row, layout: &Layout) -> Holds {
    match layout.games {
        Games::Several(_, Numbering::Weeks) => Holds::Game(None),
        Games::Several(..) => Holds::Series,
        _ => Holds::Game(
            as_number(row.cell_in(layout.game_number)).filter(|&number| number <= MOST_GAMES),
        ),
    }
}

#[inline]
fn score(entry: &Entry) -> Result<Score, Error> {
    if let Some(card) = entry.card {
        card.game().require_complete()?;
    }
    Ok(match (entry.kind, entry.total) {
        (Kind::Bowled, Some(pins)) => Score::Bowled(pins),
        (Kind::TeamOnly, Some(pins)) => Score::TeamOnly(pins),
        (Kind::Absent, pins) => Score::Absent(pins),
        (Kind::Vacant, pins) => Score::Vacant(pins),
        (Kind::Baker, _) => {
            return Err(
                Error::new(Code::Illegal, "a Baker game has no place in a line-up")
                    .with_help("a league is scored from each bowler's own games"),
            );
        }
        _ => Score::Empty,
    })
}

/// A lane, or the first of a pair such as `3-4`.
fn lane(row: Row, column: Option<usize>) -> Result<Option<u16>, CellError> {
    let (Some(column), cell) = (column, row.cell_in(column)) else {
        return Ok(None);
    };
    let is_lane = |lane: &u32| (1..=9999).contains(lane);
    if let Some(lane) = as_number(cell).filter(is_lane) {
        return Ok(Some(lane as u16));
    }
    let numbers = cell
        .split(|symbol: char| !symbol.is_numeric())
        .filter_map(as_number);
    match Vec::from_iter(numbers)[..] {
        [] if words::is_bye(cell) => Ok(None),
        [lane] if is_lane(&lane) => Ok(Some(lane as u16)),
        [one, other] if is_lane(&one) && one.div_ceil(2) == other.div_ceil(2) => {
            Ok(Some(one as u16))
        }
        _ => Err(CellError::new(
            column,
            Code::Syntax,
            format!(
                "{} is not a lane or a pair of lanes",
                Piece::new(cell).quoted()
            ),
            "write a lane such as 3; lanes 1 and 2 are a pair, 3 and 4 the next",
        )),
    }
}
