//! A whole game: its sheet, each hand's payments, the results, and what it takes to move up.

mod doubts;
mod draws;
mod hand;
mod needs;
mod night;
mod results;
mod sheet;
mod words;

pub use doubts::doubts_about_rules;
pub use hand::{after_step, hand_working, payments};
pub use needs::what_it_takes;
pub use night::{sums, unfinished, unfinished_log};
pub(crate) use results::addends;
pub use results::{final_places, results};
pub use sheet::Sheet;
pub use words::{counters, in_brief, ordinal, ruled, signed, size, told};
