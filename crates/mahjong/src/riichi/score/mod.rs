//! What a winning hand is worth, and who pays.

mod checks;
mod dora;
mod draft_check;
mod find_yaku;
mod fu;
mod fu_items;
mod judge;
mod payments;
mod points;
mod prospective;
mod refusals;
mod scoring;
mod size;
mod value;
mod worth;

pub(crate) use checks::{check_hand, check_red_fives, check_tiles};
pub use fu_items::{FuItem, FuSource};
pub use payments::{Payer, Payment};
pub use points::points;
pub(crate) use prospective::{HanAndFu, points_if_won, readings_if_won};
pub use scoring::{Score, score, scores};
pub use size::Size;
pub use value::Value;
pub use worth::Limit;
