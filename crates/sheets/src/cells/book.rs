//! A workbook's filled cells. It is read whole first, so a damaged one gives no games at all.

use std::fmt::Display;
use std::io;
use std::ops::{Range, RangeInclusive};

use scorekeep_core::decoding::LONGEST_LINE;

use super::{Cells, Row};
use crate::finding::Flow;

/// The most that a workbook may be, packed or unpacked: about 100,000 rows of single balls.
pub const LARGEST: u64 = 128 << 20;
/// A few bytes can repeat a cell without end, so the cells are limited too.
pub const MOST_CELLS: u64 = 4_000_000;
/// Each row is laid out as far as its last cell, so this bounds the time that empty cells take.
const LARGEST_AREA: u64 = 64 * MOST_CELLS;
const MOST_COLUMNS: u64 = 16_384;

pub fn damaged(cause: impl Display) -> io::Error {
    io::Error::other(format!("the workbook is damaged: {cause}"))
}

pub fn too_large() -> io::Error {
    io::Error::other(format!(
        "the workbook unpacks to more than {} MiB; export its games as .csv",
        LARGEST >> 20
    ))
}

pub fn too_many_cells() -> io::Error {
    io::Error::other(format!(
        "it has more than {MOST_CELLS} filled cells, or they lie too far apart"
    ))
}

pub fn protected() -> io::Error {
    io::Error::other("the workbook has a password; save a copy without one")
}

#[derive(Default)]
pub struct Book {
    pub sheets: Vec<Sheet>,
    /// LibreOffice stores a typed `9-` as −9.
    pub is_by_libreoffice: bool,
    cells: u64,
    bytes: u64,
    area: u64,
}

#[derive(Default)]
pub struct Sheet {
    pub name: String,
    pub is_hidden: bool,
    cells: Vec<Cell>,
    text: String,
}

#[derive(Clone)]
struct Cell {
    row: u32,
    column: u16,
    text: Range<u32>,
    has_moved_minus: bool,
}

pub struct Value<'a> {
    pub text: &'a str,
    pub is_number: bool,
}

impl Book {
    /// Fills a block of `sheet` with `value`. Rows and columns count from 0.
    pub fn fill(
        &mut self,
        sheet: &mut Sheet,
        rows: Range<u64>,
        columns: Range<u64>,
        value: Value,
    ) -> io::Result<()> {
        if value.text.trim().is_empty() {
            return Ok(());
        }
        let count = (rows.end - rows.start).saturating_mul(columns.end - columns.start);
        self.charge(count, value.text.len())?;
        if columns.end > MOST_COLUMNS || rows.end > u32::MAX.into() {
            return Err(damaged("a cell lies outside the sheet"));
        }
        let start = sheet.text.len() as u32;
        sheet.text += value.text;
        let text = start..sheet.text.len() as u32;
        let has_moved_minus =
            self.is_by_libreoffice && value.is_number && value.text.starts_with('-');
        for row in rows {
            let cell = |column| Cell {
                row: row as u32,
                column: column as u16,
                text: text.clone(),
                has_moved_minus,
            };
            sheet.cells.extend(columns.clone().map(cell));
        }
        Ok(())
    }

    fn charge(&mut self, cells: u64, length: usize) -> io::Result<()> {
        self.cells = self.cells.saturating_add(cells);
        self.bytes = self
            .bytes
            .saturating_add(cells.saturating_mul(length as u64));
        match self {
            _ if length > LONGEST_LINE => Err(io::Error::other(format!(
                "a cell is longer than {} KiB",
                LONGEST_LINE >> 10
            ))),
            _ if self.cells > MOST_CELLS => Err(too_many_cells()),
            _ if self.bytes > LARGEST => Err(too_large()),
            _ => Ok(()),
        }
    }

    /// Adds `sheet`, with each merged cell's value in all of its rows.
    pub fn add(
        &mut self,
        mut sheet: Sheet,
        merges: impl IntoIterator<Item = (RangeInclusive<u32>, u32)>,
    ) -> io::Result<()> {
        let place = |cell: &Cell| (cell.row, u32::from(cell.column));
        sheet.cells.sort_by_key(place);
        let mut cells = Vec::new();
        for (rows, column) in merges {
            if let Ok(at) = sheet
                .cells
                .binary_search_by_key(&(*rows.start(), column), place)
            {
                let first = &sheet.cells[at];
                self.charge(
                    rows.end().saturating_sub(*rows.start()).into(),
                    first.text.len(),
                )?;
                cells.extend(rows.skip(1).map(|row| Cell {
                    row,
                    ..first.clone()
                }));
            }
        }
        if !cells.is_empty() {
            // The copies come first, and so hide what lies under them.
            cells.append(&mut sheet.cells);
            cells.sort_by_key(place);
            sheet.cells = cells;
        }
        sheet.cells.dedup_by_key(|cell| place(cell));
        self.area += sheet
            .rows()
            .map(|row| u64::from(row[row.len() - 1].column))
            .sum::<u64>();
        if self.area > LARGEST_AREA {
            return Err(too_many_cells());
        }
        self.sheets.push(sheet);
        Ok(())
    }
}

impl Sheet {
    pub fn new(name: String, is_hidden: bool) -> Self {
        Self {
            name,
            is_hidden,
            ..Self::default()
        }
    }

    fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunk_by(|one, other| one.row == other.row)
    }

    pub fn each_row(&self, mut take: impl FnMut(Row) -> Flow) -> Flow {
        let mut cells = Cells::default();
        for row in self.rows() {
            cells.start(u64::from(row[0].row) + 1);
            for cell in row {
                cells.put(
                    cell.column.into(),
                    &self.text[cell.text.start as usize..cell.text.end as usize],
                );
                cells
                    .moved_minuses
                    .extend(cell.has_moved_minus.then_some(usize::from(cell.column)));
            }
            take(cells.row())?;
        }
        Ok(())
    }
}
