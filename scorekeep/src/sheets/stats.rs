//! Each bowler's figures, as JSON, CSV or tables.

use scorekeep_bowling::Handicap;
use scorekeep_explain::bowling::{figures, statistics};
use scorekeep_sheets::League;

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
                report.json(&bowler.figures(self.handicap))?;
            }
        } else if self.is_csv {
            let csv = figures(bowlers, self.handicap);
            report.answers().push(csv.as_bytes());
        } else {
            for (at, tables) in statistics(bowlers, self.handicap).enumerate() {
                if at > 0 {
                    report.separate_explanations();
                }
                report.draw(&tables)?;
            }
        }
        self.league
            .notes()
            .iter()
            .try_for_each(|note| report.mention(note))
    }
}
