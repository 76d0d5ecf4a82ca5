//! How far a hand is from winning, and which tiles bring it closer.

mod answers;
mod irregular;
mod layout;
mod packed_calls;
mod packed_counts;
mod plain;
mod profile;
mod shapes;
mod tables;
mod tally;
#[cfg(test)]
mod tests;

pub use answers::{Prospect, Shanten};
pub use shapes::shapes;
pub use tally::Tally;
