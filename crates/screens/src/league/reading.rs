//! How one file was read, for the user to check and to correct.

use scorekeep_sheets::ledger::Reading;
use scorekeep_sheets::{Column, Located, Origin};
use serde::Serialize;

use super::mistake::Mistake;

/// How many columns can be named in a file in which no table was found.
const BLIND_COLUMNS: u8 = 10;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FileReading {
    /// What it is, if it is no table.
    holds: Option<&'static str>,
    sheets: Vec<String>,
    /// Those whose columns differ.
    tables: Vec<TableReading>,
    notes: Vec<String>,
    pub(super) faults: Vec<Mistake>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TableReading {
    caption: String,
    columns: Vec<ColumnReading>,
}

#[derive(Serialize)]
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

impl FileReading {
    pub(super) fn of_rules(reading: Reading) -> Self {
        Self {
            holds: Some("the league's rules"),
            tables: Vec::new(),
            ..Self::of_sheets(reading)
        }
    }

    pub(super) fn of_sheets(reading: Reading) -> Self {
        let faults = reading.faults.iter();
        let faults =
            Vec::from_iter(faults.map(|fault| Mistake::above_columns(place(fault), &fault.what)));
        let mut tables = Vec::from_iter(reading.tables.iter().map(|table| TableReading {
            caption: format!("{}: {}", place(table), table.what.layout),
            columns: table.what.columns.iter().map(ColumnReading::of).collect(),
        }));
        // A fault without a row is in the whole file, which no choice of columns would mend.
        let has_rows = reading.faults.iter().all(|fault| !place(fault).is_empty());
        if tables.is_empty() && has_rows {
            tables.push(TableReading::unknown(faults.first()));
        }
        let notes = reading.notes.iter().map(|note| match &*place(note) {
            "" => note.what.clone(),
            place => format!("{place}: {}", note.what),
        });
        Self {
            holds: None,
            notes: notes.collect(),
            sheets: reading.sheets,
            tables,
            faults,
        }
    }

    /// The same, with the sheets and perhaps the columns to choose among from the file as `found`.
    pub(super) fn offering(self, found: Self, has_chosen_columns: bool) -> Self {
        Self {
            sheets: found.sheets,
            tables: if has_chosen_columns {
                found.tables
            } else {
                self.tables
            },
            ..self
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
        let caption = fault.map_or("no table was found", |fault| &fault.message);
        Self {
            caption: caption.replace('`', ""),
            columns: (0..BLIND_COLUMNS).map(column).collect(),
        }
    }
}

impl ColumnReading {
    fn of(column: &Column) -> Self {
        Self {
            index: column.index,
            column: column.column.clone(),
            header: column.header.clone(),
            name: column.name.clone(),
            meaning: column.meaning.clone(),
        }
    }
}

/// Without the file, whose name heads its reading.
fn place<T>(located: &Located<T>) -> String {
    let Origin { sheet, row, .. } = located.origin.clone().unwrap_or_default();
    let sheet = sheet.map(|name| format!("sheet “{name}”"));
    let row = row.map(|row| format!("row {row}"));
    Vec::from_iter(sheet.into_iter().chain(row)).join(", ")
}
