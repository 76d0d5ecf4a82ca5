//! One sheet of a workbook, as a person sees it.

use std::collections::BTreeSet;
use std::io;
use std::ops::Range;

use super::{Cells, Row, letters};
use crate::columns::words;
use crate::finding::{Flow, some_of};
use crate::games::MOST_GAMES;

/// In bytes. No word for absence is longer, even with a score beside it.
const LONGEST_WORD: usize = 24;

#[derive(Default)]
pub struct Sheet {
    pub name: String,
    pub is_hidden: bool,
    pub(super) cells: Vec<Cell>,
    pub(super) merges: Vec<Merge>,
    pub(super) hidden: Hidden,
    text: String,
    unsaved_formulas: Vec<Cell>,
}

/// Rows and columns count from 0.
#[derive(Clone)]
pub struct Cell {
    pub row: u32,
    pub column: u16,
    /// How many columns it is merged over.
    pub width: u16,
    pub text: Range<u32>,
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Typed,
    /// A negative number whose minus may have been typed after its digits.
    MovedMinus,
    Formula,
    /// A 0 or an empty text, which some programs save for every formula, without working it out.
    DoubtfulFormula,
    UnsavedFormula,
}

pub struct Merge {
    pub rows: Range<u64>,
    pub columns: Range<u64>,
}

#[derive(Default)]
pub struct Hidden {
    pub rows: Vec<Range<u64>>,
    pub columns: Vec<Range<u64>>,
}

impl Cell {
    fn place(&self) -> (u64, u64) {
        (self.row.into(), self.column.into())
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

    pub(super) fn store(&mut self, text: &str) -> Range<u32> {
        let start = self.text.len() as u32;
        self.text += text;
        start..self.text.len() as u32
    }

    pub(super) fn sort(&mut self) {
        self.cells.sort_by_key(Cell::place);
        self.cells.dedup_by_key(|cell| cell.place());
    }

    pub(super) fn drop_unsaved_formulas(&mut self) {
        let are_worked_out = self.cells.iter().any(|cell| cell.source == Source::Formula);
        let is_unsaved = |cell: &mut Cell| match cell.source {
            Source::DoubtfulFormula => !are_worked_out,
            source => source == Source::UnsavedFormula,
        };
        self.unsaved_formulas = self.cells.extract_if(.., is_unsaved).collect();
        self.cells.retain(|cell| !cell.text.is_empty());
    }

    /// Hides what lies under each merged cell, and gives its value to each of its rows that holds
    /// anything. `charge` is told of the work ahead, in cells and the length of their text.
    pub(super) fn merge(
        &mut self,
        mut charge: impl FnMut(u64, usize) -> io::Result<()>,
    ) -> io::Result<()> {
        if self.merges.is_empty() {
            return Ok(());
        }
        // A word such as `absent` may be all that its rows hold, where each row is a game.
        let mut games = BTreeSet::new();
        for merge in &self.merges {
            let first = self
                .first_of(merge)
                .map(|first| self.text_of(&self.cells[first]));
            if first.is_some_and(|text| text.len() < LONGEST_WORD && words::is_marked_score(text)) {
                let rows = merge.rows.clone().take(MOST_GAMES as usize);
                charge(rows.clone().count() as u64, 0)?;
                games.extend(rows);
            }
        }
        let rows_in_use = |sheet: &Self| {
            let rows = sheet.filled_rows().into_iter().chain(games.iter().copied());
            Vec::from_iter(BTreeSet::from_iter(rows))
        };
        let (rows, mut is_covered) = (rows_in_use(self), vec![false; self.cells.len()]);
        let mut firsts = Vec::new();
        for merge in std::mem::take(&mut self.merges) {
            let first = self.first_of(&merge);
            for &row in within(&rows, &merge.rows) {
                let at = |column| {
                    self.cells
                        .partition_point(|cell| cell.place() < (row, column))
                };
                let covered = at(merge.columns.start)..at(merge.columns.end);
                let length = first.map_or(0, |first| self.cells[first].text.len());
                charge(covered.len().max(1) as u64, length)?;
                for cell in covered.filter(|&cell| Some(cell) != first) {
                    is_covered[cell] = true;
                }
            }
            if let Some(first) = first {
                let width = merge.columns.end.saturating_sub(merge.columns.start);
                self.cells[first].width = width.try_into().unwrap_or(u16::MAX);
                firsts.push((self.cells[first].clone(), merge.rows));
            }
        }
        let mut is_covered = is_covered.into_iter();
        self.cells.retain(|_| is_covered.next() != Some(true));
        let rows = rows_in_use(self);
        for (first, span) in firsts {
            let below = within(&rows, &(span.start + 1..span.end)).iter();
            self.cells.extend(below.map(|&row| Cell {
                row: row as u32,
                ..first.clone()
            }));
        }
        self.sort();
        Ok(())
    }

    fn first_of(&self, merge: &Merge) -> Option<usize> {
        let corner = (merge.rows.start, merge.columns.start);
        self.cells.binary_search_by_key(&corner, Cell::place).ok()
    }

    fn text_of(&self, cell: &Cell) -> &str {
        &self.text[cell.text.start as usize..cell.text.end as usize]
    }

    fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunk_by(|one, other| one.row == other.row)
    }

