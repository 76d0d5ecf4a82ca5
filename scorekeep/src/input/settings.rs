//! A file of rules, which is read whole before any record.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use scorekeep_core::Error;
use scorekeep_mahjong::riichi::RulesFile;

use super::Record;
use crate::output::{self, Stop};

/// What `parse` makes of the file. Its error is reported at its line.
pub fn load<T>(path: &Path, parse: impl FnOnce(&RulesFile) -> Result<T, Error>) -> Result<T, Stop> {
    let source = path.display().to_string();
    let file = match read(path) {
        Ok(file) => file,
        Err(cause) => return Err(Stop::Read { source, cause }),
    };
    parse(&file).map_err(|error| {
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
