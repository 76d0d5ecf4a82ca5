//! What a sheet's tables share, and how a row's scores become findings.

use super::Settings;
use super::bowlers::Who;
use crate::cells::{CellError, Row};
use crate::columns::{Games, Layout, Numbering};
use crate::finding::{Listener, Stop};
use crate::games::{Scores, dates};
use crate::names::Names;
use crate::{Entry, Finding, Kind, Reason};

/// What became of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// With games, or with a fault.
    Answered,
    Skipped(Reason),
}

impl Verdict {
    /// What a row came to in two tables that stand side by side.
    pub fn or(self, other: Self) -> Self {
        match (self, other) {
            (Self::Skipped(Reason::Empty), _) | (_, Self::Answered) => other,
            _ => self,
        }
    }
}

pub struct Context<'a> {
    pub strict: bool,
    pub is_for_league: bool,
    pub names: Names,
    pub scores: Scores,
    /// From the last title that named one.
    pub week: String,
    pub games: u64,
    block: &'a mut u64,
}

impl<'a> Context<'a> {
    pub fn new(settings: &Settings, block: &'a mut u64) -> Self {
        *block += 1;
        Self {
            strict: settings.strict,
            is_for_league: settings.is_for_league,
            names: Names::default(),
            scores: Scores::under(settings.rules),
            week: String::new(),
            games: 0,
            block,
        }
    }

    pub fn refuse(
        &mut self,
        row: Row,
        error: CellError,
        listener: &mut Listener,
    ) -> Result<Verdict, Stop> {
        listener
            .tell(Finding::Fault(row.locate(error)))
            .map(|()| Verdict::Answered)
    }

    /// Tells of the scores that have been read from `row`, and then of their doubts.
    #[inline(always)]
    pub fn answer(
        &mut self,
        row: Row,
        who: &Who,
        layout: Option<&Layout>,
        listener: &mut Listener,
    ) -> Result<Verdict, Stop> {
        if self.strict && !self.scores.doubts.is_empty() {
            let doubt = self.scores.doubts.swap_remove(0);
            return self.refuse(row, doubt, listener);
        }
        let cell = |column: fn(&Layout) -> Option<usize>| row.cell_in(layout.and_then(column));
        let several = match layout.map(|layout| &layout.games) {
            Some(Games::Several(columns, numbering)) => Some((columns, *numbering)),
            _ => None,
        };
        *self.block += u64::from(several.is_some());
        let week = Some(cell(|layout| layout.week))
            .filter(|week| !week.is_empty())
            .unwrap_or(&self.week);
        let (team, date, lane) = (
            cell(|layout| layout.team),
            dates::day_of(cell(|layout| layout.date)),
            cell(|layout| layout.lane),
        );
        let games_before = self.games;
        for score in &self.scores.scores {
            let place = several.and_then(|(columns, _)| {
                columns
                    .iter()
                    .position(|&(column, _)| column == score.column)
            });
            let entry = Entry {
                row: row.number,
                number: place.unwrap_or(0) + 1,
                bowler: who.label.name.as_str(),
                team,
                week: match (several, place) {
                    (Some((columns, Numbering::Weeks)), Some(place)) => &columns[place].1,
                    _ => week,
                },
                date,
                lane,
                kind: match (score.kind, who.kind) {
                    (Kind::Bowled, _) | (Kind::NotBowled, Kind::Absent) => who.kind,
                    _ => score.kind,
                },
                total: score.total,
                written: score.written,
                card: score.card.map(|card| &self.scores.cards[card]),
                name: &who.label.name,
                block: *self.block,
                role: who.label.role,
                cells: row,
                layout,
            };
            self.games += u64::from(entry.is_game());
            listener.tell(Finding::Score(&entry))?;
        }
        self.scores
            .doubts
            .dedup_by_key(|doubt| doubt.error.to_string());
        for doubt in &self.scores.doubts {
            listener.note(
                Some(row.number),
                doubt.error.to_string(),
                doubt.error.hint(),
            )?;
        }
        while let Some(note) = self.scores.notes.pop() {
            listener.note(Some(row.number), note, None)?;
        }
        // In a league, an absentee's row counts as much as any.
        Ok(match self.games > games_before || self.is_for_league {
            true => Verdict::Answered,
            false => Verdict::Skipped(Reason::NotBowled),
        })
    }
}
