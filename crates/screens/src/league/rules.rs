//! The rules, between a form's fields and their checked values.

use std::collections::BTreeMap;

use scorekeep_bowling::league::{RuleKey, Rules, ValueKind};
use scorekeep_core::Error;
use serde::Serialize;

use super::league::League;
use super::mistake::{Mistake, Spot};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RuleField {
    key: &'static str,
    label: &'static str,
    remark: &'static str,
    /// As it was typed.
    value: String,
    /// What holds while the field is empty.
    standard: String,
    control: Control,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Control {
    Text,
    Switch,
    Choice { options: Vec<&'static str> },
}

pub fn fields(league: &League, (): ()) -> Result<Vec<RuleField>, Error> {
    let variants = || {
        scorekeep_bowling::Rules::VARIANTS
            .iter()
            .map(|&(name, _)| name)
    };
    let field = |key: &RuleKey| RuleField {
        key: key.name,
        label: key.label,
        remark: key.remark,
        value: league.rules.get(key.name).cloned().unwrap_or_default(),
        standard: key.value(&Rules::default()),
        control: match key.kind {
            ValueKind::Switch => Control::Switch,
            ValueKind::Variant => Control::Choice {
                options: variants().collect(),
            },
            ValueKind::Text | ValueKind::Number | ValueKind::Weeks => Control::Text,
        },
    };
    Ok(RuleKey::ALL.iter().map(field).collect())
}

/// A rule with a mistake keeps its default.
pub fn checked(league: &League) -> (Rules, Vec<Mistake>) {
    let mut rules = Rules::default();
    let mut mistakes = Vec::new();
    for key in RuleKey::ALL {
        if let Some(typed) = league.rules.get(key.name)
            && let Err(error) = key.set(&mut rules, typed)
        {
            let spot = Spot::Rule { key: key.name };
            mistakes.push(Mistake::new(
                format!("Rules, {}", key.label),
                &error,
                Some(spot),
            ));
        }
    }
    (rules, mistakes)
}

/// The fields of those rules that differ from their defaults.
pub fn as_typed(rules: &Rules) -> BTreeMap<String, String> {
    let standard = Rules::default();
    let keys = RuleKey::ALL.iter();
    let set = keys.filter(|key| key.value(rules) != key.value(&standard));
    set.map(|key| (key.name.into(), key.value(rules))).collect()
}
