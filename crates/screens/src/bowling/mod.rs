//! The bowlers' games, as the page stores and changes them.

mod correction;
mod deck;
mod export;
mod keypad;
mod namesakes;
mod played;
mod score_line;
mod scoreboard;
mod series;
mod statistics;
mod typed;
mod variant;

pub use correction::correct;
pub use deck::knock;
pub use export::export;
pub use score_line::{arithmetic, score_line};
pub use scoreboard::scoreboard;
pub use statistics::statistics;
pub use typed::read;
pub use variant::variants;
