//! The `scorekeep` command: arguments → records → a rule crate → a printer.
//!
//! This crate has no API. Programs use `scorekeep-bowling`, `scorekeep-mahjong`,
//! `scorekeep-sheets` and `scorekeep-shelf`.

mod args;
mod bowling;
mod input;
mod job;
mod lock;
mod mahjong;
mod output;
mod riichi;
mod run;
mod sheets;
mod shelf;
mod simd;
#[cfg(any(test, feature = "twins"))]
pub mod twins;

pub use run::main;

#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;
