//! Points and pins that come from no match: a fine, a ruling, or weeks that are not in the scores.

use std::fmt::Display;

use scorekeep_core::rules_file::Key;
use scorekeep_core::text::{Piece, folded, harmless};
use scorekeep_core::{Code, Error};

use super::rule_keys::number;
use super::{Points, Series, ValueKind};

const MOST_POINTS: i64 = 100_000;
const MOST_PINS: u128 = 10_000_000;

/// What is added to a team's standings in one week. Any figure may be below zero.
///
/// ```
/// use scorekeep_bowling::league::Adjustment;
///
/// let fine = Adjustment::from_texts([("week", "5"), ("team", "Owls"), ("won", "-1.5")])?;
/// assert_eq!(fine.won.to_f64(), -1.5);
/// # Ok::<(), scorekeep_bowling::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Adjustment {
    /// One from before the first week with scores is carried in.
    pub week: u16,
    /// The team's name.
    pub team: String,
    /// Added to the points won.
    pub won: Points,
    /// Added to the points lost.
    pub lost: Points,
    /// Added to the pins with handicap.
    pub pins: i32,
    /// Added to the pins without.
    pub scratch_pins: i32,
    /// The reason, for the sheet.
    pub why: String,
}

/// One field of an [`Adjustment`], with its value as text.
pub struct AdjustmentKey {
    /// As in a rules file.
    pub name: &'static str,
    /// Its name on a form.
    pub label: &'static str,
    /// What it means, in a sentence.
    pub remark: &'static str,
    /// How its value is written.
    pub kind: ValueKind,
    get: fn(&Adjustment) -> String,
    set: fn(&mut Adjustment, &str) -> Result<(), Error>,
}

macro_rules! key {
    ($field:ident: $kind:ident, $write:expr, $read:expr, $label:literal, $remark:literal) => {
        AdjustmentKey {
            name: stringify!($field),
            label: $label,
            remark: $remark,
            kind: ValueKind::$kind,
            get: |adjustment| $write(&adjustment.$field),
            set: |adjustment, text| {
                adjustment.$field = $read(text)?;
                Ok(())
            },
        }
    };
}

impl Adjustment {
    /// What the list of them is called among the rules.
    pub const LIST: &str = "adjustments";

    /// In the order of a file.
    #[rustfmt::skip]
    pub const KEYS: &[AdjustmentKey] = &[
        key!(week: Number, u16::to_string, week, "Week",
            "The week in which it counts. One from before the first with scores is carried in."),
        key!(team: Text, String::clone, words, "Team", "The team whose standings it changes."),
        key!(won: Number, unless_zero, points, "Won", "Added to the points won. Write -1 to take one away."),
        key!(lost: Number, unless_zero, points, "Lost", "Added to the points lost."),
        key!(pins: Number, unless_zero, pins, "Pins", "Added to the pins with handicap."),
        key!(scratch_pins: Number, unless_zero, pins, "Scratch pins", "Added to the pins without handicap."),
        key!(why: Text, String::clone, words, "Why", "The reason, which the sheet shows."),
    ];

    /// The adjustment with these [keys](Self::KEYS) and values. It needs a week and a team.
    pub fn from_texts<'a>(
        texts: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, Error> {
        let (mut adjustment, mut given) = (Self::default(), Vec::new());
        for (name, text) in texts {
            let key = AdjustmentKey::named(name)?;
            if !text.trim().is_empty() {
                let set = key.set(&mut adjustment, text);
                set.map_err(|error| error.within(format_args!("`{name}`")))?;
                given.push(name);
            }
        }
        Self::check_keys(&given).map(|()| adjustment)
    }

    pub(super) fn check_keys(given: &[&str]) -> Result<(), Error> {
        match ["week", "team"].iter().find(|key| !given.contains(key)) {
            Some(key) => Err(Error::new(
                Code::Syntax,
                format!("an adjustment has no `{key}`"),
            )),
            None => Ok(()),
        }
    }
}

impl AdjustmentKey {
    pub(super) fn named(name: &str) -> Result<&'static Self, Error> {
        let keys = Vec::from_iter(Adjustment::KEYS.iter().map(Self::in_file));
        Ok(&Adjustment::KEYS[Key::find(&keys, Some(Adjustment::LIST), name)?])
    }

    pub(super) fn in_file(&self) -> Key {
        Key {
            section: Some(Adjustment::LIST),
            name: self.name,
            remark: self.remark,
            takes: None,
        }
    }

    /// Its value in `adjustment`, which is empty where it adds nothing.
    pub fn value(&self, adjustment: &Adjustment) -> String {
        (self.get)(adjustment)
    }

    /// Empty text adds nothing.
    pub fn set(&self, adjustment: &mut Adjustment, text: &str) -> Result<(), Error> {
        match self.kind {
            ValueKind::Text => (self.set)(adjustment, text.trim()),
            _ => (self.set)(adjustment, folded(text).trim()),
        }
    }
}

fn unless_zero<T: Display + Default + PartialEq>(figure: &T) -> String {
    match *figure == T::default() {
        true => String::new(),
        false => figure.to_string(),
    }
}

fn words(text: &str) -> Result<String, Error> {
    Ok(harmless(text))
}

fn week(text: &str) -> Result<u16, Error> {
    number(text, 0..=Series::LAST_WEEK)
}

/// Whether it has a minus, and its digits.
fn signed(text: &str) -> (bool, &str) {
    match text.strip_prefix(['-', '−', '–']) {
        Some(digits) => (true, digits),
        None if text.is_empty() => (false, "0"),
        None => (false, text.strip_prefix('+').unwrap_or(text)),
    }
}

fn points(text: &str) -> Result<Points, Error> {
    let (has_minus, digits) = signed(text);
    let size = Points::read(digits, MOST_POINTS)?;
    Ok(if has_minus { Points::ZERO - size } else { size })
}

fn pins(text: &str) -> Result<i32, Error> {
    let (has_minus, digits) = signed(text);
    let Some(size @ ..=MOST_PINS) = Piece::new(digits).number() else {
        let message = format!("{} is not a number of pins", Piece::new(text).quoted());
        let help =
            format!("write a whole number up to {MOST_PINS}, with a minus to take them away");
        return Err(Error::new(Code::Syntax, message).with_help(help));
    };
    Ok(if has_minus { -1 } else { 1 } * size as i32)
}
