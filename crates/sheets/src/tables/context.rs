//! What a sheet's tables share, and how a row's scores become findings.

use std::borrow::Cow;

use foldhash::HashSet;
use scorekeep_bowling::Card;

use super::bowlers::Who;
use super::night::{Night, Titled};
use super::repeats::{self, Run};
use super::{Memory, Settings};
use crate::cells::{CellError, Row};
use crate::columns::words::{self, Role};
use crate::columns::{Games, Layout, Numbering};
use crate::finding::{Flow, Listener, Stop};
use crate::games::written::as_number;
use crate::games::{MOST_GAMES, Scores, dates};
use crate::hash::hash;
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
    pub titled: Titled,
    pub reported_headers: HashSet<String>,
    pub games: u64,
    /// Of all the rows so far.
    fingerprint: u64,
    /// The latest rows, if they repeat earlier ones and have no note yet.
    run: Option<Run>,
    has_only_repeats: bool,
    memory: &'a mut Memory,
}

impl<'a> Context<'a> {
    pub fn new(settings: &Settings, memory: &'a mut Memory) -> Self {
        memory.blocks += 1;
        Self {
            strict: settings.strict,
            is_for_league: settings.is_for_league,
            names: Names::default(),
            scores: Scores::under(settings.rules, settings.is_for_league),
            titled: Titled::in_sheet(memory.blocks),
            reported_headers: HashSet::default(),
            games: 0,
            fingerprint: 0,
            run: None,
            has_only_repeats: true,
            memory,
        }
    }

