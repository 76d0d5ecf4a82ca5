//! Each rule's key, for a rules file and for a form.

use std::fmt::Display;
use std::num::NonZeroU8;
use std::ops::RangeInclusive;

use scorekeep_core::rules_file::Key;
use scorekeep_core::text::{Piece, folded, harmless};
use scorekeep_core::{Code, Error};

use super::{BowlerHandicap, Rules, Series, TeamHandicap};

const MOST_PINS: u16 = 450;
const MOST_IN_A_MATCH: u16 = 99;

/// How a key's value is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueKind {
    /// Any text.
    Text,
    /// A name from [`crate::Rules::VARIANTS`].
    Variant,
    /// A number, which for some keys may have a fraction, or be a share such as `10%` or `2/3`.
    Number,
    /// `true` or `false`.
    Switch,
    /// Numbers with commas between them.
    Weeks,
}

/// One rule, with its value as text. The text is empty for a rule that is not set.
pub struct RuleKey {
    /// With its section, as in `points.game`.
    pub name: &'static str,
    /// Its name on a form.
    pub label: &'static str,
    /// What it means, in a sentence.
    pub remark: &'static str,
    /// How its value is written.
    pub kind: ValueKind,
    /// A value to show for a rule that is not set.
    pub example: &'static str,
    /// Whether it is one of the few that every league sets.
    pub is_common: bool,
    get: fn(&Rules) -> String,
    set: fn(&mut Rules, &str) -> Result<(), Error>,
}

/// A key whose value is one field, with the functions that write and read it.
macro_rules! key {
    ($($field:ident).+: $kind:ident, $write:expr, $read:expr, $label:literal, $example:literal, $remark:literal) => {
        RuleKey {
            name: stringify!($($field).+),
            label: $label,
            remark: $remark,
            kind: ValueKind::$kind,
            example: $example,
            is_common: false,
            get: |rules| $write(&rules.$($field).+),
            set: |rules, text| {
                rules.$($field).+ = $read(text)?;
                Ok(())
            },
        }
    };
}

impl RuleKey {
    /// In the order of a file.
    #[rustfmt::skip]
    pub const ALL: &[Self] = &[
        key!(name: Text, if_set, name, "Name", "Tuesday Trios",
            "What the sheet is headed with.").common(),
        key!(variant: Variant, variant, named_variant, "Variant", "tenpin",
            "tenpin, candlepin, duckpin, fivepin or current-frame."),
        key!(games: Number, if_set, count, "Games in a series", "3",
            "The games in a series. Unless it is set, as many as most series have.").common(),
        key!(team_size: Number, if_set, count, "Bowlers in a team", "4",
            "The bowlers in a line-up. Unless it is set, the most that any fills in one game.").common(),
        key!(handicap: Text, if_set, handicap, "Handicap", "90%220",
            "A percentage of what an average lacks of a basis, such as 90%220; written; or none.").common(),
        key!(team_handicap: Text, if_set, team_handicap, "Team's handicap", "90%",
            "80%600 of the sum of the averages, or 90% of the difference between two teams' sums."),
        key!(max_handicap: Number, if_set, limit, "Highest handicap", "60",
            "The most for a bowler's game or, where only teams have a handicap, a team's."),
        key!(negative_handicap: Switch, bool::to_string, switch, "Negative handicap", "false",
            "Whether an average above the basis takes pins off."),
        key!(keep_entering_for: Number, u16::to_string, games, "Entering average stands for", "9",
            "The entering average stands until the bowler has this many games."),
        key!(absentee_less: Number, ToString::to_string, str::parse, "Absentee's penalty", "10",
            "An absentee scores their average less this many pins, or a share such as 10%."),
        key!(vacancy: Number, u16::to_string, pins, "Vacancy's score", "120",
            "A vacancy's score, and its average."),
        key!(legal_lineup: Number, if_set, present, "Legal line-up", "2",
            "Fewer bowlers present forfeit. Unless it is set, half the team, rounded up."),
        key!(earn_within: Number, u16::to_string, pins, "Earn within", "10",
            "An uncontested point takes the averages less this, for each bowler and game."),
        key!(halves: Weeks, listed, weeks, "Halves end after weeks", "16",
            "The weeks after which points start from nothing. Pins and averages go on."),
        key!(roll_offs: Weeks, listed, weeks, "Roll-offs", "33",
            "The weeks that count in averages, but add no points or pins to the standings."),
        key!(position_rounds: Weeks, listed, weeks, "Position rounds", "16, 32",
            "The weeks in which first meets second, third meets fourth, and so on."),
        key!(points.game: Number, ToString::to_string, str::parse, "Points for a game", "1",
            "For the team's pins with handicap in each game. A tie shares any point.").common(),
        key!(points.series: Number, ToString::to_string, str::parse, "Points for the series", "1",
            "For the team's pins with handicap in all its games.").common(),
        key!(points.bowler_game: Number, ToString::to_string, str::parse, "Points for a bowler's game", "1",
            "For a bowler's game, against the same place in the other line-up."),
        key!(points.bowler_series: Number, ToString::to_string, str::parse, "Points for a bowler's series", "1",
            "For a bowler's series, against the same place in the other line-up."),
        key!(prizes.min_games: Number, ToString::to_string, str::parse, "Games for a prize", "2/3",
            "The season's lists take so many games, or this share of the league's so far."),
        key!(prizes.one_each: Switch, bool::to_string, switch, "One prize each", "false",
            "Whether a bowler or team stands only in the first of the season's lists that they reach."),
    ];

