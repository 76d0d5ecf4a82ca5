//! `scorekeep riichi` and its subcommands.

mod advice;
mod defaults;
mod points;
pub mod rules_file;
mod wins;

pub use advice::HandsInPlay;
pub use defaults::Defaults;
pub use points::HanAndFu;
pub use wins::Wins;
