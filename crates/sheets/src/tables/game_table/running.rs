//! A row of running totals, which checks or settles the game in frames above it.

use scorekeep_bowling::{Card, Game};

use super::GameTable;
use crate::Finding;
use crate::cells::{Cells, Row};
use crate::columns::Games;
use crate::finding::{Flow, Listener};
use crate::games::written::{self, Running, Written, as_number};
use crate::tables::context::Context;

impl GameTable {
    /// The running totals in `row`, if it follows a game in frames and is no game itself.
    #[inline(always)]
    pub fn running_totals(&self, row: &Row) -> Option<Box<Running>> {
        match &self.layout.games {
            Games::Frames(columns) => self.running_totals_in(row, columns),
            _ => None,
        }
    }

    #[inline(never)]
    fn running_totals_in(&self, row: &Row, columns: &[usize; 10]) -> Option<Box<Running>> {
        let above = self
            .unsettled
            .as_ref()
            .map(|cells| cells.number)
            .or(self.last_game_row);
        let mut numbers = columns
            .iter()
            .map(|&column| row.cell(column))
            .filter(|cell| !cell.is_empty());
        let are_rising = numbers.try_fold(0, |last, cell| {
            as_number(cell).filter(|&number| number >= last)
        });
        if above? + 1 != row.number || are_rising? == 0 {
            return None;
        }
        let running = written::running_totals(*row, columns.map(Some)).ok()?;
        let is_nameless = !self.layout.name.is_empty()
            && self
                .layout
                .name
                .iter()
                .all(|&column| row.cell(column).is_empty());
        let is_beyond_a_frame = running[..9].iter().flatten().any(|&(_, total)| total > 99);
        let last = running[9].map(|(_, total)| total);
        let agrees = self
            .last_game()
            .is_some_and(|game| last == Some(game.total().into()));
        (is_nameless || is_beyond_a_frame || agrees).then(|| running.into())
    }

    fn last_game(&self) -> Option<&Game> {
        self.last_game_row
            .and(self.last_cards.first())
            .map(Card::game)
    }

    /// Answers a row that was waiting for the one below, which has these `running` totals or none.
    #[inline(always)]
    pub fn settle(
        &mut self,
        running: Option<&Running>,
        context: &mut Context,
        listener: &mut Listener,
    ) -> Flow {
        match self.unsettled.take() {
            Some(cells) => self.answer_late(&cells, running, context, listener),
            None => Ok(()),
        }
    }

    #[cold]
    fn answer_late(
        &mut self,
        cells: &Cells,
        running: Option<&Running>,
        context: &mut Context,
        listener: &mut Listener,
    ) -> Flow {
        let reading = self.read(&cells.row(), running, context);
        self.answer(&cells.row(), reading, context, listener)
            .map(drop)
    }

    pub fn check_running_totals(
        &mut self,
        row: Row,
        running: &Running,
        context: &mut Context,
        listener: &mut Listener,
    ) -> Flow {
        self.settle(Some(running), context, listener)?;
        let written = Written {
            running: Some(Box::new(*running)),
            ..Written::default()
        };
        let mismatch = self.last_game().and_then(|game| written.mismatch(game));
        self.last_game_row = None;
        match mismatch {
            Some(mismatch) if context.strict => listener.tell(Finding::Fault(row.locate(mismatch))),
            Some(mismatch) => listener.note(Some(row.number), mismatch.error.to_string(), None),
            None => Ok(()),
        }
    }
}
