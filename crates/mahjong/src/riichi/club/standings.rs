//! Everyone's place in a season.

use std::cmp::Reverse;

use super::season::Season;
use crate::riichi::table::Standing;

/// Everyone in a [`Season`], from first place down.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Standings {
    /// How many there were.
    pub games: u64,
    /// Those with equal sums are in the order in which they first played.
    pub players: Vec<PlayerFigures>,
}

/// One player's line of the [`Standings`]. `sum` is of the games that count, and the rest of all.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct PlayerFigures {
    /// As it was first written.
    pub name: String,
    /// From 1. Equal sums share one, and a player with too few games has none.
    pub place: Option<usize>,
    /// How many they played.
    pub games: u64,
    /// Of their results.
    pub sum: f64,
    /// Over their games.
    pub mean_place: f64,
    /// How often they came first, second and so on.
    pub places: Vec<u64>,
    /// How many of their hands were written down, chombo aside.
    pub hands: u64,
    /// The share of those hands that they won.
    pub win_rate: Option<f64>,
    /// The share that was won on their discard.
    pub deal_in_rate: Option<f64>,
    /// The share in which they declared riichi.
    pub riichi_rate: Option<f64>,
    /// Among the season's [`players`](Season::players).
    #[cfg_attr(feature = "serde", serde(skip))]
    pub number: usize,
}

impl Season {
    /// Ranks the players by the sums of their results.
    pub fn standings(&self) -> Standings {
        let ranked = |number: usize| {
            let has_too_few = self.records[number].games() < self.counting.min_games;
            (has_too_few, Reverse(self.sum_in_parts(number)), number)
        };
        let mut order = Vec::from_iter((0..self.records.len()).map(ranked));
        order.sort_unstable();
        let mut players = Vec::new();
        for level in order.chunk_by(|one, next| (one.0, one.1) == (next.0, next.1)) {
            let place = players.len() + 1;
            players.extend(level.iter().map(|&(has_too_few, Reverse(sum), number)| {
                self.figures(number, sum, (!has_too_few).then_some(place))
            }));
        }
        Standings {
            games: self.games,
            players,
        }
    }

    fn figures(&self, number: usize, sum_in_parts: i64, place: Option<usize>) -> PlayerFigures {
        let record = &self.records[number];
        let (games, counts) = (record.games(), record.counts);
        let sum_of_places: u64 = (1..)
            .zip(record.places)
            .map(|(nth, times)| nth * times)
            .sum();
        let rate = |count: u64| (counts.hands > 0).then(|| count as f64 / counts.hands as f64);
        PlayerFigures {
            name: record.name.to_string(),
            place,
            games,
            sum: Standing::in_units(sum_in_parts),
            mean_place: sum_of_places as f64 / games as f64,
            places: record.places[..self.most_seats].to_vec(),
            hands: counts.hands,
            win_rate: rate(counts.wins),
            deal_in_rate: rate(counts.deal_ins),
            riichi_rate: rate(counts.riichi),
            number,
        }
    }
}
