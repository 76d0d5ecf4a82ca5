//! From a file's bytes to its findings.

use std::io::{self, Read};
use std::ops::ControlFlow;

use scorekeep_bowling::Rules;
use scorekeep_core::text::{Piece, counted};
use scorekeep_core::{Hint, Name};

use crate::cells::{self, Book, File, Sheet, Text};
use crate::finding::{Flow, Listener, Stop};
use crate::tables::{Memory, Settings, Tables};
use crate::{Columns, Encoding, Finding};

/// The note on a path that leads to a file which has been read. Only the caller can tell.
pub const GIVEN_TWICE: &str = "the file is given twice, and is read once";

/// Reads files of games. By default they are ten-pin, and the layout is found from the file.
///
/// Give one reader all the files that belong together, so that it can find a row that is in two.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    settings: Settings,
    sheets: Vec<String>,
    encoding: Option<Encoding>,
    memory: Memory,
}

impl Reader {
    /// A reader of games bowled under `rules`.
    pub fn under(rules: Rules) -> Self {
        let mut reader = Self::default();
        reader.settings.rules = rules;
        reader
    }

    /// Makes a fault of a wrong written score, an unfinished game, and an assumption about whose
    /// game it is or whether it was bowled.
    pub fn strict(mut self, strict: bool) -> Self {
        self.settings.strict = strict;
        self
    }

    /// Also reads rosters, for [`SeasonFiles`](crate::SeasonFiles). Other readers skip them as
    /// standings. A row without games then gives one score that was not bowled.
    pub fn for_league(mut self) -> Self {
        self.settings.is_for_league = true;
        self
    }

    /// Reads every table by these columns, whatever its header says.
    pub fn columns(mut self, columns: Option<Columns>) -> Self {
        self.settings.columns = columns;
        self
    }

    /// Reads only the sheets of these names, hidden or not. With none, it reads all that are shown.
    pub fn sheets(mut self, names: Vec<String>) -> Self {
        self.sheets = names;
        self
    }

    /// Reads text that has no byte order mark in this encoding.
    pub fn encoding(mut self, encoding: Option<Encoding>) -> Self {
        self.encoding = encoding;
        self
    }

    /// Gives each finding to `take`, until the file ends or `take` breaks off. Text is streamed.
    ///
    /// # Errors
    ///
    /// If `file` fails, is no kind of sheet, lacks a sheet that was asked for, or is a workbook that
    /// is damaged, protected or too large.
    pub fn read(
        &mut self,
        file: impl Read,
        mut take: impl FnMut(Finding) -> ControlFlow<()>,
    ) -> io::Result<()> {
        let listener = &mut Listener(&mut take);
        let outcome = match cells::open(Box::new(file), self.encoding)? {
            File::Text(_) if !self.sheets.is_empty() => {
                return Err(io::Error::other(
                    "it is text, which has no sheets to choose from",
                ));
            }
            File::Text(text) => self.read_text(*text, listener),
            File::Book(book) => self.read_book(&book, listener),
        };
        match outcome {
            Ok(()) | Err(Stop::Asked) => Ok(()),
            Err(Stop::Unreadable(cause)) => Err(cause),
        }
    }

    fn read_text(&mut self, mut text: Text, listener: &mut Listener) -> Flow {
        let mut tables = Tables::new(&self.settings, &mut self.memory);
        while let Some(row) = text.next_row(tables.progress(), listener)? {
            match row {
                Ok(row) => tables.take(row, listener)?,
                Err(fault) => tables.refuse(fault, listener)?,
            }
            while let Some(row) = text.next_simple_row(tables.progress()) {
                tables.take(row, listener)?;
            }
        }
        match tables.finish(listener)? {
            Ok(_) => Ok(()),
            Err(fault) => listener.tell(Finding::Fault(fault)),
        }
    }

    fn read_book(&mut self, book: &Book, listener: &mut Listener) -> Flow {
        let (mut counts, mut gameless) = (Vec::new(), Vec::new());
        for sheet in self.chosen(book, listener)? {
            listener.tell(Finding::Sheet(Some(&sheet.name)))?;
            for note in sheet.notes() {
                listener.note(None, note, None)?;
            }
            let mut tables = Tables::new(&self.settings, &mut self.memory);
            sheet.each_row(|row| tables.take(row, listener))?;
            match tables.finish(listener)? {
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
        counts.retain(|&(_, games)| games > 0 || !self.settings.is_for_league);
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
