//! Draws tables as a CSV file.

use scorekeep_core::csv::{self, Field};

use crate::document::{Cell, Column, Table};

pub(crate) fn file<'a>(tables: impl Iterator<Item = &'a Table>) -> String {
    csv::file(tables.enumerate().flat_map(|(at, table)| {
        let gap = (at > 0).then(|| vec![Field::default(); table.columns.len()]);
        gap.into_iter().chain(rows(table))
    }))
}

fn rows(table: &Table) -> impl Iterator<Item = Vec<Field>> {
    let heading = |column: &Column| Field::text(&column.heading);
    let headings = table.columns.iter().map(heading);
    let headings = table.has_headings().then(|| headings.collect());
    let row = |cells: &Vec<Cell>| cells.iter().zip(&table.columns).map(field).collect();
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

fn is_number(text: &str) -> bool {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    digits
        .bytes()
        .all(|byte| matches!(byte, b'0'..=b'9' | b'.'))
}
