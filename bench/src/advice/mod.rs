//! Riichi advice against its peers: how fast it is, and whether they agree.

mod answer;
pub mod compare;
mod counts;
mod hands;
mod open;
pub mod speed;
