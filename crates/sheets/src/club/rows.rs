//! From a sheet's rows to its tables of games.

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

use super::figures::Figure;
use super::header::{self, Games, Header, Layout};
use super::intake::Intake;
use super::seat_cells::player;
use super::table::Table;
use super::words::{is_summary_label, is_weighty, sat_out};
use crate::cells::{Progress, Row, letters};
use crate::columns::words::digest_in;
use crate::finding::{Flow, Listener, Stop, some_of};
use crate::tables::skipped::Skipped;
use crate::walk::{Rows, Sheets};
use crate::{Fault, Finding, Reason};

struct ClubRows<'a> {
    intake: &'a mut Intake,
    /// Those under the last header, side by side.
    tables: Vec<Table>,
    /// The last header was of standings or the like.
    is_among_others: bool,
    /// The last title was such as `Standings`.
    is_under_digest: bool,
    /// Whether any row was taken for a game, or refused.
    has_games: bool,
    /// Whether a table has rows that wait for their scores.
    has_games_to_come: bool,
    games_before: u64,
    skipped: Skipped,
    /// The first row with figures that stands under no header.
    stray: Option<u64>,
}

impl Sheets for Intake {
    fn start(&mut self, name: Option<&str>) -> impl Rows {
        self.origin.sheet = name.map(String::from);
        self.occasion += 1;
        ClubRows {
            games_before: self.club.season.count_of_games(),
            intake: self,
            tables: Vec::new(),
            is_among_others: false,
            is_under_digest: false,
            has_games: false,
            has_games_to_come: false,
            skipped: Skipped::default(),
            stray: None,
        }
    }
}

impl Rows for ClubRows<'_> {
    fn progress(&self) -> Progress {
        Progress {
            has_header: self.has_games || self.tables.iter().any(Table::is_sure),
            has_games: self.has_games,
        }
    }

    fn take(&mut self, row: Row, listener: &mut Listener) -> Flow {
        let has_scores = self.tables.iter().any(|table| table.has_scores_in(row));
        let header = (!has_scores).then(|| header::of(row)).flatten();
        let reason = match header.filter(|header| self.is_believable(header, row)) {
            Some(header) => Some(self.start_tables(header, row, listener)?),
            None if self.tables.is_empty() => Some(self.pass_over(row)),
            None => self.give_to_tables(row, listener)?,
        };
        match reason {
            None => self.has_games = true,
            Some(Reason::Empty) => {}
            Some(reason) => self.skip(row, reason),
        }
        Ok(())
    }

    fn refuse(&mut self, fault: Fault, listener: &mut Listener) -> Flow {
        self.has_games = true;
        listener.tell(Finding::Fault(fault))
    }

    fn finish(mut self, listener: &mut Listener) -> Result<Result<u64, Fault>, Stop> {
        self.close_tables(listener)?;
        if !self.has_games && !self.has_games_to_come {
            return Ok(Err(Fault::in_row(self.stray.unwrap_or(1), no_games())));
        }
        self.intake.check_rounds(listener)?;
        if let Some(row) = self.stray {
            let error = Error::new(
                Code::Syntax,
                "figures that stand above the first header are not read",
            );
            self.intake.doubt(row, error, listener)?;
        }
        if let Some(account) = self.skipped.account() {
            listener.note(None, account, None)?;
        }
        Ok(Ok(
            self.intake.club.season.count_of_games() - self.games_before
        ))
    }
}

