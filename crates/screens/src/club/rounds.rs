//! Seats a club's rounds, and seats them anew when its players change.

use scorekeep_core::{Code, Error, Name};
use scorekeep_mahjong::riichi::club::{self, Entrant, History, Seating, Tournament};

use super::edit::{ClubTableAt, Outcome};
use super::stored::{Club, Round, Seated, Table, gone};
use super::tally::Tally;

/// Each change works them all out again.
const MOST_GAMES: usize = 5000;

impl Club {
    fn still_playing(&self) -> Vec<usize> {
        let players = 0..self.players.len();
        players
            .filter(|&player| !self.players[player].has_left)
            .collect()
    }

    /// What all the rounds mean for these `players`, who are numbered as they are listed.
    pub(super) fn history(&self, players: &[usize]) -> Result<History, Error> {
        let numbered = |table: &Table| {
            table
                .players()
                .map(|player| players.binary_search(&player).ok())
                .collect()
        };
        History::new(players.len(), self.tables().map(numbered), &self.rules()?)
    }

    pub(super) fn add_rounds(&mut self, count: usize) -> Result<(), Error> {
        let players = self.still_playing();
        let history = self.history(&players)?;
        self.check_room(
            count.saturating_mul(players.len() / usize::from(self.rules()?.players())),
        )?;
        let seating = Seating::going_on(&history, count, &self.rules()?)?;
        let rounds = seating.rounds().iter();
        self.rounds
            .extend(rounds.map(|round| stored(round, &players, Seated::InAdvance)));
        Ok(())
    }

    pub(super) fn add_round_by_standings(&mut self) -> Result<(), Error> {
        let entrant = |&player: &usize| Entrant::Name(self.name_of(player).into());
        let playing = self.still_playing();
        let entrants = Vec::from_iter(playing.iter().map(entrant));
        let next = Tournament::after(
            &Tally::of(self)?.season,
            Some(entrants.clone()),
            &self.rules()?,
        )?;
        let index = |ranked| entrants.iter().position(|entrant| entrant == ranked);
        let players = Vec::from_iter(next.players.iter().filter_map(index).map(|at| playing[at]));
        self.check_room(next.rounds[0].tables.len())?;
        self.rounds
            .push(stored(&next.rounds[0], &players, Seated::ByStandings));
        Ok(())
    }

    pub(super) fn check_all_counted(&self) -> Result<(), Error> {
        let tally = Tally::of(self)?;
        let Some((round, table, _)) = tally.each().find(|(.., game)| !matches!(game, Ok(Some(_))))
        else {
            return Ok(());
        };
        let message = format!(
            "round {}, table {} is not in the standings yet",
            round + 1,
            table + 1
        );
        Err(Error::new(Code::Unfinished, message).with_help("enter its scores first"))
    }

    pub(super) fn check_unplayed(&self, from: usize) -> Result<(), Error> {
        match self.first_unplayed() {
            first if from < first => Err(Error::new(
                Code::Illegal,
                format!("round {first} has scores already"),
            )),
            _ => Ok(()),
        }
    }

    fn check_room(&self, games: usize) -> Result<(), Error> {
        match self.tables().count().saturating_add(games) <= MOST_GAMES {
            true => Ok(()),
            false => Err(Error::new(
                Code::Illegal,
                format!("a club may have {MOST_GAMES} games at most"),
            )
            .with_help("start another for the new season")),
        }
    }

