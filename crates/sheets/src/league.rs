//! Each bowler's figures, gathered from entries.

use std::collections::VecDeque;

use foldhash::HashMap;
use scorekeep_bowling::{Handicap, Stats};
use scorekeep_core::Name;
use scorekeep_core::text::counted;
use serde::Serialize;

use crate::{Entry, Kind};

const LATEST_GAMES: usize = 18;
const MOST_MISSED: usize = 3;

/// The bowlers of one [`Reader`](crate::Reader)'s files, in the order in which they first bowl.
#[derive(Clone, Debug, Default)]
pub struct League {
    bowlers: Vec<Bowler>,
    places: HashMap<Name, usize>,
    baker_games: u64,
}

/// One bowler's games.
#[derive(Clone, Debug, Default)]
pub struct Bowler {
    name: String,
    stats: Stats,
    latest: VecDeque<u16>,
    /// Where and when the last game was bowled.
    block: u64,
    week: String,
    date: String,
}

/// A bowler's figures, each as [`Stats`] defines it, with rates rounded to four places.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each has the name of its method")]
pub struct Figures {
    /// The name as first spelt.
    pub bowler: Option<String>,
    pub games: u64,
    pub pins: u64,
    pub average: Option<u16>,
    pub high: Option<u16>,
    pub low: Option<u16>,
    pub handicap: Option<u16>,
    pub best_series: Option<u32>,
    pub strike_rate: Option<f64>,
    pub spare_rate: Option<f64>,
    pub single_pin_rate: Option<f64>,
    pub split_rate: Option<f64>,
    pub split_conversion_rate: Option<f64>,
    pub open_frame_rate: Option<f64>,
    pub first_ball_average: Option<f64>,
    pub clean_games: Option<u64>,
    pub longest_run: Option<u8>,
    pub unfinished: u64,
    /// The three that were missed most often.
    pub missed_leaves: Vec<MissedLeave>,
}

/// A leave that was not spared.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MissedLeave {
    /// Its pins, as in `7-10`.
    pub leave: String,
    /// How often it was missed.
    pub times: u64,
}

impl League {
    /// Counts the entry if it is a bowler's own game.
    pub fn add(&mut self, entry: &Entry) {
        self.baker_games += u64::from(entry.kind == Kind::Baker);
        let (Kind::Bowled, Some(total)) = (entry.kind, entry.total) else {
            return;
        };
        let place = self.places.get(entry.name).copied().unwrap_or_else(|| {
            self.places.insert(entry.name.clone(), self.bowlers.len());
            self.bowlers.push(Bowler {
                name: entry.bowler.into(),
                ..Bowler::default()
            });
            self.bowlers.len() - 1
        });
        self.bowlers[place].add(entry, total);
    }

    /// Everyone who has bowled.
    pub fn bowlers(&self) -> &[Bowler] {
        &self.bowlers
    }

    /// A note on the games that are in nobody's figures, if there are any.
    pub fn left_out(&self) -> Option<String> {
        let unfinished = self
            .bowlers
            .iter()
            .map(|bowler| bowler.stats.unfinished())
            .sum();
        let kinds = [
            (unfinished, "unfinished game"),
            (self.baker_games, "Baker game"),
        ];
        let games = kinds.into_iter().filter(|&(count, _)| count > 0);
        let games: Vec<String> = games.map(|(count, kind)| counted(count, kind)).collect();
        (!games.is_empty()).then(|| format!("the figures leave out {}", games.join(" and ")))
    }
}

impl Bowler {
    fn add(&mut self, entry: &Entry, total: u16) {
        if self.block != entry.block || self.week != entry.week || self.date != entry.date {
            self.stats.end_series();
            self.block = entry.block;
            entry.week.clone_into(&mut self.week);
            entry.date.clone_into(&mut self.date);
        }
        match entry.card {
            Some(card) => self.stats.add_card(card),
            None => self.stats.add_total(total),
        }
        if entry.card.is_none_or(|card| card.game().is_complete()) {
            if self.latest.len() == LATEST_GAMES {
                self.latest.pop_front();
            }
            self.latest.push_back(total);
        }
    }

    /// The name as first spelt. It is empty for games that have none.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The statistics of the bowler's games.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// The totals of the last 18 complete games, oldest first.
    pub fn latest(&self) -> impl Iterator<Item = u16> {
        self.latest.iter().copied()
    }

    /// The three leaves that were missed most often.
    pub fn most_missed(&self) -> Vec<MissedLeave> {
        let missed = self.stats.missed_leaves().into_iter().take(MOST_MISSED);
        missed
            .map(|(leave, times)| MissedLeave {
                leave: leave.to_string(),
                times,
            })
            .collect()
    }

    /// The figures, with the handicap that this rule gives.
    pub fn figures(&self, handicap: Option<Handicap>) -> Figures {
        let stats = &self.stats;
        let rounded = |rate: Option<f64>| rate.map(|rate| (rate * 1e4).round() / 1e4);
        Figures {
            bowler: Some(self.name.clone()).filter(|name| !name.is_empty()),
            games: stats.games(),
            pins: stats.pins(),
            average: stats.average(),
            high: stats.high(),
            low: stats.low(),
            handicap: handicap
                .zip(stats.average())
                .map(|(handicap, average)| handicap.of(average)),
            best_series: stats.best_series(),
            strike_rate: rounded(stats.strike_rate()),
            spare_rate: rounded(stats.spare_rate()),
            single_pin_rate: rounded(stats.single_pin_rate()),
            split_rate: rounded(stats.split_rate()),
            split_conversion_rate: rounded(stats.split_conversion_rate()),
            open_frame_rate: rounded(stats.open_frame_rate()),
            first_ball_average: rounded(stats.first_ball_average()),
            clean_games: stats.clean_games(),
            longest_run: stats.longest_run(),
            unfinished: stats.unfinished(),
            missed_leaves: self.most_missed(),
        }
    }
}
