//! A league's rules, rosters and weeks as they are written, to edit, merge and keep.
//!
//! Every field of a [`Ledger`] is text as it was typed, so a slip can be stored and mended later.
//! Its [`Audit`] finds the slips, and gives the season of the weeks that are finished.
//!
//! ```
//! use scorekeep_bowling::league::ledger::{Ledger, Spot};
//!
//! let mut ledger = Ledger::default();
//! ledger.rules.insert("games".into(), "1".into());
//! let [owls, bats] = ["Owls", "Bats"].map(|name| ledger.add_team(name));
//! ledger.add_bowler("Ana", Some(owls));
//! ledger.add_bowler("Ben", Some(bats));
//!
//! let mut week = ledger.audit().next_week()?;
//! week.line_ups[0].series[0].scores[0] = "150".into();
//! week.line_ups[1].series[0].scores[0] = "16o".into();
//! ledger.weeks.push(week);
//!
//! let slip = ledger.audit().season(1).unwrap_err();
//! assert_eq!(slip.to_string(), "`16o` is not a score");
//! assert_eq!(slip.spot, Some(Spot::Score { week: 1, team: bats, row: 0, game: 0 }));
//!
//! ledger.weeks[0].line_ups[1].series[0].scores[0] = "160".into();
//! assert_eq!(&*ledger.audit().season(1)?.teams[0].team, "Bats");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The `serde` feature writes a ledger as JSON, and reads it back.

mod audit;
mod fields;
mod merge;
mod next_week;
mod spot;
#[cfg(feature = "serde")]
mod stored;

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use scorekeep_core::Name;
#[cfg(feature = "serde")]
use serde::{Deserialize, Serialize};
#[cfg(feature = "typescript")]
use tsify::Tsify;

pub use self::audit::{Audit, Unfinished};
pub use self::merge::{Changes, KeptAverage};
pub use self::next_week::NoNextWeek;
pub use self::spot::{BowlerField, LedgerError, Spot};
use super::{RuleKey, Rules};

/// The form in which this release stores a ledger.
const FORMAT: u32 = 1;

/// Stands for one team among the teams, or one bowler among the bowlers, whatever they are called.
#[cfg_attr(feature = "typescript", tsify::declare)]
pub type Id = u32;

/// A league as it is written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(Deserialize, Serialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "typescript", derive(Tsify))]
pub struct Ledger {
    format: u32,
    /// By the keys of a rules file, such as `points.game`. A rule that is left out has its default.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string>"))]
    pub rules: BTreeMap<String, String>,
    /// Their order numbers them for the schedule.
    pub teams: Vec<WrittenTeam>,
    /// The teams' own bowlers, and the substitutes.
    pub bowlers: Vec<WrittenBowler>,
    /// Their numbers rise.
    pub weeks: Vec<WrittenWeek>,
}

/// A team of a [`Ledger`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(Deserialize, Serialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "typescript", derive(Tsify))]
#[non_exhaustive]
pub struct WrittenTeam {
    /// What the rest of the ledger knows it by.
    pub id: Id,
    /// What it is called.
    pub name: String,
}

/// A bowler of a [`Ledger`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(Deserialize, Serialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "typescript", derive(Tsify))]
#[non_exhaustive]
pub struct WrittenBowler {
    /// What the rest of the ledger knows them by.
    pub id: Id,
    /// Without one, they are on no roster yet.
    pub name: String,
    /// A substitute has none.
    pub team: Option<Id>,
    /// The average that they start the season with.
    pub entering: String,
    /// The games carried in from weeks that are not in the ledger.
    pub games: String,
    /// The pins of those games.
    pub pins: String,
}

/// A week of a [`Ledger`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(Deserialize, Serialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "typescript", derive(Tsify))]
#[non_exhaustive]
pub struct WrittenWeek {
    /// Counted from 1.
    pub number: u16,
    /// One for each team that bowls.
    #[cfg_attr(feature = "serde", serde(rename = "lineups"))]
    pub line_ups: Vec<WrittenLineUp>,
}

/// A team's night in a [`Ledger`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(Deserialize, Serialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "typescript", derive(Tsify))]
#[non_exhaustive]
pub struct WrittenLineUp {
    /// Whose it is.
    pub team: Id,
    /// Lanes 1 and 2 are a pair, 3 and 4 another, and so on.
    pub lane: String,
    /// The team that it meets. Without one, the lanes or the schedule say.
    pub opponent: Option<Id>,
    /// One for each place, in order.
    #[cfg_attr(feature = "serde", serde(rename = "rows"))]
    pub series: Vec<WrittenSeries>,
}

