//! A league as the device stores it. Users keep these, so every later release must read each format.
//!
//! Whatever comes from a field stays as it was typed, so a slip can be stored and then mended.

use std::collections::{BTreeMap, BTreeSet};

use scorekeep_core::{Code, Error};
use serde::{Deserialize, Serialize};

const FORMAT: u32 = 1;

/// Names a team among the teams, or a bowler among the bowlers, whatever they are called.
#[cfg_attr(feature = "typescript", tsify::declare)]
pub type Id = u32;

#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct League {
    format: u32,
    /// By the keys of a rules file, as `points.game`.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string>"))]
    pub rules: BTreeMap<String, String>,
    pub teams: Vec<Team>,
    pub bowlers: Vec<Bowler>,
    /// Their numbers rise.
    pub weeks: Vec<Week>,
}

#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Team {
    pub id: Id,
    pub name: String,
}

#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Bowler {
    pub id: Id,
    pub name: String,
    /// A substitute has none.
    pub team: Option<Id>,
    pub entering: String,
    pub games: String,
    pub pins: String,
}

#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Week {
    pub number: u16,
    pub lineups: Vec<Lineup>,
}

#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Lineup {
    pub team: Id,
    pub lane: String,
    pub opponent: Option<Id>,
    pub rows: Vec<Row>,
}

/// The bowler, or none for a vacancy, and the scores. Most of a league is these, so they are short.
#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Row(pub Option<Id>, pub Vec<String>);

impl Default for League {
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

impl League {
    pub fn read(text: &str) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let is_newer =
            || serde_json::from_str(text).is_ok_and(|Version { format }| format > FORMAT);
        let cause = match serde_json::from_str::<Self>(text) {
            Ok(league) if league.format == FORMAT && league.holds_together() => return Ok(league),
            _ if is_newer() => "it was saved by a newer scorekeep",
            _ => "its text is garbled or cut off",
        };
        Err(Error::new(Code::Syntax, cause))
    }

    /// Whether each id names one team or bowler, and the weeks are in order.
    fn holds_together(&self) -> bool {
        let teams = BTreeSet::from_iter(self.teams.iter().map(|team| team.id));
        let bowlers = BTreeSet::from_iter(self.bowlers.iter().map(|bowler| bowler.id));
        let is_in = |ids: &BTreeSet<Id>, id: Option<Id>| id.is_none_or(|id| ids.contains(&id));
        (teams.len(), bowlers.len()) == (self.teams.len(), self.bowlers.len())
            && self
                .weeks
                .is_sorted_by(|one, next| one.number < next.number)
            && self.bowlers.iter().all(|bowler| is_in(&teams, bowler.team))
            && self.lineups().all(|(_, lineup)| {
                teams.contains(&lineup.team)
                    && is_in(&teams, lineup.opponent)
                    && lineup.rows.iter().all(|row| is_in(&bowlers, row.0))
            })
    }

    /// Each with its week's number.
    pub fn lineups(&self) -> impl DoubleEndedIterator<Item = (u16, &Lineup)> {
        let weeks = self.weeks.iter();
        weeks.flat_map(|week| week.lineups.iter().map(|lineup| (week.number, lineup)))
    }

    /// The team's own bowlers, or for none the substitutes. A row without a name is nobody yet.
    pub fn roster(&self, team: Option<Id>) -> impl Iterator<Item = &Bowler> {
        let bowlers = self.bowlers.iter();
        bowlers.filter(move |bowler| bowler.team == team && !bowler.name.trim().is_empty())
    }
}
