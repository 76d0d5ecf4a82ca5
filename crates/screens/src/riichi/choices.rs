//! What the controls for the winds, the yaku from the play and the rules offer.

use scorekeep_mahjong::riichi::table::TableRules;
use scorekeep_mahjong::riichi::{Flag, Wind};
use serde::Serialize;

use crate::Fault;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RiichiChoices {
    winds: [&'static str; 4],
    /// Each with its English name.
    flags: Vec<(&'static str, &'static str)>,
    /// Each as a rules file.
    presets: Vec<(&'static str, String)>,
}

pub fn choices((): ()) -> Result<RiichiChoices, Fault> {
    let flag = |flag: &Flag| (flag.yaku().id(), flag.yaku().english());
    let preset = |rules: &TableRules| (rules.name(), rules.to_toml());
    Ok(RiichiChoices {
        winds: Wind::ALL.map(Wind::name),
        flags: Flag::ALL.iter().map(flag).collect(),
        presets: TableRules::PRESETS.iter().map(preset).collect(),
    })
}
