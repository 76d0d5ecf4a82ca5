//! The rows of a league's files, kept until all are read and their weeks are known.

use std::ops::Range;

use scorekeep_bowling::league::Score;
use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error, Hint};

use super::register::Register;
use super::weeks::{Calendar, When};
use super::{At, Located, Notes, Origin};
use crate::cells::{CellError, Row};
use crate::columns::words::{self, Role};
use crate::columns::{Games, Layout, Numbering};
use crate::games::MOST_GAMES;
use crate::games::written::{self, as_number};
use crate::{Entry, Fault, Finding, Kind, Reason, RosterEntry};

/// A row's part in a line-up.
pub struct Line {
    pub at: At,
    pub when: When,
    /// Without one, the roster may give it.
    pub team: Option<usize>,
    pub bowler: Option<usize>,
    pub lane: Option<u16>,
    pub opponent: Option<usize>,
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
    pub bowler: usize,
    pub team: Option<usize>,
    pub entering: Option<u16>,
    pub games: u32,
    pub pins: u32,
}

/// What a table's last row hands down to cells that are left empty below it.
struct Above {
    /// The first column of games, which tells tables that stand side by side apart.
    table: usize,
    when: When,
    team: Option<usize>,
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
    sources: Vec<Origin>,
    above: Vec<Above>,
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
            let line = self.line(entry, layout, holds)?;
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

    fn line(&mut self, entry: &Entry, layout: &Layout, holds: Holds) -> Result<Line, Fault> {
        let (row, at) = (entry.cells, self.at(entry.row));
        let in_cell = |error| row.locate(error);
        if entry.bowler.is_empty() && !matches!(entry.kind, Kind::Vacant | Kind::Baker) {
            return Err(Fault::in_row(at.row, lacks("a bowler", "bowler")));
        }
        let table = layout.game_columns[0];
        let above = self.above.iter().position(|above| above.table == table);
        let above = above.map(|at| self.above.swap_remove(at));

        let when = match (
            self.calendar.of(entry, layout, at).map_err(in_cell)?,
            &above,
        ) {
            (Some(when), _) => when,
            (None, Some(above)) if let Some(column) = layout.week.or(layout.date) => {
                self.assume("week", row, column)?;
                above.when
            }
            (None, _) => self.calendar.of_source(&self.sources[at.source], at),
        };
        let team = match above
            .filter(|above| above.when == when)
            .and_then(|above| above.team)
        {
            _ if !entry.team.is_empty() => Some(self.teams.number(entry.team)),
            Some(above) if let Some(column) = layout.team => {
                self.assume("team", row, column)?;
                Some(above)
            }
            _ => None,
        };
        self.above.push(Above { table, when, team });

        let bowler = self.bowlers.number(entry.bowler);
        let is_vacancy = entry.bowler.is_empty() || self.bowlers.name(bowler).role == Role::Vacancy;
        Ok(Line {
            at,
            when,
            team,
            bowler: (!is_vacancy).then_some(bowler),
            lane: lane(row, layout.lane).map_err(in_cell)?,
            opponent: self.opponent(row.cell_in(layout.opponent)),
            entering: written::entering(row, layout.entering).map_err(in_cell)?,
            holds,
            scores: self.scores.len()..self.scores.len(),
        })
    }

    fn opponent(&mut self, cell: &str) -> Option<usize> {
        (!cell.is_empty()).then(|| self.teams.number(cell))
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
