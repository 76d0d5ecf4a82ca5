//! `scorekeep riichi` and its subcommands.

mod advice;
mod defaults;
mod journal;
mod log_text;
mod odds;
mod points;
mod review;
pub mod rules_file;
mod table;
mod typed_table;
mod wins;

pub use advice::HandsInPlay;
pub use defaults::{Defaults, is_request};
pub use odds::Chances;
pub use points::HanAndFu;
pub use review::GameReview;
pub use table::Games;
pub use typed_table::TypedGames;
pub use wins::Wins;
