//! The dialog that shows what files would do to a league, before they do.

use scorekeep_bowling::league::ledger::{Alias, Changes, Ledger, Stranger};
use scorekeep_bowling::league::weeks_in_words;
use scorekeep_core::text::counted;
use scorekeep_core::{Code, Error};
use scorekeep_sheets::Columns;
use scorekeep_sheets::ledger::{Import, Merged, column_choices};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::mistake::Mistake;
use super::reading::FileReading;
use crate::Fault;

/// What the user has said about a file. Whatever they have not is found from the file.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FileChoices {
    columns: Option<Vec<String>>,
    sheets: Option<Vec<String>>,
    /// For the rows that have no week of their own.
    week: Option<u16>,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Imported {
    /// In the order of reading.
    files: Vec<FileReading>,
    column_names: Vec<(String, String)>,
    /// In the files as a whole.
    faults: Vec<Mistake>,
    /// The index of the file that the fault is in.
    file_at_fault: Option<usize>,
    notes: Vec<String>,
    /// As the files number it.
    first_week: Option<u16>,
    /// The new names that may stand for the league's own teams and bowlers.
    strangers: Vec<Stranger>,
    changes: Vec<String>,
    /// What the league would lose.
    replaces: Option<String>,
    /// The league's text with the files added.
    league: Option<String>,
}

/// Takes one file at a time, so that the page knows which one a panic came from.
pub struct Importer {
    import: Import,
    /// What `import` knows each file by.
    names: Vec<String>,
    files: Vec<FileReading>,
}

impl Importer {
    /// Without a league's text, the files start one.
    pub fn new(league: Option<String>) -> Result<Self, Error> {
        let ledger = league.as_deref().map(Ledger::from_json).transpose()?;
        Ok(Self {
            import: Import::to(ledger.unwrap_or_default()),
            names: Vec::new(),
            files: Vec::new(),
        })
    }

    /// The page reads these first.
    pub fn is_rules_file(name: &str) -> bool {
        Import::is_rules_file(name)
    }

    /// `choices` are the JSON of `FileChoices`.
    pub fn read(&mut self, name: &str, bytes: &[u8], choices: &str) -> Result<(), Error> {
        let choices: FileChoices = from_json(choices)?;
        let name = match choices.week {
            // Rows without a week take it from their file's name.
            Some(week) => format!("week {week}, {name}"),
            None => name.into(),
        };
        let reading = if Self::is_rules_file(&name) {
            FileReading::of_rules(self.import.read(&name, bytes))
        } else if choices.columns.is_none() && choices.sheets.is_none() {
            FileReading::of_sheets(self.import.read(&name, bytes))
        } else {
            self.read_as_chosen(&name, bytes, choices)
        };
        self.names.push(name);
        self.files.push(reading);
        Ok(())
    }

    /// `alias` is the JSON of an `Alias`.
    pub fn identify(&mut self, alias: &str) -> Result<(), Error> {
        self.import.identify(from_json::<Alias>(alias)?);
        Ok(())
    }

    /// The JSON of `Imported`. With `first_week`, the files' weeks are numbered from that.
    pub fn finish(self, first_week: Option<u16>) -> String {
        let mut imported = Imported {
            files: self.files,
            column_names: column_choices(),
            ..Imported::default()
        };
        let is_readable = imported.files.iter().all(|file| file.faults.is_empty());
        if is_readable && !imported.files.is_empty() {
            match self.import.finish(first_week) {
                Ok(merged) => imported.show(&merged),
                Err(fault) => {
                    let origin = fault.origin.unwrap_or_default();
                    imported.file_at_fault =
                        self.names.iter().position(|name| *name == origin.file);
                    imported.faults = vec![Mistake::new(origin.to_string(), &fault.what)];
                }
            }
        }
        serde_json::to_string(&imported).expect("an answer has only strings as keys")
    }