    fn filled_rows(&self) -> Vec<u64> {
        self.rows().map(|row| row[0].row.into()).collect()
    }

    /// The cells that its rows have up to their last filled ones.
    pub(super) fn area(&self) -> u64 {
        self.rows()
            .map(|row| u64::from(row[row.len() - 1].column))
            .sum()
    }

    /// Where the cells that are read are not those that a person sees.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        let rows = hidden_among(&self.filled_rows(), &self.hidden.rows);
        if !rows.is_empty() {
            let rows = some_of(rows.iter().map(|row| (row + 1).to_string()));
            notes.push(format!("hidden rows are read like the others: row {rows}"));
        }
        if !self.hidden.columns.is_empty() {
            let filled = BTreeSet::from_iter(self.cells.iter().map(|cell| cell.column.into()));
            let columns = hidden_among(&Vec::from_iter(filled), &self.hidden.columns);
            let names = some_of(columns.iter().map(|&column| letters(column as usize)));
            let note = format!("hidden columns are read like the others: column {names}");
            notes.extend((!columns.is_empty()).then_some(note));
        }
        if !self.unsaved_formulas.is_empty() {
            let name = |cell: &Cell| format!("{}{}", letters(cell.column.into()), cell.row + 1);
            let cells = some_of(self.unsaved_formulas.iter().map(name));
            notes.push(format!(
                "formulas saved without a value are taken for empty: cell {cells}; \
                 to have them worked out, save the file from a spreadsheet program"
            ));
        }
        notes
    }

    pub fn each_row(&self, mut take: impl FnMut(Row) -> Flow) -> Flow {
        let mut cells = Cells::default();
        for row in self.rows() {
            cells.start(u64::from(row[0].row) + 1);
            for cell in row {
                let column = usize::from(cell.column);
                cells.put(column, self.text_of(cell));
                if cell.source == Source::MovedMinus {
                    cells.quirks.moved_minuses.push(column);
                }
                if cell.width > 1 {
                    cells
                        .quirks
                        .merges
                        .push(column..column + usize::from(cell.width));
                }
            }
            take(cells.row())?;
        }
        Ok(())
    }
}

/// Those of the `sorted` numbers that lie in `span`.
fn within<'a>(sorted: &'a [u64], span: &Range<u64>) -> &'a [u64] {
    let from = &sorted[sorted.partition_point(|&number| number < span.start)..];
    &from[..from.partition_point(|&number| number < span.end)]
}

fn hidden_among(sorted: &[u64], spans: &[Range<u64>]) -> Vec<u64> {
    let (mut spans, mut hidden) = (spans.to_vec(), Vec::new());
    spans.sort_by_key(|span| span.start);
    for span in spans {
        // Spans may overlap.
        let start = hidden.last().map_or(0, |last| last + 1).max(span.start);
        hidden.extend(within(sorted, &(start..span.end)));
    }
    hidden
}
