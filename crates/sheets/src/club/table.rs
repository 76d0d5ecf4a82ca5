//! The rows under one header.

use std::ops::Range;
use std::rc::Rc;

use foldhash::HashSet;
use scorekeep_core::{Code, Error};

use super::figures::Figure;
use super::header::{Games, Layout, SeatColumns};
use super::intake::{Intake, WrittenSeat};
use super::keys::Keys;
use super::seat_cells::{self, no_score, player, stray_penalty, written_seat};
use super::seat_rows::SeatRows;
use super::words::{is_summary_label, names_penalties, sat_out};
use crate::cells::{CellError, Row, refuse_error_values};
use crate::columns::words::{Role, is_sum};
use crate::finding::{Flow, Listener, Stop};
use crate::names::Label;
use crate::{Fault, Finding, Reason};

pub struct Table {
    columns: Range<usize>,
    keys: Keys,
    games: Games,
    score_columns: Vec<usize>,
    /// The players over the score columns, where each has one.
    pub players: Vec<Rc<Label>>,
    /// Of all the rows, and of those since the last summary.
    sums: [ColumnSums; 2],
    seat_rows: SeatRows,
}

/// The sum of each player's column, which shows a row of totals whatever its label.
struct ColumnSums {
    rows: u64,
    written: Vec<i64>,
}

impl ColumnSums {
    fn new(players: usize) -> Self {
        Self {
            rows: 0,
            written: vec![0; players],
        }
    }
}

/// Why a row gave no game, if it gave none.
type Verdict = Result<Option<Reason>, Stop>;

impl Table {
    pub fn under(header: Row, layout: Layout, intake: &mut Intake) -> Result<Self, Fault> {
        let players = match &layout.games {
            Games::ColumnForEachPlayer(columns) => players_in(header, columns, intake)?,
            _ => Vec::new(),
        };
        let keys = Keys::new(layout.keys);
        Ok(Self {
            columns: layout.columns,
            seat_rows: SeatRows::new(keys.tell_games_apart()),
            sums: [players.len(); 2].map(ColumnSums::new),
            score_columns: layout.games.score_columns(),
            games: layout.games,
            keys,
            players,
        })
    }

    pub fn has_keys(&self) -> bool {
        self.keys.columns().next().is_some()
    }

    /// Whether its header can't be a mere row of words.
    pub fn is_sure(&self) -> bool {
        self.has_keys() || self.players.is_empty()
    }

    /// Whether no row has been read into its players' columns.
    pub fn is_unread(&self) -> bool {
        self.sums[0].rows == 0
    }

    /// Whether `row` has a score, or what is meant for one. A header or a title has not.
    pub fn has_scores_in(&self, row: Row) -> bool {
        let mut cells = self.score_columns.iter().map(|&column| row.cell(column));
        cells.clone().any(|cell| Figure::of(cell).is_some())
            || self.keys.are_numbered_in(row) && !cells.all(sat_out)
            || refuse_error_values(row, self.score_columns.iter().copied()).is_err()
    }

    pub fn take(&mut self, row: Row, intake: &mut Intake, listener: &mut Listener) -> Verdict {
        if !self.has_scores_in(row) {
            return self.take_scoreless(row, intake, listener).map(Some);
        }
        if self.is_summary(row, intake) {
            self.sums[1] = ColumnSums::new(self.players.len());
            return Ok(Some(Reason::Summary));
        }
        if let Some(column) = self
            .keys
            .columns()
            .find(|&column| names_penalties(row.cell(column)))
        {
            let message = "a row of penalties is in no game".into();
            let help = "use a layout that has a `Penalty` column beside each score";
            let error = CellError::new(column, Code::Illegal, message, help);
            return listener
                .tell(Finding::Fault(row.locate(error)))
                .map(|()| None);
        }
        self.keys.follow(row);
        let checked = refuse_error_values(row, self.keys.columns());
        let seats = match &self.games {
            Games::RowForEachPlayer(columns, seat) => {
                let read = checked.and_then(|()| {
                    let seat = seat.map_or(Ok(None), |column| seat_cells::seat(row, column))?;
                    Ok((written_seat(row, columns, &mut intake.names)?, seat))
                });
                return self.add_player(row, read, intake, listener).map(|()| None);
            }
            Games::RowForEachGame(seats) => seats_in_row(row, seats, intake),
            Games::ColumnForEachPlayer(_) => {
                self.seats_in_columns(row, intake.club.rules.players().into())
            }
        };
        match checked.and(seats) {
            Ok(seats) => self.add_game(seats, intake, listener)?,
            Err(error) => listener.tell(Finding::Fault(row.locate(error)))?,
        }
        Ok(None)
    }

