//! Bowling games and leaves.

mod arithmetic;
mod game;
pub mod lane;
mod leave;
mod score_sheet;

pub use game::frames_table;
pub use leave::verdict;
