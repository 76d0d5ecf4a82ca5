//! Gathers games from rows that each hold one player, in whatever order those come.

use foldhash::HashMap;
use scorekeep_core::{Code, Error, Name};

use super::intake::{Intake, WrittenGame, WrittenSeat};
use crate::finding::{Flow, Listener, Stop};
use crate::{Fault, Finding};

const MOST_SEATS: usize = 4;

/// The games that still lack players.
pub struct SeatRows {
    /// Whether each game has a key of its own. If not, one ends when it has its players.
    are_keyed: bool,
    /// The last row's game. Its key is a hash of its date, round and table.
    current: Option<(u64, OpenGame)>,
    waiting: HashMap<u64, OpenGame>,
}

#[derive(Default)]
pub struct OpenGame {
    game: WrittenGame,
    /// What each player's `Seat` says.
    seats: Vec<Option<usize>>,
    /// The first row that has a name but no score.
    blank: Option<Fault>,
    /// The players of such rows, as far as a table has room.
    scoreless: Vec<Name>,
    /// How many of its rows have been refused.
    refused: usize,
}

impl SeatRows {
    pub fn new(are_keyed: bool) -> Self {
        Self {
            are_keyed,
            current: None,
            waiting: HashMap::default(),
        }
    }

    /// Whether the last row's game has some of its players, but not all.
    pub fn is_within_game(&self, intake: &Intake) -> bool {
        let rows = self.current.as_ref().map_or(0, |(_, open)| open.rows());
        (1..intake.club.rules.players().into()).contains(&rows)
    }

    /// The game with this `key`, which `start` gives if it is new. Any that is whole by now is counted.
    pub fn game(
        &mut self,
        key: u64,
        start: impl FnOnce() -> WrittenGame,
        intake: &mut Intake,
        listener: &mut Listener,
    ) -> Result<&mut OpenGame, Stop> {
        let is_whole = |open: &OpenGame| open.rows() >= intake.club.rules.players().into();
        let is_over =
            |(last, open): &mut (u64, OpenGame)| *last != key || !self.are_keyed && is_whole(open);
        match self.current.take_if(is_over) {
            Some((_, open)) if is_whole(&open) => open.close(intake, listener)?,
            Some((last, open)) if open.rows() > 0 => drop(self.waiting.insert(last, open)),
            Some((_, open)) => open.close(intake, listener)?,
            None => {}
        }
        let opened = || {
            let started = || OpenGame {
                game: start(),
                ..OpenGame::default()
            };
            (key, self.waiting.remove(&key).unwrap_or_else(started))
        };
        Ok(&mut self.current.get_or_insert_with(opened).1)
    }

    /// Counts the last game if it is whole, so that its key may be used again.
    pub fn pause(&mut self, intake: &mut Intake, listener: &mut Listener) -> Flow {
        let is_whole =
            |(_, open): &mut (u64, OpenGame)| open.rows() >= intake.club.rules.players().into();
        let whole = self.current.take_if(is_whole);
        whole.map_or(Ok(()), |(_, open)| open.close(intake, listener))
    }

    /// Counts the last game, and refuses those that never got all their players.
    pub fn close(&mut self, intake: &mut Intake, listener: &mut Listener) -> Flow {
        let open = self.waiting.drain().chain(self.current.take());
        let mut open = Vec::from_iter(open.map(|(_, open)| open));
        open.sort_by_key(|open| open.game.seats.first().map(|seat| seat.row));
        let mut open = open.into_iter();
        open.try_for_each(|open| open.close(intake, listener))
    }
}

impl OpenGame {
    fn rows(&self) -> usize {
        self.game.seats.len() + self.refused
    }

    pub fn add(&mut self, player: WrittenSeat, seat: Option<usize>) {
        self.game.seats.push(player);
        self.seats.push(seat);
    }

    /// A player without a score sat out, unless the game turns out to lack one.
    pub fn add_blank(&mut self, player: &Name, fault: impl FnOnce() -> Fault) {
        if self.scoreless.len() < MOST_SEATS {
            self.scoreless.push(player.clone());
        }
        self.blank.get_or_insert_with(fault);
    }

    /// One fault is enough for a game.
    pub fn add_refused(&mut self) {
        self.refused += 1;
    }

    fn close(mut self, intake: &mut Intake, listener: &mut Listener) -> Flow {
        if self.refused > 0 {
            return Ok(());
        }
        if self.rows() == 0 {
            let is_whole_table = self.scoreless.len() >= intake.club.rules.players().into();
            if let Some(blank) = self.blank.filter(|_| is_whole_table) {
                intake
                    .club
                    .unplayed
                    .add(self.game, blank.row, self.scoreless);
            }
            return Ok(());
        }
        let lacks_a_score = self.rows() < intake.club.rules.players().into();
        let blank = self.blank.take().filter(|_| lacks_a_score);
        match blank.map_or_else(|| self.order_by_seat(), Err) {
            Ok(()) => intake.take(&self.game, listener),
            Err(fault) => listener.tell(Finding::Fault(fault)),
        }
    }

    fn order_by_seat(&mut self) -> Result<(), Fault> {
        self.game.lacks_seats = self.seats.iter().all(Option::is_none);
        if self.game.lacks_seats || self.seats.len() > MOST_SEATS {
            return Ok(());
        }
        for (at, (seat, player)) in self.seats.iter().zip(&self.game.seats).enumerate() {
            let name = || player.player.name.quoted();
            let message = match seat {
                None => format!("{} has no seat, though others in the game have", name()),
                _ if self.seats[..at].contains(seat) => {
                    format!("{} has another player's seat", name())
                }
                _ => continue,
            };
            let error = Error::new(Code::Illegal, message)
                .with_help("give each player a seat of their own");
            return Err(Fault::in_row(player.row, error));
        }
        let mut seated = Vec::from_iter(self.seats.iter().zip(self.game.seats.drain(..)));
        seated.sort_by_key(|&(&seat, _)| seat);
        self.game
            .seats
            .extend(seated.into_iter().map(|(_, player)| player));
        Ok(())
    }
}
