//! Tells a header from a title, a table's row and a game that has no header.

use scorekeep_core::Hint;
use scorekeep_core::text::Piece;

use super::Tables;
use super::below::Below;
use super::bowlers::Who;
use super::context::Verdict;
use super::game_table::GameTable;
use crate::cells::Row;
use crate::columns::header;
use crate::columns::words::Role;
use crate::finding::{Flow, Listener, Stop};
use crate::games::{headerless, marks};
use crate::{Finding, Reason};

impl Tables<'_> {
    #[inline(always)]
    pub(super) fn read(&mut self, row: &Row, listener: &mut Listener) -> Result<Verdict, Stop> {
        if row.is_empty() {
            return Ok(Verdict::Skipped(Reason::Empty));
        }
        if self.titles.last().number + 1 == row.number
            && let Some(verdict) = self.read_lower_header(*row, listener)?
        {
            return Ok(verdict);
        }
        // Most rows are like the one above, and are tried as a header only if they read oddly.
        if self.below.tables.iter().any(GameTable::has_rows) {
            return self.read_in_tables(row, listener);
        }
        self.read_outside_tables(*row, listener)
    }

    /// Starts the tables under `row`, if it makes a header together with the row above.
    #[cold]
    fn read_lower_header(
        &mut self,
        row: Row,
        listener: &mut Listener,
    ) -> Result<Option<Verdict>, Stop> {
        match header::joined(self.titles.last(), row) {
            Some(joined) if !self.are_columns_given => self.read_header(joined.row(), listener),
            _ => Ok(None),
        }
    }

    /// Reads a row while no table has had one.
    #[inline(never)]
    fn read_outside_tables(&mut self, row: Row, listener: &mut Listener) -> Result<Verdict, Stop> {
        if self.is_among_games && !self.below.has_games() && self.below.skipped_as.is_none() {
            return self.read_without_header(row, listener);
        }
        match (self.read_header(row, listener)?, self.below.skipped_as) {
            (Some(verdict), _) => Ok(verdict),
            _ if self.below.has_games() => self.read_first_in_tables(row, listener),
            (None, Some(Reason::Summary)) if row.filled().count() == 1 => Ok(self.read_title(row)),
            (None, Some(reason)) => Ok(Verdict::Skipped(reason)),
            (None, None) => self.read_without_header(row, listener),
        }
    }

    fn read_first_in_tables(&mut self, row: Row, listener: &mut Listener) -> Result<Verdict, Stop> {
        let layout = &self.below.tables[0].layout;
        // A title such as `Game 1` passes for a header, until a row brings its own name and game.
        let is_much_wider = self
            .below
            .width
            .is_some_and(|width| row.bounds.len() > width + 1);
        let may_be_under_title = !self.are_columns_given
            && layout.meanings.len() == 1
            && (layout.game_columns == [0] || is_much_wider);
        if may_be_under_title
            && headerless::read(row, false, &mut self.context.scores)
                .is_some_and(|found| !found.name.is_empty())
        {
            self.below = Below::default();
            return self.read_without_header(row, listener);
        }
        // With the columns given, the file's own header is still there, whatever it says.
        let may_be_header = may_be_under_title || self.are_columns_given;
        let is_prose =
            |&column: &usize| marks::is_prose(row.cell(column), self.context.scores.rules);
        match may_be_header && layout.game_columns.iter().all(is_prose) {
            true => Ok(self.read_title(row)),
            false => self.read_in_tables(&row, listener),
        }
    }

    #[inline(never)]
    fn read_in_tables(&mut self, row: &Row, listener: &mut Listener) -> Result<Verdict, Stop> {
        let mut verdict = Verdict::Skipped(Reason::Empty);
        for at in 0..self.below.tables.len() {
            let (table, context) = (&mut self.below.tables[at], &mut self.context);
            let could_be_header = table.could_be_header(*row);
            if !could_be_header && let Some(running) = table.running_totals(row) {
                table.check_running_totals(*row, &running, context, listener)?;
                verdict = verdict.or(Verdict::Skipped(Reason::RunningTotals));
                continue;
            }
            table.settle(None, context, listener)?;
            let reading = table.read(row, None, context);
            let is_odd = could_be_header
                || reading.scores.is_err()
                || context.scores.scores.is_empty()
                || reading.label.role == Role::Heading;
            if at == 0
                && is_odd
                && let Some(verdict) = self.read_header(*row, listener)?
            {
                return Ok(verdict);
            }
            let table = &mut self.below.tables[at];
            verdict = verdict.or(table.take(row, reading, &mut self.context, listener)?);
        }
        self.note_cell_beyond_header(*row, listener)?;
        Ok(verdict)
    }

    #[inline(always)]
    fn note_cell_beyond_header(&self, row: Row, listener: &mut Listener) -> Flow {
        let beyond = self.below.width.unwrap_or(usize::MAX)..row.bounds.len();
        let mut cells = beyond.map(|column| row.cell(column));
        let Some(cell) = cells.find(|cell| !cell.is_empty()) else {
            return Ok(());
        };
        let cell = Piece::new(cell).quoted();
        let message = format!("{cell} lies beyond the header's last column, and is not read");
        listener.note(Some(row.number), message, None)
    }

    /// Starts the tables under `row`, if it is a header.
    #[cold]
    fn read_header(&mut self, row: Row, listener: &mut Listener) -> Result<Option<Verdict>, Stop> {
        let parts = header::parts(row, self.may_be_bare_header(row));
        let Some(parts) = parts.filter(|_| !self.is_lone_title(row)) else {
            return Ok(None);
        };
        if !self.are_columns_given {
            self.settle(listener)?;
            let (below, faults) = Below::header(row, parts, self.context.is_for_league);
            (self.below, self.is_among_games) = (below, false);
            self.skip_summaries(row, listener)?;
            self.titles.keep_if_widest(row);
            for fault in faults {
                self.has_games = true;
                listener.tell(Finding::Fault(fault))?;
            }
        }
        Ok(Some(Verdict::Skipped(Reason::Header)))
    }

    /// Leaves out each table under this `header` whose title makes it a summary.
    fn skip_summaries(&mut self, header: Row, listener: &mut Listener) -> Flow {
        for table in std::mem::take(&mut self.below.tables) {
            let Some(title) = self.titles.summary_over(&table) else {
                self.below.tables.push(table);
                continue;
            };
            self.below.skipped_as = Some(Reason::Summary);
            let title = Piece::new(title).quoted();
            let message =
                format!("the table under {title} is taken for a summary, and is not read");
            listener.note(Some(header.number), message, Some(Hint::SheetColumns))?;
        }
        Ok(())
    }

    /// Whether `1,2,…,10` would be a header here, and not a game. Under a header, it is another only
    /// after the very word that the last one had.
    fn may_be_bare_header(&self, row: Row) -> bool {
        !self.below.has_games() && !self.is_among_games
            || self.below.width == Some(1)
            || self.are_columns_given && !self.has_games
            || row.cell(0) == self.titles.last().cell(0)
    }

    /// A lone heading is a title if it names a week, or stands in a table of several columns.
    fn is_lone_title(&self, row: Row) -> bool {
        let is_in_wider_table = self.below.has_games() && self.below.width != Some(1);
        row.filled().count() == 1
            && (is_in_wider_table || row.cells().any(|cell| header::week_in(cell).is_some()))
    }

    #[inline]
    fn read_without_header(&mut self, row: Row, listener: &mut Listener) -> Result<Verdict, Stop> {
        self.context.scores.clear();
        let found = headerless::read(row, self.is_among_games, &mut self.context.scores);
        let found = found.map(|found| (self.context.names.get(&found.name), found));
        let is_odd = found
            .as_ref()
            .is_none_or(|(label, found)| found.read.is_err() || label.role == Role::Heading);
        if self.is_among_games
            && is_odd
            && let Some(verdict) = self.read_header(row, listener)?
        {
            return Ok(verdict);
        }
        let Some((label, found)) = found else {
            return Ok(self.read_title(row));
        };
        if !self.context.scores.has_whole_game() {
            if label.role == Role::Summary {
                return Ok(Verdict::Skipped(Reason::Summary));
            }
            if !self.is_among_games && self.titles.may_head(row) {
                return Ok(self.read_title(row));
            }
        }
        if !self.is_among_games {
            listener.tell(Finding::Table(crate::TableLayout {
                row: row.number,
                layout: "a name and a game, without a header",
                columns: Vec::new(),
            }))?;
        }
        self.night
            .follow_date(found.date, false, &self.context.titled);
        match found.read {
            Ok(()) => self
                .context
                .answer(&row, &Who::named(label), &self.night, None, listener),
            Err(error) => self.context.refuse(row, error, listener),
        }
    }

    fn read_title(&mut self, row: Row) -> Verdict {
        self.titles.keep_if_widest(row);
        let title = Vec::from_iter(row.filled().map(|(_, cell)| cell)).join(" ");
        match self.context.titled.follow(&title) || !self.has_games {
            true => Verdict::Skipped(Reason::Title),
            false => Verdict::Skipped(Reason::NoGame),
        }
    }
}
