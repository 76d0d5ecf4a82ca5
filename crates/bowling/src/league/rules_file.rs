//! Rules as TOML. Users keep these files, so every later release must read each format.

use scorekeep_core::text::read_as_typed;
use scorekeep_core::{Code, Error};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::rule_keys::SECTION;
use super::{RuleKey, Rules, ValueKind};

impl Rules {
    /// Reads a rules file, in which every key may be left out. Curly double quotes, full-width
    /// characters and any kind of space count as plain ones. An error has a span in `text`.
    ///
    /// ```
    /// use scorekeep_bowling::league::Rules;
    ///
    /// let rules = Rules::from_toml("handicap = '90%220'\n[points]\ngame = 2")?;
    /// assert_eq!(Rules::from_toml(&rules.to_toml())?, rules);
    /// # Ok::<(), scorekeep_bowling::Error>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        read_as_typed(text, read)
    }

    /// These rules as a file that explains every key. One that is not set is a comment.
    pub fn to_toml(&self) -> String {
        let (mut file, mut section) = (String::new(), None);
        for key in std::iter::once(&RuleKey::FORMAT).chain(RuleKey::ALL) {
            let (within, name) = match key.name.split_once('.') {
                Some((within, name)) => (Some(within), name),
                None => (None, key.name),
            };
            if std::mem::replace(&mut section, within) != within {
                file += &format!("[{SECTION}]\n");
            }
            let setting = match key.value(self) {
                value if value.is_empty() && key.kind != ValueKind::Weeks => {
                    format!("# {name} = {}", written(key.kind, key.example))
                }
                value => format!("{name} = {}", written(key.kind, &value)),
            };
            file += &format!("# {}\n{setting}\n\n", key.remark);
        }
        file.pop();
        file
    }
}

fn written(kind: ValueKind, value: &str) -> String {
    // Reading makes these characters plain, unless they are escaped.
    let escaped = |symbol| match symbol {
        '"' | '\\' => format!("\\{symbol}"),
        '“' | '”' | '−' | '–' | '、' | '！'..='～' => {
            format!("\\u{:04X}", u32::from(symbol))
        }
        _ => symbol.into(),
    };
    match kind {
        ValueKind::Text | ValueKind::Variant => {
            format!("\"{}\"", String::from_iter(value.chars().map(escaped)))
        }
        ValueKind::Weeks => format!("[{value}]"),
        ValueKind::Number | ValueKind::Switch => value.into(),
    }
}

fn read(text: &str) -> Result<Rules, Error> {
    let table = DeTable::parse(text).map_err(|cause| unreadable(&cause))?;
    let mut entries = Vec::new();
    for (name, value) in table.get_ref() {
        match value.get_ref() {
            DeValue::Table(section) if name.get_ref() == SECTION => {
                for (name, value) in section {
                    entries.push((format!("{SECTION}.{}", name.get_ref()), name.span(), value));
                }
            }
            _ => entries.push((name.get_ref().to_string(), name.span(), value)),
        }
    }
    // The format comes first, since a later one may have keys that this one refuses.
    entries.sort_by_key(|(name, span, _)| (name != RuleKey::FORMAT.name, span.start));
    let mut rules = Rules::default();
    for (name, span, value) in entries {
        let key = RuleKey::named(&name).map_err(|error| error.at(span))?;
        key.set(&mut rules, &as_text(value, text))
            .map_err(|error| error.within(format_args!("`{name}`")).at(value.span()))?;
    }
    Ok(rules)
}

/// What a key makes of a value depends on its text alone, so `"3"` and `3` are the same.
fn as_text(value: &Spanned<DeValue>, file: &str) -> String {
    match value.get_ref() {
        DeValue::String(text) => text.to_string(),
        DeValue::Array(items) => {
            Vec::from_iter(items.iter().map(|item| as_text(item, file))).join(", ")
        }
        _ => file[value.span()].into(),
    }
}

fn unreadable(cause: &toml::de::Error) -> Error {
    let error = Error::new(Code::Syntax, cause.message()).with_help(
        r#"write each key once, as in games = 3, with any text in quotes, as in handicap = "90%220""#,
    );
    match cause.span() {
        Some(span) => error.at(span),
        None => error,
    }
}
