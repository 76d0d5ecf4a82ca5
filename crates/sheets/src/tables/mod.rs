//! The second stage: from a sheet's rows to its tables.

mod below;
mod bowlers;
mod context;
mod game_table;
mod night;
mod repeats;
mod roster;
pub mod skipped;
mod sorting;
mod sums;
mod titles;
mod unread;

use std::ops::RangeInclusive;

use scorekeep_bowling::Rules;

use self::below::Below;
use self::context::{Context, Verdict};
use self::night::Night;
use self::repeats::Repeats;
use self::skipped::Skipped;
use self::titles::Titles;
use crate::cells::{Progress, Row};
use crate::finding::{Flow, Listener, Stop};
use crate::{Columns, Fault, Finding, Reason};

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub rules: Rules,
    pub strict: bool,
    pub is_for_league: bool,
    pub columns: Option<Columns>,
}

/// What a reader keeps from sheet to sheet, and from file to file.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    /// Counts the sheets and the rows of several games, so that no series spans two.
    blocks: u64,
    repeats: Repeats,
}

/// Reads one sheet, and accounts for each of its rows.
pub struct Tables<'a> {
    context: Context<'a>,
    below: Below,
    titles: Titles,
    /// That of the rows without a header.
    night: Night,
    are_columns_given: bool,
    /// Whether any row has been read as a game, well or not: at all, and since the last header.
    has_games: bool,
    is_among_games: bool,
    skipped: Skipped,
    last_row: u64,
}

impl<'a> Tables<'a> {
    pub fn new(settings: &Settings, memory: &'a mut Memory) -> Self {
        let given = settings.columns.clone();
        let below = given.map(|columns| Below::given(columns, settings.is_for_league));
        Self {
            context: Context::new(settings, memory),
            are_columns_given: below.is_some(),
            below: below.unwrap_or_default(),
            titles: Titles::default(),
            night: Night::default(),
            has_games: false,
            is_among_games: false,
            skipped: Skipped::default(),
            last_row: 0,
        }
    }

    pub fn progress(&self) -> Progress {
        Progress {
            has_header: self.below.has_games(),
            has_games: self.is_among_games,
        }
    }

    /// Takes the next row. Any rows that were passed over are empty.
    #[inline(always)]
    pub fn take(&mut self, row: Row, listener: &mut Listener) -> Flow {
        self.reach(row.number, listener)?;
        let mut verdict = self.read(&row, listener)?;
        if verdict != Verdict::Skipped(Reason::Header) {
            for roster in &mut self.below.rosters {
                verdict = verdict.or(roster.take(row, &mut self.context, listener)?);
            }
        }
        match verdict {
            Verdict::Skipped(reason) => self.pass_over(row, reason, listener),
            Verdict::Answered => {
                (self.has_games, self.is_among_games) = (true, true);
                self.titles.forget_digest();
                Ok(())
            }
        }
    }

    #[inline(never)]
    fn pass_over(&mut self, row: Row, reason: Reason, listener: &mut Listener) -> Flow {
        if matches!(reason, Reason::Title | Reason::Header) {
            self.titles.remember(row);
        }
        if !matches!(reason, Reason::Empty | Reason::Header) {
            self.titles.follow(row);
        }
        self.has_games |= reason == Reason::NotBowled;
        self.skip(row.number..=row.number, reason, listener)
    }

    /// Takes a row that could not be cut into cells.
    pub fn refuse(&mut self, fault: Fault, listener: &mut Listener) -> Flow {
        self.reach(fault.row, listener)?;
        self.settle(listener)?;
        self.has_games = true;
        listener.tell(Finding::Fault(fault))
    }

    #[inline]
    fn reach(&mut self, row: u64, listener: &mut Listener) -> Flow {
        match std::mem::replace(&mut self.last_row, row) + 1 {
            next if next < row => self.skip(next..=row - 1, Reason::Empty, listener),
            _ => Ok(()),
        }
    }

    fn skip(&mut self, rows: RangeInclusive<u64>, reason: Reason, listener: &mut Listener) -> Flow {
        self.skipped.add(rows.clone(), reason);
        listener.tell(Finding::Skipped(rows, reason))
    }

    fn settle(&mut self, listener: &mut Listener) -> Flow {
        let mut tables = self.below.tables.iter_mut();
        tables.try_for_each(|table| table.settle(None, &mut self.context, listener))
    }

    /// Accounts for the skipped rows. Returns the number of games, or why none was found.
    pub fn finish(mut self, listener: &mut Listener) -> Result<Result<u64, Fault>, Stop> {
        self.settle(listener)?;
        self.context.end_run(listener)?;
        if !self.has_games {
            return Ok(Err(self.below.why_no_games(self.titles.widest())));
        }
        if let Some(account) = self.skipped.account() {
            listener.note(None, account, None)?;
        }
        self.context.check_for_copy(listener)?;
        Ok(Ok(self.context.games))
    }
}
