//! A club's sheets: the standings and their working, and the seating with its cards and score forms.

mod seating;
mod standings;
mod working;

pub use seating::{SEATS, SeatingSheet, comings_and_goings, repeats};
pub use standings::{figures, standings};
pub use working::{record, working, working_for};