    #[cold]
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
        row: &Row,
        who: &Who,
        night: &Night,
        layout: Option<&Layout>,
        listener: &mut Listener,
    ) -> Result<Verdict, Stop> {
        let is_repeat = self.check_for_repeat(row, who, night, layout, listener)?;
        self.has_only_repeats &= self.run.is_some();
        if self.strict && !self.scores.doubts.is_empty() {
            let doubt = self.scores.doubts.swap_remove(0);
            return self.refuse(*row, doubt, listener);
        }
        let several = match layout.map(|layout| &layout.games) {
            Some(Games::Several(columns, numbering)) => Some((columns, *numbering)),
            _ => None,
        };
        self.memory.blocks += u64::from(several.is_some());
        let week = if night.has_own_week {
            &night.week
        } else {
            &self.titled.week
        };
        let date = if night.has_own_date {
            &night.day[..]
        } else {
            ""
        };
        let (mut team, mut lane, mut game_number) = ("", Cow::Borrowed(""), None);
        if let Some(layout) = layout {
            if layout.team.is_some() || layout.lane.is_some() {
                (team, lane) = team_and_lane(*row, layout, night);
            }
            if let Some(column) = layout.game_number {
                game_number = game_number_in(row.cell(column));
            }
        }
        let games_before = self.games;
        let mut entry = Entry {
            row: row.number,
            number: 1,
            bowler: who.label.name.as_str(),
            team,
            week,
            date,
            lane: &lane,
            kind: who.kind,
            total: None,
            written: None,
            card: None,
            label: &who.label,
            block: self.memory.blocks,
            night: night.id,
            side: &night.team,
            game_number,
            is_repeat,
            role: who.label.role,
            cells: *row,
            layout,
        };
        for score in &self.scores.scores {
            if let Some((columns, numbering)) = several {
                let place = columns
                    .iter()
                    .position(|&(column, _)| column == score.column);
                entry.number = place.unwrap_or(0) + 1;
                if numbering == Numbering::Weeks {
                    entry.week = place.map_or(week, |place| &columns[place].1);
                    entry.night = hash((night.id, place));
                }
            }
            entry.kind = match score.kind {
                Kind::Bowled => who.kind,
                kind => kind,
            };
            (entry.total, entry.written) = (score.total, score.written);
            entry.card = score.card.map(|card| &self.scores.cards[card]);
            self.games += u64::from(entry.is_game());
            listener.tell(Finding::Score(&entry))?;
        }
        if self.scores.has_remarks() {
            self.tell_remarks(row.number, listener)?;
        }
        // In a league, an absentee's row counts as much as any.
        Ok(match self.games > games_before || self.is_for_league {
            true => Verdict::Answered,
            false => Verdict::Skipped(Reason::NotBowled),
        })
    }

    #[cold]
    fn tell_remarks(&mut self, row: u64, listener: &mut Listener) -> Flow {
        let Scores { doubts, notes, .. } = &mut self.scores;
        doubts.dedup_by_key(|doubt| doubt.error.to_string());
        for CellError { error, .. } in doubts {
            listener.note(Some(row), error.to_string(), error.hint())?;
        }
        while let Some(note) = notes.pop() {
            listener.note(Some(row), note, None)?;
        }
        Ok(())
    }

    /// Notes a row that repeats another. Returns whether it is surely a slip, and so counts only once.
    #[inline(always)]
    fn check_for_repeat(
        &mut self,
        row: &Row,
        who: &Who,
        night: &Night,
        layout: Option<&Layout>,
        listener: &mut Listener,
    ) -> Result<bool, Stop> {
        let scores = &mut self.scores;
        let fingerprint = repeats::fingerprint(*row, layout, who.label.id, night, scores);
        let with_night = hash((fingerprint, night.id));
        let own = if night.is_dated {
            with_night
        } else {
            fingerprint
        };
        self.fingerprint = hash((self.fingerprint, own));
        // One total can well come twice, but hardly all of a game's balls or a night's games.
        let is_unlikely = scores.scores.len() > 1 || !scores.cards.is_empty();
        let is_of_interest = night.is_dated || is_unlikely && layout.is_some();
        if !is_of_interest
            || who.label.role == Role::Vacancy
            || matches!(&scores.scores[..], [only] if only.total.is_none())
        {
            return Ok(false);
        }
        match self.memory.repeats.has_row(night.id, with_night) {
            true => self.note_repeat(row.number, night, is_unlikely, listener),
            false => self.end_run(listener).map(|()| false),
        }
    }

    #[cold]
    fn note_repeat(
        &mut self,
        row: u64,
        night: &Night,
        is_unlikely: bool,
        listener: &mut Listener,
    ) -> Result<bool, Stop> {
        let scores = &mut self.scores;
        let is_imperfect = |card: &Card| card.game().total() < scores.rules.best_game();
        let counts_once =
            night.is_dated && !self.is_for_league && scores.cards.iter().any(is_imperfect);
        let own = Run {
            first: row,
            last: row,
            counts_once,
        };
        match (scores.scores.first(), &mut self.run) {
            (Some(first), _) if self.strict && night.is_dated && is_unlikely => {
                scores.assume(
                    first.column,
                    own.to_string(),
                    "delete one, or number the games",
                );
            }
            (_, Some(run)) if run.counts_once == counts_once => run.last = row,
            _ => {
                self.end_run(listener)?;
                self.run = Some(own);
            }
        }
        Ok(counts_once)
    }

    /// Gives the latest repeated rows their one note.
    #[inline(always)]
    pub fn end_run(&mut self, listener: &mut Listener) -> Flow {
        match self.run.take() {
            Some(run) => listener.note(Some(run.first), run.to_string(), None),
            None => Ok(()),
        }
    }

    /// Notes a sheet that is a copy of another, which its rows can't show if they have no dates.
    pub fn check_for_copy(&mut self, listener: &mut Listener) -> Flow {
        let is_copy = self.games > 0 && self.memory.repeats.has_sheet(self.fingerprint);
        if !is_copy || self.has_only_repeats {
            return Ok(());
        }
        let message =
            "it has the very same games as an earlier file or sheet, and is read all the same";
        listener.note(None, message.into(), None)
    }
}

#[inline(never)]
fn team_and_lane<'a>(row: Row<'a>, layout: &Layout, night: &'a Night) -> (&'a str, Cow<'a, str>) {
    let (team, lane) = (row.cell_in(layout.team), row.cell_in(layout.lane));
    let (team, lane) = match words::is_ditto(team) {
        // A team keeps its lane, as it does where the cell is empty.
        true if words::is_ditto(lane) => (night.team.name.as_str(), ""),
        true => (night.team.name.as_str(), lane),
        false => (team, lane),
    };
    (team, dates::lanes_in(lane).map_or(lane.into(), Cow::Owned))
}

/// The number in a cell such as `2` or `Game 2`.
#[inline(never)]
fn game_number_in(cell: &str) -> Option<u32> {
    let digits = Some(cell).filter(|cell| (1..="Partida #10".len()).contains(&cell.len()))?;
    let digits = digits.trim_start_matches(|symbol: char| !symbol.is_numeric());
    as_number(digits).filter(|&number| number <= MOST_GAMES)
}
