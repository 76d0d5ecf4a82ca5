//! The pins left standing, drawn on their deck.

use std::fmt::{self, Write};

use scorekeep_bowling::Leave;

use crate::document::{Block, Document, Text, Tone};
use crate::terminal::GAP;
use crate::{Answer, Buffer};

/// From the back of the deck to the headpin.
const ROWS: [&[u8]; 4] = [&[7, 8, 9, 10], &[4, 5, 6], &[2, 3], &[1]];

impl Answer for Leave {
    fn line(&self, out: &mut Buffer) -> fmt::Result {
        let dot = |&pin: &u8| if self.contains(pin) { '●' } else { '·' };
        let rows = ROWS.map(|pins| pins.iter().map(dot).collect::<String>());
        write!(out, "{}  {}", rows.join(" "), verdict(*self))
    }

    fn working(&self) -> Document {
        let verdict = format!("{}.", verdict(*self));
        Document::default().with(deck(*self)).with(verdict)
    }

    fn summary(&self) -> String {
        verdict(*self)
    }
}

/// Such as `7-10 is a split: the bedposts`.
pub fn verdict(leave: Leave) -> String {
    let article = if leave.is_split() { "a" } else { "no" };
    match leave.name() {
        Some(name) => format!("{leave} is {article} split: the {name}"),
        None => format!("{leave} is {article} split"),
    }
}

fn deck(leave: Leave) -> Block {
    let standing = match leave.is_split() {
        true => Tone::Bad,
        false => Tone::Strong,
    };
    let pin = |&pin: &u8| match leave.contains(pin) {
        true => Text::new(standing, format!("{:>4}", format!("({pin})"))),
        false => Text::faint("  ·").then(" "),
    };
    let rows = ROWS.into_iter().enumerate();
    let rows = rows.map(|(at, pins)| {
        Text::spaces(3 * at).then(Text::joined(pins.iter().map(pin), &GAP.into()))
    });
    Block::Drawing(rows.collect())
}
