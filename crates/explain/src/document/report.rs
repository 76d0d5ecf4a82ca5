//! A whole sheet, to hang on a wall or to send round.

use scorekeep_core::text::harmless;
use serde::Serialize;

use super::{Block, Document, Section, Table};
use crate::{csv, html, terminal};

/// A title over parts, which can be drawn as text, HTML or CSV. Any [`Document`] makes one.
///
/// ```
/// use scorekeep_explain::document::{Cell, Column, Part, Report, Table};
///
/// let columns = [Column::words("Player"), Column::figures("Sum")];
/// let table = Table::new(columns, [vec![Cell::of("Ana"), Cell::of(-12.5)]]);
/// let report = Report::new("Club night", "Round 1").with(Part::new("sums", "Sums", [table]));
/// assert_eq!(report.csv(), "Player,Sum\nAna,-12.5\n");
/// assert!(report.html().contains("<h1>Club night</h1>"));
/// assert!(report.into_text(false).ends_with("Player    Sum\nAna     -12.5\n"));
/// ```
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Report {
    pub(crate) title: String,
    pub(crate) subtitle: String,
    pub(crate) warning: Option<String>,
    pub(crate) parts: Vec<Part>,
}

impl Report {
    /// A report with no parts yet.
    pub fn new(title: &str, subtitle: &str) -> Self {
        Self {
            title: harmless(title),
            subtitle: harmless(subtitle),
            ..Self::default()
        }
    }

    /// Says under the title why the report is not whole, if it is not.
    pub fn with_warning(mut self, warning: Option<String>) -> Self {
        self.warning = warning.as_deref().map(harmless);
        self
    }

    /// Adds a part, unless it has no sections.
    pub fn with(mut self, part: Part) -> Self {
        if !part.sections.is_empty() {
            self.parts.push(part);
        }
        self
    }

    /// One part below another, within a terminal's width.
    pub fn into_text(self, has_colour: bool) -> String {
        terminal::draw_report(self, has_colour)
    }

    /// A page that needs no other file, and prints on A4 or Letter.
    pub fn html(&self) -> String {
        html::page(self)
    }

    /// The tables alone, with an empty row between them.
    pub fn csv(&self) -> String {
        csv::file(self.parts.iter().flat_map(Part::tables))
    }
}

impl From<Document> for Report {
    fn from(document: Document) -> Self {
        Self::default().with(Part::new("", "", document.sections))
    }
}

/// A heading over sections that may stand side by side.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Part {
    pub(crate) id: &'static str,
    pub(crate) heading: String,
    pub(crate) sections: Vec<Section>,
    pub(crate) remark: Option<String>,
    #[serde(skip)]
    pub(crate) layout: Layout,
    #[serde(skip)]
    pub(crate) legend: Option<&'static str>,
}

impl Part {
    /// A screen finds the part by its `id`, such as `standings`, whatever its heading says.
    pub fn new(
        id: &'static str,
        heading: &str,
        sections: impl IntoIterator<Item = impl Into<Section>>,
    ) -> Self {
        Self {
            id,
            heading: harmless(heading),
            sections: sections.into_iter().map(Into::into).collect(),
            remark: None,
            layout: Layout::Stacked,
            legend: None,
        }
    }

    /// Puts any `sentences` under it, such as what its marks mean.
    pub fn with_remark(mut self, sentences: impl IntoIterator<Item = String>) -> Self {
        let remark = harmless(&Vec::from_iter(sentences).join(" "));
        self.remark = Some(remark).filter(|remark| !remark.is_empty());
        self
    }

    /// Says how it lies on paper.
    pub fn with_layout(mut self, layout: Layout) -> Self {
        self.layout = layout;
        self
    }

    /// On paper, what is [good](super::Tone::Good) is underlined. This ends the sentence that
    /// explains it: "Underlined …".
    pub fn with_legend(mut self, legend: &'static str) -> Self {
        self.legend = Some(legend);
        self
    }

    pub(crate) fn tables(&self) -> impl Iterator<Item = &Table> {
        let blocks = self.sections.iter().flat_map(|section| &section.blocks);
        blocks.filter_map(|block| match block {
            Block::Table(table) => Some(table),
            _ => None,
        })
    }
}

/// How a [`Part`] lies on paper. A terminal stacks everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// One section below another.
    Stacked,
    /// In large type, with the first row of a table picked out.
    Ranking,
    /// Shares the page's width with a neighbouring part that is as small.
    Small,
    /// Two sections to a row.
    SectionsInPairs,
    /// Two of a section's blocks to a row, as two teams stand on their lanes.
    BlocksInPairs,
    /// Likewise, with boxes to write in.
    Boxes,
    /// One section at a time, with a button for each. The last is the end.
    Steps,
    /// From a new page, small sections to cut out and write on.
    Cards,
    /// The same, with more room to write.
    Forms,
}
