//! What the keys of a riichi rules file mean together.

use scorekeep_core::rules_file::{self, Entry, FromRulesFile, Key, Setting};
use scorekeep_core::text::folded;
use scorekeep_core::{Code, Error, Given};

use super::rule_keys::RuleKey;
use crate::riichi::rules::Rules;
use crate::riichi::table::TableRules;

impl Rules {
    /// Reads a rules file: a preset as its `base`, and the fields that differ from that.
    /// Curly double quotes, full-width characters and any kind of space count as plain ones.
    /// An error names its line and its key.
    ///
    /// ```
    /// use scorekeep_mahjong::riichi::Rules;
    ///
    /// let rules = Rules::from_toml("base = 'tenhou'\nred_fives = [1, 2, 1]")?;
    /// assert_eq!(Rules::from_toml(&rules.to_toml())?, rules);
    /// # Ok::<(), scorekeep_mahjong::Error>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        Ok(TableRules::from_toml(text)?.scoring)
    }

    /// These rules as a file that sets and explains every key but those of `[table]`.
    pub fn to_toml(&self) -> String {
        rules_file::write(entries(RuleKey::ALL, self))
    }
}

impl TableRules {
    /// Reads a rules file as [`Rules::from_toml`] does, with its `[table]` section.
    ///
    /// ```
    /// use scorekeep_mahjong::riichi::table::TableRules;
    ///
    /// let rules = TableRules::from_toml("base = 'ema-2025'\n[table]\nrounds = 1")?;
    /// assert_eq!((rules.rounds, rules.start), (1, 30_000));
    /// assert_eq!(TableRules::from_toml(&rules.to_toml())?, rules);
    /// # Ok::<(), scorekeep_mahjong::Error>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        Self::read(text).map_err(|error| error.with_line_in(text))
    }

    /// These rules as a file that sets and explains every key.
    pub fn to_toml(&self) -> String {
        let scoring = entries(RuleKey::ALL, &self.scoring);
        rules_file::write(scoring.chain(entries(RuleKey::OF_TABLE, self)))
    }
}

fn entries<R>(keys: &'static [RuleKey<R>], rules: &R) -> impl Iterator<Item = Entry> {
    let of_the_rules = keys.iter().filter(|key| key.in_file() != Key::FORMAT);
    of_the_rules.map(|key| Entry {
        key: key.in_file(),
        value: key.value(rules),
        is_example: false,
    })
}

impl FromRulesFile for TableRules {
    fn keys() -> Vec<Key> {
        let scoring = RuleKey::ALL.iter().map(RuleKey::in_file);
        let all = scoring.chain(RuleKey::OF_TABLE.iter().map(RuleKey::in_file));
        all.filter(|&key| key != Key::FORMAT).collect()
    }

    fn from_settings(settings: &[Setting]) -> Result<Self, Error> {
        let mut rules = Self::from(base(settings)?);
        rules.scoring = changed(rules.scoring, RuleKey::ALL, settings)?;
        changed(rules, RuleKey::OF_TABLE, settings)
    }
}

impl FromRulesFile for Rules {
    fn keys() -> Vec<Key> {
        TableRules::keys()
    }

    fn from_settings(settings: &[Setting]) -> Result<Self, Error> {
        Ok(TableRules::from_settings(settings)?.scoring)
    }
}

fn base(settings: &[Setting]) -> Result<Rules, Error> {
    let key = RuleKey::BASE.in_file();
    let Some(base) = settings.iter().find(|setting| setting.key == key) else {
        let error = Error::new(Code::Syntax, "the rules have no `base`");
        return Err(error.with_help(r#"name the preset that they change, as in base = "tenhou""#));
    };
    let preset = match &base.value {
        Given::Text(name) => folded(name)
            .parse()
            .map_err(|error: Error| error.within("`base`")),
        _ => Err(key.refusal()),
    };
    preset.map_err(|error| error.at(base.span.clone()))
}

/// `rules` with those of the `settings` that are for these `keys`.
fn changed<R>(mut rules: R, keys: &[RuleKey<R>], settings: &[Setting]) -> Result<R, Error> {
    for setting in settings {
        if let Some(key) = keys.iter().find(|key| key.in_file() == setting.key) {
            let changed = key.change(rules, &setting.value);
            rules = changed.map_err(|error| error.at(setting.span.clone()))?;
        }
    }
    Ok(rules)
}
