//! A league's season, as one of its sheets, its working or its figures.

use std::mem::ManuallyDrop;

use scorekeep_bowling::league::Rules;
use scorekeep_core::Error;
use scorekeep_explain::document::Report;
use scorekeep_explain::league::{self, Sheet};
use scorekeep_sheets::{Located, SeasonFiles};

use crate::job::usage;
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
        if matches!(self.form, Form::Sheet(_, Medium::Xlsx)) && output.is_watched() {
            return usage("a workbook is not for a terminal; add --output sheet.xlsx to save it");
        }
        // Without a row that was refused, the standings would be wrong and look whole.
        if output.has_refused() {
            return output.mention("there are no standings until every error is mended");
        }
        if let Form::Sheet(Sheet::Recaps, medium) = self.form {
            match self.files.opening(&self.rules) {
                Ok(Some(first)) => {
                    let (forms, file) = (
                        || Ok(league::recap_forms(&first)),
                        || Ok(league::recap_file(&first)),
                    );
                    return print(medium.draw(forms, file, output.has_colour()), output);
                }
                Ok(None) => {}
                Err(fault) => return refuse(fault, output),
            }
        }
        let (season, notes) = match self.files.season(&self.rules, self.until) {
            Ok(answer) => answer,
            Err(fault) => return refuse(fault, output),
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
            Form::Sheet(sheet, medium) => {
                medium.draw(|| sheet.report(&season), || sheet.csv(&season), has_colour)
            }
            Form::Working(name) => match name {
                Some(name) => league::working_for(&season, name),
                None => Ok(league::working(&season)),
            }
            .map(|working| Report::from(working).into_text(has_colour).into()),
        };
        print(drawn, output)
    }
}

impl Medium {
    fn draw(
        self,
        report: impl FnOnce() -> Result<Report, Error>,
        csv: impl FnOnce() -> Result<String, Error>,
        has_colour: bool,
    ) -> Result<Vec<u8>, Error> {
        Ok(match self {
            Self::Text => report()?.into_text(has_colour).into(),
            Self::Csv => csv()?.into(),
            Self::Html => report()?.html().into(),
            Self::Xlsx => report()?.xlsx()?,
        })
    }
}

fn print(drawn: Result<Vec<u8>, Error>, output: &mut Output) -> Flow {
    let bytes = drawn.map_err(|error| Stop::Usage(output::in_one_line(&error)))?;
    output.answers().push(&bytes);
    Ok(())
}

fn refuse(fault: Located<Error>, output: &mut Output) -> Flow {
    let origin = fault.origin.unwrap_or_default();
    output.set_source(&origin.source());
    output.refuse(&fault.what, &Place::bare(origin.row.unwrap_or(0), 1))
}
