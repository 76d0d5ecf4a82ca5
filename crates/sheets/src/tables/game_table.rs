//! The rows under one header: which hold games, and why the others hold none.

use std::ops::Range;
use std::rc::Rc;

use scorekeep_bowling::{Card, Game};

use super::bowlers::{Bowlers, Who};
use super::context::{Context, Verdict};
use super::night::Night;
use super::sums::Sums;
use super::unread::{self, Watched};
use crate::cells::{CellError, Cells, Row};
use crate::columns::words::{self, Role};
use crate::columns::{Games, Layout, described, header};
use crate::finding::{Flow, Listener, Stop};
use crate::games::written::{self, Running, Written, as_number};
use crate::games::{Cards, Scores};
use crate::names::Label;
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
        matches!(self.layout.game_columns[..], [one, two, ..] if row.bytes(one) == b"1" && row.bytes(two) == b"2")
    }

    /// Reads the name and the scores, and tells nobody yet, since the row may be a header.
    #[inline(always)]
    pub fn read(&self, row: &Row, running: Option<&Running>, context: &mut Context) -> Reading {
        Reading {
            label: self.bowlers.name_in(*row, &self.layout, &mut context.names),
            scores: context.scores.read(row, &self.layout, running),
        }
    }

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

    fn own_cells<'a>(&self, &row: &Row<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
        self.columns
            .clone()
            .map(move |column| row.cell(column))
            .filter(|cell| !cell.is_empty())
    }

    #[inline(always)]
    fn reason_to_skip(
        &mut self,
        row: &Row,
        reading: &Reading,
        context: &mut Context,
    ) -> Option<Reason> {
        let (is_nameless, is_read) = (reading.label.name.is_empty(), reading.scores.is_ok());
        let Scores { scores, doubts, .. } = &context.scores;
        let is_rule = |cell: &str| cell.chars().all(|symbol| "-–—=_*".contains(symbol));
        if (!is_read || scores.iter().all(|score| score.kind != Kind::Bowled))
            && self.own_cells(row).all(is_rule)
        {
            return Some(Reason::Empty);
        }
        if self.is_summary(row, reading, &context.scores) {
            self.sums.start_block();
            return Some(Reason::Summary);
        }
        let is_unused = is_nameless
            && !self.layout.name.is_empty()
            && !scores.is_empty()
            && scores.iter().all(|score| score.kind == Kind::NotBowled);
        if !is_read || !is_unused && (!scores.is_empty() || !doubts.is_empty()) {
            return None;
        }
        // Beside other cells, a date is only this row's.
        let (mut cells, is_alone) = (self.own_cells(row), self.own_cells(row).count() == 1);
        let title = cells
            .next()
            .filter(|&first| is_alone || header::week_in(first).is_some());
        if title.is_some_and(|title| context.titled.follow(title)) {
            return Some(Reason::Title);
        }
        self.bowlers.meet(&reading.label);
        Some(Reason::NoGame)
    }

    #[inline(always)]
    fn is_summary(
        &self,
        row: &Row,
        Reading {
            label,
            scores: read,
        }: &Reading,
        scores: &Scores,
    ) -> bool {
        let layout = &self.layout;
        let starts_with_label = || match self.own_cells(row).next() {
            Some(team) if team == row.cell_in(layout.team) => {
                is_label(team) && words::is_summary_for_team(team)
            }
            first => first.is_some_and(is_label),
        };
        let is_named_one = label.role == Role::Summary
            || has_label_in(row, layout.week)
            || has_label_in(row, layout.date)
            || read.is_err() && is_label(row.cell(layout.game_columns[0]))
            || label.name.is_empty() && starts_with_label();
        // Sums of frames can look like frames, but have no marks, and no total that agrees.
        let is_whole_game = || {
            let has_marks = layout
                .game_columns
                .iter()
                .any(|&column| row.cell(column).contains(['X', 'x', '/', '-']));
            let is_confirmed = scores.doubts.is_empty() && !row.cell_in(layout.total).is_empty();
            read.is_ok() && scores.has_whole_game() && (has_marks || is_confirmed)
        };
        let lacks_its_name = label.name.is_empty() && !layout.name.is_empty();
        is_named_one && !is_whole_game()
            || scores.cards.is_empty() && self.sums_up_games(*row)
            || lacks_its_name && scores.cards.is_empty() && self.sums.are_in(*row)
    }

    /// Whether a row without balls counts several games, or a cell beside them calls it a sum.
    #[inline(always)]
    fn sums_up_games(&self, row: Row) -> bool {
        let layout = &self.layout;
        let counts_several =
            as_number(row.cell_in(layout.game_count)).is_some_and(|games| games > 1);
        let is_called_a_sum = || {
            row.cells_in(&self.label_columns)
                .any(|(_, cell)| words::is_sum(cell))
        };
        // Balls that can't be read are still balls.
        let has_balls = || {
            let mut cells = layout.game_columns.iter().map(|&column| row.cell(column));
            layout.has_a_column_for_each_ball_or_frame()
                && cells.any(|cell| cell.contains(['X', 'x', '/']))
        };
        (counts_several || is_called_a_sum()) && !has_balls()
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

/// Whether `cell` calls its row a summary.
#[inline(never)]
fn is_label(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic)
        && !cell.starts_with(['X', 'x'])
        && words::is_summary(cell)
}

#[inline(always)]
fn has_label_in(row: &Row, column: Option<usize>) -> bool {
    column.is_some_and(|column| {
        !matches!(row.bytes(column), [b'0'..=b'9', ..]) && is_label(row.cell(column))
    })
}
