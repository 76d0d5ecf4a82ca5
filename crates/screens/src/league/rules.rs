//! The form in which the rules are typed.

use scorekeep_bowling::league::ledger::Ledger;
use scorekeep_bowling::league::{RuleKey, Rules, ValueKind};
use scorekeep_core::Error;
use serde::Serialize;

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

pub fn rule_fields(ledger: &Ledger, (): ()) -> Result<Vec<RuleField>, Error> {
    let variants = || {
        scorekeep_bowling::Rules::VARIANTS
            .iter()
            .map(|&(name, _)| name)
    };
    let field = |key: &RuleKey| RuleField {
        key: key.name,
        label: key.label,
        remark: key.remark,
        value: ledger.rules.get(key.name).cloned().unwrap_or_default(),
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
