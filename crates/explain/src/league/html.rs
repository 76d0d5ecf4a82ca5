//! The sheet as a page to print. maud escapes all text.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Part, Sheet};
use crate::document::{Block, Cell, Table, Text, Tone};

/// A table with more columns needs the page's whole width.
const MOST_COLUMNS_IN_HALF: usize = 9;

pub fn page(sheet: &Sheet) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (sheet.title) " · " (sheet.subtitle) }
                style { (PreEscaped(include_str!("sheet.css"))) }
            }
            body {
                header { h1 { (sheet.title) } p { (sheet.subtitle) } }
                @if let Some(warning) = &sheet.warning { p.warning { (warning) } }
                main { @for each in &sheet.parts { (part(each)) } }
            }
        }
    };
    page.into_string() + "\n"
}

fn part(part: &Part) -> Markup {
    let mut blocks = part.sections.iter().flat_map(|section| &section.blocks);
    let is_wide = blocks.any(
        |block| matches!(block, Block::Table(table) if table.columns.len() > MOST_COLUMNS_IN_HALF),
    );
    html! {
        section.(part.id).wide[is_wide] {
            h2 {
                (part.heading)
                @if part.id == "results" { " " small { mark { "Underlined" } " figures won points" } }
            }
            div {
                @for section in &part.sections {
                    article {
                        @if let Some(heading) = &section.heading { h3 { (text(heading)) } }
                        @for block in &section.blocks {
                            @if let Block::Table(each) = block { (table(each)) }
                        }
                    }
                }
            }
            @if let Some(remark) = &part.remark { p.remark { (remark) } }
        }
    }
}

fn table(table: &Table) -> Markup {
    let row = |cells: &[Cell]| {
        html! {
            tr {
                @for (cell, column) in cells.iter().zip(&table.columns) {
                    td.words[!column.has_figures] { (text(&cell.text)) }
                }
            }
        }
    };
    html! {
        table {
            thead { tr { @for column in &table.columns { th.words[!column.has_figures] { (column.heading) } } } }
            tbody { @for cells in &table.rows { (row(cells)) } }
            @if let Some(total) = &table.total { tfoot { (row(total)) } }
        }
    }
}

fn text(text: &Text) -> Markup {
    html! {
        @for span in text.spans() {
            @match span.tone {
                Tone::Plain => (span.text),
                Tone::Faint => small { (span.text) },
                Tone::Good => mark { (span.text) },
                Tone::Strong | Tone::Notable | Tone::Bad => b { (span.text) },
            }
        }
    }
}
