//! What a sheet's tables share, and how a row's scores become findings.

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
        night: &Night,
        layout: Option<&Layout>,
        listener: &mut Listener,
    ) -> Result<Verdict, Stop> {
        let is_repeat = self.check_for_repeat(row, who, night, layout, listener)?;
        self.has_only_repeats &= self.run.is_some();
        if self.strict && !self.scores.doubts.is_empty() {
            let doubt = self.scores.doubts.swap_remove(0);
            return self.refuse(row, doubt, listener);
        }
        let cell = |column: fn(&Layout) -> Option<usize>| row.cell_in(layout.and_then(column));
        let several = match layout.map(|layout| &layout.games) {
            Some(Games::Several(columns, numbering)) => Some((columns, *numbering)),
            _ => None,
        };
        self.memory.blocks += u64::from(several.is_some());
        let week = match cell(|layout| layout.week) {
            "" => &self.titled.week,
            _ => &night.week,
        };
        let has_date = layout.is_none_or(|layout| !row.cell_in(layout.date).is_empty());
        let date = if has_date { &night.day[..] } else { "" };
        let (team, lane) = (cell(|layout| layout.team), cell(|layout| layout.lane));
        let (team, lane) = match words::is_ditto(team) {
            // A team keeps its lane, as it does where the cell is empty.
            true if words::is_ditto(lane) => (night.team.name.as_str(), ""),
            true => (night.team.name.as_str(), lane),
            false => (team, lane),
        };
        let restored_lanes = (!lane.is_empty()).then(|| dates::lanes_in(lane)).flatten();
        let lane = restored_lanes.as_deref().unwrap_or(lane);
        let game_number = game_number(cell(|layout| layout.game_number));
        let is_by_weeks = matches!(several, Some((_, Numbering::Weeks)));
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
                kind: match score.kind {
                    Kind::Bowled => who.kind,
                    kind => kind,
                },
                total: score.total,
                written: score.written,
                card: score.card.map(|card| &self.scores.cards[card]),
                label: &who.label,
                block: self.memory.blocks,
                night: if is_by_weeks {
                    hash((night.id, place))
                } else {
                    night.id
                },
                side: &night.team,
                game_number,
                is_repeat,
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

    /// Notes a row that repeats another. Returns whether it is surely a slip, and so counts only once.
    #[inline(always)]
    fn check_for_repeat(
        &mut self,
        row: Row,
        who: &Who,
        night: &Night,
        layout: Option<&Layout>,
        listener: &mut Listener,
    ) -> Result<bool, Stop> {
        let scores = &mut self.scores;
        let fingerprint = repeats::fingerprint(row, layout, who.label.id, night, scores);
        self.fingerprint = hash((
            self.fingerprint,
            fingerprint,
            night.is_dated.then_some(night.id),
        ));
        // One total can well come twice, but hardly all of a game's balls or a night's games.
        let is_unlikely = scores.scores.len() > 1 || !scores.cards.is_empty();
        let is_of_interest = night.is_dated || is_unlikely && layout.is_some();
        if !is_of_interest
            || who.label.role == Role::Vacancy
            || matches!(&scores.scores[..], [only] if only.total.is_none())
        {
            return Ok(false);
        }
        if !self.memory.repeats.has_row(hash((fingerprint, night.id))) {
            return self.end_run(listener).map(|()| false);
        }
        let is_imperfect = |card: &Card| card.game().total() < scores.rules.best_game();
        let counts_once =
            night.is_dated && !self.is_for_league && scores.cards.iter().any(is_imperfect);
        let own = Run {
            first: row.number,
            last: row.number,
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
            (_, Some(run)) if run.counts_once == counts_once => run.last = row.number,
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

/// The number in a cell such as `2` or `Game 2`.
#[inline]
fn game_number(cell: &str) -> Option<u32> {
    let digits = Some(cell).filter(|cell| (1..="Partida #10".len()).contains(&cell.len()))?;
    let digits = digits.trim_start_matches(|symbol: char| !symbol.is_numeric());
    as_number(digits).filter(|&number| number <= MOST_GAMES)
}
