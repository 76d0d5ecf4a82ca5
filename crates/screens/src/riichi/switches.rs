//! A rules file as switches, each with the file that its every position would write.

use scorekeep_core::rules_file::RulesFile;
use scorekeep_core::{Error, Given};
use scorekeep_explain::riichi::setting;
use scorekeep_mahjong::riichi::fields::RuleKey;
use serde::Serialize;

use crate::{Fault, house_rules};

/// What the items of a scoring rule's list are for.
const SUITS: [&str; 3] = ["characters", "circles", "bamboo"];

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Switch {
    title: String,
    /// If so, its positions are off and then on.
    is_on_or_off: bool,
    positions: Vec<Position>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Position {
    name: String,
    is_chosen: bool,
    /// The same file, comments and all, with only this changed.
    file: String,
}

pub fn switches(text: String) -> Result<Vec<Switch>, Fault> {
    let rules = house_rules::read(&text)?;
    let file = RulesFile::new(&text)?;
    let mut switches = Vec::new();
    for key in RuleKey::ALL {
        let Some(title) = key.title else { continue };
        let rule = Rule {
            key,
            rules: rules.scoring,
            file: &file,
        };
        match key.value(&rules.scoring) {
            Given::List(items) => switches.extend(rule.switch_for_each_suit(title, &items)?),
            value => switches.push(rule.switch(title, &value, |choice| choice)?),
        }
    }
    for key in RuleKey::OF_TABLE {
        let rule = Rule {
            key,
            rules,
            file: &file,
        };
        let title = key.title.unwrap_or(key.name);
        switches.push(rule.switch(title, &key.value(&rules), |choice| choice)?);
    }
    Ok(switches)
}

/// One key of a `file`, which reads as `rules`.
struct Rule<'a, R> {
    key: &'a RuleKey<R>,
    rules: R,
    file: &'a RulesFile,
}

impl<R: Copy> Rule<'_, R> {
    fn switch_for_each_suit(
        &self,
        title: &str,
        items: &[Given<'static>],
    ) -> Result<Vec<Switch>, Error> {
        let of_suit = |(at, suit): (usize, &&str)| {
            self.switch(&format!("{title} in {suit}"), &items[at], |choice| {
                let mut changed = items.to_vec();
                changed[at] = choice;
                Given::List(changed)
            })
        };
        SUITS.iter().enumerate().map(of_suit).collect()
    }

    /// `value_with` makes the key's whole value from a choice.
    fn switch(
        &self,
        title: &str,
        chosen: &Given<'static>,
        value_with: impl Fn(Given<'static>) -> Given<'static>,
    ) -> Result<Switch, Error> {
        let mut choices = (self.key.choices)();
        // A file may hold a value that is not among the usual ones.
        if !choices.contains(chosen) {
            choices.push(chosen.clone());
        }
        let mut positions = Vec::new();
        for choice in choices {
            let value = value_with(choice.clone());
            if self.key.change(self.rules, &value).is_ok() {
                positions.push(Position {
                    name: setting(&choice),
                    is_chosen: choice == *chosen,
                    file: self.file.with(self.key.in_file(), &value)?.text().into(),
                });
            }
        }
        Ok(Switch {
            title: title.into(),
            is_on_or_off: matches!(chosen, Given::Switch(_)),
            positions,
        })
    }
}
