//! Each bowler's figures, as JSON, CSV or tables.

use scorekeep_bowling::Handicap;
use scorekeep_core::text::inert;
use scorekeep_sheets::{Bowler, League};

use super::stats_table;
use crate::output::{Flow, Mode, Report, Stop};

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
            let csv = self.csv().map_err(|cause| Stop::Write(cause.into()))?;
            // Without a byte order mark, Excel takes the file for Windows-1252.
            if !csv.is_ascii() {
                report.answers().push("\u{FEFF}".as_bytes());
            }
            report.answers().push(&csv);
        } else if !bowlers.is_empty() {
            report.draw(&stats_table::tables(bowlers, self.handicap))?;
        }
        self.league
            .left_out()
            .map_or(Ok(()), |note| report.say(&format!("note: {note}\n")))
    }

    fn csv(&self) -> csv::Result<Vec<u8>> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for bowler in self.league.bowlers() {
            let mut figures = bowler.figures(self.handicap, missed_in_words(bowler));
            figures.bowler = figures.bowler.map(inert);
            writer.serialize(figures)?;
        }
        writer
            .into_inner()
            .map_err(|failure| failure.into_error().into())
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
