//! Each kind of block, as HTML.

use maud::{Markup, html};

use crate::document::{Block, Cell, Column, Table, Text, TileGroup, Tone, Wanted};

pub(super) fn block(block: &Block) -> Markup {
    html! {
        @match block {
            Block::Paragraph(paragraph) => p { (text(paragraph)) },
            Block::Table(each) => (table(each)),
            Block::Tiles(groups) => div.tiles { @for group in groups { (tile_group(group)) } },
            Block::Wanted(tiles) => ul.wanted { @for tile in tiles { (wanted(tile)) } },
            Block::Chart(chart) => (super::chart::figure(chart)),
            Block::Drawing(lines) => pre { @for line in lines { (text(line)) "\n" } },
        }
    }
}

pub(super) fn text(text: &Text) -> Markup {
    html! {
        @for span in text.spans() {
            @match span.tone {
                Tone::Plain => (span.text),
                Tone::Faint => small { (span.text) },
                Tone::Strong => b { (span.text) },
                Tone::Good => mark { (span.text) },
                Tone::Notable => b.notable { (span.text) },
                Tone::Bad => b.bad { (span.text) },
            }
        }
    }
}

fn table(table: &Table) -> Markup {
    let row = |cells: &[Cell]| {
        html! {
            tr {
                @for (cell, column) in cells.iter().zip(&table.columns) {
                    td class=[words_class(column)] {
                        (text(&cell.text))
                        @for note in &cell.notes { div.note { (text(note)) } }
                    }
                }
            }
        }
    };
    html! {
        table {
            colgroup { @for column in &table.columns { col style=[width(column)]; } }
            @if table.has_headings() {
                thead { tr { @for column in &table.columns { th class=[words_class(column)] { (column.heading) } } } }
            }
            tbody { @for cells in &table.rows { (row(cells)) } }
            @if let Some(total) = &table.total { tfoot { (row(total)) } }
        }
    }
}

fn words_class(column: &Column) -> Option<&'static str> {
    (!column.has_figures).then_some("words")
}

/// Tables with the same columns line up, as long as no figure is wider than foreseen.
fn width(column: &Column) -> Option<String> {
    const USUAL_DIGITS: usize = 4;
    const PADDING: usize = 1;
    let characters = match column.has_figures {
        true => column.least_width.max(USUAL_DIGITS),
        false => column.least_width,
    };
    (characters > 0).then(|| format!("width:{}ch", characters + PADDING))
}

fn tile_group(group: &TileGroup) -> Markup {
    html! {
        figure {
            @for (at, tile) in group.tiles.iter().enumerate() {
                span.tile.winning[group.winning == Some(at)] data-tile=(tile) { (tile) }
            }
            @if !group.caption.is_empty() { figcaption { (group.caption.join(" ")) } }
        }
    }
}

fn wanted(wanted: &Wanted) -> Markup {
    html! {
        li {
            span.tile { (wanted.tile) } " ×" (wanted.left)
            @if let Some(worth) = &wanted.worth { " " span.worth { (text(worth)) } }
        }
    }
}
