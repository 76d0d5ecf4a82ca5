//! The way through a file's sheets and rows, whatever games they hold.

use std::io::{self, Read};

use scorekeep_core::text::{Piece, counted};
use scorekeep_core::{Hint, Name};

use crate::cells::{self, Book, File, Progress, Row, Sheet, Text};
use crate::finding::{Flow, Listener, Stop};
use crate::{Encoding, Fault, Finding};

/// Takes the rows of one sheet.
pub trait Rows {
    fn progress(&self) -> Progress;

    fn take(&mut self, row: Row, listener: &mut Listener) -> Flow;

    /// Takes a row that could not be cut into cells.
    fn refuse(&mut self, fault: Fault, listener: &mut Listener) -> Flow;

    /// Returns the number of games, or why none was found.
    fn finish(self, listener: &mut Listener) -> Result<Result<u64, Fault>, Stop>;
}

/// Reads one sheet after another.
pub trait Sheets {
    /// A text has no `name`.
    fn start(&mut self, name: Option<&str>) -> impl Rows;

    /// Whether the note on how many games each sheet gave tells of those that gave none.
    fn tells_of_no_games(&self) -> bool {
        true
    }
}

/// What the user has said of the files.
#[derive(Clone, Debug, Default)]
pub struct Walk {
    /// With none, all that are shown are read.
    pub sheets: Vec<String>,
    pub encoding: Option<Encoding>,
}

impl Walk {
    pub fn read(
        &self,
        file: impl Read,
        sheets: &mut impl Sheets,
        listener: &mut Listener,
    ) -> io::Result<()> {
        let outcome = match cells::open(Box::new(file), self.encoding)? {
            File::Text(text) => self.read_text(*text, sheets.start(None), listener),
            File::Book(book) => self.read_book(&book, sheets, listener),
        };
        Stop::unless_asked(outcome)
    }

    /// Refuses a choice of sheets, for a file that is text.
    pub fn check_for_text(&self) -> io::Result<()> {
        match self.sheets.is_empty() {
            true => Ok(()),
            false => Err(io::Error::other(
                "it is text, which has no sheets to choose from",
            )),
        }
    }

    fn read_text(&self, mut text: Text, mut rows: impl Rows, listener: &mut Listener) -> Flow {
        self.check_for_text()?;
        while let Some(row) = text.next_row(rows.progress(), listener)? {
            match row {
                Ok(row) => rows.take(row, listener)?,
                Err(fault) => rows.refuse(fault, listener)?,
            }
            while let Some(row) = text.next_simple_row(rows.progress()) {
                rows.take(row, listener)?;
            }
        }
        match rows.finish(listener)? {
            Ok(_) => Ok(()),
            Err(fault) => listener.tell(Finding::Fault(fault)),
        }
    }

    fn read_book(&self, book: &Book, sheets: &mut impl Sheets, listener: &mut Listener) -> Flow {
        let (mut counts, mut gameless) = (Vec::new(), Vec::new());
        for sheet in self.chosen(book, listener)? {
            listener.tell(Finding::Sheet(Some(&sheet.name)))?;
            for note in sheet.notes() {
                listener.note(None, note, None)?;
            }
            let mut rows = sheets.start(Some(&sheet.name));
            sheet.each_row(|row| rows.take(row, listener))?;
            match rows.finish(listener)? {
                Ok(games) => counts.push((sheet, games)),
                Err(fault) => gameless.push((sheet, fault)),
            }
        }
        // A sheet without games is an error only if it was asked for, or no sheet has any.
        for (sheet, fault) in gameless {
            listener.tell(Finding::Sheet(Some(&sheet.name)))?;
            match counts.is_empty() || !self.sheets.is_empty() {
                true => listener.tell(Finding::Fault(fault))?,
                false => {
                    listener.note(None, format!("skipped the sheet: {}", fault.error), None)?
                }
            }
        }
        listener.tell(Finding::Sheet(None))?;
        counts.retain(|&(_, games)| games > 0 || sheets.tells_of_no_games());
        if counts.len() > 1 {
            let count = |&(sheet, games): &(&Sheet, u64)| {
                format!("{} from {}", counted(games, "game"), quoted(sheet))
            };
            let counts: Vec<String> = counts.iter().map(count).collect();
            let hint = self.sheets.is_empty().then_some(Hint::SheetNames);
            listener.note(None, format!("read {}", counts.join(", ")), hint)?;
        }
        Ok(())
    }

    fn chosen<'a>(&self, book: &'a Book, listener: &mut Listener) -> Result<Vec<&'a Sheet>, Stop> {
        let is_named = |sheet: &Sheet, name: &str| Name::new(&sheet.name) == Name::new(name);
        let names = || {
            book.sheets
                .iter()
                .map(quoted)
                .collect::<Vec<_>>()
                .join(", ")
        };
        if let Some(name) = self
            .sheets
            .iter()
            .find(|name| !book.sheets.iter().any(|sheet| is_named(sheet, name)))
        {
            let cause = format!(
                "it has no sheet {}, only {}",
                Piece::new(name).quoted(),
                names()
            );
            return Err(io::Error::other(cause).into());
        }
        let mut chosen = Vec::new();
        for sheet in &book.sheets {
            if self.sheets.is_empty() && sheet.is_hidden {
                listener.note(
                    None,
                    format!("skipped the hidden sheet {}", quoted(sheet)),
                    Some(Hint::SheetNames),
                )?;
            } else if self.sheets.is_empty() || self.sheets.iter().any(|name| is_named(sheet, name))
            {
                chosen.push(sheet);
            }
        }
        match chosen.is_empty() {
            true => Err(io::Error::other("it has no sheets that are shown").into()),
            false => Ok(chosen),
        }
    }
}

fn quoted(sheet: &Sheet) -> String {
    Piece::new(&sheet.name).quoted()
}
