//! What a reader finds, as data.

use std::io;
use std::ops::{ControlFlow, RangeInclusive};

use scorekeep_core::{Error, Hint};
use serde::Serialize;

use crate::{Entry, RosterEntry};

/// One thing that a file holds. Findings come in reading order.
#[derive(Debug)]
#[non_exhaustive]
pub enum Finding<'a> {
    /// The findings that follow are from the workbook's sheet of this name, or from the whole file.
    Sheet(Option<&'a str>),
    /// The findings that follow are from a text of lines, and not of rows, such as a riichi table's sheet.
    Lines,
    /// What a table and its columns were taken for. It comes before the table's first row.
    Table(TableLayout),
    /// A game, or a score that stands in place of one.
    Score(&'a Entry<'a>),
    /// A row of a roster. Only a reader [for a league](crate::Reader::for_league) finds these.
    Member(&'a RosterEntry<'a>),
    /// Rows that gave no game. A note sums them up when their sheet ends.
    Skipped(RangeInclusive<u64>, Reason),
    /// Something that was assumed, left out or at odds with the balls.
    Note(Note),
    /// A row or a sheet that can't be read. The rows after it still can.
    Fault(Fault),
}

/// A header and what it means.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TableLayout {
    /// The header's row, or the first game's if there is no header.
    pub row: u64,
    /// How its games are written, in words.
    pub layout: &'static str,
    /// Its columns, from the left.
    pub columns: Vec<Column>,
}

/// A column of a [`TableLayout`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Column {
    /// Its name in a spreadsheet, such as `C`.
    pub column: String,
    /// What its header says.
    pub header: String,
    /// What it was taken for, in words.
    pub meaning: String,
    /// Its place among the sheet's columns, from 0.
    #[serde(skip)]
    pub index: usize,
    /// What [`Columns`](crate::Columns) calls its meaning, or `-` if it is ignored.
    pub name: String,
}

impl Column {
    pub(crate) fn is_ignored(&self) -> bool {
        self.name == "-"
    }
}

/// Why a row gave no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Reason {
    /// It holds nothing, or only dashes.
    Empty,
    /// It holds words that are no header.
    Title,
    /// It names columns.
    Header,
    /// It sums up other rows.
    Summary,
    /// It has no score.
    NoGame,
    /// It holds the running totals of the game above.
    RunningTotals,
    /// It belongs to a table of standings.
    Standings,
    /// Its scores are an absentee's, a vacancy's or the team's alone.
    NotBowled,
}

impl Reason {
    /// The reason in a word or two.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Title => "title",
            Self::Header => "header",
            Self::Summary => "summary",
            Self::NoGame => "no game",
            Self::RunningTotals => "running totals",
            Self::Standings => "standings",
            Self::NotBowled => "not bowled",
        }
    }
}

/// A remark on a row, a sheet or a file that was read all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// The row, counted from 1, if the note is about one.
    pub row: Option<u64>,
    /// What was assumed or found.
    pub message: String,
    /// The setting that would settle it, if one would.
    pub hint: Option<Hint>,
}

impl Note {
    /// The message, followed by `how` the calling program lets its user take up the hint, if it does.
    pub fn message_with<'a>(&self, how: impl FnOnce(Hint) -> Option<&'a str>) -> String {
        match self.hint.and_then(how) {
            Some(how) => format!("{}; to change that, {how}", self.message),
            None => self.message.clone(),
        }
    }
}

/// An error with its place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// Its span, if any, lies in `text`.
    pub error: Error,
    /// Counted from 1.
    pub row: u64,
    /// Counted from 1.
    pub column: u64,
    /// What the cell holds, if one cell is at fault.
    pub text: String,
}

impl Fault {
    pub(crate) fn in_row(row: u64, error: Error) -> Self {
        Self {
            error,
            row,
            column: 1,
            text: String::new(),
        }
    }
}

/// The first few `items` for a note, and how many more there are.
pub(crate) fn some_of(items: impl ExactSizeIterator<Item = String>) -> String {
    const MOST_LISTED: usize = 12;
    let more = items.len().saturating_sub(MOST_LISTED);
    let listed = Vec::from_iter(items.take(MOST_LISTED)).join(", ");
    match more {
        0 => listed,
        _ => format!("{listed} and {more} more"),
    }
}

/// Why reading ended before the file did.
pub(crate) enum Stop {
    Asked,
    Unreadable(io::Error),
}

impl From<io::Error> for Stop {
    fn from(cause: io::Error) -> Self {
        Self::Unreadable(cause)
    }
}

impl Stop {
    /// To be asked to stop is no failure.
    pub(crate) fn unless_asked(outcome: Flow) -> io::Result<()> {
        match outcome {
            Ok(()) | Err(Self::Asked) => Ok(()),
            Err(Self::Unreadable(cause)) => Err(cause),
        }
    }
}

pub(crate) type Flow = Result<(), Stop>;

/// Whoever takes the findings.
pub(crate) struct Listener<'a>(pub &'a mut dyn FnMut(Finding) -> ControlFlow<()>);

impl Listener<'_> {
    #[inline]
    pub fn tell(&mut self, finding: Finding) -> Flow {
        match (self.0)(finding) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Stop::Asked),
        }
    }

    pub fn note(&mut self, row: Option<u64>, message: String, hint: Option<Hint>) -> Flow {
        self.tell(Finding::Note(Note { row, message, hint }))
    }
}
