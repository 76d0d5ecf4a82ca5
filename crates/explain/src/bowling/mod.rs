//! Bowling games and leaves.

mod arithmetic;
mod bowler;
mod game;
mod json;
pub mod lane;
mod leave;
mod score_sheet;

pub use bowler::figures_table;
pub use game::frames_table;
pub use leave::verdict;
