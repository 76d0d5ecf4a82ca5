//! A rules file as switches, each with the file that its every position would write.

use scorekeep_explain::riichi::setting;
use scorekeep_mahjong::riichi::fields::{Given, RuleKey};
use scorekeep_mahjong::riichi::table::TableRules;
use serde::Serialize;

use crate::{Fault, house_rules};

/// What the items of a list are for.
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
    file: String,
}

pub fn switches(file: String) -> Result<Vec<Switch>, Fault> {
    let rules = house_rules::read(&file)?;
    let of_table = |key: &RuleKey<TableRules>| {
        let title = key.title.unwrap_or(key.name).into();
        let change = |choice| key.change(rules, &choice).ok();
        switch(title, (key.choices)(), &key.value(&rules), change)
    };
    let of_scoring = RuleKey::ALL.iter().flat_map(|key| switches_of(key, rules));
    Ok(of_scoring
        .chain(RuleKey::OF_TABLE.iter().map(of_table))
        .collect())
}

fn switches_of(key: &RuleKey, rules: TableRules) -> Vec<Switch> {
    let Some(title) = key.title else {
        return Vec::new();
    };
    let value = key.value(&rules.scoring);
    let change = |choice| {
        let mut changed = rules;
        changed.scoring = key.change(rules.scoring, &choice).ok()?;
        Some(changed)
    };
    let Given::List(items) = &value else {
        return vec![switch(title.into(), (key.choices)(), &value, change)];
    };
    let for_item = |(at, suit): (usize, &&str)| {
        let change_item = |choice| {
            let mut changed = items.clone();
            changed[at] = choice;
            change(Given::List(changed))
        };
        switch(
            format!("{title} in {suit}"),
            (key.choices)(),
            &items[at],
            change_item,
        )
    };
    SUITS.iter().enumerate().map(for_item).collect()
}

fn switch(
    title: String,
    mut choices: Vec<Given<'static>>,
    chosen: &Given<'static>,
    change: impl Fn(Given<'static>) -> Option<TableRules>,
) -> Switch {
    // A file may hold a value that is not among the usual ones.
    if !choices.contains(chosen) {
        choices.push(chosen.clone());
    }
    let position = |choice: Given<'static>| {
        Some(Position {
            name: setting(&choice),
            is_chosen: choice == *chosen,
            file: change(choice)?.to_toml(),
        })
    };
    Switch {
        title,
        is_on_or_off: matches!(chosen, Given::Switch(_)),
        positions: choices.into_iter().filter_map(position).collect(),
    }
}