impl ClubRows<'_> {
    /// A header of names alone could be any row of words, so it can't displace just any table.
    fn is_believable(&mut self, header: &Header, row: Row) -> bool {
        let Header::OfGames(layouts) = header else {
            return true;
        };
        let (Games::ColumnForEachPlayer(columns), Some(table)) =
            (&layouts[0].games, self.tables.first())
        else {
            return true;
        };
        if !layouts[0].keys.is_empty() {
            return !columns.iter().all(|&column| sat_out(row.cell(column)));
        }
        let is_known = |&column: &usize| {
            let named = player(row, &[column], &mut self.intake.names);
            table.players.iter().any(|known| known.id == named.id)
        };
        !table.is_sure() && table.is_unread() || !table.has_keys() && columns.iter().any(is_known)
    }

    fn start_tables(
        &mut self,
        header: Header,
        row: Row,
        listener: &mut Listener,
    ) -> Result<Reason, Stop> {
        self.close_tables(listener)?;
        self.tables.clear();
        let is_digest = std::mem::take(&mut self.is_under_digest);
        let layouts = match header {
            Header::OfGames(layouts) if !is_digest || !layouts[0].keys.is_empty() => layouts,
            _ => Vec::new(),
        };
        self.is_among_others = layouts.is_empty();
        for layout in layouts {
            self.tell_of_unread(row, &layout, listener)?;
            match Table::under(row, layout, self.intake) {
                Ok(table) => self.tables.push(table),
                Err(fault) => self.refuse(fault, listener)?,
            }
        }
        Ok(Reason::Header)
    }

    fn tell_of_unread(&mut self, row: Row, layout: &Layout, listener: &mut Listener) -> Flow {
        let named = |&column: &usize| {
            format!(
                "{} ({})",
                letters(column),
                Piece::new(row.cell(column)).quoted()
            )
        };
        let is_weighty = |&column: &usize| is_weighty(row.cell(column));
        let (weighty, others): (Vec<_>, Vec<_>) =
            layout.unread.iter().partition(|column| is_weighty(column));
        for column in &weighty {
            let error = Error::new(
                Code::Syntax,
                format!("column {} is not read", named(column)),
            )
            .with_help("what comes off a result goes under `Penalty`, beside that player's score");
            self.intake.doubt_once(row.number, error, listener)?;
        }
        if others.is_empty() {
            return Ok(());
        }
        let message = format!(
            "these columns are not read: {}",
            some_of(others.iter().map(named))
        );
        self.intake.note_once(row.number, message, listener)
    }

    /// A row that is in no table of games.
    fn pass_over(&mut self, row: Row) -> Reason {
        let figures = row.cells().filter(|cell| Figure::of(cell).is_some());
        match (row.filled().count(), self.is_among_others) {
            (0, _) => Reason::Empty,
            (2.., true) => Reason::Standings,
            _ if figures.count() > 2 && !row.cells().any(is_summary_label) => {
                self.stray.get_or_insert(row.number);
                Reason::NoGame
            }
            _ => Reason::Title,
        }
    }

    fn give_to_tables(
        &mut self,
        row: Row,
        listener: &mut Listener,
    ) -> Result<Option<Reason>, Stop> {
        // Of the tables side by side, the one that makes most of the row speaks for it.
        let mut verdict = Some(Reason::Empty);
        for table in &mut self.tables {
            let own = table.take(row, self.intake, listener)?;
            verdict = verdict.zip(own).map(|(one, other)| one.max(other));
        }
        self.has_games_to_come |=
            verdict == Some(Reason::NoGame) && self.tables.iter().any(Table::is_sure);
        Ok(verdict)
    }

    fn skip(&mut self, row: Row, reason: Reason) {
        self.skipped.add(row.number..=row.number, reason);
        if reason == Reason::Title {
            self.intake.occasion += 1;
            self.is_under_digest = row.filled().any(|(_, title)| digest_in(title).is_some());
        }
    }

    fn close_tables(&mut self, listener: &mut Listener) -> Flow {
        let mut tables = self.tables.iter_mut();
        tables.try_for_each(|table| table.close(self.intake, listener))
    }
}

fn no_games() -> Error {
    Error::new(Code::Syntax, "no games were found").with_help(
        "start with a header such as Round,Table,Player,Score, or East,Score,South,Score,…, or Game and the \
         players' names. A table's sheet starts with `players`",
    )
}
