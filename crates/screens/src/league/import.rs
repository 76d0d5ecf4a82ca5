//! From people's files to a league. Nothing is taken unless every row of every file can be read.

use scorekeep_bowling::league::{Rules, Series};
use scorekeep_core::{Code, Error};
use scorekeep_mahjong::riichi::RulesFile;
use scorekeep_sheets::{Located, Reader, SeasonFiles};
use serde::{Deserialize, Serialize};

use super::book::Book;
use super::league::League;
use super::merge::merged;
use super::mistake::Mistake;
use super::reading::{FileReading, column_names};
use super::{export, from_json, rules, to_json};
use crate::Fault;

/// What the user has said about a file. Whatever they have not is found from the file.
#[derive(Default, Deserialize)]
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
    changes: Vec<String>,
    /// What the league would lose.
    replaces: Option<String>,
    /// The league's text with the files added.
    league: Option<String>,
}

/// Takes one file at a time, so that the page knows which one a panic came from.
#[derive(Default)]
pub struct Importer {
    league: League,
    replaces_rules: bool,
    gathered: SeasonFiles,
    names: Vec<String>,
    files: Vec<FileReading>,
}

impl Importer {
    /// Without a league, the files start one.
    pub fn new(league: Option<String>) -> Result<Self, Error> {
        let league = league.as_deref().map(League::read).transpose()?;
        Ok(Self {
            league: league.unwrap_or_default(),
            ..Self::default()
        })
    }

    /// A rules file should be read first, since it says which variant the others are in.
    pub fn is_rules_file(name: &str) -> bool {
        name.to_lowercase()
            .trim_end_matches(".txt")
            .ends_with(".toml")
    }

    pub fn read(&mut self, name: &str, bytes: &[u8], choices: &str) -> Result<(), Error> {
        self.add(name, bytes, from_json(choices)?);
        Ok(())
    }

    /// With `first_week`, the files' weeks are numbered from that.
    pub fn finish(self, first_week: Option<u16>) -> String {
        to_json(&self.imported(first_week))
    }
}

impl Importer {
    fn add(&mut self, name: &str, bytes: &[u8], choices: FileChoices) {
        // Such rows take their week from the file's name.
        let known_as = choices
            .week
            .map_or(name.into(), |week| format!("week {week}, {name}"));
        let reading = match Self::is_rules_file(name) {
            true => self.read_rules(bytes),
            false => self.read_sheets(&known_as, bytes, choices),
        };
        self.names.push(known_as);
        self.files.push(reading);
    }

    fn reader(&self) -> Reader {
        Reader::under(rules::checked(&self.league).0.variant).for_league()
    }

    fn read_rules(&mut self, bytes: &[u8]) -> FileReading {
        let mut reading = FileReading {
            holds: Some("the league's rules"),
            ..FileReading::default()
        };
        let file = RulesFile::decode(bytes);
        let text = file.as_ref().map_or("", RulesFile::text);
        match file
            .as_ref()
            .map_err(Error::clone)
            .and_then(|_| Rules::from_toml(text))
        {
            Ok(rules) => {
                let is_new = rules != rules::checked(&self.league).0;
                self.replaces_rules |= is_new && !self.league.rules.is_empty();
                self.league.rules = rules::as_typed(&rules);
            }
            Err(error) => {
                let line = error
                    .span()
                    .map(|span| text[..span.start].split('\n').count());
                reading.refuse(
                    line.map(|line| format!("line {line}")).unwrap_or_default(),
                    &error,
                );
            }
        }
        reading
    }

