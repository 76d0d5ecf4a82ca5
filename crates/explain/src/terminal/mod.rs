//! Draws a [`Document`] as text.

mod chart;
mod fit;
mod table;
mod tiles;

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

pub(crate) use self::fit::{fitted, shortened, widest};
use crate::document::{Block, Document, Report, Section, Text, Tone};

/// The width that a drawing should fit.
pub(crate) const SCREEN: usize = 80;
/// What lies between columns, and between groups of tiles.
pub(crate) const GAP: &str = "  ";

/// The document's lines, each ended by LF.
pub fn draw(document: &Document, has_colour: bool) -> String {
    let mut pen = Pen {
        written: String::new(),
        has_colour,
    };
    for section in &document.sections {
        if !pen.written.is_empty() {
            pen.end_line();
        }
        pen.write_lines(&section.heading);
        for block in &section.blocks {
            match block {
                Block::Paragraph(text) => pen.write_lines([text]),
                Block::Table(table) => table::draw(table, &mut pen),
                Block::Tiles(groups) => pen.write_lines(&tiles::groups(groups)),
                Block::Wanted(wanted) => pen.write_lines(&tiles::wanted(wanted)),
                Block::Chart(chart) => pen.write_lines(&chart::bars(chart)),
                Block::Drawing(lines) => pen.write_lines(lines),
            }
        }
    }
    pen.written
}

pub(crate) fn draw_report(report: Report, has_colour: bool) -> String {
    draw(&fitted(stacked(report)), has_colour)
}

fn stacked(report: Report) -> Document {
    let given = |text: String| (!text.is_empty()).then_some(text);
    let title = given(report.title).map(|title| Section::new(Text::strong(title)));
    let title = title.map(|title| given(report.subtitle).into_iter().fold(title, Section::and));
    let warning = report.warning.map(|warning| Text::new(Tone::Bad, warning));
    let mut document = Document::default().with_all(title).with_all(warning);
    for part in report.parts {
        let heading = given(part.heading.to_uppercase());
        document = document
            .with_all(heading.map(|heading| Text::new(Tone::Notable, heading)))
            .with_all(part.sections)
            .with_all(part.remark.map(Text::faint));
    }
    document
}

struct Pen {
    written: String,
    has_colour: bool,
}

impl Pen {
    fn write(&mut self, text: &Text) {
        for span in text.spans() {
            if self.has_colour {
                let style = style(span.tone);
                write!(self.written, "{style}{}{style:#}", span.text)
                    .expect("a string takes any text");
            } else {
                self.written.push_str(&span.text);
            }
        }
    }

    fn skip(&mut self, spaces: usize) {
        self.written.extend(std::iter::repeat_n(' ', spaces));
    }

    fn end_line(&mut self) {
        // Cells are padded even where nothing follows them.
        let length = self.written.trim_end_matches(' ').len();
        self.written.truncate(length);
        self.written.push('\n');
    }

    fn write_lines<'a>(&mut self, lines: impl IntoIterator<Item = &'a Text>) {
        for line in lines {
            self.write(line);
            self.end_line();
        }
    }
}

fn style(tone: Tone) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        Tone::Faint => Style::new().dimmed(),
        Tone::Strong => Style::new().bold(),
        Tone::Good => AnsiColor::Green.on_default().bold(),
        Tone::Notable => AnsiColor::Cyan.on_default().bold(),
        Tone::Bad => AnsiColor::Red.on_default().bold(),
    }
}

fn width(text: &Text) -> usize {
    text.spans().iter().map(|span| span.text.width()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::{Cell, Column, Section, Table};

    #[test]
    fn columns_fit_their_widest_cell_in_any_script() {
        let columns = [Column::words("Name"), Column::figures("Pins")];
        let rows = [
            vec![Cell::of("山田太郎"), Cell::of(12345)],
            vec![Cell::of("Zoë"), Cell::default()],
            vec![Cell::of("Al"), Cell::of(7).noted("blind")],
        ];
        let document = Document::default().with(Table::new(columns, rows));
        let lines = [
            "Name       Pins",
            "山田太郎  12345",
            "Zoë",
            "Al            7",
            "          blind",
        ];
        assert_eq!(Vec::from_iter(draw(&document, false).lines()), lines);
    }

    #[test]
    fn short_notes_stand_beside_their_rows() {
        let rows = [(5, Cell::of("Flush").noted("always")), (1, "Two".into())];
        let table = Table::of_amounts(rows).totalled(6, "in all", "");
        let document = Document::default().with("First.").with(Section::titled(
            "Score",
            ":",
            table.with_short_notes(),
        ));
        assert_eq!(
            draw(&document, false),
            "First.\n\nScore:\n      5  Flush   always\n      1  Two\n      6  in all\n"
        );
    }

    #[test]
    fn colour_takes_no_room() {
        let rows = [vec![Text::strong(7).into(), Cell::default()]];
        let table = Table::new([Column::figures("").at_least(3), Column::words("")], rows);
        let document = Document::default().with(table);
        assert_eq!(draw(&document, true), "  \x1b[1m7\x1b[0m\n");
    }
}
