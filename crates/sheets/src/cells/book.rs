//! A workbook's filled cells. It is read whole first, so a damaged one gives no games at all.

use std::borrow::Cow;
use std::fmt::Display;
use std::io;
use std::ops::Range;

use scorekeep_core::decoding::LONGEST_LINE;

use super::error_values::{ANY_ERROR, is_error_value};
use super::sheet::{Cell, Sheet, Source};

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
    io::Error::other("the workbook is protected by a password; save a copy without one")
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

/// What a cell holds, whichever kind of workbook it is in.
#[derive(Clone, Copy, PartialEq)]
pub enum Value<'a> {
    Nothing,
    Text(&'a str),
    Number(f64),
    Truth(bool),
    Error(&'a str),
}

impl<'a> Value<'a> {
    fn as_seen(self) -> Cow<'a, str> {
        match self {
            Self::Nothing => "".into(),
            Self::Text(text) => text.trim().into(),
            // A spreadsheet shows 15 digits, which hides the rounding of its arithmetic.
            Self::Number(number) => match number.fract() == 0.0 {
                true => (number + 0.0).to_string().into(),
                false => format!("{number:.14e}")
                    .parse()
                    .unwrap_or(number)
                    .to_string()
                    .into(),
            },
            Self::Truth(truth) => if truth { "true" } else { "false" }.into(),
            Self::Error(error) if is_error_value(error) => error.into(),
            Self::Error(_) => ANY_ERROR.into(),
        }
    }
}

impl Book {
    /// Fills a block of `sheet` with `value`. Rows and columns count from 0.
    pub fn fill(
        &mut self,
        sheet: &mut Sheet,
        (rows, columns): (Range<u64>, Range<u64>),
        value: Value,
        is_formula: bool,
    ) -> io::Result<()> {
        let text = value.as_seen();
        let source = match value {
            _ if !is_formula && text.is_empty() => return Ok(()),
            Value::Number(..0.0) if self.is_by_libreoffice && !is_formula => Source::MovedMinus,
            _ if !is_formula => Source::Typed,
            Value::Nothing => Source::UnsavedFormula,
            _ if text.is_empty() || value == Value::Number(0.0) => Source::DoubtfulFormula,
            _ => Source::Formula,
        };
        let count = (rows.end - rows.start).saturating_mul(columns.end - columns.start);
        self.charge(count, text.len())?;
        if columns.end > MOST_COLUMNS || rows.end > u32::MAX.into() {
            return Err(damaged("a cell lies outside the sheet"));
        }
        let text = sheet.store(&text);
        for row in rows {
            sheet.cells.extend(columns.clone().map(|column| Cell {
                row: row as u32,
                column: column as u16,
                width: 1,
                text: text.clone(),
                source,
            }));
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

    /// Adds `sheet`, once all its cells are in.
    pub fn add(&mut self, mut sheet: Sheet) -> io::Result<()> {
        sheet.sort();
        sheet.drop_unsaved_formulas();
        sheet.merge(|cells, length| self.charge(cells, length))?;
        self.area += sheet.area();
        if self.area > LARGEST_AREA {
            return Err(too_many_cells());
        }
        self.sheets.push(sheet);
        Ok(())
    }
}
