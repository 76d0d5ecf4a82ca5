//! The one layout of tables: each column is as wide as its widest cell.

use unicode_width::UnicodeWidthStr;

use super::{GAP, Pen, width};
use crate::document::{Cell, Column, Table, Text};

pub(super) fn draw(table: &Table, pen: &mut Pen) {
    let heading = |column: &Column| Cell::from(Text::faint(&column.heading));
    let headings = table.columns.iter().map(heading);
    let headings = table.has_headings().then(|| Vec::from_iter(headings));
    let widths = widths(table);
    for row in headings.iter().chain(table.rows_and_total()) {
        for ((cell, column), &room) in row.iter().zip(&table.columns).zip(&widths) {
            let padding = room - width(&cell.text);
            let before = if column.has_figures { padding } else { 0 };
            pen.skip(before);
            pen.write(&cell.text);
            pen.skip(padding - before + GAP.len());
        }
        match table.has_short_notes {
            true => notes_beside(row, pen),
            false => notes_beneath(row, &widths, pen),
        }
        pen.end_line();
    }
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

fn notes_beside(row: &[Cell], pen: &mut Pen) {
    for note in row.iter().flat_map(|cell| &cell.notes) {
        pen.write(note);
        pen.skip(GAP.len());
    }
}

fn notes_beneath(row: &[Cell], widths: &[usize], pen: &mut Pen) {
    let mut indent = 0;
    for (cell, room) in row.iter().zip(widths) {
        for note in &cell.notes {
            pen.end_line();
            pen.skip(indent);
            pen.write(note);
        }
        indent += room + GAP.len();
    }
}
