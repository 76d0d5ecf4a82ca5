//! A league's standings sheet, and the working behind it.

mod csv;
mod gaps;
mod handicaps;
mod highs;
mod html;
mod points;
mod results;
mod schedule;
mod sheet;
mod working;

pub use csv::csv;
pub use schedule::schedule;
pub use sheet::{Part, Sheet, standings};
pub use working::{working, working_for};

use scorekeep_core::text::harmless;

/// A starter's name.
fn or_vacancy(bowler: Option<&str>) -> String {
    bowler.map_or("Vacancy".into(), harmless)
}

/// Such as `1 point` or `2.5 points`.
fn points_in_words(points: scorekeep_bowling::league::Points) -> String {
    format!(
        "{points} {}",
        if points == 1.into() {
            "point"
        } else {
            "points"
        }
    )
}
