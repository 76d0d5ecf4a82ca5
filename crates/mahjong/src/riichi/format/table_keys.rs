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
        Self::YAKITORI,
        Self::FLOATING_UMA,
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
            rules.uma = uma(given, &rules)?;
            rules.unsound_field().is_none().then_some(rules)
        },
        written: |rules| list(&rules.uma[..rules.players().into()]),
    };

    const YAKITORI: Self = Self {
        name: "yakitori",
        title: Some("yakitori"),
        choices: || {
            [0_u16, 3, 5, 6, 10, 12, 15, 20, 30]
                .map(u16::written)
                .into()
        },
        section: Some(Self::SECTION),
        remark: "off the result of a player who won no hand",
        takes: "what comes off the result, in thousands of points up to 1000",
        changed: |mut rules, given| {
            rules.yakitori = in_thousands(given)?.try_into().ok()?;
            Some(rules)
        },
        written: |rules| rules.yakitori.written(),
    };

    const FLOATING_UMA: Self = Self {
        name: "floating_uma",
        title: Some("floating uma"),
        choices: usual_floating_umas,
        section: Some(Self::SECTION),
        remark: r#"umas for 1, 2 and 3 at or above return, or "none""#,
        takes: r#""none", or a list of umas that each sum to 0: for 1 player at or above `return`, for 2, and so on"#,
        changed: |mut rules, given| {
            rules.floating_uma = floating_uma(given, &rules)?;
            rules.unsound_field().is_none().then_some(rules)
        },
        written: |rules| {
            let umas = rules.floating_uma.iter().flatten();
            match Vec::from_iter(umas.map(|uma| list(&uma[..rules.players().into()]))) {
                umas if umas.is_empty() => Given::text(NONE),
                umas => Given::List(umas),
            }
        },
    };
}

const NONE: &str = "none";

fn is_none(given: &Given) -> bool {
    [Given::Switch(false), Given::text(NONE)].contains(given)
}

fn uma(given: &Given, rules: &TableRules) -> Option<[i32; 4]> {
    let mut uma = [0; 4];
    match given {
        Given::List(items) if items.len() == usize::from(rules.players()) => {
            for (place, item) in uma.iter_mut().zip(items) {
                *place = in_thousands(item)?;
            }
            Some(uma)
        }
        // Players say `10-30` for 30, 10, −10 and −30.
        Given::Text(text) if rules.players() == 4 => {
            let (one, other) = text.split_once('-')?;
            let [one, other] = [one, other].map(|half| half.trim().parse::<u16>().map(i32::from));
            let (one, other) = (one.ok()?, other.ok()?);
            let (first, second) = (one.max(other), one.min(other));
            self::uma(&list(&[first, second, -second, -first]), rules)
        }
        _ => None,
    }
}

fn floating_uma(given: &Given, rules: &TableRules) -> Option<[Option<[i32; 4]>; 5]> {
    let mut umas = [None; 5];
    let Given::List(items) = given else {
        return is_none(given).then_some(umas);
    };
    let is_from_nobody = items.len() > usize::from(rules.players());
    let counts = umas.get_mut(usize::from(!is_from_nobody)..)?;
    for (count, item) in counts.get_mut(..items.len())?.iter_mut().zip(items) {
        *count = Some(uma(item, rules)?);
    }
    Some(umas)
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

fn usual_floating_umas() -> Vec<Given<'static>> {
    // That of the Japan Professional Mahjong League.
    let umas = [[12, -1, -3, -8], [8, 4, -4, -8], [8, 3, 1, -12]];
    let umas = Given::List(umas.map(|uma| list(&uma)).into());
    vec![Given::text(NONE), umas]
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
        match is_none(given) {
            true => Some(None),
            false => u32::read(given).map(Some),
        }
    }

    fn written(self) -> Given<'static> {
        self.map_or(Given::text(NONE), u32::written)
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
