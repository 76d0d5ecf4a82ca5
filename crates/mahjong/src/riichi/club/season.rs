//! The games of a night, a tournament or a season, summed up as they come.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt::Display;
use std::num::NonZeroUsize;

use rustc_hash::FxBuildHasher;
use scorekeep_core::Name;

use crate::riichi::table::{Counts, Game, Standing};

/// Which games count, and who has a place. By default all count, and everyone has one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counting {
    /// Only so many of each player's best games are in their sum.
    pub best: Option<NonZeroUsize>,
    /// Those with fewer games come last, without a place.
    pub min_games: u64,
}

/// Each player's sums over any number of games. The spellings of a name are one player.
///
/// Its memory follows the players and not the games, unless it [keeps them](Self::keeping_games).
#[derive(Clone, Debug, Default)]
pub struct Season {
    pub(super) counting: Counting,
    /// In the order in which they first played.
    pub(super) records: Vec<Record>,
    numbers: HashMap<Name, usize, FxBuildHasher>,
    pub(super) games: u64,
    /// The players at its largest table.
    pub(super) most_seats: usize,
    kept: Option<Vec<KeptGame>>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Record {
    pub(super) name: Name,
    pub(super) places: [u64; 4],
    pub(super) counts: Counts,
    sum_in_parts: i64,
    /// Each of their kept games, with their seat in it.
    kept: Vec<(usize, usize)>,
}

/// A game of a season that [keeps them](Season::keeping_games).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct KeptGame {
    /// What tells it from the others, such as its round and table.
    pub label: String,
    /// From east, each player's number among the season's [`players`](Season::players), and how they did.
    pub seats: Vec<(usize, Standing)>,
}

impl Season {
    /// A season without games. To count the best of them, it has to keep them all.
    pub fn new(counting: Counting) -> Self {
        Self {
            counting,
            kept: counting.best.map(|_| Vec::new()),
            ..Self::default()
        }
    }

    /// Has it keep the games that are added from now on.
    pub fn keeping_games(mut self) -> Self {
        self.kept.get_or_insert_default();
        self
    }

    /// Counts a game if it is finished, and says whether it is.
    pub fn add_game(&mut self, label: impl Display, game: &Game) -> bool {
        let names = Vec::from_iter(game.players().map(|player| Name::new(game.name(player))));
        self.add_game_of(label, &names, game)
    }

    /// The same, for players of other `names` than the game has.
    pub fn add_game_of(&mut self, label: impl Display, names: &[Name], game: &Game) -> bool {
        if game.end().is_none() {
            return false;
        }
        self.add_standings(label, names, &game.standings());
        for (name, player) in names.iter().zip(game.players()) {
            let number = self.number_of(name);
            let (sum, more) = (&mut self.records[number].counts, game.counts(player));
            sum.hands += more.hands;
            sum.wins += more.wins;
            sum.deal_ins += more.deal_ins;
            sum.riichi += more.riichi;
        }
        true
    }

    /// Counts a game of which only the end is known. The `names` must differ, and be in the order of
    /// the `standings`.
    pub fn add_standings<'a>(
        &mut self,
        label: impl Display,
        names: impl IntoIterator<Item = &'a Name>,
        standings: &[Standing],
    ) {
        self.games += 1;
        self.most_seats = self.most_seats.max(standings.len());
        let mut seats = Vec::new();
        for (name, standing) in names.into_iter().zip(standings) {
            let number = self.number_of(name);
            let record = &mut self.records[number];
            record.places[usize::from(standing.place()) - 1] += 1;
            record.sum_in_parts = record
                .sum_in_parts
                .saturating_add(standing.result_in_parts());
            if let Some(kept) = &self.kept {
                record.kept.push((kept.len(), seats.len()));
                seats.push((number, *standing));
            }
        }
        if let Some(kept) = &mut self.kept {
            let label = label.to_string();
            kept.push(KeptGame { label, seats });
        }
    }

    fn number_of(&mut self, name: &Name) -> usize {
        self.find(name).unwrap_or_else(|| {
            self.numbers.insert(name.clone(), self.records.len());
            self.records.push(Record {
                name: name.clone(),
                ..Record::default()
            });
            self.records.len() - 1
        })
    }

    /// The number of the player of this name.
    pub fn find(&self, name: &Name) -> Option<usize> {
        self.numbers.get(name).copied()
    }

    /// Each player's name and count of games, numbered in the order in which they first played.
    pub fn players(&self) -> impl ExactSizeIterator<Item = (&Name, u64)> {
        let records = self.records.iter();
        records.map(|record| (&record.name, record.games()))
    }

    /// How its games count.
    pub fn counting(&self) -> Counting {
        self.counting
    }

    /// How many games it has counted.
    pub fn count_of_games(&self) -> u64 {
        self.games
    }

    /// The games that it has kept.
    pub fn games(&self) -> &[KeptGame] {
        self.kept.as_deref().unwrap_or_default()
    }

    /// A player's kept games in the order of play, with how they did and whether that counts.
    pub fn games_of(&self, player: usize) -> Vec<(&KeptGame, Standing, bool)> {
        let played = |&(game, seat): &(usize, usize)| {
            let game = &self.games()[game];
            (game, game.seats[seat].1, true)
        };
        let mut games = Vec::from_iter(self.records[player].kept.iter().map(played));
        if let Some(best) = self.counting.best {
            let mut best_first = Vec::from_iter(&mut games);
            best_first.sort_by_key(|(_, standing, _)| Reverse(standing.result_in_parts()));
            for (_, _, counts) in best_first.into_iter().skip(best.get()) {
                *counts = false;
            }
        }
        games
    }

    /// A player's sum at the start, and after each of their kept games that counts.
    pub fn running_sums(&self, player: usize) -> Vec<f64> {
        let sums = self.results_that_count(player).scan(0_i64, |sum, result| {
            *sum = sum.saturating_add(result);
            Some(*sum)
        });
        std::iter::once(0)
            .chain(sums)
            .map(Standing::in_units)
            .collect()
    }

    fn results_that_count(&self, player: usize) -> impl Iterator<Item = i64> {
        let games = self.games_of(player).into_iter();
        let counted = games.filter(|&(.., counts)| counts);
        counted.map(|(_, standing, _)| standing.result_in_parts())
    }

    /// The sum of a player's results that count.
    pub(super) fn sum_in_parts(&self, player: usize) -> i64 {
        match self.counting.best {
            None => self.records[player].sum_in_parts,
            Some(_) => self.results_that_count(player).fold(0, i64::saturating_add),
        }
    }
}

impl Record {
    pub(super) fn games(&self) -> u64 {
        self.places.iter().sum()
    }
}
