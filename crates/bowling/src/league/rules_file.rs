//! A league's rules as a file.

use scorekeep_core::rules_file::{self, Entry, FromRulesFile, Key, Setting};
use scorekeep_core::{Error, Given};

use super::{RuleKey, Rules, ValueKind};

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
        rules_file::write(RuleKey::ALL.iter().map(|key| {
            let value = key.value(self);
            let is_example = value.is_empty() && key.kind != ValueKind::Weeks;
            Entry {
                key: key.in_file(),
                value: as_given(key.kind, if is_example { key.example } else { &value }),
                is_example,
            }
        }))
    }
}

impl FromRulesFile for Rules {
    fn keys() -> Vec<Key> {
        RuleKey::ALL.iter().map(RuleKey::in_file).collect()
    }

    fn from_settings(settings: &[Setting]) -> Result<Self, Error> {
        let mut rules = Self::default();
        for Setting { key, value, span } in settings {
            let text = as_text(value).ok_or_else(|| key.refusal().at(span.clone()))?;
            let key = RuleKey::in_section(key.section, key.name)?;
            key.set(&mut rules, &text).map_err(|error| {
                error
                    .within(format_args!("`{}`", key.name))
                    .at(span.clone())
            })?;
        }
        Ok(rules)
    }
}

fn as_given(kind: ValueKind, text: &str) -> Given<'static> {
    let number = |digits: &str| Given::Decimal(digits.into());
    match kind {
        ValueKind::Text | ValueKind::Variant => Given::text(text),
        ValueKind::Number => number(text),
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
