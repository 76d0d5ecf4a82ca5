//! Keeps a document of people's names within a terminal's width.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{GAP, SCREEN, table, width};
use crate::document::{Block, Document, Table, Text};

/// A column of words is never cut to less, even if its table then does not fit.
const NARROWEST: usize = 8;

/// The document with its paragraphs wrapped, and with the names cut short in any table too wide.
pub fn fitted(mut document: Document) -> Document {
    for section in &mut document.sections {
        section.heading = section.heading.take().map(|heading| cut(heading, SCREEN));
        for block in &mut section.blocks {
            match block {
                Block::Paragraph(text) if width(text) > SCREEN => {
                    *block = Block::Drawing(wrapped(text))
                }
                Block::Table(table) => narrow(table),
                _ => {}
            }
        }
    }
    document
}

/// The width of the widest.
pub fn widest<'a>(names: impl Iterator<Item = &'a str>) -> usize {
    names.map(UnicodeWidthStr::width).max().unwrap_or(0)
}

/// `text` within `room`, with `…` where it had to be cut. A short last word stays, since it may
/// be all that tells `Team A` from `Team B`.
pub fn shortened(text: &str, room: usize) -> String {
    if text.width() <= room {
        return text.into();
    }
    let last_word = text.rfind(' ').map(|space| &text[space..]);
    let ending = last_word.filter(|word| word.width() <= 4.min(room / 3));
    let ending = ending.unwrap_or_default();
    let mut used = ending.width();
    let kept = text.chars().take_while(|symbol| {
        used += symbol.width().unwrap_or(0);
        used < room
    });
    kept.chain(['…']).chain(ending.chars()).collect()
}

fn cut(text: Text, room: usize) -> Text {
    match text.spans().first() {
        Some(first) if width(&text) > room => {
            Text::new(first.tone, shortened(&text.to_string(), room))
        }
        _ => text,
    }
}

fn narrow(table: &mut Table) {
    let mut widths = table::widths(table);
    let needed = widths.iter().sum::<usize>() + GAP.len() * widths.len().saturating_sub(1);
    if needed <= SCREEN {
        return;
    }
    for _ in SCREEN..needed {
        let words = widths
            .iter_mut()
            .zip(&table.columns)
            .filter(|(_, column)| !column.has_figures);
        match words.map(|(width, _)| width).max() {
            Some(widest) if *widest > NARROWEST => *widest -= 1,
            _ => break,
        }
    }
    for (at, (column, room)) in table.columns.iter_mut().zip(widths).enumerate() {
        column.heading = shortened(&column.heading, room);
        column.least_width = room;
        for row in table.rows.iter_mut().chain(&mut table.total) {
            row[at].text = cut(std::mem::take(&mut row[at].text), room);
        }
    }
}

fn wrapped(text: &Text) -> Vec<Text> {
    let (mut lines, mut line) = (Vec::new(), Text::default());
    for span in text.spans() {
        for word in span.text.split_inclusive(' ') {
            if width(&line) + word.trim_end().width() > SCREEN && !line.is_empty() {
                lines.push(std::mem::take(&mut line));
            }
            line = line.then(Text::new(span.tone, shortened(word, SCREEN)));
        }
    }
    lines.push(line);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_last_word_outlasts_the_cut() {
        assert_eq!(shortened("Rolling Stones Team B", 12), "Rolling S… B");
        assert_eq!(shortened("Rolling Stones Team", 12), "Rolling Sto…");
    }
}
