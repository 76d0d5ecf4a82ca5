//! Where a sheet's games go: straight out, or into statistics.

use std::fmt::{self, Write};

use scorekeep_bowling::Game;
use scorekeep_explain::Answer;
use scorekeep_explain::document::{Document, Text};
use serde::Serialize;

use super::League;
use super::games::{Entry, Played};
use crate::output::{Buffer, Flow, Report, harmless};

pub enum Sink {
    Games,
    Stats(League),
}

/// Whose games a row holds, and when they were bowled. Either may be empty.
#[derive(Clone, Copy)]
pub struct Who<'a> {
    pub bowler: &'a str,
    pub date: &'a str,
    /// Whether the row is a series by itself.
    pub is_series: bool,
}

impl Sink {
    pub(super) fn start_table(&mut self) {
        if let Self::Stats(league) = self {
            league.start_table();
        }
    }

    pub(super) fn take(
        &mut self,
        row: u64,
        who: Who,
        entries: &[Entry],
        report: &mut Report,
    ) -> Flow {
        if let Self::Stats(league) = self {
            league.add(who, entries);
            return Ok(());
        }
        let text = |text: &str| Some(harmless(text)).filter(|text| !text.is_empty());
        entries.iter().try_for_each(|entry| {
            let game = match entry.played {
                Played::Balls(ref game) => Shown::Balls(game),
                Played::OnlyTotal(total) => Shown::OnlyTotal {
                    total,
                    complete: true,
                    max: total,
                    frames: [],
                },
            };
            report.answer(&Scored {
                row,
                bowler: text(who.bowler),
                date: text(who.date),
                written: entry.written,
                game,
            })
        })
    }

    pub(super) fn finish(&self, report: &mut Report) -> Flow {
        match self {
            Self::Games => Ok(()),
            Self::Stats(league) => league.print(report),
        }
    }
}

#[derive(Serialize)]
struct Scored<'a> {
    row: u64,
    bowler: Option<String>,
    date: Option<String>,
    written: Option<u32>,
    #[serde(flatten)]
    game: Shown<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Shown<'a> {
    Balls(&'a Game),
    OnlyTotal {
        total: u16,
        complete: bool,
        max: u16,
        frames: [(); 0],
    },
}

impl Answer for Scored<'_> {
    fn line(&self, out: &mut Buffer) -> fmt::Result {
        match self.game {
            Shown::Balls(game) => game.line(out),
            Shown::OnlyTotal { total, .. } => write!(out, "{total}"),
        }
    }

    fn working(&self) -> Document {
        let heading: Vec<String> = [
            Some(format!("Row {}", self.row)),
            self.bowler.clone(),
            self.date.clone(),
        ]
        .into_iter()
        .flatten()
        .collect();
        let mut working = match self.game {
            Shown::Balls(game) => game.working(),
            Shown::OnlyTotal { total, .. } => Document::default()
                .with(format!("Total {total}, as written: the row has no balls.")),
        };
        working.sections[0].heading = Some(Text::strong(heading.join(", ")));
        working
    }
}
