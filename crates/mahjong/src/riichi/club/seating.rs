//! Who sits where, round by round.

use std::cmp::Reverse;

use scorekeep_core::text::counted;
use scorekeep_core::{Code, Error};

use super::search::Meetings;
use super::seats::{self, SeatCounts};
use super::{neighbours, planning};
use crate::riichi::table::TableRules;

/// The tables of some rounds. Players are numbered from 0, and the same input gives the same seating.
///
/// ```
/// use scorekeep_mahjong::riichi::club::Seating;
/// use scorekeep_mahjong::riichi::table::TableRules;
///
/// let seating = Seating::new(16, 5, &TableRules::TENHOU)?;
/// assert_eq!(seating.repeats(), 0);
/// assert_eq!(seating.rounds()[0].tables[0], [0, 4, 8, 12]);
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    rounds: Vec<Round>,
    repeats: usize,
}

/// One round of a [`Seating`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// Each from east to north.
    pub tables: Vec<Vec<usize>>,
    /// Those who sit out.
    pub out: Vec<usize>,
}

/// What the games so far mean for the next: who has met whom, and who has had which seats.
#[derive(Clone)]
pub struct History {
    meetings: Meetings,
    seats: Vec<SeatCounts>,
    games: Vec<usize>,
    repeats: usize,
}

impl History {
    /// `tables` are those of the games so far, with `None` for anyone who is no longer among the
    /// `players`. It fails if those can't be seated under the `rules`.
    pub fn new(
        players: usize,
        tables: impl IntoIterator<Item = Vec<Option<usize>>>,
        rules: &TableRules,
    ) -> Result<Self, Error> {
        check_players(players, rules)?;
        let mut history = Self {
            meetings: Meetings::none(players),
            seats: vec![SeatCounts::default(); players],
            games: vec![0; players],
            repeats: 0,
        };
        for table in tables {
            for (seat, player) in table.iter().enumerate() {
                if let &Some(player) = player {
                    history.seats[player][seat] += 1;
                    history.games[player] += 1;
                }
            }
            let present = Vec::from_iter(table.into_iter().flatten());
            history.repeats += history.meetings.add_table(&present);
        }
        Ok(history)
    }

    /// How many times so far two of the players have met again.
    pub fn repeats(&self) -> usize {
        self.repeats
    }

    /// Those with the most games sit out first, and of them the last in number.
    fn turns_out(&self) -> Vec<usize> {
        let mut turns = Vec::from_iter(0..self.games.len());
        turns.sort_by_key(|&player| Reverse((self.games[player], player)));
        turns
    }
}

impl Seating {
    /// The most players that it seats.
    pub const MOST_PLAYERS: usize = 1000;
    /// The most rounds that it seats at once.
    pub const MOST_ROUNDS: usize = 100;

    /// Seats a whole tournament, at tables of as many as the `rules` are for.
    ///
    /// As few pairs meet twice as it can find, each player's counts of the seats differ by one at
    /// most, and those who are over sit out in turn.
    pub fn new(players: usize, rounds: usize, rules: &TableRules) -> Result<Self, Error> {
        let history = History::new(players, [], rules)?;
        check_rounds(rounds)?;
        let seats = rules.players().into();
        let mut rounds = planning::from_the_start(players, seats, rounds);
        seats::balance(&mut tables_of(&mut rounds, seats), players, seats);
        renumber(&mut rounds, seats);
        Ok(Self::of(&rounds, seats, history.meetings))
    }

    /// Seats the rest of a tournament whose players have changed.
    pub fn going_on(history: &History, rounds: usize, rules: &TableRules) -> Result<Self, Error> {
        let (players, seats) = (history.games.len(), rules.players().into());
        if history.games.iter().all(|&games| games == 0) {
            return Self::new(players, rounds, rules);
        }
        check_rounds(rounds)?;
        let meetings = history.meetings.clone();
        let most_games = history.games.iter().max();
        let due = history
            .games
            .iter()
            .filter(|&games| Some(games) == most_games)
            .count();
        let mut rounds = planning::going_on(meetings, (&history.turns_out(), due), seats, rounds);
        let mut tables = tables_of(&mut rounds, seats);
        seats::balance(&mut tables, players, seats);
        seats::even_out(&mut tables, history.seats.clone());
        Ok(Self::of(&rounds, seats, history.meetings.clone()))
    }

    /// Seats one more round for players who are numbered from the leader down: neighbours together,
    /// without repeats where that can be done.
    pub fn by_standings(history: &History, rules: &TableRules) -> Self {
        let (turns, seats) = (history.turns_out(), usize::from(rules.players()));
        let (out, playing) = turns.split_at(turns.len() % seats);
        let mut playing = playing.to_vec();
        playing.sort_unstable();
        let mut among_them = Meetings::none(playing.len());
        for (one, other) in (0..playing.len()).flat_map(|one| (0..one).map(move |at| (one, at))) {
            if history.meetings.have_met(playing[one], playing[other]) {
                among_them.add_table(&[one, other]);
            }
        }
        let round = neighbours::round(playing.len(), seats, &among_them).into_iter();
        let round = round.map(|rank| playing[rank]).chain(out.iter().copied());
        let mut rounds = [round.collect()];
        seats::even_out(&mut tables_of(&mut rounds, seats), history.seats.clone());
        Self::of(&rounds, seats, history.meetings.clone())
    }

    fn of(rounds: &[Vec<usize>], seats: usize, mut meetings: Meetings) -> Self {
        let round = |players: &Vec<usize>| {
            let tables = players.chunks_exact(seats);
            let mut out = tables.remainder().to_vec();
            out.sort_unstable();
            let tables = tables.map(<[usize]>::to_vec).collect();
            Round { tables, out }
        };
        let rounds = Vec::from_iter(rounds.iter().map(round));
        let tables = rounds.iter().flat_map(|round| &round.tables);
        let repeats = tables.map(|table| meetings.add_table(table)).sum();
        Self { rounds, repeats }
    }

    /// In the order of play.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// How many times in these rounds two players meet who have met before.
    pub fn repeats(&self) -> usize {
        self.repeats
    }
}

fn tables_of(rounds: &mut [Vec<usize>], seats: usize) -> Vec<&mut [usize]> {
    let rounds = rounds.iter_mut();
    let tables = rounds.flat_map(|round| round.chunks_exact_mut(seats));
    tables.collect()
}

/// Deals the first round out like cards, since those who sign up together often know each other.
fn renumber(rounds: &mut [Vec<usize>], seats: usize) {
    let tables = rounds[0].len() / seats;
    let mut numbers = vec![0; rounds[0].len()];
    for (place, &player) in rounds[0].iter().enumerate() {
        numbers[player] = match place < tables * seats {
            true => place % seats * tables + place / seats,
            false => place,
        };
    }
    for player in rounds.iter_mut().flatten() {
        *player = numbers[*player];
    }
}

fn check_players(players: usize, rules: &TableRules) -> Result<(), Error> {
    let (fewest, most) = (usize::from(rules.players()), Seating::MOST_PLAYERS);
    if (fewest..=most).contains(&players) {
        return Ok(());
    }
    let players = counted(players as u64, "player");
    let message = format!("a seating is for {fewest} to {most} players, and not for {players}");
    Err(Error::new(Code::Illegal, message))
}

fn check_rounds(rounds: usize) -> Result<(), Error> {
    let most = Seating::MOST_ROUNDS;
    if (1..=most).contains(&rounds) {
        return Ok(());
    }
    let message = format!("a seating has 1 to {most} rounds, and not {rounds}");
    Err(Error::new(Code::Illegal, message))
}
