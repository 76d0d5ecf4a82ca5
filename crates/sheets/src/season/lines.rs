//! The rows of a league's files, kept until all are read and their weeks are known.

use std::ops::Range;

use scorekeep_bowling::league::{Register, Score};
use scorekeep_core::Code;

use super::extras::{self, Extras};
use super::fields::{Holds, holds, lacks, lane, score};
use super::number::Number;
use super::weeks::{Calendar, When};
use super::{At, Located, Notes, Origin};
use crate::cells::{CellError, Row};
use crate::columns::words::{self, Role};
use crate::columns::{Layout, Meaning};
use crate::games::written;
use crate::{Entry, Fault, Finding, Kind, Reason, RosterEntry};

/// A row's part in a line-up.
pub struct Line {
    pub at: At,
    pub night: Night,
    pub bowler: Option<Number>,
    pub entering: Option<u16>,
    pub extras: Extras,
    pub holds: Holds,
    pub scores: Range<usize>,
}

/// A row of a roster.
pub struct Listed {
    pub at: At,
    pub bowler: Number,
    pub team: Option<Number>,
    pub entering: Option<u16>,
    pub games: u32,
    pub pins: u32,
    pub division: Option<Number>,
    pub group: Option<Number>,
    pub left: Option<u16>,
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
    /// Bowlers with their own teams, for scores that get none from the files.
    pub assumed_teams: Vec<(Number, Number)>,
    /// Teams with their divisions, from rows that name no bowler.
    pub divisions: Vec<(Number, Number)>,
    /// The names of divisions and groups.
    pub labels: Register,
    pub teams: Register,
    pub bowlers: Register,
    pub calendar: Calendar,
    pub notes: Notes,
    /// The first header with a column of averages.
    pub averages: Option<At>,
    sources: Vec<Origin>,
    /// By each table's first column of games, since tables may stand side by side.
    above: Vec<(usize, Night)>,
    /// What has been assumed in this sheet, so that each gets one note.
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
                let mut headings = table
                    .columns
                    .iter()
                    .filter_map(|column| words::heading(&column.header));
                if headings.any(|(meaning, _)| meaning == Meaning::Average) {
                    let at = self.at(table.row);
                    self.averages.get_or_insert(at);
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
        self.origin(at).has(what)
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
        let team = has_team.then(|| Number::of(entry.team, &mut self.teams));
        let division = extras::label(entry.division, &mut self.labels);
        if entry.bowler.is_empty() {
            return self.divisions.extend(team.zip(division));
        }
        let listed = Listed {
            at: self.at(entry.row),
            bowler: Number::of(entry.bowler, &mut self.bowlers),
            team,
            entering: entry.entering,
            games: entry.games,
            pins: entry.pins,
            division,
            group: extras::label(entry.group, &mut self.labels),
            left: entry.left,
        };
        self.roster.push(listed);
    }

    #[inline]
    pub fn add_score(&mut self, entry: &Entry) -> Result<(), Fault> {
        let in_row = |error| Fault::in_row(entry.row, error);
        let Some(layout) = entry.layout else {
            return Err(in_row(lacks("a header", "team, bowler and games")));
        };
        let holds = holds(entry, layout);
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

    /// A row without games or a forfeit, or of a team called Bye, is in no line-up.
    fn line(
        &mut self,
        entry: &Entry,
        layout: &Layout,
        holds: Holds,
    ) -> Result<Option<Line>, Fault> {
        let (row, at) = (entry.cells, self.at(entry.row));
        let is_empty = |&column: &usize| row.cell(column).is_empty();
        let has_games = entry.kind != Kind::NotBowled || !layout.game_columns.iter().all(is_empty);
        let is_in_line_up =
            has_games || extras::forfeit(row, layout).map_err(|error| row.locate(error))?;
        let table = layout.game_columns[0];
        let above = self.above.iter().position(|&(known, _)| known == table);
        let above = above.map(|at| self.above.swap_remove(at).1);
        let (night, assumed) = match self.night(entry, layout, above) {
            Ok(found) => found,
            Err(error) if is_in_line_up => return Err(row.locate(error)),
            // It is a remark, such as `Playoffs` among the weeks.
            Err(_) => return Ok(None),
        };
        self.above.push((table, night));

        let bowler = Number::of(entry.bowler, &mut self.bowlers);
        let is_vacancy = entry.bowler.is_empty() || entry.role == Role::Vacancy;
        let entering =
            written::entering(row, layout.entering).map_err(|error| row.locate(error))?;
        if !is_in_line_up {
            let [division, group] = [layout.league.division, layout.league.group]
                .map(|column| extras::label(row.cell_in(column), &mut self.labels));
            self.divisions.extend(night.team.zip(division));
            self.roster.extend(
                ((entering.is_some() || group.is_some()) && !is_vacancy).then_some(Listed {
                    at,
                    bowler,
                    team: None,
                    entering,
                    games: 0,
                    pins: 0,
                    division: None,
                    group,
                    left: None,
                }),
            );
            return Ok(None);
        }
        if entry.bowler.is_empty() && has_games && !matches!(entry.kind, Kind::Vacant | Kind::Baker)
        {
            return Err(Fault::in_row(at.row, lacks("a bowler", "bowler")));
        }
        if is_vacancy
            && night
                .team
                .is_some_and(|team| words::is_bye(team.name(&self.teams)))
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
            extras: self.extras(row, layout)?,
            holds,
            scores: self.scores.len()..self.scores.len(),
        }))
    }

    #[inline]
    fn extras(&mut self, row: Row, layout: &Layout) -> Result<Extras, Fault> {
        let extras = Extras::in_row(row, layout, &mut self.labels);
        let mut extras = extras.map_err(|error| row.locate(error))?;
        let shared = |handicap| extras::share_of_series(handicap, row, layout);
        if let Some(for_a_game) = extras.handicap.and_then(shared) {
            extras.handicap = Some(for_a_game);
            let note = "by its total, the handicap of this row and any like it is taken to be for the whole series";
            self.note_once("handicap", note.into(), row);
        }
        Ok(extras)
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
        let mut team = |cell: &str| (!cell.is_empty()).then(|| Number::of(cell, &mut self.teams));
        let mut night = Night {
            when,
            team: team(entry.team),
            lane: lane(entry.lane, layout.lane)?,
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
            let note =
                format!("this row and any other without a {what} take the {what} of the row above");
            self.note_once(what, note, row);
        }
        Ok(())
    }

    fn note_once(&mut self, about: &'static str, note: String, row: Row) {
        if !self.assumed.contains(&about) {
            self.assumed.push(about);
            let at = self.at(row.number);
            self.notes.push(self.locate(note, at));
        }
    }
}
