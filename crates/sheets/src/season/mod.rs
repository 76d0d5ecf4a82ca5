//! From the findings of a league's files to its season.

mod days;
pub(crate) mod extras;
mod fields;
mod lines;
mod nights;
mod postponed;
mod roster;
mod series;
mod single_games;
mod weeks;

use std::fmt;

use scorekeep_bowling::league::{Number, Place, Rules, Scorebook, Season, Upcoming};
use scorekeep_core::text::{Piece, harmless};
use scorekeep_core::{Code, Error};

use self::lines::Lines;
use crate::{Fault, Finding};

/// The header of the averages that a recap form's file shows. They are not read, and under a bare
/// `Avg` a note would ask whether they are entering ones.
pub const AVERAGE_ON_FORMS: &str = "Bowler avg";

/// Gathers a league's roster and scores from any number of files.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use scorekeep_bowling::league::Rules;
/// use scorekeep_sheets::{Finding, Reader, SeasonFiles};
///
/// let file = "Lane,Team,Bowler,Score\n1,Owls,Ana,150\n2,Bats,Ben,160\n";
/// let mut files = SeasonFiles::default();
/// files.start("week7.csv");
/// Reader::default().for_league().read(file.as_bytes(), |finding| {
///     match files.take(finding) {
///         Some(Finding::Fault(fault)) => panic!("{}", fault.error),
///         _ => ControlFlow::Continue(()),
///     }
/// })?;
/// let (season, _notes) = files.season(&Rules::default(), None).unwrap();
/// assert_eq!((season.last_week().week, &*season.teams[0].team), (7, "Bats"));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Default)]
pub struct SeasonFiles {
    lines: Lines,
}

/// A file, or a sheet of one, and perhaps a row.
///
/// It prints as ``scores.xlsx, sheet `Week 3`, row 7``, without the parts that it lacks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Origin {
    /// The name that [`SeasonFiles::start`] was given.
    pub file: String,
    /// The workbook's sheet.
    pub sheet: Option<String>,
    /// Counted from 1.
    pub row: Option<u64>,
}

/// An error or a note, with its place unless it is about the whole league.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Located<T> {
    /// The error, or the note's message.
    pub what: T,
    /// Where to look.
    pub origin: Option<Origin>,
}

/// A row, with the number of its sheet among those read.
#[derive(Clone, Copy)]
struct At {
    source: usize,
    row: u64,
}

type Notes = Vec<Located<String>>;

impl SeasonFiles {
    /// Makes a fault of a row whose team or week would be taken from the row above, and an error
    /// of a written handicap that is wrong.
    pub fn strict(mut self, strict: bool) -> Self {
        self.lines.is_strict = strict;
        self
    }

    /// The findings that follow are from this file. A number in its name may be their week.
    pub fn start(&mut self, file: &str) {
        self.lines.start(Origin::of_file(file));
    }

    /// Keeps a score or a roster's row, or gives the [`Fault`] that it has for a league. Any other
    /// finding comes back as it is. After a fault, the season would lack that row.
    #[inline]
    pub fn take<'a>(&mut self, finding: Finding<'a>) -> Option<Finding<'a>> {
        let kept: Result<(), Fault> = match finding {
            Finding::Score(entry) => self.lines.add_score(entry),
            Finding::Member(entry) => {
                self.lines.add_member(entry);
                Ok(())
            }
            other => {
                self.lines.follow(&other);
                return Some(other);
            }
        };
        kept.err().map(Finding::Fault)
    }

    /// Gives a bowler's scores this team, where neither their rows nor a roster name one.
    pub(crate) fn assume_team(&mut self, bowler: &str, team: &str) {
        let bowler = Number::of(bowler, &mut self.lines.bowlers);
        let team = Number::of(team, &mut self.lines.teams);
        self.lines.assumed_teams.push((bowler, team));
    }

    /// The roster and the series as they are written, with notes on what was assumed.
    pub fn scorebook(&self) -> Result<(Scorebook, Vec<Located<String>>), Located<Error>> {
        series::gather(&self.lines).map(|gathered| (gathered.book, gathered.notes))
    }

    /// The first week as the roster has it, unless the files have scores.
    pub fn opening(&self, rules: &Rules) -> Result<Option<Upcoming>, Located<Error>> {
        if !self.lines.lines.is_empty() {
            return Ok(None);
        }
        let gathered = series::gather(&self.lines)?;
        let opening = gathered.book.opening(rules);
        opening.map_err(|fault| Located {
            what: fault.error,
            origin: gathered.origin(fault.place, &self.lines),
        })
    }

    /// The [`Scorebook`]'s season, with its notes and those on the files.
    pub fn season(
        &self,
        rules: &Rules,
        until: Option<u16>,
    ) -> Result<(Season, Vec<Located<String>>), Located<Error>> {
        let gathered = series::gather(&self.lines)?;
        let origin = |place: Place| gathered.origin(place, &self.lines);
        let season = gathered
            .book
            .season(rules, until)
            .map_err(|fault| Located {
                what: fault.error,
                origin: origin(fault.place),
            })?;
        let mut mismatches = season.notes.iter().filter(|note| note.is_mismatch);
        if let Some(note) = mismatches.next().filter(|_| self.lines.is_strict) {
            let (what, origin) = (
                Error::new(Code::Mismatch, &note.message),
                origin(note.place),
            );
            return Err(Located { what, origin });
        }
        let notes = season.notes.iter().map(|note| Located {
            what: note.message.clone(),
            origin: origin(note.place),
        });
        let notes = gathered.notes.iter().cloned().chain(notes);
        let has_entering = season.bowlers.iter().any(|each| each.entering.is_some());
        let notes = notes
            .chain(self.unused_column(rules, has_entering))
            .collect();
        Ok((season, notes))
    }

    /// A note on a column of averages, which the secretary may think is counted. It needs none
    /// in a league that `has_entering` averages from elsewhere.
    pub(crate) fn unused_column(
        &self,
        rules: &Rules,
        has_entering: bool,
    ) -> Option<Located<String>> {
        let is_missed = rules.has_handicap_by_average();
        let at = self.lines.averages.filter(|_| is_missed && !has_entering)?;
        let note =
            "the column of averages is not used; if it has entering averages, call it Entering";
        Some(self.lines.locate(note.into(), at))
    }
}

impl Origin {
    /// A row of a file or of its sheet.
    pub fn new(file: &str, sheet: Option<&str>, row: u64) -> Self {
        Self {
            file: file.into(),
            sheet: sheet.map(String::from),
            row: Some(row),
        }
    }

    pub(crate) fn of_file(file: &str) -> Self {
        Self {
            file: file.into(),
            ..Self::default()
        }
    }

    pub(crate) fn has<T>(self, what: T) -> Located<T> {
        let origin = Some(self);
        Located { what, origin }
    }

    /// The file and the sheet, without the row.
    pub fn source(&self) -> String {
        Self {
            row: None,
            ..self.clone()
        }
        .to_string()
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parts = [
            Some(harmless(&self.file)).filter(|file| !file.is_empty()),
            self.sheet
                .as_ref()
                .map(|sheet| format!("sheet {}", Piece::new(sheet).quoted())),
            self.row.map(|row| format!("row {row}")),
        ];
        f.write_str(&Vec::from_iter(parts.into_iter().flatten()).join(", "))
    }
}

impl<T: fmt::Display> fmt::Display for Located<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.origin {
            Some(origin) => write!(f, "{origin}: {}", self.what),
            None => self.what.fmt(f),
        }
    }
}
