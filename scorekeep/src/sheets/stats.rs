//! Each bowler's figures, as JSON, CSV or tables.

use scorekeep_bowling::Handicap;
use scorekeep_explain::bowling::{figures, statistics};
use scorekeep_sheets::League;

use crate::output::{Flow, Mode, Output};

pub struct StatsQuestion {
    pub league: League,
    pub handicap: Option<Handicap>,
    pub is_csv: bool,
}

impl StatsQuestion {
    pub(super) fn print(&self, output: &mut Output) -> Flow {
        let bowlers = self.league.bowlers();
        if output.mode() == Mode::Json {
            for bowler in bowlers {
                output.json(&bowler.figures(self.handicap))?;
            }
        } else if self.is_csv {
            let csv = figures(bowlers, self.handicap);
            output.answers().push(csv.as_bytes());
        } else {
            for (at, tables) in statistics(bowlers, self.handicap).enumerate() {
                if at > 0 {
                    output.separate_explanations();
                }
                output.draw(&tables)?;
            }
        }
        self.league
            .notes()
            .iter()
            .try_for_each(|note| output.mention(note))
    }
}
