//! Players who come, go, or turn out to have another name.

use std::ops::ControlFlow;

use scorekeep_core::{Code, Error, Name};
use scorekeep_mahjong::riichi::club::Seating;
use scorekeep_sheets::Finding;
use scorekeep_sheets::club::read_players;

use super::edit::Outcome;
use super::stored::{Club, Member, Round, gone};

impl Club {
    /// `names` is as a file of players would have them.
    pub(super) fn add_players(
        &mut self,
        names: &str,
        from: usize,
        outcome: &mut Outcome,
    ) -> Result<(), Error> {
        let mut fault = None;
        let names = read_players(names.as_bytes(), None, |finding| match finding {
            Finding::Fault(found) => {
                fault = Some(found.error);
                ControlFlow::Break(())
            }
            Finding::Note(note) => {
                outcome
                    .notes
                    .push(format!("Line {}: {}.", note.row.unwrap_or(1), note.message));
                ControlFlow::Continue(())
            }
            _ => ControlFlow::Continue(()),
        });
        let names = names.map_err(|cause| Error::new(Code::Syntax, cause.to_string()))?;
        fault.map_or(Ok(()), Err)?;
        for name in names {
            self.add_player(&name)?;
        }
        self.seat_anew(from, outcome)
    }

    pub(super) fn add_player(&mut self, name: &Name) -> Result<usize, Error> {
        self.check_is_free(name, None)?;
        if self.players.len() == Seating::MOST_PLAYERS {
            let message = format!("a club may have {} players at most", Seating::MOST_PLAYERS);
            return Err(Error::new(Code::Illegal, message));
        }
        self.players.push(Member {
            name: name.to_string(),
            has_left: false,
        });
        Ok(self.players.len() - 1)
    }

    fn check_is_free(&self, name: &Name, but_for: Option<usize>) -> Result<(), Error> {
        if name.is_empty() {
            return Err(Error::new(Code::Syntax, "a player needs a name"));
        }
        match self.find(name).filter(|&found| Some(found) != but_for) {
            Some(_) => Err(Error::new(
                Code::Illegal,
                format!("{} is in the club already", name.quoted()),
            )
            .with_help("add an initial if they are two players")),
            None => Ok(()),
        }
    }

    pub(super) fn rename(&mut self, player: usize, name: &str) -> Result<(), Error> {
        let name = Name::new(name);
        self.check_is_free(&name, Some(player))?;
        self.players.get_mut(player).ok_or_else(gone)?.name = name.to_string();
        Ok(())
    }

    pub(super) fn merge(&mut self, player: usize, other: usize) -> Result<(), Error> {
        if player == other || player.max(other) >= self.players.len() {
            return Err(gone());
        }
        let seats = |round: &Round, player| round.tables.iter().any(|table| table.seats(player));
        if let Some(round) = self
            .rounds
            .iter()
            .position(|round| seats(round, player) && seats(round, other))
        {
            return Err(at_two_tables(self.name_of(other), round));
        }
        for round in &mut self.rounds {
            let has_both = [player, other]
                .iter()
                .all(|&wanted| round.players().any(|each| each == wanted));
            round
                .out
                .retain(|&out| !has_both || out != player && out != other);
            let theirs = round.players_mut().filter(|seated| **seated == player);
            theirs.for_each(|seated| *seated = other);
        }
        self.strike_if_unseated(player);
        Ok(())
    }

    pub(super) fn set_left(
        &mut self,
        player: usize,
        has_left: bool,
        from: usize,
        outcome: &mut Outcome,
    ) -> Result<(), Error> {
        self.players.get_mut(player).ok_or_else(gone)?.has_left = has_left;
        self.seat_anew(from, outcome)?;
        if has_left {
            self.strike_if_unseated(player);
        }
        Ok(())
    }

    /// The newcomer takes the player's seats, so that nobody else's card changes.
    pub(super) fn replace(&mut self, player: usize, name: &str, from: usize) -> Result<(), Error> {
        self.players.get(player).ok_or_else(gone)?;
        let name = Name::new(name);
        let has_left = |&found: &usize| self.players[found].has_left;
        let newcomer = match self.find(&name).filter(has_left) {
            Some(returning) => returning,
            None => self.add_player(&name)?,
        };
        self.check_unplayed(from)?;
        (
            self.players[player].has_left,
            self.players[newcomer].has_left,
        ) = (true, false);
        for (at, round) in self.rounds.iter_mut().enumerate().skip(from) {
            if round.players().any(|seated| seated == newcomer) {
                return Err(at_two_tables(name.as_str(), at));
            }
            let theirs = round.players_mut().filter(|seated| **seated == player);
            theirs.for_each(|seated| *seated = newcomer);
        }
        self.strike_if_unseated(player);
        Ok(())
    }

    fn strike_if_unseated(&mut self, player: usize) {
        if self.tables().any(|table| table.seats(player)) {
            return;
        }
        self.players.remove(player);
        for round in &mut self.rounds {
            round.out.retain(|&out| out != player);
            let later = round.players_mut().filter(|later| **later > player);
            later.for_each(|later| *later -= 1);
        }
    }
}

fn at_two_tables(name: &str, round: usize) -> Error {
    let message = format!(
        "{} would be twice in round {}",
        Name::new(name).quoted(),
        round + 1
    );
    Error::new(Code::Illegal, message)
}
