//! The rows of a league's files, kept until all are read and their weeks are known.

mod one_row;
mod series_handicap;

use std::ops::Range;

use foldhash::HashMap;
use scorekeep_bowling::league::{Number, Register, Score};

use self::series_handicap::SeriesHandicaps;
use super::extras::{self, Extras};
use super::fields::{Holds, holds, lacks, score};
use super::weeks::{Calendar, When};
use super::{AVERAGE_ON_FORMS, At, Located, Notes, Origin};
use crate::columns::{Meaning, words};
use crate::names::unguarded;
use crate::{Entry, Fault, Finding, Reason, RosterEntry};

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
    /// The lines that have something in a recap form's column of averages.
    pub lines_with_averages: Vec<usize>,
    /// That column, if the latest table has it.
    average_on_forms: Option<usize>,
    sources: Vec<Origin>,
    /// The reader has looked each name up already, and its id is quicker to find than its text.
    bowlers_by_id: HashMap<u64, Number>,
    /// By each table's first column of games, since tables may stand side by side.
    above: Vec<(usize, Night)>,
    /// What has been assumed in this sheet, so that each gets one note.
    assumed: Vec<&'static str>,
    series_handicaps: SeriesHandicaps,
    /// The last row of several games, and whether it has a line.
    open_row: Option<(u64, bool)>,
}

impl Lines {
    pub fn start(&mut self, source: Origin) {
        self.sources.push(source);
        self.above.clear();
        self.assumed.clear();
        self.series_handicaps = SeriesHandicaps::default();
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
                let on_forms = table
                    .columns
                    .iter()
                    .find(|column| column.header == AVERAGE_ON_FORMS);
                self.average_on_forms = on_forms.map(|column| column.index);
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
        let team = has_team.then(|| Number::of(unguarded(entry.team), &mut self.teams));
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
            if !entry.cells.cell_in(self.average_on_forms).is_empty() {
                self.lines_with_averages.push(self.lines.len());
            }
            self.lines.push(line);
            self.share_handicap(entry.cells, layout);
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
}
