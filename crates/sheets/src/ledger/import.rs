//! From people's files to a ledger.

use scorekeep_bowling::league::ledger::{Alias, Changes, Ledger, Stranger, Subject};
use scorekeep_bowling::league::{Adjustment, Rules};
use scorekeep_core::rules_file::RulesFile;
use scorekeep_core::{Error, Name};

use super::Reading;
use crate::{Columns, Located, Origin, Reader, SeasonFiles};

/// Adds any number of files to a ledger, or none of them unless every row can be read.
#[derive(Default)]
pub struct Import {
    ledger: Ledger,
    files: SeasonFiles,
    replaces_rules: bool,
    /// A rules file's, which wait for the teams that they name.
    adjustments: Vec<Adjustment>,
    aliases: Vec<Alias>,
    first_fault: Option<Located<Error>>,
}

/// A ledger with files added.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Merged {
    /// Scores that break a rule are in it, for its audit to find.
    pub ledger: Ledger,
    /// What the files' rosters and scores did to it.
    pub changes: Changes,
    /// Whether it had rules, and a file gave others.
    pub replaces_rules: bool,
    /// Whether it had adjustments, and a rules file gave others.
    pub replaces_adjustments: bool,
    /// The files' names that it lacked, whether or not an [alias](Import::identify) was given.
    pub strangers: Vec<Stranger>,
    /// The first week with scores, as the files number it.
    pub first_week: Option<u16>,
    /// What was assumed about the files as a whole.
    pub notes: Vec<Located<String>>,
}

impl Import {
    /// An import that will add to `ledger`, which may be empty.
    pub fn to(mut ledger: Ledger) -> Self {
        // New rules, such as a position round, could pair its weeks again.
        ledger.keep_pairs();
        Self {
            ledger,
            ..Self::default()
        }
    }

    /// Whether a file of this name is taken for rules. Read it before the others, since it says
    /// which variant they are in.
    pub fn is_rules_file(name: &str) -> bool {
        let name = name.to_lowercase();
        name.trim_end_matches(".txt").ends_with(".toml")
    }

    /// Takes in rules, a roster or scores. Rows without a week get the number in the file's name.
    pub fn read(&mut self, name: &str, bytes: &[u8]) -> Reading {
        self.read_as(name, bytes, None, Vec::new())
    }

    /// Likewise, by these [`columns`](Reader::columns) and from these [`sheets`](Reader::sheets).
    pub fn read_as(
        &mut self,
        name: &str,
        bytes: &[u8],
        columns: Option<Columns>,
        sheets: Vec<String>,
    ) -> Reading {
        let reader = self.reader().columns(columns).sheets(sheets);
        let reading = match Self::is_rules_file(name) {
            true => self.read_rules(name, bytes),
            false => Reading::of(name, bytes, reader, &mut self.files),
        };
        if self.first_fault.is_none() {
            self.first_fault = reading.faults.first().cloned();
        }
        reading
    }

    /// How a roster or scores would be [read](Self::read). Nothing is taken in.
    pub fn preview(&self, name: &str, bytes: &[u8]) -> Reading {
        Reading::of(name, bytes, self.reader(), &mut SeasonFiles::default())
    }

    /// Takes a name in the files for one of the ledger's own teams or bowlers.
    pub fn identify(&mut self, alias: Alias) {
        self.aliases.push(alias);
    }

    /// [Merges](Ledger::merge) the files, with their weeks numbered from `first_week` if it is given.
    ///
    /// # Errors
    ///
    /// If a file had a fault, or the files are at odds in a way that a ledger can't hold.
    pub fn finish(mut self, first_week: Option<u16>) -> Result<Merged, Located<Error>> {
        if let Some(fault) = self.first_fault {
            return Err(fault);
        }
        for team in &self.ledger.teams {
            for bowler in self.ledger.roster(Some(team.id)) {
                self.files.assume_team(&bowler.name, &team.name);
            }
        }
        let (book, mut notes) = self.files.scorebook()?;
        let strangers = self.ledger.strangers(&book);
        let changes = self.ledger.merge_knowing(&book, first_week, &self.aliases);
        let replaces_adjustments = self.take_adjustments();
        let rules = self.ledger.readable_rules();
        if changes.has_conflicts && book.first_week().is_some() {
            // The ledger no longer shows the conflict, so the files' own season must allow it.
            self.files.season(&rules, None)?;
        }
        let mut bowlers = self.ledger.bowlers.iter();
        let has_entering = bowlers.any(|bowler| !bowler.entering.is_empty());
        notes.extend(self.files.unused_column(&rules, has_entering));
        Ok(Merged {
            ledger: self.ledger,
            changes,
            replaces_rules: self.replaces_rules,
            replaces_adjustments,
            strangers,
            first_week: book.first_week(),
            notes,
        })
    }

    /// Whether any of the ledger's own are lost. A rules file without adjustments leaves them.
    fn take_adjustments(&mut self) -> bool {
        if self.adjustments.is_empty() {
            return false;
        }
        for alias in self.aliases.iter().filter(|it| it.kind == Subject::Team) {
            let team = self.ledger.teams.iter().find(|team| team.id == alias.id);
            for adjustment in &mut self.adjustments {
                if let Some(team) =
                    team.filter(|_| Name::new(&adjustment.team) == Name::new(&alias.name))
                {
                    adjustment.team.clone_from(&team.name);
                }
            }
        }
        let old = self.ledger.audit().rules().adjustments.clone();
        self.ledger.set_adjustments(&self.adjustments);
        let audit = self.ledger.audit();
        old.iter()
            .any(|old| !audit.rules().adjustments.contains(old))
    }

    fn reader(&self) -> Reader {
        Reader::under(self.ledger.readable_rules().variant).for_league()
    }

    fn read_rules(&mut self, name: &str, bytes: &[u8]) -> Reading {
        let mut reading = Reading::default();
        let read = RulesFile::decode(bytes).and_then(|file| {
            let guess = file.guess().map(|encoding| encoding.as_a_guess());
            let note = guess.map(|guess| Origin::of_file(name).has(guess));
            reading.notes.extend(note);
            file.rules::<Rules>()
                .map_err(|error| error.with_line_in(file.text()))
        });
        match read {
            Ok(mut rules) => {
                self.adjustments = std::mem::take(&mut rules.adjustments);
                let had_rules = !self.ledger.rules.is_empty();
                self.replaces_rules |= had_rules && rules != self.ledger.readable_rules();
                self.ledger.set_rules(&rules);
            }
            Err(error) => reading.faults.push(Origin::of_file(name).has(error)),
        }
        reading
    }
}
