//! Each bowler's figures, as JSON, CSV or tables.

use scorekeep_bowling::Handicap;
use scorekeep_core::text::inert;
use scorekeep_explain::csv;
use scorekeep_sheets::{Bowler, League};

use super::stats_table;
use crate::output::{Flow, Mode, Report};

pub struct Stats {
    pub league: League,
    pub handicap: Option<Handicap>,
    pub is_csv: bool,
}

impl Stats {
    pub(super) fn print(&self, report: &mut Report) -> Flow {
        let bowlers = self.league.bowlers();
        if report.mode() == Mode::Json {
            for bowler in bowlers {
                report.json(&bowler.figures(self.handicap, bowler.most_missed()))?;
            }
        } else if self.is_csv {
            report.answers().push(self.csv().as_bytes());
        } else if !bowlers.is_empty() {
            report.draw(&stats_table::tables(bowlers, self.handicap))?;
        }
        self.league
            .left_out()
            .map_or(Ok(()), |note| report.say(&format!("note: {note}\n")))
    }

    fn csv(&self) -> String {
        csv::table(self.league.bowlers().iter().map(|bowler| {
            let mut figures = bowler.figures(self.handicap, missed_in_words(bowler));
            figures.bowler = figures.bowler.map(inert);
            figures
        }))
    }
}

/// Such as `10 ×4, 7-10 ×1`.
pub fn missed_in_words(bowler: &Bowler) -> String {
    let missed = bowler
        .most_missed()
        .into_iter()
        .map(|missed| format!("{} ×{}", missed.leave, missed.times));
    missed.collect::<Vec<_>>().join(", ")
}
