//! A user's own rules for riichi, which the page keeps as the text of a rules file.

use scorekeep_core::Error;
use scorekeep_core::rules_file::RulesFile;
use scorekeep_mahjong::riichi::table::TableRules;

pub fn read(file: &str) -> Result<TableRules, Error> {
    TableRules::from_toml(RulesFile::new(file)?.text())
}