    /// A game that is still to be played, a player who sat out, or words.
    fn take_scoreless(
        &mut self,
        row: Row,
        intake: &mut Intake,
        listener: &mut Listener,
    ) -> Result<Reason, Stop> {
        let own = row
            .filled()
            .filter(|(column, _)| self.columns.contains(column));
        let (is_alone, is_numbered) = (own.clone().count() == 1, self.keys.are_numbered_in(row));
        if !own
            .clone()
            .any(|(_, cell)| cell.contains(char::is_alphanumeric))
        {
            return Ok(Reason::Empty);
        }
        if is_alone && !is_numbered && !self.seat_rows.is_within_game(intake) {
            self.seat_rows.pause(intake, listener)?;
            return Ok(Reason::Title);
        }
        if !is_alone || is_numbered {
            self.keys.follow(row);
        }
        if let Games::RowForEachPlayer(columns, _) = &self.games {
            let player = player(row, &columns.name, &mut intake.names);
            if let Some(error) = stray_penalty(row, columns) {
                listener.tell(Finding::Fault(row.locate(error)))?;
            } else if !player.name.is_empty() {
                let (key, occasion) = (self.keys.of_game(), intake.occasion);
                let start = || self.keys.start_game(occasion);
                let game = self.seat_rows.game(key, start, intake, listener)?;
                game.add_blank(&player.name, || {
                    row.locate(no_score(row, columns.score, &player))
                });
            }
        }
        if let Games::RowForEachGame(seats) = &self.games {
            let players = seats
                .iter()
                .map(|seat| player(row, &seat.name, &mut intake.names).name.clone());
            let players = Vec::from_iter(players.filter(|name| !name.is_empty()));
            if is_numbered && players.len() == usize::from(intake.club.rules.players()) {
                intake.club.unplayed.add(
                    self.keys.start_game(intake.occasion),
                    row.number,
                    players,
                );
            }
        }
        Ok(Reason::NoGame)
    }

    fn is_summary(&self, row: Row, intake: &mut Intake) -> bool {
        if self.keys.name_a_summary(row) {
            return true;
        }
        let stands_apart = self.keys.are_empty_in(row) && !self.seat_rows.is_within_game(intake);
        let mut is_nobody = |seat: &SeatColumns| {
            let label = player(row, &seat.name, &mut intake.names);
            label.name.is_empty() || label.role == Role::Summary
        };
        match &self.games {
            Games::RowForEachPlayer(seat, _) => {
                let name = row.cell(seat.name[0]);
                is_sum(name)
                    || stands_apart
                        && (is_nobody(seat) || self.has_keys() && is_summary_label(name))
                    || name.is_empty() && self.is_checksum(row.cell(seat.score), intake)
            }
            Games::RowForEachGame(seats) => stands_apart && seats.iter().all(is_nobody),
            Games::ColumnForEachPlayer(_) => self.is_row_of_totals(row, stands_apart),
        }
    }

    /// Whether `cell` is what the scores of the game above it add up to.
    fn is_checksum(&self, cell: &str, intake: &Intake) -> bool {
        let is_total =
            |figure: Figure| figure.is_zero() || figure.may_be(intake.club.rules.total());
        !self.seat_rows.is_within_game(intake) && Figure::of(cell).is_some_and(is_total)
    }

    fn is_row_of_totals(&self, row: Row, stands_apart: bool) -> bool {
        let mut labels = (self.columns.start..self.score_columns[0]).map(|column| row.cell(column));
        let written = |&column: &usize| Figure::of(row.cell(column)).map_or(0, Figure::as_written);
        // Unless it alone lacks keys, the totals of one game could as well be a second game.
        let fewest_rows = if stands_apart && self.has_keys() {
            1
        } else {
            2
        };
        let is_written = |sums: &ColumnSums| {
            let figures = self.score_columns.iter().map(written);
            sums.rows >= fewest_rows && figures.eq(sums.written.iter().copied())
        };
        stands_apart && labels.any(is_summary_label)
            || !self.keys.are_numbered_in(row) && self.sums.iter().any(is_written)
    }

