//! The review screen: a finished game's log, and one player's discards in it.

mod reviewer;
mod view;

pub use reviewer::{Reviewer, choices};
