//! Mahjong tiles and hand shapes, and the games scored with them: [`one_suit`] and [`riichi`].
//!
//! ```
//! use scorekeep_mahjong::one_suit::{Hand, WaitingHand};
//!
//! let hand: Hand = "22233355777888".parse()?;
//! assert_eq!(hand.score(), 8);
//! assert_eq!(hand.best_reading().to_string(), "222 333 777 888 55");
//!
//! let hand: WaitingHand = "1223334455678".parse()?;
//! let waits: Vec<String> = hand.waits().map(|wait| wait.to_string()).collect();
//! assert_eq!(waits, ["2", "5", "8"]);
//! # Ok::<(), scorekeep_mahjong::Error>(())
//! ```
//!
//! With the `serde` feature, the answers serialize as the `scorekeep` command's JSON, and
//! riichi requests are read from it. The `toml` feature reads riichi rules files.
#![forbid(unsafe_code)]

mod notation;
pub mod one_suit;
pub mod riichi;
mod shape;
mod tile;

pub use scorekeep_core::{Code, Error, Hint};
pub use shape::Set;
pub use tile::{Rank, Suit, Tile};
