//! The log of a game that was played on a computer, replayed and audited.
//!
//! [`Log::read`] takes mjai or Tenhou's JSON. It plays every tile again, scores each win from its
//! tiles, and holds the log's payments to those of a [`Game`](crate::riichi::table::Game).
//!
//! ```
//! use scorekeep_mahjong::riichi::log::Log;
//!
//! let text = r#"{"name": ["Ana", "Ben", "Cy", "Dee"], "log": [[
//!     [0, 0, 0], [25000, 25000, 25000, 25000], [41], [],
//!     [11, 14, 17, 21, 24, 27, 31, 34, 37, 42, 43, 44, 45], [38], [60],
//!     [12, 13, 14, 15, 16, 17, 22, 22, 23, 24, 25, 36, 37], [], [],
//!     [11, 11, 18, 18, 19, 21, 21, 28, 28, 29, 31, 31, 39], [], [],
//!     [19, 19, 29, 29, 39, 39, 41, 41, 46, 46, 47, 47, 33], [], [],
//!     ["和了", [-2000, 2000, 0, 0], [1, 0, 1]]]]}"#;
//!
//! let log = Log::read(text, None)?;
//! assert_eq!(log.game().score(log.game().player("Ben")?), 27_000);
//!
//! let error = Log::read(&text.replace("2000", "3900"), None).unwrap_err();
//! assert!(error.to_string().starts_with("E1, event 3: the log pays Ana -3900"));
//! # Ok::<(), scorekeep_mahjong::Error>(())
//! ```

mod audit;
mod board;
mod calls;
mod draws;
mod ending;
mod lost_ron;
pub(crate) mod record;
mod turns;
mod view;
mod wall;

pub use audit::Log;
pub use turns::Turn;
pub use view::{Seat, Thrown, View};
