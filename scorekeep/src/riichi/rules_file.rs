//! `--rules`: a preset's name, or a file.

use std::path::Path;

use scorekeep_mahjong::riichi::table::TableRules;

use crate::input::settings;
use crate::output::Stop;

pub fn load(name: Option<&Path>) -> Result<TableRules, Stop> {
    let Some(path) = name else {
        return Ok(TableRules::default());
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
    settings::load(path)
}
