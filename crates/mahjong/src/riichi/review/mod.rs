//! One player's discards in a [`Log`](crate::riichi::log::Log), and those that cost most.
//!
//! [`judge`] weighs one discard by what its player could see, and a [`Review`] does so for a whole
//! game. `judging` finds a better discard by the figures, and `excuses` knows what those leave out.
//!
//! ```
//! use scorekeep_mahjong::riichi::log::Log;
//! use scorekeep_mahjong::riichi::review::Review;
//!
//! // Ana could be ready, but throws the 5s that she has just drawn.
//! let text = r#"{"name": ["Ana", "Ben", "Cy", "Dee"], "log": [[
//!     [0, 0, 0], [25000, 25000, 25000, 25000], [41], [],
//!     [12, 13, 14, 15, 16, 17, 22, 22, 23, 24, 36, 37, 43], [35], [60],
//!     [11, 14, 17, 21, 24, 27, 31, 34, 37, 42, 43, 44, 45], [], [],
//!     [11, 11, 18, 18, 19, 21, 21, 28, 28, 29, 31, 31, 39], [], [],
//!     [19, 19, 29, 29, 39, 39, 41, 41, 46, 46, 47, 47, 33], [], []]]}"#;
//!
//! let log = Log::read(text, None)?;
//! let review = Review::new(&log, log.game().player("Ana")?)?;
//! let (turn, loss) = review.slips()[0];
//! assert_eq!(format!("{} for {}", loss.better, turn.tile), "3z for 5s");
//! # Ok::<(), scorekeep_mahjong::Error>(())
//! ```

mod excuses;
mod judging;
mod plans;
mod verdict;
mod whole_game;

pub(crate) use judging::horizon;
pub use judging::judge;
pub use verdict::{Excuse, Gap, Loss, Verdict};
pub use whole_game::{Judged, Review};
