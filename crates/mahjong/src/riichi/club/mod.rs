//! What an organiser needs around the tables: who sits where, and who leads.
//!
//! ```
//! use scorekeep_mahjong::riichi::club::{Counting, Season};
//! use scorekeep_mahjong::riichi::table::{Game, Ruling, TableRules};
//!
//! let mut game = Game::new(["Ana", "Ben", "Cy", "Dee"], &TableRules::TENHOU)?;
//! game.rule(Ruling::Scores(vec![30_000, 40_000, 20_000, 10_000]))?;
//!
//! let mut season = Season::new(Counting::default());
//! season.add_game("Round 1", &game);
//! let leader = &season.standings().players[0];
//! assert_eq!((leader.name.as_str(), leader.place, leader.sum), ("Ben", Some(1), 50.0));
//! # Ok::<(), scorekeep_mahjong::Error>(())
//! ```
//!
//! With the `serde` feature, [`Standings`] and a [`Tournament`]'s rounds serialize as the command's JSON.

mod designs;
mod finite_field;
mod neighbours;
mod planning;
mod search;
mod season;
mod seating;
mod seats;
mod standings;
mod symmetry;
mod tournament;

pub use season::{Counting, KeptGame, Season};
pub use seating::{History, Round, Seating};
pub use standings::{PlayerFigures, Standings};
pub use tournament::{Entrant, NamedRound, Tournament};