/// One place of a [`WrittenLineUp`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(Tsify))]
#[cfg_attr(feature = "typescript", tsify(type = "[Id | null, string[]]"))]
#[non_exhaustive]
pub struct WrittenSeries {
    /// A vacancy has none.
    pub bowler: Option<Id>,
    /// A [`Score`](super::Score) for each game. An empty one is still to come.
    pub scores: Vec<String>,
}

impl Default for Ledger {
    fn default() -> Self {
        Self {
            format: FORMAT,
            rules: BTreeMap::new(),
            teams: Vec::new(),
            bowlers: Vec::new(),
            weeks: Vec::new(),
        }
    }
}

impl Ledger {
    /// Adds a team after the others.
    pub fn add_team(&mut self, name: &str) -> Id {
        let id = unused_id(self.teams.iter().map(|team| team.id));
        let name = name.into();
        self.teams.push(WrittenTeam { id, name });
        id
    }

    /// Adds a bowler to a team's roster, or for none to the substitutes.
    pub fn add_bowler(&mut self, name: &str, team: Option<Id>) -> Id {
        let id = unused_id(self.bowlers.iter().map(|bowler| bowler.id));
        self.bowlers.push(WrittenBowler {
            id,
            name: name.into(),
            team,
            ..WrittenBowler::default()
        });
        id
    }

    /// Replaces the rules. Only those that differ from their defaults are written.
    pub fn set_rules(&mut self, rules: &Rules) {
        let defaults = Rules::default();
        self.rules = RuleKey::ALL
            .iter()
            .filter(|key| key.value(rules) != key.value(&defaults))
            .map(|key| (key.name.into(), key.value(rules)))
            .collect();
    }

    /// The rules, with the default for any that can't be read.
    pub fn readable_rules(&self) -> Rules {
        let (rules, _) = fields::rules(self);
        rules
    }

    /// The team's own bowlers, or for none the substitutes.
    pub fn roster(&self, team: Option<Id>) -> impl Iterator<Item = &WrittenBowler> {
        let bowlers = self.bowlers.iter();
        bowlers.filter(move |bowler| bowler.team == team && !Name::new(&bowler.name).is_empty())
    }

    /// Each with its week's number.
    fn line_ups(&self) -> impl DoubleEndedIterator<Item = (u16, &WrittenLineUp)> {
        let weeks = self.weeks.iter();
        weeks.flat_map(|week| week.line_ups.iter().map(|line_up| (week.number, line_up)))
    }

    fn teams_with_bowlers(&self) -> Vec<Id> {
        let has_bowlers = |&team: &Id| self.roster(Some(team)).next().is_some();
        let teams = self.teams.iter().map(|team| team.id);
        teams.filter(has_bowlers).collect()
    }

    /// For each bowler who is in a line-up, the team of their first.
    fn first_teams(&self) -> HashMap<Id, Id> {
        let mut first_teams = HashMap::default();
        for (_, line_up) in self.line_ups() {
            for bowler in line_up.series.iter().filter_map(|series| series.bowler) {
                first_teams.entry(bowler).or_insert(line_up.team);
            }
        }
        first_teams
    }

    /// Whether each id stands for one team or bowler, and the weeks are in order.
    fn holds_together(&self) -> bool {
        let teams = HashSet::from_iter(self.teams.iter().map(|team| team.id));
        let bowlers = HashSet::from_iter(self.bowlers.iter().map(|bowler| bowler.id));
        let is_team = |id: Option<Id>| id.is_none_or(|id| teams.contains(&id));
        let is_bowler = |id: Option<Id>| id.is_none_or(|id| bowlers.contains(&id));
        let has_known_ids = |line_up: &WrittenLineUp| {
            is_team(Some(line_up.team))
                && is_team(line_up.opponent)
                && line_up.series.iter().all(|series| is_bowler(series.bowler))
        };
        let numbers = self.weeks.iter().map(|week| week.number);
        teams.len() == self.teams.len()
            && bowlers.len() == self.bowlers.len()
            && numbers.is_sorted_by(|one, next| one < next)
            && self.bowlers.iter().all(|bowler| is_team(bowler.team))
            && self.line_ups().all(|(_, line_up)| has_known_ids(line_up))
    }
}

/// The one after the highest, or else the lowest that is free.
fn unused_id(ids: impl Iterator<Item = Id> + Clone) -> Id {
    let lowest_free = || (0..).find(|&id| ids.clone().all(|used| used != id));
    let highest = ids.clone().max().unwrap_or(0);
    highest.checked_add(1).or_else(lowest_free).unwrap_or(0)
}
