//! The forms in which the rules and the adjustments are typed.

use scorekeep_bowling::league::ledger::Ledger;
use scorekeep_bowling::league::{Adjustment, RuleKey, Rules, ValueKind};
use scorekeep_core::Error;
use serde::Serialize;

use crate::Fault;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RuleField {
    key: &'static str,
    label: &'static str,
    remark: &'static str,
    /// As it was typed.
    value: String,
    /// What holds while the field is empty.
    standard: String,
    control: Control,
    /// Whether every league sets it. The form folds the others away.
    is_common: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct AdjustmentField {
    key: &'static str,
    label: &'static str,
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
        is_common: key.is_common,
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

pub fn adjustment_fields((): ()) -> Result<Vec<AdjustmentField>, Fault> {
    let fields = Adjustment::KEYS.iter().map(|key| AdjustmentField {
        key: key.name,
        label: key.label,
    });
    Ok(fields.collect())
}
