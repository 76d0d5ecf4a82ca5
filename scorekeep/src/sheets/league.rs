//! A league's season, as its sheet, its working or its figures.

use std::mem::ManuallyDrop;

use scorekeep_bowling::league::Rules;
use scorekeep_explain::{document::Report, league};
use scorekeep_sheets::SeasonFiles;

use crate::output::{self, Flow, Output, Place, Stop};

pub struct LeagueQuestion {
    pub files: SeasonFiles,
    pub rules: Rules,
    pub until: Option<u16>,
    pub form: Form,
}

pub enum Form {
    Sheet,
    /// For everyone, or for one bowler or team.
    Working(Option<String>),
    Json,
    Csv,
    Html,
}

impl LeagueQuestion {
    pub(super) fn print(&self, output: &mut Output) -> Flow {
        // Without a row that was refused, the standings would be wrong and look whole.
        if output.has_refused() {
            return output.mention("there are no standings until every error is mended");
        }
        let (season, notes) = match self.files.season(&self.rules, self.until) {
            Ok(answer) => answer,
            Err(fault) => {
                let origin = fault.origin.unwrap_or_default();
                output.set_source(&origin.source());
                return output.refuse(&fault.what, &Place::bare(origin.row.unwrap_or(0), 1));
            }
        };
        // The command ends with this, and freeing a long season takes longer than printing it.
        let season = ManuallyDrop::new(season);
        for note in notes {
            output.mention(&note.to_string())?;
        }
        let last = season.last_week().week;
        if let Some(until) = self.until.filter(|&until| until > last) {
            output.mention(&format!(
                "week {until} has no scores, so this is week {last}"
            ))?;
        }
        let text = match &self.form {
            Form::Sheet => league::sheet(&season).into_text(output.has_colour()),
            Form::Json => return output.json(&*season),
            Form::Working(name) => {
                let working = match name {
                    Some(name) => league::working_for(&season, name)
                        .map_err(|error| Stop::Usage(output::in_one_line(&error)))?,
                    None => league::working(&season),
                };
                Report::from(working).into_text(output.has_colour())
            }
            Form::Csv => league::figures(&season).csv(),
            Form::Html => league::sheet(&season).html(),
        };
        output.answers().push(text.as_bytes());
        Ok(())
    }
}
