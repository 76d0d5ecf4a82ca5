//! A league's season, as one of its sheets, its working or its figures.

use std::mem::ManuallyDrop;

use scorekeep_bowling::league::{Rules, Season};
use scorekeep_core::Error;
use scorekeep_explain::document::Report;
use scorekeep_explain::league::{self, Sheet};
use scorekeep_sheets::SeasonFiles;

use crate::output::{self, Flow, Output, Place, Stop};

pub struct LeagueQuestion {
    pub files: SeasonFiles,
    pub rules: Rules,
    pub until: Option<u16>,
    pub form: Form,
}

pub enum Form {
    Sheet(Sheet, Medium),
    /// For everyone, or for one bowler or team.
    Working(Option<String>),
    Json,
}

#[derive(Clone, Copy)]
pub enum Medium {
    Text,
    Csv,
    Html,
    Xlsx,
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
        let has_colour = output.has_colour();
        let drawn = match &self.form {
            Form::Json => return output.json(&*season),
            Form::Sheet(sheet, medium) => draw(sheet, *medium, &season, has_colour),
            Form::Working(name) => match name {
                Some(name) => league::working_for(&season, name),
                None => Ok(league::working(&season)),
            }
            .map(|working| Report::from(working).into_text(has_colour).into()),
        };
        let bytes = drawn.map_err(|error| Stop::Usage(output::in_one_line(&error)))?;
        output.answers().push(&bytes);
        Ok(())
    }
}

fn draw(
    sheet: &Sheet,
    medium: Medium,
    season: &Season,
    has_colour: bool,
) -> Result<Vec<u8>, Error> {
    Ok(match medium {
        Medium::Text => sheet.report(season)?.into_text(has_colour).into(),
        Medium::Csv => sheet.csv(season)?.into(),
        Medium::Html => sheet.report(season)?.html().into(),
        Medium::Xlsx => sheet.report(season)?.xlsx()?,
    })
}
