//! A game's review: the discards that cost most, and each turn as its player saw it.

mod position;
mod report;
mod words;

pub use position::{ending, turn};
pub use report::{LIMITS, Length, report, summary};
pub use words::{cost, counts, finding, moment, verdict};
