//! Ten-pin and other bowling: games that can't be illegal, their score sheets and their notations.
//!
//! ```
//! use scorekeep_bowling::Game;
//!
//! let mut game: Game = "X 5/ 9-".parse()?;
//! assert_eq!(game.total(), 48);
//!
//! game.roll(7)?;
//! let turn = game.turn().unwrap();
//! assert_eq!((turn.frame(), turn.ball(), turn.standing()), (4, 2, 3));
//! assert_eq!(game.best_possible(), 248);
//!
//! let error = game.roll(8).unwrap_err();
//! assert_eq!(error.to_string(), "frame 4: 7 then 8 is more than the 10 pins standing");
//! # Ok::<(), scorekeep_bowling::Error>(())
//! ```
//!
//! A game has ten *frames*, each a few balls at a *rack* of pins. Clearing a rack with the first
//! ball is a *strike*, and with the second a *spare*; either earns a bonus. The pins that a ball
//! leaves standing are its [`Leave`]. A [`Card`] is a game with its leaves, and a [`Scoreboard`]
//! holds the games of several bowlers who take turns. The [`league`] module scores a season.
//!
//! With the `serde` feature, a [`Game`] and a [`Leave`] serialize as the `scorekeep` command's JSON.
#![forbid(unsafe_code)]

mod ball;
mod card;
mod five_pins;
mod frame;
mod game;
mod handicap;
#[cfg(feature = "serde")]
mod json;
pub mod league;
mod leave;
mod notation;
mod percent;
mod rules;
mod scoreboard;
mod stats;
mod turn;

pub use ball::Ball;
pub use card::Card;
pub use frame::Frame;
pub use game::Game;
pub use handicap::Handicap;
pub use leave::Leave;
pub use notation::Notation;
pub use notation::NumberList;
pub use percent::Percent;
pub use rules::Rules;
pub use scoreboard::Scoreboard;
pub use scorekeep_core::{Code, Error, Hint};
pub use stats::Stats;
pub use turn::Turn;
