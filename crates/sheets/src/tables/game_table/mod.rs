//! The rows under one header.

mod running;
mod skipping;

use std::ops::Range;
use std::rc::Rc;

use super::bowlers::{Bowlers, Who};
use super::context::{Context, Verdict};
use super::night::Night;
use super::sums::Sums;
use super::unread::{self, Watched};
use crate::cells::{CellError, Cells, Row};
use crate::columns::{Games, Layout, described};
use crate::finding::{Flow, Listener, Stop};
use crate::games::Cards;
use crate::games::written::Running;
use crate::names::Label;
use crate::season::extras;
use crate::{Finding, Kind, Reason};

/// A row's name, and whether its scores could be read.
pub struct Reading {
    pub label: Rc<Label>,
    pub scores: Result<(), CellError>,
}

pub struct GameTable {
    pub layout: Layout,
    pub columns: Range<usize>,
    /// What to tell of the table, once its first row shows that the header was one.
    description: Option<crate::TableLayout>,
    bowlers: Bowlers,
    sums: Sums,
    night: Night,
    watched: Watched,
    /// The columns, in order, in which a row may be called a sum.
    label_columns: Vec<usize>,
    /// A row of frames that running totals below it may yet settle.
    unsettled: Option<Box<Cells>>,
    /// The last row's number and cards, if it had a game in frames.
    last_game_row: Option<u64>,
    last_cards: Cards,
}

impl GameTable {
    pub fn new(layout: Layout, columns: Range<usize>, header: Row) -> Self {
        let mut label_columns = [&layout.asides[..], &layout.occasions, &layout.statuses].concat();
        label_columns.extend(layout.game_number.into_iter().chain(layout.team));
        label_columns.sort_unstable();
        Self {
            label_columns,
            description: Some(crate::TableLayout {
                row: header.number,
                layout: layout.in_words(),
                columns: described(&layout.meanings, columns.clone(), header),
            }),
            sums: Sums::new(&layout),
            watched: Watched::new(&layout, header),
            layout,
            columns,
            bowlers: Bowlers::default(),
            night: Night::default(),
            unsettled: None,
            last_cards: Cards::default(),
            last_game_row: None,
        }
    }

    pub fn has_rows(&self) -> bool {
        self.description.is_none()
    }

    /// A cheap test that misses no header whose row could also be read as games.
    #[inline(always)]
    pub fn could_be_header(&self, row: Row) -> bool {
        match self.layout.game_columns[..] {
            [one, two, ..] => row.bytes(one) == b"1" && row.bytes(two) == b"2",
            _ => false,
        }
    }

    /// Reads the name and the scores, and tells nobody yet, since the row may be a header.
    #[inline(always)]
    pub fn read(&self, row: &Row, running: Option<&Running>, context: &mut Context) -> Reading {
        Reading {
            label: self.bowlers.name_in(*row, &self.layout, &mut context.names),
            scores: context.scores.read(row, &self.layout, running),
        }
    }

    /// Takes a row that is no header.
    #[inline(always)]
    pub fn take(
        &mut self,
        row: &Row,
        reading: Reading,
        context: &mut Context,
        listener: &mut Listener,
    ) -> Result<Verdict, Stop> {
        self.last_game_row = None;
        if let Some(reason) = self.reason_to_skip(row, &reading, context) {
            if reason == Reason::NoGame {
                self.follow_gameless(row, reading.label, context, listener)?;
                if context.is_for_league && extras::forfeit(*row, &self.layout).is_ok_and(|yes| yes)
                {
                    return Ok(Verdict::Answered);
                }
            }
            return Ok(Verdict::Skipped(reason));
        }
        if !self.has_rows() {
            self.describe(context, listener)?;
        }
        if reading.scores.is_err() && matches!(self.layout.games, Games::Frames(_)) {
            self.unsettled = Some(Box::new(Cells::from(*row)));
            return Ok(Verdict::Answered);
        }
        self.answer(row, reading, context, listener)
    }

    /// A row without a game may still give an entering average, or the team of the rows below it.
    #[cold]
    fn follow_gameless(
        &mut self,
        row: &Row,
        label: Rc<Label>,
        context: &mut Context,
        listener: &mut Listener,
    ) -> Flow {
        let layout = &self.layout;
        self.night
            .follow(row, layout, &context.titled, &mut context.names);
        if context.is_for_league {
            context
                .scores
                .add_uncounted(layout.game_columns[0], Kind::NotBowled, None);
            context.answer(row, &Who::named(label), &self.night, Some(layout), listener)?;
        }
        Ok(())
    }

    #[cold]
    fn describe(&mut self, context: &mut Context, listener: &mut Listener) -> Flow {
        let Some(description) = self.description.take() else {
            return Ok(());
        };
        listener.tell(Finding::Table(description.clone()))?;
        unread::report_headers(&description, &self.layout, context, listener)
    }

    #[inline(always)]
    fn answer(
        &mut self,
        row: &Row,
        reading: Reading,
        context: &mut Context,
        listener: &mut Listener,
    ) -> Result<Verdict, Stop> {
        self.sums.add(*row, self.bowlers.meet(&reading.label));
        self.night
            .follow(row, &self.layout, &context.titled, &mut context.names);
        if let Err(error) = reading.scores {
            return context.refuse(*row, error, listener);
        }
        let who = self
            .bowlers
            .whose(*row, reading.label, &self.layout, context);
        self.watched.check(*row, &mut context.scores.notes);
        let verdict = context.answer(row, &who, &self.night, Some(&self.layout), listener);
        if matches!(self.layout.games, Games::Frames(_)) && !context.scores.cards.is_empty() {
            std::mem::swap(&mut self.last_cards, &mut context.scores.cards);
            self.last_game_row = Some(row.number);
            context.scores.clear();
        }
        verdict
    }
}
