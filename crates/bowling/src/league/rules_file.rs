//! A league's rules as a file.

use std::ops::Range;

use scorekeep_core::rules_file::{self, Entry, FromRulesFile, Key, Setting};
use scorekeep_core::{Error, Given};

use super::{Adjustment, AdjustmentKey, RuleKey, Rules, ValueKind};

impl Rules {
    /// Reads a rules file, in which every key may be left out. Outside its strings, curly
    /// quotes and full-width characters count as plain ones. An error has a span in `text`.
    ///
    /// ```
    /// use scorekeep_bowling::league::Rules;
    ///
    /// let rules = Rules::from_toml("handicap = '90%220'\n[points]\ngame = 2")?;
    /// assert_eq!(Rules::from_toml(&rules.to_toml())?, rules);
    /// # Ok::<(), scorekeep_bowling::Error>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        Self::read(text)
    }

    /// These rules as a file that explains every key. One that is not set is a comment.
    pub fn to_toml(&self) -> String {
        let keys = rules_file::write(RuleKey::ALL.iter().map(|key| {
            let value = key.value(self);
            let is_example = value.is_empty() && key.kind != ValueKind::Weeks;
            Entry {
                key: key.in_file(),
                value: as_given(key.kind, if is_example { key.example } else { &value }),
                is_example,
            }
        }));
        keys + ABOUT_ADJUSTMENTS + &String::from_iter(self.adjustments.iter().map(adjustment_table))
    }
}

const ABOUT_ADJUSTMENTS: &str = r#"
# Each adjustment is added to a team's standings in its week. It takes any of won, lost, pins,
# scratch_pins and why. One from before the first week with scores is carried in.
# [[adjustments]]
# week = 5
# team = "Owls"
# won = -1
# why = "Dues unpaid"
"#;

fn adjustment_table(adjustment: &Adjustment) -> String {
    let lines = Adjustment::KEYS.iter().filter_map(|key| {
        let value = Some(key.value(adjustment)).filter(|value| !value.is_empty())?;
        Some(format!("{} = {}\n", key.name, as_given(key.kind, &value)))
    });
    format!("\n[[{}]]\n{}", Adjustment::LIST, String::from_iter(lines))
}

impl FromRulesFile for Rules {
    const LISTS: &[&str] = &[Adjustment::LIST];

    fn keys() -> Vec<Key> {
        let of_adjustments = Adjustment::KEYS.iter().map(AdjustmentKey::in_file);
        let of_rules = RuleKey::ALL.iter().map(RuleKey::in_file);
        of_rules.chain(of_adjustments).collect()
    }

    fn from_settings(settings: &[Setting]) -> Result<Self, Error> {
        let mut rules = Self::default();
        for together in settings.chunk_by(|one, next| one.table == next.table) {
            match &together[0].table {
                Some(span) => rules.adjustments.push(adjustment(together, span.clone())?),
                None => together.iter().try_for_each(|setting| {
                    let key = RuleKey::in_section(setting.key.section, setting.key.name)?;
                    apply(setting, key.name, |text| key.set(&mut rules, text))
                })?,
            }
        }
        Ok(rules)
    }
}

fn adjustment(settings: &[Setting], table: Range<usize>) -> Result<Adjustment, Error> {
    let mut adjustment = Adjustment::default();
    for setting in settings {
        let key = AdjustmentKey::named(setting.key.name)?;
        apply(setting, key.name, |text| key.set(&mut adjustment, text))?;
    }
    let has_text =
        |setting: &&Setting| as_text(&setting.value).is_some_and(|text| !text.trim().is_empty());
    let given = Vec::from_iter(
        settings
            .iter()
            .filter(has_text)
            .map(|setting| setting.key.name),
    );
    Adjustment::check_keys(&given).map_err(|error| error.at(table))?;
    Ok(adjustment)
}

/// Gives a setting's text to `set`, and places its error.
fn apply(
    Setting {
        key, value, span, ..
    }: &Setting,
    name: &str,
    set: impl FnOnce(&str) -> Result<(), Error>,
) -> Result<(), Error> {
    let text = as_text(value).ok_or_else(|| key.refusal().at(span.clone()))?;
    set(&text).map_err(|error| error.within(format_args!("`{name}`")).at(span.clone()))
}

fn as_given(kind: ValueKind, text: &str) -> Given<'static> {
    let number = |digits: &str| Given::Decimal(digits.into());
    match kind {
        ValueKind::Number if !text.contains(['%', '/']) => number(text),
        ValueKind::Number | ValueKind::Text | ValueKind::Variant => Given::text(text),
        ValueKind::Switch => Given::Switch(text == "true"),
        ValueKind::Weeks => Given::List(text.split_terminator(", ").map(number).collect()),
    }
}

/// What a key makes of a value depends on its text alone, so `"3"` and `3` are the same.
fn as_text(value: &Given) -> Option<String> {
    match value {
        Given::Text(text) => Some(text.to_string()),
        Given::List(items) => Some(
            items
                .iter()
                .map(as_text)
                .collect::<Option<Vec<_>>>()?
                .join(", "),
        ),
        Given::Other => None,
        _ => Some(value.to_string()),
    }
}
