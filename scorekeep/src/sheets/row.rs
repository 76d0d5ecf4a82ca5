//! A row of cells, from any kind of file.

use scorekeep_core::Error;

use crate::output::Place;

#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// From 1, as a spreadsheet counts.
    pub number: u64,
    /// The cells, with one byte between each and the next.
    pub text: &'a str,
    pub ends: &'a [u32],
}

/// An error in one cell.
pub struct Fault {
    pub column: usize,
    pub error: Error,
}

/// A row's bytes, in whatever encoding.
#[derive(Clone, Copy)]
pub struct Fields<'a> {
    pub bytes: &'a [u8],
    pub ends: &'a [u32],
}

impl<'a> Fields<'a> {
    /// Where a cell starts and ends.
    #[inline(always)]
    pub fn bounds(self, column: usize) -> (usize, usize) {
        match self.ends.get(column) {
            Some(&end) => (
                column
                    .checked_sub(1)
                    .map_or(0, |before| self.ends[before] as usize + 1),
                end as usize,
            ),
            None => (0, 0),
        }
    }

    #[inline(always)]
    pub fn get(self, column: usize) -> &'a [u8] {
        let (start, end) = self.bounds(column);
        &self.bytes[start..end]
    }
}

impl<'a> Row<'a> {
    pub fn fields(self) -> Fields<'a> {
        Fields {
            bytes: self.text.as_bytes(),
            ends: self.ends,
        }
    }

    /// A cell beyond the last is empty.
    pub fn cell(self, column: usize) -> &'a str {
        let (start, end) = self.fields().bounds(column);
        self.text[start..end]
            .trim_matches(|written: char| written.is_whitespace() || written == '\u{FEFF}')
    }

    pub fn cells(self) -> impl DoubleEndedIterator<Item = &'a str> + ExactSizeIterator + Clone {
        (0..self.ends.len()).map(move |column| self.cell(column))
    }

    /// `fault` as an error that names its cell, with its place.
    pub fn locate(self, Fault { column, error }: Fault) -> (Error, Place) {
        let text = self.cell(column).replace(['\n', '\r'], " ");
        let span = error
            .span()
            .filter(|span| text.get(span.clone()).is_some())
            .unwrap_or(0..text.len());
        (
            error.within(format!("cell {}{}", letters(column), self.number)),
            Place {
                text,
                span,
                ..Place::bare(self.number, column as u64 + 1)
            },
        )
    }
}

/// A column's name in a spreadsheet: A to Z, then AA.
fn letters(column: usize) -> String {
    let earlier = (column / 26)
        .checked_sub(1)
        .map(letters)
        .unwrap_or_default();
    format!("{earlier}{}", char::from(b'A' + (column % 26) as u8))
}

/// Room to build a [`Row`] cell by cell.
#[derive(Default)]
pub struct Cells {
    text: String,
    ends: Vec<u32>,
}

impl Cells {
    pub fn clear(&mut self) {
        self.text.clear();
        self.ends.clear();
    }

    pub fn push(&mut self, cell: &str) {
        self.text += cell;
        self.ends.push(self.text.len() as u32);
        self.text.push('\t');
    }

    pub fn columns(&self) -> usize {
        self.ends.len()
    }

    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    pub fn row(&self, number: u64) -> Row<'_> {
        Row {
            number,
            text: &self.text,
            ends: &self.ends,
        }
    }
}
