//! Draws tables as a CSV file.

use scorekeep_core::csv::{self, Field};

use crate::document::{Cell, Column, Table};

pub(crate) fn file<'a>(tables: impl Iterator<Item = &'a Table>) -> String {
    csv::file(tables.enumerate().flat_map(|(at, table)| {
        let gap = (at > 0).then(|| vec![Field::default(); table.columns.len()]);
        gap.into_iter().chain(rows(table))
    }))
}

/// A table that is too long to hold whole, so that each row is made only when it is written.
pub(crate) fn long_file(columns: &[Column], rows: impl Iterator<Item = Vec<Cell>>) -> String {
    let mut rows = rows.peekable();
    let headings = rows.peek().map(|_| headings(columns));
    csv::file(
        headings
            .into_iter()
            .chain(rows.map(|row| fields(&row, columns))),
    )
}

fn headings(columns: &[Column]) -> Vec<Field> {
    columns
        .iter()
        .map(|column| Field::text(&column.heading))
        .collect()
}

fn fields(row: &[Cell], columns: &[Column]) -> Vec<Field> {
    row.iter().zip(columns).map(field).collect()
}

fn rows(table: &Table) -> impl Iterator<Item = Vec<Field>> {
    let headings = table.has_headings().then(|| headings(&table.columns));
    let row = |cells: &Vec<Cell>| fields(cells, &table.columns);
    headings.into_iter().chain(table.rows_and_total().map(row))
}

/// A cell's notes are left out, so that a figure stays a number.
fn field((cell, column): (&Cell, &Column)) -> Field {
    let text = cell.text.to_plain();
    match column.has_figures && is_number(&text) {
        true => Field::figure(text),
        false => Field::text(&text),
    }
}

pub(crate) fn is_number(text: &str) -> bool {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    digits
        .bytes()
        .all(|byte| matches!(byte, b'0'..=b'9' | b'.'))
}
