//! A row of cells, from any kind of file.

use std::ops::Range;

use scorekeep_core::{Code, Error, Name};

use crate::Fault;

#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    /// From 1, as a spreadsheet counts.
    pub number: u64,
    pub text: &'a str,
    /// Where each cell lies in `text`, without the spaces around it.
    pub bounds: &'a [Range<usize>],
    pub quirks: &'a Quirks,
}

/// What is known of a row beyond the text of its cells.
#[derive(Clone, Debug, Default)]
pub struct Quirks {
    /// The columns of negative numbers whose minus may have been typed after the digits.
    pub moved_minuses: Vec<usize>,
    /// The columns of each cell that is merged over several. Its text is in the first.
    pub merges: Vec<Range<usize>>,
    /// Whether it is already sure that no cell holds a formula's error.
    pub lacks_error_values: bool,
}

pub static NO_QUIRKS: Quirks = Quirks::of_text(false);
pub static NO_ERROR_VALUES: Quirks = Quirks::of_text(true);

impl Quirks {
    const fn of_text(lacks_error_values: bool) -> Self {
        Self {
            moved_minuses: Vec::new(),
            merges: Vec::new(),
            lacks_error_values,
        }
    }
}

impl<'a> Row<'a> {
    /// A cell beyond the last is empty.
    #[inline(always)]
    pub fn cell(self, column: usize) -> &'a str {
        let text = self
            .bounds
            .get(column)
            .and_then(|bounds| self.text.get(bounds.clone()));
        text.unwrap_or_default()
    }

    /// As [`cell`](Self::cell), but quicker.
    #[inline(always)]
    pub fn bytes(self, column: usize) -> &'a [u8] {
        let bounds = self.bounds.get(column);
        let bytes = bounds.and_then(|bounds| self.text.as_bytes().get(bounds.clone()));
        bytes.unwrap_or_default()
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.bounds.iter().all(Range::is_empty)
    }

    #[inline(always)]
    pub fn cell_in(self, column: Option<usize>) -> &'a str {
        column.map_or("", |column| self.cell(column))
    }

    pub fn cells(self) -> impl Iterator<Item = &'a str> + Clone {
        (0..self.bounds.len()).map(move |column| self.cell(column))
    }

    /// The cells that are not empty, with their columns.
    pub fn filled(self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        self.cells()
            .enumerate()
            .filter(|(_, cell)| !cell.is_empty())
    }

    /// Those of these `columns` that the row reaches, with their cells. They must be in order.
    #[inline]
    pub fn cells_in(self, columns: &[usize]) -> impl Iterator<Item = (usize, &'a str)> {
        let reached = columns
            .iter()
            .take_while(move |&&column| column < self.bounds.len());
        reached.map(move |&column| (column, self.cell(column)))
    }

    /// A fault that names the cell.
    pub fn locate(self, CellError { column, error }: CellError) -> Fault {
        let text = self.cell(column).replace(['\n', '\r'], " ");
        let span = error.span().filter(|span| text.get(span.clone()).is_some());
        let error = error.within(format!("cell {}{}", letters(column), self.number));
        Fault {
            error: error.at(span.unwrap_or(0..text.len())),
            row: self.number,
            column: column as u64 + 1,
            text,
        }
    }
}

/// An error in one cell of a row.
pub struct CellError {
    pub column: usize,
    pub error: Error,
}

impl CellError {
    pub fn new(column: usize, code: Code, message: String, help: &str) -> Self {
        Self {
            column,
            error: Error::new(code, message).with_help(help),
        }
    }
}

/// A column's name in a spreadsheet: A to Z, then AA.
pub fn letters(column: usize) -> String {
    let earlier = (column / 26)
        .checked_sub(1)
        .map(letters)
        .unwrap_or_default();
    format!("{earlier}{}", char::from(b'A' + (column % 26) as u8))
}

/// `bounds` without the spaces at either end of that part of `text`.
#[inline(always)]
pub fn trimmed(text: &str, bounds: Range<usize>) -> Range<usize> {
    match &text.as_bytes()[bounds.clone()] {
        [] => bounds,
        cell if cell[0].is_ascii_graphic() && cell[cell.len() - 1].is_ascii_graphic() => bounds,
        _ => {
            let is_space = |character: char| character.is_whitespace() || Name::ignores(character);
            let cell = text
                .get(bounds.clone())
                .unwrap_or_default()
                .trim_start_matches(is_space);
            let start = bounds.end - cell.len();
            start..start + cell.trim_end_matches(is_space).len()
        }
    }
}

/// A row that owns its cells.
#[derive(Default)]
pub struct Cells {
    pub number: u64,
    text: String,
    bounds: Vec<Range<usize>>,
    pub quirks: Quirks,
}

impl Cells {
    pub fn start(&mut self, number: u64) {
        self.number = number;
        self.text.clear();
        self.bounds.clear();
        self.quirks.moved_minuses.clear();
        self.quirks.merges.clear();
    }

    /// Puts `cell` in `column`, which lies beyond the cells so far.
    pub fn put(&mut self, column: usize, cell: &str) {
        self.bounds.resize(column, 0..0);
        self.push(cell);
    }

    /// Gives `column` the text of `other`.
    pub fn copy(&mut self, other: usize, column: usize) {
        self.bounds.resize(self.bounds.len().max(column + 1), 0..0);
        self.bounds[column] = self.bounds[other].clone();
    }

    pub fn push(&mut self, cell: &str) {
        let start = self.text.len();
        self.text += cell;
        self.bounds
            .push(trimmed(&self.text, start..self.text.len()));
    }

    pub fn row(&self) -> Row<'_> {
        Row {
            number: self.number,
            text: &self.text,
            bounds: &self.bounds,
            quirks: &self.quirks,
        }
    }
}

impl From<Row<'_>> for Cells {
    fn from(row: Row) -> Self {
        Self {
            number: row.number,
            text: row.text.into(),
            bounds: row.bounds.into(),
            quirks: row.quirks.clone(),
        }
    }
}
