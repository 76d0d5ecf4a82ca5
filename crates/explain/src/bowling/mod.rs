//! Bowling games, leaves and statistics.

mod arithmetic;
mod doubt;
mod figures;
mod game;
mod json;
pub mod lane;
mod leave;
mod score_sheet;
mod statistics;

pub use doubt::doubtful_marks;
pub use figures::figures;
pub use game::frames_table;
pub use leave::verdict;
pub use statistics::{figures_table, statistics};
