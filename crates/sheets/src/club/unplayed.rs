//! Games that have their players, and no scores yet.

use std::collections::BTreeMap;

use foldhash::HashSet;
use scorekeep_core::text::harmless;
use scorekeep_core::{Code, Error, Name};
use scorekeep_mahjong::riichi::club::Seating;

use super::intake::WrittenGame;

#[derive(Default)]
pub struct Unplayed {
    /// The row and the label of the first in each round, by the hash of that.
    rounds: BTreeMap<u64, (u64, String)>,
    /// In the order in which they come.
    pub players: Vec<Name>,
    /// The first that is missing from a round which has begun.
    pub missing: Option<Error>,
}

impl Unplayed {
    /// It remembers no more than a seating can have.
    pub fn add(&mut self, game: WrittenGame, row: u64, players: impl IntoIterator<Item = Name>) {
        if self.rounds.len() == Seating::MOST_ROUNDS {
            return;
        }
        if let Some(round) = game.round {
            self.rounds.entry(round).or_insert((row, game.label));
        }
        for player in players {
            if self.players.len() < Seating::MOST_PLAYERS && !self.players.contains(&player) {
                self.players.push(player);
            }
        }
    }

    /// The row and the fault of each that is in one of these rounds. It forgets the others.
    pub fn take_those_in(&mut self, rounds: &HashSet<u64>) -> Vec<(u64, Error)> {
        let all = std::mem::take(&mut self.rounds).into_iter();
        let missing = all.filter(|(round, _)| rounds.contains(round));
        let mut missing = Vec::from_iter(missing.map(|(_, (row, label))| {
            let message = format!(
                "{} has no scores, though others of its round have",
                harmless(&label)
            );
            (row, Error::new(Code::Unfinished, message))
        }));
        missing.sort_by_key(|&(row, _)| row);
        self.missing = self
            .missing
            .take()
            .or(missing.first().map(|(_, error)| error.clone()));
        missing
    }
}
