//! Each bowler's figures, gathered from the sheets, and printed as JSON or CSV.

use std::collections::{HashMap, VecDeque};

use scorekeep_bowling::{Handicap, Stats};
use scorekeep_core::text::{counted, inert};
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::games::{Entry, Played};
use super::sink::Who;
use super::stats_table;
use crate::output::{Flow, Mode, Report, Stop, harmless};

/// The chart shows so many of a bowler's latest games.
const CHARTED: usize = 18;

pub struct Bowler {
    pub name: String,
    pub stats: Stats,
    pub latest: VecDeque<u16>,
    /// The table and the date of their last game.
    last_seen: (u64, String),
}

pub struct League {
    handicap: Option<Handicap>,
    is_csv: bool,
    bowlers: Vec<Bowler>,
    places: HashMap<String, usize>,
    table: u64,
}

/// The JSON's fields and the CSV's columns, which differ only in how they list the leaves.
#[derive(Serialize)]
struct Figures<L> {
    bowler: Option<String>,
    games: u64,
    pins: u64,
    average: Option<u16>,
    high: Option<u16>,
    low: Option<u16>,
    handicap: Option<u16>,
    best_series: Option<u32>,
    strike_rate: Option<f64>,
    spare_rate: Option<f64>,
    single_pin_rate: Option<f64>,
    split_rate: Option<f64>,
    split_conversion_rate: Option<f64>,
    open_frame_rate: Option<f64>,
    first_ball_average: Option<f64>,
    clean_games: Option<u64>,
    longest_run: Option<u8>,
    unfinished: u64,
    missed_leaves: L,
}

#[derive(Serialize)]
struct Missed {
    leave: String,
    times: u64,
}

impl League {
    pub fn new(handicap: Option<Handicap>, is_csv: bool) -> Self {
        Self {
            handicap,
            is_csv,
            bowlers: Vec::new(),
            places: HashMap::new(),
            table: 0,
        }
    }

    pub(super) fn start_table(&mut self) {
        self.table += 1;
    }

    pub(super) fn add(&mut self, who: Who, entries: &[Entry]) {
        let name = harmless(who.bowler);
        // An accent or a wide letter is stored differently by different programs.
        let place = *self
            .places
            .entry(name.nfkc().collect::<String>().to_lowercase())
            .or_insert(self.bowlers.len());
        if place == self.bowlers.len() {
            self.bowlers.push(Bowler {
                name,
                stats: Stats::default(),
                latest: VecDeque::new(),
                last_seen: (0, String::new()),
            });
        }
        let bowler = &mut self.bowlers[place];
        if who.is_series || bowler.last_seen.0 != self.table || bowler.last_seen.1 != who.date {
            bowler.stats.end_series();
            bowler.last_seen = (self.table, who.date.into());
        }
        for entry in entries {
            let games = bowler.stats.games();
            match &entry.played {
                Played::Balls(bowled) => bowler.stats.add_card(&bowled.0),
                Played::OnlyTotal(total) => bowler.stats.add_total(*total),
            }
            bowler
                .latest
                .extend((bowler.stats.games() > games).then(|| entry.total()));
            bowler
                .latest
                .drain(..bowler.latest.len().saturating_sub(CHARTED));
        }
    }

    fn figures<L>(&self, Bowler { name, stats, .. }: &Bowler, missed_leaves: L) -> Figures<L> {
        let rounded = |rate: Option<f64>| rate.map(|rate| (rate * 1e4).round() / 1e4);
        Figures {
            bowler: Some(name.clone()).filter(|name| !name.is_empty()),
            games: stats.games(),
            pins: stats.pins(),
            average: stats.average(),
            high: stats.high(),
            low: stats.low(),
            handicap: self
                .handicap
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
            missed_leaves,
        }
    }

    pub(super) fn print(&self, report: &mut Report) -> Flow {
        if report.mode() == Mode::Json {
            for bowler in &self.bowlers {
                let missed =
                    most_missed(&bowler.stats).map(|(leave, times)| Missed { leave, times });
                report.json(&self.figures(bowler, missed.collect::<Vec<_>>()))?;
            }
        } else if self.is_csv {
            self.print_csv(report)
                .map_err(|cause| Stop::Write(cause.into()))?;
        } else if !self.bowlers.is_empty() {
            report.draw(&stats_table::tables(&self.bowlers, self.handicap))?;
        }
        match self
            .bowlers
            .iter()
            .map(|bowler| bowler.stats.unfinished())
            .sum::<u64>()
        {
            0 => Ok(()),
            games => report.say(&format!(
                "note: the figures leave out {}\n",
                counted(games, "unfinished game")
            )),
        }
    }

    fn print_csv(&self, report: &mut Report) -> csv::Result<()> {
        let mut writer = csv::Writer::from_writer(report.answers());
        for bowler in &self.bowlers {
            let mut figures = self.figures(bowler, missed_in_words(&bowler.stats));
            figures.bowler = figures.bowler.map(inert);
            writer.serialize(figures)?;
        }
        Ok(writer.flush()?)
    }
}

fn most_missed(stats: &Stats) -> impl Iterator<Item = (String, u64)> {
    stats
        .missed_leaves()
        .into_iter()
        .take(3)
        .map(|(leave, times)| (leave.to_string(), times))
}

/// Such as `10 ×4, 7-10 ×1`.
pub fn missed_in_words(stats: &Stats) -> String {
    most_missed(stats)
        .map(|(leave, times)| format!("{leave} ×{times}"))
        .collect::<Vec<_>>()
        .join(", ")
}