    /// Words beside a whole game are remarks, as under a header that was taken for a name.
    fn seats_in_columns(&mut self, row: Row, wanted: usize) -> Result<Vec<WrittenSeat>, CellError> {
        self.sums.iter_mut().for_each(|sums| sums.rows += 1);
        refuse_error_values(row, self.score_columns.iter().copied())?;
        let (mut seats, mut words) = (Vec::new(), None);
        for (at, (column, cell)) in row.cells_in(&self.score_columns).enumerate() {
            if sat_out(cell) {
                continue;
            }
            let player = self.players[at].clone();
            let score = match seat_cells::score(row, column, &player) {
                Err(error) if !cell.starts_with(char::is_numeric) => {
                    words.get_or_insert(error);
                    continue;
                }
                score => score?,
            };
            for sums in &mut self.sums {
                sums.written[at] = sums.written[at].wrapping_add(score.as_written());
            }
            seats.push(WrittenSeat {
                player,
                score,
                penalty: 0,
                row: row.number,
            });
        }
        match words {
            Some(error) if seats.len() != wanted => Err(error),
            _ => Ok(seats),
        }
    }

    fn add_player(
        &mut self,
        row: Row,
        read: Result<(WrittenSeat, Option<usize>), CellError>,
        intake: &mut Intake,
        listener: &mut Listener,
    ) -> Flow {
        let (key, occasion) = (self.keys.of_game(), intake.occasion);
        let start = || self.keys.start_game(occasion);
        let game = self.seat_rows.game(key, start, intake, listener)?;
        match read {
            Ok((player, seat)) => game.add(player, seat),
            Err(error) => {
                game.add_refused();
                listener.tell(Finding::Fault(row.locate(error)))?;
            }
        }
        Ok(())
    }

    fn add_game(
        &self,
        mut seats: Vec<WrittenSeat>,
        intake: &mut Intake,
        listener: &mut Listener,
    ) -> Flow {
        let wanted = usize::from(intake.club.rules.players());
        let scored = seats.iter().filter(|seat| !seat.score.is_zero());
        if !self.players.is_empty() && seats.len() > wanted && scored.count() == wanted {
            seats.retain(|seat| !seat.score.is_zero());
            let error = Error::new(
                Code::Syntax,
                "those with a score of 0 are taken to have sat out",
            );
            intake.doubt_once(seats[0].row, error, listener)?;
        }
        let mut game = self.keys.start_game(intake.occasion);
        (game.seats, game.lacks_seats) = (seats, !self.players.is_empty());
        intake.take(&game, listener)
    }

    pub fn close(&mut self, intake: &mut Intake, listener: &mut Listener) -> Flow {
        self.seat_rows.close(intake, listener)
    }
}

fn players_in(
    header: Row,
    columns: &[usize],
    intake: &mut Intake,
) -> Result<Vec<Rc<Label>>, Fault> {
    let mut ids = HashSet::default();
    let named = |&column: &usize| {
        let player = player(header, &[column], &mut intake.names);
        if ids.insert(player.id) {
            return Ok(player);
        }
        let message = format!("{} has two columns", player.name.quoted());
        let help = "join them, or add an initial if they are two players";
        Err(header.locate(CellError::new(column, Code::Illegal, message, help)))
    };
    columns.iter().map(named).collect()
}

/// A seat that has neither a name nor a score is empty, as north is in a game of three.
fn seats_in_row(
    row: Row,
    seats: &[SeatColumns],
    intake: &mut Intake,
) -> Result<Vec<WrittenSeat>, CellError> {
    let is_empty = |seat: &&SeatColumns| {
        let name = row.cell(seat.name[0]);
        !name.contains(char::is_alphanumeric) && matches!(row.cell(seat.score), "" | "-")
    };
    let taken = seats.iter().filter(|seat| !is_empty(seat));
    taken
        .map(|seat| written_seat(row, seat, &mut intake.names))
        .collect()
}