    fn read_sheets(&mut self, name: &str, bytes: &[u8], choices: FileChoices) -> FileReading {
        let (plain, sheets) = (self.reader(), choices.sheets.clone().unwrap_or_default());
        if choices.columns.is_none() && choices.sheets.is_none() {
            return FileReading::of(name, bytes, plain, &mut self.gathered);
        }
        // The sheets and the columns to choose among are those that the file has by itself.
        let mut found = FileReading::of(name, bytes, plain.clone(), &mut SeasonFiles::default());
        let columns = match choices.sheets.is_some_and(|sheets| sheets.is_empty()) {
            true => Err(Error::new(Code::Syntax, "no sheet is ticked")),
            false => choices
                .columns
                .map(|names| names.join(",").parse())
                .transpose(),
        };
        match columns {
            Ok(columns) => {
                let has_columns = columns.is_some();
                let reader = plain.columns(columns).sheets(sheets);
                let chosen = FileReading::of(name, bytes, reader, &mut self.gathered);
                FileReading {
                    sheets: found.sheets,
                    tables: if has_columns {
                        found.tables
                    } else {
                        chosen.tables
                    },
                    ..chosen
                }
            }
            Err(error) => {
                found.faults.clear();
                found.refuse(String::new(), &error);
                found
            }
        }
    }

    fn imported(mut self, first_week: Option<u16>) -> Imported {
        let mut imported = Imported {
            files: std::mem::take(&mut self.files),
            column_names: column_names(),
            ..Imported::default()
        };
        if imported.files.iter().all(|file| file.faults.is_empty())
            && !imported.files.is_empty()
            && let Err(Located { what, origin, .. }) = self.merge(first_week, &mut imported)
        {
            let is_at_fault =
                |name: &String| origin.as_ref().is_some_and(|origin| origin.file == *name);
            imported.file_at_fault = self.names.iter().position(is_at_fault);
            let place = origin.map(|origin| origin.to_string()).unwrap_or_default();
            imported.faults.push(Mistake::new(place, &what, None));
        }
        imported
    }

    fn merge(
        &mut self,
        first_week: Option<u16>,
        imported: &mut Imported,
    ) -> Result<(), Located<Error>> {
        let (book, notes) = self.gathered.scorebook().or_else(|_| {
            // Scores without a team column take their teams from a roster.
            let roster = export::roster(&Book::of(&self.league));
            FileReading::of(
                "the league's roster",
                roster.as_bytes(),
                self.reader(),
                &mut self.gathered,
            );
            self.gathered.scorebook()
        })?;
        imported.notes = notes.iter().map(ToString::to_string).collect();
        let scored = book.series().filter(|series| !series.scores.is_empty());
        imported.first_week = scored.map(|series| series.week).min();
        let weeks = first_week.zip(imported.first_week);
        let shift = weeks.map_or(0, |(wanted, own)| {
            wanted.min(Series::LAST_WEEK) as i16 - own as i16
        });

        let mut merged = merged(&self.league, &book, shift);
        let rules = rules::checked(&self.league).0;
        let mut bowlers = merged.league.bowlers.iter();
        let has_entering = bowlers.any(|bowler| !bowler.entering.is_empty());
        let unused = self.gathered.unused_column(&rules, has_entering);
        imported.notes.extend(unused.map(|note| note.to_string()));
        if merged.has_chosen && imported.first_week.is_some() {
            // The grid could not show such a disagreement, so it must be a harmless one.
            self.gathered.season(&rules, None)?;
        }
        merged
            .replaced
            .extend(self.replaces_rules.then(|| "the rules".into()));
        imported.replaces = (!merged.replaced.is_empty()).then(|| {
            format!(
                "this replaces {}. Undo brings them back",
                merged.replaced.join(", and ")
            )
        });
        imported.changes = merged.changes;
        imported.league = Some(to_json(&merged.league));
        Ok(())
    }
}

pub fn example((): ()) -> Result<String, Fault> {
    macro_rules! files {
        ($($name:literal),*) => {
            [$(($name, &include_bytes!(concat!("../../../../examples/trios/", $name))[..])),*]
        };
    }
    let mut importer = Importer::default();
    for (name, bytes) in files!(
        "rules.toml",
        "roster.csv",
        "week1.csv",
        "week2.csv",
        "week3.csv"
    ) {
        importer.add(name, bytes, FileChoices::default());
    }
    let league = importer.imported(None).league;
    Ok(league.expect("the example has no fault"))
}