    fn read_as_chosen(&mut self, name: &str, bytes: &[u8], choices: FileChoices) -> FileReading {
        let mut found = FileReading::of_sheets(self.import.preview(name, bytes));
        match choices.checked() {
            Ok((columns, sheets)) => {
                let has_columns = columns.is_some();
                let chosen = self.import.read_as(name, bytes, columns, sheets);
                FileReading::of_sheets(chosen).offering(found, has_columns)
            }
            Err(error) => {
                found.faults = vec![Mistake::new(String::new(), &error)];
                found
            }
        }
    }
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(|cause| Error::new(Code::Syntax, cause.to_string()))
}

impl FileChoices {
    fn checked(self) -> Result<(Option<Columns>, Vec<String>), Error> {
        if self.sheets.as_ref().is_some_and(Vec::is_empty) {
            return Err(Error::new(Code::Syntax, "no sheet is ticked"));
        }
        let columns = self.columns.map(|names| names.join(",").parse());
        Ok((columns.transpose()?, self.sheets.unwrap_or_default()))
    }
}

impl Imported {
    fn show(&mut self, merged: &Merged) {
        self.notes = merged.notes.iter().map(ToString::to_string).collect();
        self.first_week = merged.first_week;
        self.strangers.clone_from(&merged.strangers);
        self.changes = gains(&merged.changes);
        self.replaces = losses(merged);
        self.league = Some(merged.ledger.to_json());
    }
}

fn gains(changes: &Changes) -> Vec<String> {
    let mut gains = Vec::new();
    if !changes.weeks.is_empty() {
        let weeks = weeks_in_words(&changes.weeks);
        gains.push(format!("the files have the scores of {weeks}"));
    }
    if !changes.made_up_weeks.is_empty() {
        let weeks = weeks_in_words(&changes.made_up_weeks);
        gains.push(format!(
            "what was postponed in {weeks} is entered as a late match"
        ));
    }
    gains.extend(newcomers(&changes.new_teams, "new team"));
    gains.extend(newcomers(&changes.new_bowlers, "new bowler"));
    gains.extend(changes.kept_averages.iter().map(|average| {
        let (bowler, kept, offered) = (&average.bowler, &average.kept, average.offered);
        format!("{bowler} keeps the entering average {kept}, and not the files' {offered}")
    }));
    gains
}

/// A few are named, since in a league under way a new name may be a misspelt one.
fn newcomers(names: &[String], noun: &str) -> Option<String> {
    const MOST_NAMED: usize = 8;
    let count = counted(names.len() as u64, noun);
    match names.len() {
        0 => None,
        1..=MOST_NAMED => Some(format!("{count}: {}", names.join(", "))),
        _ => Some(count),
    }
}

fn losses(merged: &Merged) -> Option<String> {
    let (weeks, bowlers) = (
        &merged.changes.replaced_weeks,
        &merged.changes.changed_bowlers,
    );
    let mut losses = Vec::new();
    if !weeks.is_empty() {
        losses.push(format!("scores in {}", weeks_in_words(weeks)));
    }
    if !bowlers.is_empty() {
        let count = counted(bowlers.len() as u64, "bowler");
        losses.push(format!("the roster's entry for {count}"));
    }
    if merged.replaces_rules {
        losses.push("the rules".into());
    }
    if merged.replaces_adjustments {
        losses.push("the adjustments".into());
    }
    let all = losses.join(", and ");
    (!all.is_empty()).then(|| format!("this replaces {all}. Undo brings them back"))
}

/// The stored text of the manual's example league.
pub fn example((): ()) -> Result<String, Fault> {
    let mut import = Import::default();
    macro_rules! read {
        ($($name:literal),*) => {
            $(import.read($name, include_bytes!(concat!("../../../../examples/trios/", $name)));)*
        };
    }
    read!(
        "rules.toml",
        "roster.csv",
        "week1.csv",
        "week2.csv",
        "week3.csv"
    );
    let merged = import.finish(None).map_err(|fault| fault.what)?;
    Ok(merged.ledger.to_json())
}
