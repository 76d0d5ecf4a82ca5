//! A league's season: averages, handicaps, matches, standings and the schedule.
//!
//! A [`Scorebook`] holds what was bowled. Its [`Season`] is worked out afresh under the league's
//! [`Rules`], so a corrected score changes every week after it. A [`ledger`] is a league that is
//! still being written, with its slips and its empty fields.
//!
//! ```
//! use scorekeep_bowling::league::{Rules, Score, Scorebook, Series};
//!
//! let mut rules = Rules::default();
//! rules.handicap = Some("90%220".parse()?);
//!
//! let mut book = Scorebook::default();
//! book.add(Series::new(1, "Owls", "Ana", &[150, 160, 170].map(Score::Bowled)).on_lane(1));
//! book.add(Series::new(1, "Bats", "Ben", &[190, 200, 210].map(Score::Bowled)).on_lane(2));
//!
//! let season = book.season(&rules, None).map_err(|fault| fault.error)?;
//! let first = &season.teams[0];
//! assert_eq!((&*first.team, first.won.to_f64(), first.pins), ("Bats", 4.0, 654));
//! assert_eq!(season.bowler("Ana").unwrap().next_handicap, 54);
//! # Ok::<(), scorekeep_bowling::Error>(())
//! ```
//!
//! With the `serde` feature, a [`Season`] and a [`Round`] serialize as the `scorekeep` command's
//! JSON. The `toml` feature reads rules files.

mod adjustment;
mod attendance;
mod averages;
mod bests;
mod bowlers;
mod contests;
mod entered;
mod highs;
#[cfg(feature = "serde")]
mod json;
mod labels;
mod lanes;
pub mod ledger;
mod line_up;
mod line_ups;
mod matches;
mod moments;
mod next_week;
mod odd_averages;
mod pairings;
mod points;
mod register;
mod remarks;
mod rows;
mod rule_keys;
mod rule_values;
mod rules;
#[cfg(feature = "toml")]
mod rules_file;
mod schedule;
mod score;
mod scorebook;
mod scoring;
mod season;
mod seating;
mod shape;
mod sides;
mod slips;
mod spelling;
mod standings;
mod upcoming;
mod week_runs;
mod written_handicaps;

pub use adjustment::{Adjustment, AdjustmentKey};
pub use averages::{Average, Basis};
pub use bowlers::{Bowler, Night};
pub use contests::{Contest, Decision, Stake};
pub use highs::{GroupHighs, High, HighAverage, HighScores, Highs};
pub use line_up::{LineUp, Starter, TeamGame};
pub use matches::Match;
pub use next_week::{Meeting, NextWeek, Pairing};
pub use points::Points;
pub use register::{Number, Register};
pub use remarks::{Note, Place, ScorebookError};
pub use rule_keys::{RuleKey, ValueKind};
pub use rule_values::{BowlerHandicap, LeastGames, Penalty, TeamHandicap};
pub use rules::{Prizes, Rules, Stakes};
pub use schedule::{Pair, Round, Schedule};
pub use score::Score;
pub use scorebook::{Member, Scorebook, Series};
pub use season::{Half, Season, Week};
pub use standings::Standing;
pub use upcoming::Upcoming;
pub use week_runs::weeks_in_words;
