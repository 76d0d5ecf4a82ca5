//! A hand laid out in its sets, and a waiting hand with what each tile would make of it.

use std::fmt::{self, Write};

use scorekeep_core::text::counted;
use scorekeep_mahjong::Rank;
use scorekeep_mahjong::one_suit::{Condition, Discard, Hand, Reading, Wait, WaitingHand};

use crate::answer::line_of;
use crate::document::{Block, Cell, Document, Section, Table, Text, TileGroup, Wanted};
use crate::{Answer, Buffer, Headline};

impl Answer for Hand {
    #[inline]
    fn line(&self, out: &mut Buffer) -> fmt::Result {
        out.push_number(self.score());
        Ok(())
    }

    fn working(&self) -> Document {
        let reading = self.best_reading();
        let conditions = reading.conditions().map(|met| {
            let reason = Cell::of(met.name()).noted(met.description());
            (met.points(), reason)
        });
        let score = Table::of_amounts(conditions).totalled(self.score(), "in all", "");
        Document::default()
            .with(sets_and_pair(self))
            .with(Section::titled("Score", "", score.with_short_notes()))
            .with(other_readings(self))
    }

    fn summary(&self) -> String {
        let reading = self.best_reading();
        let conditions: Vec<_> = reading.conditions().map(Condition::id).collect();
        format!("{} for {reading}: {}", self.score(), conditions.join(", "))
    }

    fn headline(&self) -> Headline {
        let conditions = conditions_met(&self.best_reading());
        Headline::new(counted(self.score(), "point"), conditions)
    }
}

fn sets_and_pair(hand: &Hand) -> Block {
    let suit = hand.suit().map_or(String::new(), |suit| suit.to_string());
    let group = |ranks: &[Rank], name| TileGroup {
        tiles: ranks.iter().map(|rank| format!("{rank}{suit}")).collect(),
        winning: None,
        caption: vec![name],
    };
    let reading = hand.best_reading();
    let sets = reading.sets().map(|set| match set.is_triplet() {
        true => group(&set.ranks(), "triplet"),
        false => group(&set.ranks(), "sequence"),
    });
    let pair = group(&[reading.pair(); 2], "pair");
    Block::Tiles(sets.into_iter().chain([pair]).collect())
}

fn other_readings(hand: &Hand) -> Section {
    let others = hand.readings().skip(1);
    let others = others.map(|other| (other.score(), Cell::of(other).noted(conditions_met(&other))));
    let table = Table::of_amounts(others);
    match table.rows.is_empty() {
        true => "There is no other reading.".into(),
        false => Section::titled("Other readings", "", table),
    }
}

/// Such as `flush, all simples`.
fn conditions_met(reading: &Reading) -> String {
    let names = reading.conditions().map(|met| met.name().to_lowercase());
    names.collect::<Vec<_>>().join(", ")
}

impl Answer for WaitingHand {
    fn line(&self, out: &mut Buffer) -> fmt::Result {
        let mut waits = self.waits();
        match waits.next() {
            Some(first) => write!(out, "{first}")?,
            None => out.push(b"none"),
        }
        waits.try_for_each(|wait| write!(out, " {wait}"))
    }

    fn working(&self) -> Document {
        let waits: Vec<Wait> = self.waits().collect();
        let document = Document::default().with(suits(self));
        match waits.is_empty() {
            true => document.with("No tile completes this hand."),
            false => document
                .with(wanted(&waits))
                .with(format!("{}.", waits_and_left(&waits))),
        }
    }

    fn summary(&self) -> String {
        format!("of {self}: {}", line_of(self))
    }

    fn headline(&self) -> Headline {
        let waits: Vec<Wait> = self.waits().collect();
        match waits.is_empty() {
            true => Headline::new("Not ready", "no tile completes this hand"),
            false => Headline::new("Ready", waits_and_left(&waits)).with_tiles(&waits),
        }
    }
}

fn suits(hand: &WaitingHand) -> Block {
    let group = |written: &str| {
        let ranks = written.trim_end_matches(char::is_alphabetic);
        let letter = &written[ranks.len()..];
        TileGroup {
            tiles: Vec::from_iter(ranks.chars().map(|rank| format!("{rank}{letter}"))),
            ..TileGroup::default()
        }
    };
    let written = hand.to_string();
    let suits = written.split_inclusive(char::is_alphabetic);
    Block::Tiles(suits.map(group).collect())
}

fn wanted(waits: &[Wait]) -> Block {
    let wanted = |wait: &Wait| {
        let groups = wait.groups().join(" ");
        let worth = match wait.score() {
            Some(score) => format!("scores {score}: {groups}"),
            None => groups,
        };
        Wanted {
            tile: wait.to_string(),
            left: wait.left(),
            worth: Some(worth.into()),
        }
    };
    Block::Wanted(waits.iter().map(wanted).collect())
}

fn waits_and_left(waits: &[Wait]) -> String {
    let left: u8 = waits.iter().map(Wait::left).sum();
    format!("{}, with {left} left", counted(waits.len() as u64, "wait"))
}

/// For 14 tiles that don't win.
pub fn not_complete(discards: &[Discard]) -> Headline {
    let detail = match discards.len() {
        0 => "no discard leaves it ready".into(),
        1 => "one discard leaves it ready".into(),
        count => format!("{count} discards leave it ready"),
    };
    Headline::new("Not complete", detail)
}

/// What the hand waits for after one of those discards.
pub fn outlook(discard: &Discard) -> Section {
    let standing = Text::strong("Ready").then(format!(", with {} left", discard.left()));
    Section::new(standing).and(wanted(&discard.waits))
}
