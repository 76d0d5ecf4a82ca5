//! How one file was read, for the user to check and to correct.

use std::ops::ControlFlow;

use scorekeep_core::{Code, Error, Hint};
use scorekeep_sheets::{Fault, Finding, Reader, SeasonFiles, Table};
use serde::Serialize;

use super::mistake::Mistake;

/// A file that is no league's has a fault in every row, and the first ones say enough.
const MOST_REMARKS: usize = 100;
/// How many columns can be named in a file in which no table was found.
const BLIND_COLUMNS: u8 = 10;
const MOST_GAMES_OFFERED: usize = 6;

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FileReading {
    /// What it is, if it is no table.
    pub holds: Option<&'static str>,
    pub sheets: Vec<String>,
    /// Those whose columns differ.
    pub tables: Vec<TableReading>,
    pub notes: Vec<String>,
    pub faults: Vec<Mistake>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TableReading {
    caption: String,
    columns: Vec<ColumnReading>,
}

#[derive(PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ColumnReading {
    index: usize,
    /// Its letters.
    column: String,
    header: String,
    /// As a choice of columns calls its meaning.
    name: String,
    meaning: String,
}

/// What a column can be said to hold: each name with its meaning.
pub fn column_names() -> Vec<(String, String)> {
    let names = [
        ("-", "ignored"),
        ("bowler", "the bowler"),
        ("firstname", "the first name"),
        ("lastname", "the last name"),
        ("team", "the team"),
        ("week", "the week"),
        ("date", "the date"),
        ("lane", "the lane"),
        ("opponent", "the opponent"),
        ("entering", "the entering average"),
        ("games", "the games carried in"),
        ("pins", "the pins carried in"),
        ("score", "the row's one game"),
    ];
    let games =
        (1..=MOST_GAMES_OFFERED).map(|game| (format!("game{game}"), format!("game {game}")));
    let names = names.map(|(name, meaning)| (name.into(), meaning.into()));
    names.into_iter().chain(games).collect()
}

impl FileReading {
    /// Gives the file's scores and roster to `gathered`.
    pub fn of(name: &str, bytes: &[u8], mut reader: Reader, gathered: &mut SeasonFiles) -> Self {
        let mut reading = Self::default();
        let mut sheet = None;
        gathered.start(name);
        let outcome = reader.read(bytes, |finding| {
            match gathered.take(finding) {
                Some(Finding::Sheet(name)) => {
                    sheet = name.map(String::from);
                    let new = sheet.clone().filter(|name| !reading.sheets.contains(name));
                    reading.sheets.extend(new);
                }
                Some(Finding::Table(table)) => reading.add_table(sheet.as_deref(), table),
                Some(Finding::Note(note)) if reading.notes.len() < MOST_REMARKS => {
                    let parts = [place(sheet.as_deref(), note.row), note.message];
                    let parts = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty()));
                    reading.notes.push(parts.join(": "));
                }
                Some(Finding::Fault(Fault { error, row, .. }))
                    if reading.faults.len() < MOST_REMARKS =>
                {
                    reading.refuse(place(sheet.as_deref(), Some(row)), &error);
                }
                _ => {}
            }
            ControlFlow::Continue(())
        });
        match outcome {
            Ok(()) if reading.tables.is_empty() => reading
                .tables
                .push(TableReading::unknown(reading.faults.first())),
            Ok(()) => {}
            Err(cause) => {
                let error = Error::new(Code::Syntax, format!("the file can't be read: {cause}"));
                reading.refuse(String::new(), &error);
            }
        }
        reading
    }

    pub fn refuse(&mut self, place: String, error: &Error) {
        let how = |hint| (hint == Hint::SheetColumns).then_some("choose its meaning below");
        self.faults.push(Mistake {
            help: error.help_with(how),
            ..Mistake::new(place, error, None)
        });
    }

    fn add_table(&mut self, sheet: Option<&str>, table: Table) {
        let columns = table.columns.into_iter().map(|column| ColumnReading {
            index: column.index,
            column: column.column,
            header: column.header,
            name: column.name,
            meaning: column.meaning,
        });
        let columns = Vec::from_iter(columns);
        if self.tables.len() < MOST_REMARKS
            && self.tables.iter().all(|known| known.columns != columns)
        {
            let caption = format!("{}: {}", place(sheet, Some(table.row)), table.layout);
            self.tables.push(TableReading { caption, columns });
        }
    }
}

impl TableReading {
    /// The fault may list the headers, and the caption keeps it in sight.
    fn unknown(fault: Option<&Mistake>) -> Self {
        let column = |index: u8| ColumnReading {
            index: index.into(),
            column: char::from(b'A' + index).into(),
            header: String::new(),
            name: "-".into(),
            meaning: "ignored".into(),
        };
        Self {
            caption: fault.map_or("no table was found".into(), |fault| {
                fault.message.replace('`', "")
            }),
            columns: (0..BLIND_COLUMNS).map(column).collect(),
        }
    }
}

pub fn place(sheet: Option<&str>, row: Option<u64>) -> String {
    let parts = [
        sheet.map(|name| format!("sheet “{name}”")),
        row.map(|row| format!("row {row}")),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}
