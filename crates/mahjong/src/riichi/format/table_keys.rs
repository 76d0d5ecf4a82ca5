//! The keys of a rules file's `[table]` section.

use scorekeep_core::{Error, Given};

use super::rule_keys::{RuleKey, RuleValue, phrases};
use crate::riichi::table::{Chombo, HonbaTo, LastSticks, TableRules, Ties};

/// The key for a field of [`TableRules`], with its usual values if its type does not tell them.
macro_rules! key {
    ($name:literal, $field:ident, $title:literal, $remark:literal, $takes:literal $(, $usual:expr)?) => {
        RuleKey {
            name: $name,
            title: Some($title),
            choices: || {
                let choices = None$(.or(Some($usual.map(RuleValue::written).collect())))?;
                choices.unwrap_or_else(|| TableRules::TENHOU.$field.choices())
            },
            section: Some(Self::SECTION),
            remark: $remark,
            takes: $takes,
            changed: |mut rules, given| {
                rules.$field = RuleValue::read(given)?;
                rules.unsound_field().is_none().then_some(rules)
            },
            written: |rules| rules.$field.written(),
        }
    };
}

impl RuleKey<TableRules> {
    /// The section's name.
    pub const SECTION: &str = "table";

    /// In the order of a file.
    #[rustfmt::skip]
    pub const OF_TABLE: &[Self] = &[
        key!("start", start, "points at the start", "each player's points", "a whole number of points"),
        key!("return", return_points, "results count from", "results count from this; above start is oka", "a whole number of points"),
        Self::UMA,
        key!("ties", ties, "ties go", r#""by seat" or "shared""#, r#""by seat" or "shared""#),
        key!("last_sticks", last_sticks, "the last sticks go", r#""to first" or "lost""#, r#""to first" or "lost""#),
        key!("rons", rons, "winners on one discard", "winners on one discard, from 1 to 3", "1, 2 or 3"),
        key!("honba_to", honba_to, "several rons' honba go to", r#""the nearest" or "each winner""#, r#""the nearest" or "each winner""#),
        key!("busting", busting, "busting", "the game ends when someone is below 0", "true or false"),
        key!("abortive_draws", abortive_draws, "abortive draws", "a hand can be called off", "true or false"),
        key!("nagashi", nagashi, "nagashi mangan", "there is nagashi mangan", "true or false"),
        key!("goal", goal, "goal", r#"needed to end without an extra round, or "none""#, r#"a whole number of points, or "none""#),
        key!("chombo", chombo, "a chombo costs", r#"off the result, or "mangan""#, r#"what comes off the result, in thousands of points up to 1000, or "mangan""#),
        key!("rounds", rounds, "rounds", "1 is east only, and 2 east and south", "1, 2, 3 or 4"),
        key!("noten", noten, "points for being ready", "paid in all by those who are not ready", "a number of points that divides by 6, or by 2 in a game of three", (0..=6000_u32).step_by(1000)),
    ];

    /// The section's key of this name, or an error that lists its keys.
    pub fn named_in_table(name: &str) -> Result<&'static Self, Error> {
        Self::among(Self::OF_TABLE, name)
    }

    const UMA: Self = Self {
        name: "uma",
        title: Some("uma"),
        choices: usual_umas,
        section: Some(Self::SECTION),
        remark: "what each place adds to its result",
        takes: "a list with a whole number for each place, in thousands of points up to 1000, that sums to 0",
        changed: |mut rules, given| {
            let Given::List(items) = given else {
                return None;
            };
            let umas: Vec<i32> = items.iter().map(in_thousands).collect::<Option<_>>()?;
            let places = &mut rules.uma[..rules.scoring.players().into()];
            (umas.len() == places.len()).then(|| places.copy_from_slice(&umas))?;
            rules.unsound_field().is_none().then_some(rules)
        },
        written: |rules| list(&rules.uma[..rules.players().into()]),
    };
}

/// A part of a result. Anything larger was meant as points, and would swamp the game.
fn in_thousands(given: &Given) -> Option<i32> {
    match *given {
        Given::Number(number @ -1000..=1000) => Some(number as i32),
        _ => None,
    }
}

fn list(numbers: &[i32]) -> Given<'static> {
    Given::List(Vec::from_iter(
        numbers.iter().map(|&each| Given::Number(each.into())),
    ))
}

fn usual_umas() -> Vec<Given<'static>> {
    let for_four = [
        (0, 0),
        (10, 5),
        (15, 5),
        (20, 10),
        (30, 10),
        (30, 15),
        (30, 20),
    ];
    let for_four = for_four.map(|(first, second)| list(&[first, second, -second, -first]));
    let for_three = [0, 10, 15, 20, 30].map(|first| list(&[first, 0, -first]));
    for_four.into_iter().chain(for_three).collect()
}

impl RuleValue for u32 {
    fn read(given: &Given) -> Option<Self> {
        match *given {
            Given::Number(number) => number.try_into().ok(),
            _ => None,
        }
    }

    fn written(self) -> Given<'static> {
        Given::Number(self.into())
    }

    fn choices(self) -> Vec<Given<'static>> {
        (20_000..=50_000).step_by(1000).map(Self::written).collect()
    }
}

/// A goal.
impl RuleValue for Option<u32> {
    fn read(given: &Given) -> Option<Self> {
        match given {
            Given::Switch(false) => Some(None),
            _ if *given == None::<u32>.written() => Some(None),
            _ => u32::read(given).map(Some),
        }
    }

    fn written(self) -> Given<'static> {
        self.map_or(Given::text("none"), u32::written)
    }

    fn choices(self) -> Vec<Given<'static>> {
        [vec![None::<u32>.written()], 0_u32.choices()].concat()
    }
}

impl RuleValue for Chombo {
    fn read(given: &Given) -> Option<Self> {
        match in_thousands(given) {
            Some(penalty) => penalty.try_into().ok().map(Self::Penalty),
            None => (*given == Self::Mangan.written()).then_some(Self::Mangan),
        }
    }

    fn written(self) -> Given<'static> {
        match self {
            Self::Penalty(penalty) => penalty.written(),
            Self::Mangan => Given::text("mangan"),
        }
    }

    fn choices(self) -> Vec<Given<'static>> {
        let penalties = [0, 10, 20, 30, 40].map(Self::Penalty).into_iter();
        penalties.chain([Self::Mangan]).map(Self::written).collect()
    }
}

phrases! {
    Ties { BySeat: "by seat" | "seat", Shared: "shared" | "share" }
    LastSticks { ToFirst: "to first" | "first", Lost: "lost" | "lose" }
    HonbaTo { Nearest: "the nearest" | "nearest", EachWinner: "each winner" | "each" }
}
