//! A league's sheets, and the working behind them.

mod figures;
mod forms;
mod gaps;
mod handicaps;
mod highs;
mod lanes;
mod points;
mod recap;
mod record;
mod results;
mod rosters;
mod schedule;
mod season_end;
mod sheet;
mod sheets;
mod standings;
mod working;

pub use figures::figures;
pub use forms::{recap_file, recap_forms};
pub use schedule::schedule;
pub use sheet::sheet;
pub use sheets::Sheet;
pub use standings::standings;
pub use working::{working, working_for};

use scorekeep_bowling::league::Points;

/// A starter's name.
fn or_vacancy(bowler: Option<&str>) -> &str {
    bowler.unwrap_or("Vacancy")
}

/// Such as `1 point` or `2.5 points`.
fn points_in_words(points: Points) -> String {
    match points == 1.into() {
        true => "1 point".into(),
        false => format!("{points} points"),
    }
}
