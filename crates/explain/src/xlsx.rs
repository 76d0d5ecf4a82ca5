//! Draws a [`Report`] as an Excel workbook, with a sheet for each part.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError};
use scorekeep_core::{Code, Error};
use unicode_width::UnicodeWidthStr;

use crate::csv::is_number;
use crate::document::{Block, Cell, Column, Layout, Part, Report, Table, Tone};

/// Excel allows 31 characters, of which a number for namesakes may need a few.
const LONGEST_NAME: usize = 27;
const WIDEST_COLUMN: usize = 50;
const COLUMN_PADDING: usize = 2;
const TITLE_SIZE: u8 = 16;
const HEADING_FILL: u32 = 0xE3EAF4;
const GOOD_FILL: u32 = 0xFFF0B3;
const WARNING_INK: u32 = 0xA32116;

type Written = Result<(), XlsxError>;

impl Report {
    /// A workbook with a sheet for each part. Figures are numbers in it, and no text is a formula.
    ///
    /// # Errors
    ///
    /// If a part has more rows, or a cell more text, than Excel takes.
    pub fn xlsx(&self) -> Result<Vec<u8>, Error> {
        workbook(self).map_err(|cause| {
            Error::new(
                Code::Illegal,
                format!("the sheet does not fit a workbook: {cause}"),
            )
        })
    }
}

fn workbook(report: &Report) -> Result<Vec<u8>, XlsxError> {
    let (mut workbook, mut names) = (Workbook::new(), Vec::new());
    for part in &report.parts {
        let sheet = workbook.add_worksheet();
        sheet.set_name(unused_name(&part.heading, &mut names))?;
        sheet.set_print_fit_to_pages(1, 0);
        let mut pen = Pen {
            sheet,
            row: 0,
            widths: Vec::new(),
        };
        pen.head(report)?;
        pen.part(part)?;
    }
    workbook.save_to_buffer()
}

/// Excel refuses some signs in a sheet's name, and two names that differ only in case.
fn unused_name(heading: &str, used: &mut Vec<String>) -> String {
    let allowed = heading.chars().filter(|&sign| !"[]:*?/\\'".contains(sign));
    let name = String::from_iter(allowed.take(LONGEST_NAME));
    let name = Some(name.trim()).filter(|name| !name.is_empty());
    let name = name.unwrap_or("Sheet");
    let namesakes = used
        .iter()
        .filter(|other| **other == name.to_lowercase())
        .count();
    used.push(name.to_lowercase());
    match namesakes {
        0 => name.into(),
        earlier => format!("{name} ({})", earlier + 1),
    }
}

struct Pen<'a> {
    sheet: &'a mut Worksheet,
    row: u32,
    /// Of the tables' columns. A line of text runs on over its empty neighbours.
    widths: Vec<usize>,
}

impl Pen<'_> {
    fn head(&mut self, report: &Report) -> Written {
        let bold = Format::new().set_bold();
        self.line(&report.title, &bold.clone().set_font_size(TITLE_SIZE))?;
        self.line(&report.subtitle, &Format::new())?;
        let warning = report.warning.as_deref().unwrap_or_default();
        self.line(warning, &bold.set_font_color(WARNING_INK))?;
        self.row += u32::from(self.row > 0);
        Ok(())
    }

    fn part(&mut self, part: &Part) -> Written {
        let (plain, bold) = (Format::new(), Format::new().set_bold());
        let in_cells = match part.layout {
            Layout::Boxes | Layout::Forms => Format::new().set_border(FormatBorder::Thin),
            _ => Format::new(),
        };
        self.line(&part.heading, &bold)?;
        for section in &part.sections {
            if let Some(heading) = &section.heading {
                self.line(&heading.to_plain(), &bold)?;
            }
            for block in &section.blocks {
                match block {
                    Block::Table(table) => self.table(table, &in_cells)?,
                    Block::Paragraph(text) => self.line(&text.to_plain(), &plain)?,
                    _ => {}
                }
            }
        }
        self.line(
            part.remark.as_deref().unwrap_or_default(),
            &plain.set_italic(),
        )?;
        for (column, width) in (0..).zip(&self.widths) {
            let width = (width + COLUMN_PADDING).min(WIDEST_COLUMN);
            self.sheet.set_column_width(column, width as f64)?;
        }
        Ok(())
    }

    fn line(&mut self, text: &str, format: &Format) -> Written {
        if !text.is_empty() {
            self.sheet
                .write_string_with_format(self.row, 0, text, format)?;
            self.row += 1;
        }
        Ok(())
    }

    fn table(&mut self, table: &Table, format: &Format) -> Written {
        if table.has_headings() {
            let headings = table.columns.iter().map(|column| Cell::of(&column.heading));
            let format = format.clone().set_bold().set_background_color(HEADING_FILL);
            self.cells(&Vec::from_iter(headings), &table.columns, &format)?;
        }
        for row in table.rows_and_total() {
            self.cells(row, &table.columns, format)?;
        }
        self.row += 1;
        Ok(())
    }

    fn cells(&mut self, cells: &[Cell], columns: &[Column], format: &Format) -> Written {
        self.widths.resize(self.widths.len().max(columns.len()), 0);
        for (at, (cell, column)) in (0..).zip(cells.iter().zip(columns)) {
            let (text, format) = (cell.text.to_plain(), toned(cell, column, format));
            let width = &mut self.widths[usize::from(at)];
            *width = text.width().max(column.least_width).max(*width);
            let is_figure = column.has_figures && is_number(&text);
            match text.parse::<f64>().ok().filter(|_| is_figure) {
                Some(number) => self
                    .sheet
                    .write_number_with_format(self.row, at, number, &format),
                None => self
                    .sheet
                    .write_string_with_format(self.row, at, text, &format),
            }?;
        }
        self.row += 1;
        Ok(())
    }
}

fn toned(cell: &Cell, column: &Column, format: &Format) -> Format {
    let side = if column.has_figures {
        FormatAlign::Right
    } else {
        FormatAlign::Left
    };
    let format = format.clone().set_align(side);
    match cell.text.spans().last().map(|span| span.tone) {
        Some(Tone::Good) => format.set_bold().set_background_color(GOOD_FILL),
        Some(Tone::Strong | Tone::Notable | Tone::Bad) => format.set_bold(),
        _ => format,
    }
}
