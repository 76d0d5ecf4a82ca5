//! Riichi scoring against its peers: how fast it is, and whether they agree.

mod agari;
mod answer;
pub mod compare;
mod disagreement;
pub mod numbered;
mod riichienv;
pub mod speed;
