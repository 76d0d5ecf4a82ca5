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

mod adjustments;
mod audit;
mod fields;
mod merge;
mod next_season;
mod next_week;
mod nights;
mod pairs;
mod rosters;
mod seats;
mod spot;
#[cfg(feature = "serde")]
mod stored;
mod written;

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
#[cfg(feature = "serde")]
use serde::{Deserialize, Serialize};
#[cfg(feature = "typescript")]
use tsify::Tsify;

pub use self::audit::{Audit, Outstanding, Unfinished};
pub use self::merge::{Alias, Changes, KeptAverage, Stranger, Subject};
pub use self::next_week::NoNextWeek;
pub use self::pairs::Against;
pub use self::spot::{BowlerField, LedgerError, Spot};
pub use self::written::{
    WrittenAdjustment, WrittenBowler, WrittenLineUp, WrittenSeries, WrittenTeam, WrittenWeek,
};
use super::{RuleKey, Rules};

/// The form in which this release stores a ledger.
const FORMAT: u32 = 2;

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
    /// Points carried in, penalties and the like.
    #[cfg_attr(
        feature = "serde",
        serde(default, skip_serializing_if = "Vec::is_empty")
    )]
    pub adjustments: Vec<WrittenAdjustment>,
    /// Where the league's lanes start until a week says, if not at lane 1.
    #[cfg_attr(
        feature = "serde",
        serde(default, skip_serializing_if = "Option::is_none")
    )]
    first_lane: Option<u16>,
}

impl Default for Ledger {
    fn default() -> Self {
        Self {
            format: FORMAT,
            rules: BTreeMap::new(),
            teams: Vec::new(),
            bowlers: Vec::new(),
            weeks: Vec::new(),
            adjustments: Vec::new(),
            first_lane: None,
        }
    }
}

impl Ledger {
    /// Adds a team after the others.
    pub fn add_team(&mut self, name: &str) -> Id {
        let id = unused_id(self.teams.iter().map(|team| team.id));
        self.teams.push(WrittenTeam {
            id,
            name: name.into(),
            ..WrittenTeam::default()
        });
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

    /// Replaces the rules, but not the [adjustments](Self::set_adjustments). Only those that differ
    /// from their defaults are written.
    pub fn set_rules(&mut self, rules: &Rules) {
        let defaults = Rules::default();
        self.rules = RuleKey::ALL
            .iter()
            .filter(|key| key.value(rules) != key.value(&defaults))
            .map(|key| (key.name.into(), key.value(rules)))
            .collect();
    }

    /// The rules without the adjustments, and with the default for any that can't be read.
    pub fn readable_rules(&self) -> Rules {
        let (rules, _) = fields::rules(self);
        rules
    }

    /// The team's own bowlers, or for none the substitutes.
    pub fn roster(&self, team: Option<Id>) -> impl Iterator<Item = &WrittenBowler> {
        let bowlers = self.bowlers.iter();
        bowlers.filter(move |bowler| bowler.team == team && bowler.has_name())
    }

    /// The week of this number.
    pub fn week(&self, number: u16) -> Option<&WrittenWeek> {
        let at = self.weeks.binary_search_by_key(&number, |week| week.number);
        Some(&self.weeks[at.ok()?])
    }

    /// Adds a week, or replaces the one of its number.
    pub fn put_week(&mut self, week: WrittenWeek) {
        match (self.weeks).binary_search_by_key(&week.number, |week| week.number) {
            Ok(at) => self.weeks[at] = week,
            Err(at) => self.weeks.insert(at, week),
        }
    }

    /// The weeks that have come. Any after them hold only matches that were bowled early.
    pub fn started_weeks(&self) -> &[WrittenWeek] {
        let is_ahead = |week: &WrittenWeek| {
            let is_early = |line_up: &WrittenLineUp| line_up.is_early_for(week.number);
            let is_partial = || week.line_ups.len() < self.teams_in(week.number).len();
            !week.line_ups.is_empty() && week.line_ups.iter().all(is_early) && is_partial()
        };
        let last = self.weeks.iter().rposition(|week| !is_ahead(week));
        &self.weeks[..last.map_or(0, |last| last + 1)]
    }

    /// The teams that have bowlers in a week, and have not folded before it.
    pub fn teams_in(&self, week: u16) -> Vec<Id> {
        let is_there = |bowler: &&WrittenBowler| bowler.is_there_in(week) && bowler.has_name();
        let bowlers = self.bowlers.iter().filter(is_there);
        let manned = HashSet::from_iter(bowlers.filter_map(|bowler| bowler.team));
        let teams = self.teams.iter().filter(|team| team.is_there_in(week));
        let ids = teams.map(|team| team.id);
        ids.filter(|team| manned.contains(team)).collect()
    }

    /// Each with its week's number.
    fn line_ups(&self) -> impl DoubleEndedIterator<Item = (u16, &WrittenLineUp)> {
        let weeks = self.weeks.iter();
        weeks.flat_map(|week| week.line_ups.iter().map(|line_up| (week.number, line_up)))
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
            && self.adjustments.iter().all(|each| is_team(Some(each.team)))
            && self.line_ups().all(|(_, line_up)| has_known_ids(line_up))
    }
}

/// The one after the highest, or else the lowest that is free.
fn unused_id(ids: impl Iterator<Item = Id> + Clone) -> Id {
    let lowest_free = || (0..).find(|&id| ids.clone().all(|used| used != id));
    let highest = ids.clone().max().unwrap_or(0);
    highest.checked_add(1).or_else(lowest_free).unwrap_or(0)
}
