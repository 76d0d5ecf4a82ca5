//! The rules in a sheet's `players` line: a preset, and then a clause for each key that differs.

use scorekeep_core::text::folded;
use scorekeep_core::{Code, Error, Given, Hint, Name};

use super::rule_keys::RuleKey;
use super::sheet_words::{Word, span_of};
use crate::riichi::table::TableRules;
use crate::riichi::table::names::nearest;

pub(super) const EXAMPLE: &str = "players Ana, Ben, Cy, Dee; rules tenhou";

/// The rules that a `rules` clause names.
pub(super) fn named(clause: &[Word], default: &TableRules) -> Result<TableRules, Error> {
    let [_, name] = clause else {
        let error = Error::new(Code::Syntax, "`rules` takes the name of one preset");
        let help = format!("write `{EXAMPLE}`, and then any changes, as in `; rounds 1`");
        return Err(error.with_help(help).at(span_of(clause)));
    };
    let rules = match Name::new(&name.text).key() {
        "custom" if default.name() == "custom" => Ok(*default),
        "custom" => Err(Error::new(Code::Syntax, "the game has rules of its own")
            .with_help("give the rules file that it was played under")
            .with_hint(Hint::RiichiRulesFile)),
        key => key.parse(),
    };
    rules.map_err(|error| error.at(name.span.clone()))
}

/// Those that are about the game, and not about a file.
fn of_scoring() -> impl Iterator<Item = &'static RuleKey> {
    RuleKey::ALL.iter().filter(|key| key.title.is_some())
}

fn names() -> impl Iterator<Item = &'static str> {
    let of_table = RuleKey::OF_TABLE.iter().map(|key| key.name);
    of_scoring().map(|key| key.name).chain(of_table)
}

/// The key's name in the first word of `uma 30 10 -10 -30`, `rounds=1` or `Open-tanyao: no`.
fn key_in(first: &Word) -> String {
    let text = folded(&first.text).to_lowercase().replace('-', "_");
    text.split(['=', ':']).next().unwrap_or_default().into()
}

/// Whether a clause that starts with this word is meant to change a key.
pub(super) fn is_change(first: &Word) -> bool {
    nearest(&key_in(first), names()).is_some()
}

/// `rules` with the changes in these clauses of `line`.
pub(super) fn changed(
    mut rules: TableRules,
    clauses: &[&[Word]],
    line: &str,
) -> Result<TableRules, Error> {
    for (at, clause) in clauses.iter().enumerate() {
        let (first, name) = (&clause[0], key_in(&clause[0]));
        if clauses[..at]
            .iter()
            .any(|before| key_in(&before[0]) == name)
        {
            return Err(first.unreadable("is given twice", "keep one"));
        }
        let text = folded(&line[span_of(clause)]);
        let value = text.split_once([' ', '=', ':']).unwrap_or_default().1;
        let placed = |error: Error| error.at(span_of(clause));
        if let Some(key) = of_scoring().find(|key| key.name == name) {
            rules.scoring = key.change_to_typed(rules.scoring, value).map_err(placed)?;
        } else if let Some(key) = RuleKey::OF_TABLE.iter().find(|key| key.name == name) {
            rules = key.change_to_typed(rules, value).map_err(placed)?;
        } else {
            let near = nearest(&name, names()).unwrap_or_default();
            return Err(first.unreadable("is not a rule", format!("did you mean `{near}`?")));
        }
    }
    Ok(rules)
}

/// The clauses that give `rules`, from the nearest preset.
pub(super) fn write(rules: &TableRules) -> String {
    let clauses = |preset: &TableRules| {
        let mut clauses = vec![format!("rules {}", preset.name())];
        clauses.extend(changes(of_scoring(), &rules.scoring, &preset.scoring));
        clauses.extend(changes(RuleKey::OF_TABLE.iter(), rules, preset));
        clauses
    };
    let presets = TableRules::PRESETS.iter();
    let presets = presets.filter(|preset| preset.players() == rules.players());
    let nearest = presets.map(clauses).min_by_key(Vec::len);
    nearest.unwrap_or_default().join("; ")
}

fn changes<R>(
    keys: impl Iterator<Item = &'static RuleKey<R>>,
    rules: &R,
    preset: &R,
) -> impl Iterator<Item = String>
where
    R: 'static,
{
    let changed = keys.filter(|key| key.value(rules) != key.value(preset));
    changed.map(|key| format!("{} {}", key.name, key.typed(rules)))
}

impl<R> RuleKey<R> {
    /// Its value in `rules` as a sheet has it: `no`, `by seat`, `30 10 -10 -30`, or such lists
    /// with `/` between them.
    pub fn typed(&self, rules: &R) -> String {
        self.value(rules).in_words(" ")
    }

    /// `rules` with this key changed to such a value, which may have a file's brackets and quotes.
    pub fn change_to_typed(&self, rules: R, text: &str) -> Result<R, Error> {
        let text = folded(text).to_lowercase();
        let text = text.replace(['=', ':', '"', '“', '”', '\''], " ");
        let lists = text
            .split(['/', ']'])
            .map(|list| list.replace(['[', ','], " "));
        let lists = lists.filter(|list| !list.trim().is_empty());
        self.change(
            rules,
            &one_or_list(lists.map(|list| given(&list)).collect()),
        )
    }
}

fn given(text: &str) -> Given<'static> {
    let words = Vec::from_iter(text.split_whitespace());
    let numbers = words.iter().map(|word| word.parse().map(Given::Number));
    match (Result::from_iter(numbers), &words[..]) {
        (Ok(numbers), _) => one_or_list(numbers),
        (_, ["yes" | "true"]) => Given::Switch(true),
        (_, ["no" | "false"]) => Given::Switch(false),
        _ => Given::text(words.join(" ")),
    }
}

fn one_or_list(mut items: Vec<Given<'static>>) -> Given<'static> {
    match items.len() {
        0 => Given::Other,
        1 => items.remove(0),
        _ => Given::List(items),
    }
}