    /// Seats the rounds `from` this one on for those who now play, each in the way that it was seated.
    pub(super) fn seat_anew(&mut self, from: usize, outcome: &mut Outcome) -> Result<(), Error> {
        self.check_unplayed(from)?;
        let seats = usize::from(self.rules()?.players());
        let old = self.rounds.split_off(from.min(self.rounds.len()));
        for alike in old.chunk_by(|one, next| one.seated == next.seated) {
            match alike[0].seated {
                Seated::InAdvance => self.add_rounds(alike.len())?,
                Seated::ByStandings => alike
                    .iter()
                    .try_for_each(|_| self.add_round_by_standings())?,
                Seated::ByHand => {
                    for table in alike.iter().flat_map(|round| &round.tables) {
                        let has_left = |player: usize| self.players[player].has_left;
                        if table.seats.len() == seats && !table.players().any(has_left) {
                            self.add_table(table.clone())?;
                        }
                    }
                }
            }
        }
        if old.iter().any(|round| round.seated != Seated::ByHand) {
            let note = format!(
                "The tables are new from round {} on, so print the cards again.",
                from + 1
            );
            outcome.notes.push(note);
        }
        Ok(())
    }

    pub(super) fn add_chosen(&mut self, players: Vec<usize>) -> Result<usize, Error> {
        if players.len() != usize::from(self.rules()?.players())
            || players.iter().any(|&player| player >= self.players.len())
        {
            return Err(gone());
        }
        if let Some(at) = (0..players.len()).find(|&at| players[..at].contains(&players[at])) {
            let name = Name::new(self.name_of(players[at])).quoted();
            return Err(Error::new(
                Code::Illegal,
                format!("{name} is twice in one game"),
            ));
        }
        self.add_table(Table::of(players))
    }

    /// Adds it to the last round, if that is of such games and its players are free. Returns its round.
    pub(super) fn add_table(&mut self, table: Table) -> Result<usize, Error> {
        self.check_room(1)?;
        let has_room = |round: &&mut Round| {
            round.seated == Seated::ByHand && !round.players().any(|player| table.seats(player))
        };
        match self.rounds.last_mut().filter(has_room) {
            Some(round) => round.tables.push(table),
            None => self.rounds.push(Round {
                seated: Seated::ByHand,
                tables: vec![table],
                out: Vec::new(),
            }),
        }
        Ok(self.rounds.len() - 1)
    }

    pub(super) fn remove_table(&mut self, at: ClubTableAt) -> Result<(), Error> {
        self.table_mut(at)?;
        let round = &mut self.rounds[at.round];
        let table = round.tables.remove(at.table);
        if round.tables.is_empty() {
            self.rounds.remove(at.round);
        } else if round.seated != Seated::ByHand {
            round.out.extend(table.players());
        }
        Ok(())
    }

    pub(super) fn seat(
        &mut self,
        at: ClubTableAt,
        seat: usize,
        player: usize,
    ) -> Result<(), Error> {
        self.players.get(player).ok_or_else(gone)?;
        let displaced = self.seat_mut(at, seat)?.player;
        let round = &mut self.rounds[at.round];
        let is_another_with_scores = |(number, table): (usize, &Table)| {
            number != at.table && table.seats(player) && table.has_scores()
        };
        if let Some(table) = round
            .tables
            .iter()
            .enumerate()
            .position(is_another_with_scores)
        {
            let name = Name::new(self.name_of(player)).quoted();
            let message = format!("{name} has a score at table {} in this round", table + 1);
            return Err(
                Error::new(Code::Illegal, message).with_help("clear that table's scores first")
            );
        }
        // Two who change seats at one table keep what is typed for them.
        let table = &mut round.tables[at.table];
        if let Some(own_seat) = table.seats.iter().position(|own| own.player == player) {
            table.seats.swap(seat, own_seat);
            return Ok(());
        }
        if let Some(former) = round.players_mut().find(|seated| **seated == player) {
            *former = displaced;
        }
        self.seat_mut(at, seat)?.player = player;
        Ok(())
    }
}

/// `round`, whose numbers stand for these `players`.
fn stored(round: &club::Round, players: &[usize], seated: Seated) -> Round {
    let indices =
        |numbers: &Vec<usize>| Vec::from_iter(numbers.iter().map(|&number| players[number]));
    Round {
        seated,
        tables: round.tables.iter().map(indices).map(Table::of).collect(),
        out: indices(&round.out),
    }
}
