//! One bowler's figures.

use scorekeep_bowling::{Handicap, Stats};
use serde::Serialize;

use super::series::Series;
use crate::Entry;

const LATEST_GAMES: usize = 18;
const MOST_MISSED: usize = 3;

/// One bowler's games.
#[derive(Clone, Debug, Default)]
pub struct Bowler {
    pub(super) name: Box<str>,
    stats: Stats,
    /// A ring, in which each complete game takes the place of the oldest.
    latest: [u16; LATEST_GAMES],
    series: Series,
    /// The team of the first game.
    pub(super) team: u64,
    /// The nights on which they bowled for a team.
    pub(super) nights: Vec<u64>,
    /// How many games of anybody's came before their first.
    pub(super) first_game: u64,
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

impl Bowler {
    pub(super) fn new(entry: &Entry, first_game: u64) -> Self {
        Self {
            name: entry.bowler.into(),
            team: entry.side.id,
            first_game,
            ..Self::default()
        }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, entry: &Entry, total: u16) {
        if !self.series.goes_on_with(entry) {
            self.stats.end_series();
        }
        if !entry.side.name.is_empty() && self.nights.last() != Some(&entry.night) {
            self.nights.push(entry.night);
        }
        let games = self.stats.games();
        match entry.card {
            Some(card) => self.stats.add_card(card),
            None => self.stats.add_total(total),
        }
        if self.stats.games() > games {
            self.latest[(games % LATEST_GAMES as u64) as usize] = total;
        }
    }

    /// The name as first spelt, or as in `Sam (Owls)` where two bowlers share it. It is empty for
    /// games that have none.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The statistics of the bowler's games.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// The totals of the last 18 complete games, oldest first.
    pub fn latest(&self) -> impl Iterator<Item = u16> {
        let (games, room) = (self.stats.games(), LATEST_GAMES as u64);
        (games.saturating_sub(room)..games).map(move |game| self.latest[(game % room) as usize])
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
            bowler: Some(self.name.to_string()).filter(|name| !name.is_empty()),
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
