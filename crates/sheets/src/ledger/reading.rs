//! How one file was read, for a user to check and to correct.

use std::ops::ControlFlow;

use scorekeep_core::{Code, Error};

use crate::columns::Meaning;
use crate::{Finding, Located, Origin, Reader, SeasonFiles, TableLayout};

/// A file that is no league's has a fault in every row, and the first ones say enough.
const MOST_REMARKS: usize = 100;
const MOST_GAMES_OFFERED: usize = 6;

/// What was found in one file, with no more than a hundred tables, notes or faults.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Reading {
    /// The names of a workbook's sheets that were read.
    pub sheets: Vec<String>,
    /// The first table of each set of columns.
    pub tables: Vec<Located<TableLayout>>,
    /// What was assumed.
    pub notes: Vec<Located<String>>,
    /// What can't be read.
    pub faults: Vec<Located<Error>>,
}

impl Reading {
    /// Gives the file's scores and roster to `files`.
    pub(super) fn of(
        name: &str,
        bytes: &[u8],
        mut reader: Reader,
        files: &mut SeasonFiles,
    ) -> Self {
        let mut reading = Self::default();
        let mut source = Origin::of_file(name);
        files.start(name);
        let read = reader.read(bytes, |finding| {
            if let Some(finding) = files.take(finding) {
                reading.add(finding, &mut source);
            }
            ControlFlow::Continue(())
        });
        if let Err(cause) = read {
            let error = Error::new(Code::Syntax, format!("the file can't be read: {cause}"));
            reading.faults.push(Origin::of_file(name).has(error));
        }
        reading
    }

    /// `source` is the file and the sheet that the findings come from.
    fn add(&mut self, finding: Finding, source: &mut Origin) {
        let in_row = |row| Origin {
            row,
            ..source.clone()
        };
        match finding {
            Finding::Sheet(sheet) => {
                source.sheet = sheet.map(String::from);
                let new = source.sheet.clone();
                let new = new.filter(|name| !self.sheets.contains(name));
                self.sheets.extend(new);
            }
            Finding::Table(table) if self.tables.len() < MOST_REMARKS => {
                let is_like = |known: &Located<TableLayout>| known.what.columns == table.columns;
                if !self.tables.iter().any(is_like) {
                    self.tables.push(in_row(Some(table.row)).has(table));
                }
            }
            Finding::Note(note) if self.notes.len() < MOST_REMARKS => {
                self.notes.push(in_row(note.row).has(note.message));
            }
            Finding::Fault(fault) if self.faults.len() < MOST_REMARKS => {
                self.faults.push(in_row(Some(fault.row)).has(fault.error));
            }
            _ => {}
        }
    }
}

/// What a column of a league's file usually holds: its name for [`Columns`](crate::Columns), and
/// its meaning in words.
pub fn column_choices() -> Vec<(String, String)> {
    use Meaning::*;
    let whose = [Bowler, FirstName, LastName, Team];
    let night = [Week, Date, Lane, Opponent];
    let figures = [Entering, GameCount, Pins, Score];
    let extras = [Handicap, Forfeit, Bowled, Division, Group];
    let games = (0..MOST_GAMES_OFFERED).map(NumberedGame);
    let meanings = [whose, night, figures]
        .into_iter()
        .flatten()
        .chain(games)
        .chain(extras);
    let choices = meanings.map(|meaning| (meaning.name(), meaning.to_string()));
    let ignored = ("-".into(), "ignored".into());
    std::iter::once(ignored).chain(choices).collect()
}
