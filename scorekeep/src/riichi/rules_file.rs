//! `--rules`: a preset's name, or a file.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use scorekeep_mahjong::riichi::{Rules, RulesFile};

use crate::input::Record;
use crate::output::{self, Stop};

pub fn load(name: Option<&OsStr>) -> Result<Rules, Stop> {
    let Some(path) = name.map(Path::new) else {
        return Ok(Rules::default());
    };
    let source = path.display().to_string();
    match source.parse() {
        Ok(preset) => return Ok(preset),
        Err(error) if path.extension().is_none() && !path.exists() => {
            let presets = error.help().unwrap_or_default();
            return Err(Stop::Usage(format!("{error} or a file; {presets}")));
        }
        Err(_) => {}
    }
    let file = match read(path) {
        Ok(file) => file,
        Err(cause) => return Err(Stop::Read { source, cause }),
    };
    file.rules().map_err(|error| {
        let text = file.text();
        let lines: Vec<u64> = (1..).take(text.split('\n').count()).collect();
        let place = Record {
            text,
            lines: &lines,
        }
        .place(&error);
        output::complain_at(&error, &source, &place);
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
