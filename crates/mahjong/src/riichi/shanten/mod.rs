//! How far a hand is from winning, and which tiles bring it closer.

mod allowed;
mod answers;
mod called;
mod irregular;
mod layout;
mod packed_calls;
mod packed_counts;
mod plain;
mod profile;
mod shapes;
mod suit_tally;
mod tables;
mod tally;
#[cfg(test)]
mod tests;
mod vectors;

pub use answers::{Prospect, Shanten};
pub use shapes::shapes;
pub(crate) use suit_tally::{Aim, Outline, SuitTally};
pub use tally::Tally;
