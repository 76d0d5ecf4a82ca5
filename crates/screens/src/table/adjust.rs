//! The rules that differ from one club to the next, and so can be typed for a game.

use std::collections::BTreeMap;

use scorekeep_core::Error;
use scorekeep_core::rules_file::RulesFile;
use scorekeep_mahjong::riichi::fields::RuleKey;
use scorekeep_mahjong::riichi::table::TableRules;
use serde::{Deserialize, Serialize};

use super::replay::StoredGame;
use crate::Fault;

const TYPED_KEYS: [&str; 3] = ["uma", "floating_uma", "yakitori"];

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct AdjustRequest {
    game: StoredGame,
    /// The text of each field that has been typed in, by its key.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string>"))]
    typed: BTreeMap<String, String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Adjusted {
    /// The game's own, with each field that is right. It stays empty while the preset is unchanged.
    house_rules: String,
    fields: Vec<TableRuleField>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TableRuleField {
    key: &'static str,
    title: &'static str,
    /// Its value in the rules as they were, which an empty field leaves.
    unchanged: String,
    fault: Option<Fault>,
}

pub fn adjust(request: AdjustRequest) -> Result<Adjusted, Fault> {
    let rules = request.game.rules()?;
    let mut house_rules = request.game.house_rules;
    let mut fields = Vec::new();
    for name in TYPED_KEYS {
        let key = RuleKey::named_in_table(name)?;
        let typed = request
            .typed
            .get(name)
            .filter(|text| !text.trim().is_empty());
        let changed = typed.map_or(Ok(rules), |text| key.change_to_typed(rules, text));
        if let Some(changed) = changed.as_ref().ok().filter(|&changed| *changed != rules) {
            house_rules = with(&house_rules, &rules, key, changed)?;
        }
        fields.push(TableRuleField {
            key: key.name,
            title: key.title.unwrap_or(key.name),
            unchanged: key.typed(&rules),
            fault: changed.err().map(Fault::from),
        });
    }
    Ok(Adjusted {
        house_rules,
        fields,
    })
}

/// `file`, or without one that of the preset, with the value that `key` has in `changed`.
fn with(
    file: &str,
    preset: &TableRules,
    key: &RuleKey<TableRules>,
    changed: &TableRules,
) -> Result<String, Error> {
    let file = match file.trim() {
        "" => RulesFile::new(&format!("base = \"{}\"\n", preset.name()))?,
        _ => RulesFile::new(file)?,
    };
    let file = file.with(key.in_file(), &key.value(changed))?;
    Ok(file.text().trim().into())
}
