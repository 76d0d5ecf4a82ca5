use std::fmt::Display;

use serde::Serialize;

use super::Text;
use super::text::printable;

/// Cells that line up in columns.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Table {
    /// From left to right.
    pub columns: Vec<Column>,
    /// Each has a cell for each column.
    pub rows: Vec<Vec<Cell>>,
    /// A last row that sums up the others.
    pub total: Option<Vec<Cell>>,
    #[serde(skip)]
    pub(crate) has_short_notes: bool,
}

impl Table {
    /// A table without a total.
    pub fn new(
        columns: impl IntoIterator<Item = Column>,
        rows: impl IntoIterator<Item = Vec<Cell>>,
    ) -> Self {
        Self {
            columns: columns.into_iter().collect(),
            rows: rows.into_iter().collect(),
            total: None,
            has_short_notes: false,
        }
    }

    /// A column of numbers, each with its reason.
    pub fn of_amounts(rows: impl IntoIterator<Item = (impl Display, impl Into<Cell>)>) -> Self {
        // Wide enough for any points, so that the tables of one working line up.
        let columns = [Column::figures("").at_least(7), Column::words("")];
        let rows = rows
            .into_iter()
            .map(|(amount, reason)| vec![Cell::of(amount), reason.into()]);
        Self::new(columns, rows)
    }

    /// Ends a table [of amounts](Self::of_amounts) with a total, as in `30 fu, rounded up from 22`.
    pub fn totalled(mut self, amount: impl Display, unit: &str, remark: &str) -> Self {
        let reason = Text::strong(unit).then(remark);
        self.total = Some(vec![Text::strong(amount).into(), reason.into()]);
        self
    }

    /// Lets a terminal put the notes at the ends of their rows.
    pub fn with_short_notes(mut self) -> Self {
        self.has_short_notes = true;
        self
    }

    /// The table, if it has any rows.
    pub fn unless_empty(self) -> Option<Self> {
        (!self.rows.is_empty()).then_some(self)
    }

    pub(crate) fn has_headings(&self) -> bool {
        self.columns.iter().any(|column| !column.heading.is_empty())
    }

    pub(crate) fn rows_and_total(&self) -> impl Iterator<Item = &Vec<Cell>> {
        self.rows.iter().chain(&self.total)
    }
}

/// A heading, and how the cells under it line up.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Column {
    /// If every heading is empty, the table has no row for them.
    pub(crate) heading: String,
    /// Figures line up on the right.
    pub(crate) has_figures: bool,
    #[serde(skip)]
    pub(crate) least_width: usize,
}

impl Column {
    /// A column that lines up on the left.
    pub fn words(heading: &str) -> Self {
        Self {
            heading: printable(heading.into()),
            has_figures: false,
            least_width: 0,
        }
    }

    /// A column that lines up on the right, and whose numbers stay numbers in CSV.
    pub fn figures(heading: &str) -> Self {
        Self {
            has_figures: true,
            ..Self::words(heading)
        }
    }

    /// Makes it `width` characters wide or more, so that separate tables line up.
    pub fn at_least(mut self, width: usize) -> Self {
        self.least_width = width;
        self
    }
}

/// One entry of a table.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Cell {
    /// What lines up with the column.
    pub text: Text,
    /// Lines to put under the text.
    pub notes: Vec<Text>,
}

impl Cell {
    /// A cell of plain text.
    pub fn of(value: impl Display) -> Self {
        Text::plain(value).into()
    }

    /// An empty cell, unless there is a value.
    pub fn maybe(value: Option<impl Display>) -> Self {
        value.map(Self::of).unwrap_or_default()
    }

    /// Adds a faint line under the text.
    pub fn noted(mut self, note: impl Display) -> Self {
        self.notes.push(Text::faint(note));
        self
    }
}

impl<T: Into<Text>> From<T> for Cell {
    fn from(text: T) -> Self {
        Self {
            text: text.into(),
            notes: Vec::new(),
        }
    }
}
