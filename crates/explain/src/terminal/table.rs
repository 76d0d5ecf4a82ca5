//! The one layout of tables: each column is as wide as its widest cell.

use unicode_width::UnicodeWidthStr;

use super::{GAP, joined, spaces, width};
use crate::document::{Cell, Column, Table, Text};

pub(super) fn lines(table: &Table) -> Vec<Text> {
    let heading = |column: &Column| Cell::from(Text::faint(&column.heading));
    let headings = table.columns.iter().map(heading);
    let headings = table.has_headings().then(|| Vec::from_iter(headings));
    let widths = widths(table);
    let rows = headings.iter().chain(table.rows_and_total());
    rows.flat_map(|row| row_lines(table, &widths, row))
        .collect()
}

pub(super) fn widths(table: &Table) -> Vec<usize> {
    let columns = table.columns.iter();
    let mut widths = Vec::from_iter(columns.map(|each| each.heading.width().max(each.least_width)));
    for row in table.rows_and_total() {
        for (widest, cell) in widths.iter_mut().zip(row) {
            *widest = width(&cell.text).max(*widest);
        }
    }
    widths
}

fn row_lines(table: &Table, widths: &[usize], row: &[Cell]) -> Vec<Text> {
    let mut parts = Vec::new();
    let mut notes = Vec::new();
    let mut indent = 0;
    for ((cell, column), &room) in row.iter().zip(&table.columns).zip(widths) {
        let padding = spaces(room - width(&cell.text));
        parts.push(match column.has_figures {
            true => padding.then(cell.text.clone()),
            false => cell.text.clone().then(padding),
        });
        notes.extend(cell.notes.iter().map(|note| (indent, note.clone())));
        indent += room + GAP.len();
    }

    let mut beneath = Vec::new();
    for (indent, note) in notes {
        match table.has_short_notes {
            true => parts.push(note),
            false => beneath.push(spaces(indent).then(note)),
        }
    }
    let line = joined(parts, &GAP.into());
    std::iter::once(line).chain(beneath).collect()
}