    const fn common(self) -> Self {
        Self {
            is_common: true,
            ..self
        }
    }

    /// The key of this name, as in `points.game`. The error says what was likely meant.
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        let (section, name) = section_and_name(name);
        Self::in_section(section, name)
    }

    pub(super) fn in_section(section: Option<&str>, name: &str) -> Result<&'static Self, Error> {
        let keys = Vec::from_iter(Self::ALL.iter().map(Self::in_file));
        Ok(&Self::ALL[Key::find(&keys, section, name)?])
    }

    pub(super) fn in_file(&self) -> Key {
        let (section, name) = section_and_name(self.name);
        Key {
            section,
            name,
            remark: self.remark,
            takes: None,
        }
    }

    /// Its value in `rules`.
    pub fn value(&self, rules: &Rules) -> String {
        (self.get)(rules)
    }

    /// Empty text gives the rule its default.
    pub fn set(&self, rules: &mut Rules, text: &str) -> Result<(), Error> {
        match text.trim() {
            "" => (self.set)(rules, &self.value(&Rules::default())),
            name if self.name == "name" => (self.set)(rules, name),
            // Any other value is numbers and keywords, which may have been typed in full width.
            text => (self.set)(rules, &folded(text)),
        }
    }
}

fn section_and_name(key: &str) -> (Option<&str>, &str) {
    key.split_once('.')
        .map_or((None, key), |(section, name)| (Some(section), name))
}

fn if_set(value: &Option<impl Display>) -> String {
    value.as_ref().map(ToString::to_string).unwrap_or_default()
}

fn variant(variant: &crate::Rules) -> String {
    variant.name().into()
}

fn named_variant(name: &str) -> Result<crate::Rules, Error> {
    name.to_lowercase().parse()
}

fn listed(weeks: &[u16]) -> String {
    Vec::from_iter(weeks.iter().map(u16::to_string)).join(", ")
}

pub(super) fn number(text: &str, range: RangeInclusive<u16>) -> Result<u16, Error> {
    let number = Piece::new(text).number();
    let number = number.and_then(|number| u16::try_from(number).ok());
    number
        .filter(|number| range.contains(number))
        .ok_or_else(|| {
            let (text, (least, most)) = (Piece::new(text).quoted(), range.into_inner());
            let message = format!("{text} is not a whole number from {least} to {most}");
            Error::new(Code::Syntax, message)
        })
}

fn optional<T>(text: &str, read: impl Fn(&str) -> Result<T, Error>) -> Result<Option<T>, Error> {
    let is_set = !text.is_empty() && !text.eq_ignore_ascii_case("none");
    is_set.then(|| read(text)).transpose()
}

fn name(text: &str) -> Result<Option<String>, Error> {
    Ok((!text.is_empty()).then(|| harmless(text)))
}

fn count(text: &str) -> Result<Option<NonZeroU8>, Error> {
    let count = optional(text, |text| number(text, 1..=MOST_IN_A_MATCH))?;
    Ok(count.and_then(|count| NonZeroU8::new(count as u8)))
}

fn present(text: &str) -> Result<Option<u8>, Error> {
    optional(text, |text| Ok(number(text, 0..=MOST_IN_A_MATCH)? as u8))
}

fn handicap(text: &str) -> Result<Option<BowlerHandicap>, Error> {
    (!text.is_empty()).then(|| text.parse()).transpose()
}

fn team_handicap(text: &str) -> Result<Option<TeamHandicap>, Error> {
    optional(text, str::parse)
}

fn limit(text: &str) -> Result<Option<u16>, Error> {
    optional(text, pins)
}

pub(super) fn pins(text: &str) -> Result<u16, Error> {
    number(text, 0..=MOST_PINS)
}

pub(super) fn games(text: &str) -> Result<u16, Error> {
    number(text, 0..=9999)
}

fn switch(text: &str) -> Result<bool, Error> {
    text.parse().map_err(|_| {
        let message = format!("{} is neither true nor false", Piece::new(text).quoted());
        Error::new(Code::Syntax, message)
    })
}

fn weeks(text: &str) -> Result<Vec<u16>, Error> {
    let weeks = Piece::new(text).items();
    weeks
        .map(|week| number(week.as_str(), 1..=Series::LAST_WEEK))
        .collect()
}
