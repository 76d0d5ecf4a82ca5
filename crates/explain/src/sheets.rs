//! A sheet's games, tables and skipped rows, in words.

use std::fmt::{self, Write};
use std::ops::RangeInclusive;

use scorekeep_core::text::harmless;
use scorekeep_sheets::{Entry, Reason, TableLayout};
use serde::Serialize;

use crate::document::{Cell, Column, Document, Table, Text};
use crate::{Answer, Buffer, terminal};

/// A game of a sheet, under its row, bowler and date.
#[derive(Serialize)]
pub struct Scored<'a>(pub &'a Entry<'a>);

impl Answer for Scored<'_> {
    #[inline]
    fn line(&self, out: &mut Buffer) -> fmt::Result {
        out.push_number(self.0.total.unwrap_or_default());
        Ok(())
    }

    fn working(&self) -> Document {
        let Self(entry) = self;
        let when = if entry.date.is_empty() {
            entry.week
        } else {
            entry.date
        };
        let heading = [&format!("Row {}", entry.row), entry.bowler, when];
        let heading: Vec<&str> = heading
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect();
        let mut working = match entry.card {
            Some(card) => card.game().working(),
            None => Document::default().with(format!(
                "Total {}, as written: the row has no balls.",
                entry.total.unwrap_or_default()
            )),
        };
        working.sections[0].heading = Some(Text::strong(heading.join(", ")));
        working
    }
}

/// What a table's columns were taken for.
#[derive(Serialize)]
pub struct FoundTable {
    source: String,
    #[serde(flatten)]
    table: TableLayout,
}

impl FoundTable {
    /// `source` names the file and its sheet.
    pub fn new(source: &str, table: TableLayout) -> Self {
        Self {
            source: harmless(source),
            table,
        }
    }
}

impl Answer for FoundTable {
    fn line(&self, out: &mut Buffer) -> fmt::Result {
        out.write_str(terminal::draw(&self.working(), false).trim_end())
    }

    fn working(&self) -> Document {
        let table = &self.table;
        let columns = ["Column", "Header", "Taken for"].map(Column::words);
        let rows = table.columns.iter().map(|column| {
            [&column.column, &column.header, &column.meaning]
                .map(Cell::of)
                .into()
        });
        let columns = Some(Table::new(columns, rows)).filter(|columns| !columns.rows.is_empty());
        let title = format!(
            "{}, from row {}: {}",
            self.source,
            table.row.max(1),
            table.layout
        );
        Document::default().with(title).with_all(columns)
    }
}

/// Rows that gave no game, and why.
#[derive(Serialize)]
pub struct SkippedRows {
    source: String,
    row: u64,
    last_row: u64,
    skipped: &'static str,
}

impl SkippedRows {
    /// `source` names the file and its sheet.
    pub fn new(source: &str, rows: RangeInclusive<u64>, reason: Reason) -> Self {
        Self {
            source: harmless(source),
            row: *rows.start(),
            last_row: *rows.end(),
            skipped: reason.as_str(),
        }
    }

    fn in_words(&self) -> String {
        let Self {
            source,
            row,
            last_row,
            skipped,
        } = self;
        match row == last_row {
            true => format!("{source}, row {row}: {skipped}"),
            false => format!("{source}, rows {row} to {last_row}: {skipped}"),
        }
    }
}

impl Answer for SkippedRows {
    fn line(&self, out: &mut Buffer) -> fmt::Result {
        out.write_str(&self.in_words())
    }

    fn working(&self) -> Document {
        Document::default().with(self.in_words())
    }
}
