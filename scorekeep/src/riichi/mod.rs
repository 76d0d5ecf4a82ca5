//! `scorekeep riichi` and its subcommands.

mod advice;
pub mod club;
mod defaults;
mod journal;
mod log_text;
mod odds;
mod points;
mod review;
pub mod rules_file;
mod sums;
mod table;
mod table_files;
mod typed_table;
mod wins;

pub use advice::HandsInPlay;
pub use defaults::{Defaults, is_request};
pub use odds::Chances;
pub use points::HanAndFu;
pub use review::GameReview;
pub use table_files::TableFiles;
pub use typed_table::TypedGames;
pub use wins::Wins;
