//! How likely a hand is to win in the draws to come, and for how much, with the best play.
//!
//! `search` finds the hands in reach and the draws between them, `prize` scores each win, and
//! `solve` works backwards from the last draw.

mod answer;
mod graph;
mod horizon;
mod kinds;
mod open_hand;
mod outset;
mod plan;
mod prize;
mod search;
mod solve;
mod stems;
mod suits;
mod ura;

pub use answer::{Choice, Odds, odds, odds_with_plan};
pub use horizon::Horizon;
#[cfg(feature = "serde")]
pub(crate) use horizon::MOST_DRAWS;
pub use plan::Plan;
pub use solve::Figures;
