//! A club's standings, as their sheet, their working or their figures.

use scorekeep_explain::document::Report;
use scorekeep_explain::riichi::club;

use super::{Form, Games, print};
use crate::output::{self, Flow, Output, Stop};

pub(super) struct StandingsJob {
    pub games: Games,
    pub title: String,
    pub only: Option<String>,
    pub form: Form,
}

impl StandingsJob {
    pub fn answer(mut self, output: &mut Output) -> Flow {
        if !self.games.read(output)? {
            return Ok(());
        }
        let (season, has_colour) = (self.games.files.season(), output.has_colour());
        let text = match self.form {
            Form::Json => return output.json(&season.standings()),
            Form::Sheet => club::standings(season, &self.title).into_text(has_colour),
            Form::Html => club::standings(season, &self.title).html(),
            Form::Csv => club::figures(season).csv(),
            Form::Working => {
                let working = match &self.only {
                    Some(name) => club::working_for(season, name)
                        .map_err(|error| Stop::Usage(output::in_one_line(&error)))?,
                    None => club::working(season),
                };
                Report::from(working).into_text(has_colour)
            }
        };
        print(text, output)
    }
}
