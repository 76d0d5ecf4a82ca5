//! A file of rules, which is read whole before any record.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use scorekeep_core::rules_file::{FromRulesFile, RulesFile};
use scorekeep_core::text::harmless;

use super::Record;
use crate::output::{self, Stop};

/// The rules in the file. An error is reported at its line.
pub fn load<R: FromRulesFile>(path: &Path) -> Result<R, Stop> {
    let source = path.display().to_string();
    let file = match read(path) {
        Ok(file) => file,
        Err(cause) => return Err(Stop::Read { source, cause }),
    };
    if let Some(encoding) = file.guess() {
        let (source, guess) = (harmless(&source), encoding.as_a_guess());
        let _ = writeln!(
            io::stderr(),
            "note: {source}: {guess}; if that is wrong, save it as UTF-8"
        );
    }
    file.rules().map_err(|error| {
        let text = file.text();
        let lines: Vec<u64> = (1..).take(text.split('\n').count()).collect();
        let record = Record {
            text,
            lines: &lines,
        };
        output::complain_at(&error, &source, &record.place(&error));
        Stop::Explained
    })
}

fn read(path: &Path) -> io::Result<RulesFile> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(RulesFile::ENOUGH_BYTES)
        .read_to_end(&mut bytes)?;
    RulesFile::decode(&bytes).map_err(io::Error::other)
}
