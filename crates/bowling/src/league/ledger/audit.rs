//! From a ledger to a scorebook, and from the scorebook's errors back to the ledger's fields.

use std::collections::BTreeMap;

use foldhash::HashMap;
use scorekeep_core::{Code, Error, Name};

use super::{BowlerField, Id, Ledger, LedgerError, Spot, fields};
use crate::league::{BowlerHandicap, Place, Rules, Scorebook, ScorebookError, Season, Upcoming};

/// A [`Ledger`] with its fields read: what is wrong in them, what is missing, and what counts.
#[derive(Clone, Debug)]
pub struct Audit<'a> {
    pub(super) ledger: &'a Ledger,
    pub(super) rules: Rules,
    pub(super) games: usize,
    pub(super) has_written_handicaps: bool,
    pub(super) errors: Vec<LedgerError>,
    pub(super) unfinished: Option<Unfinished>,
    pub(super) outstanding: Vec<Outstanding>,
    pub(super) teams: BTreeMap<Id, Name>,
    teams_by_name: HashMap<String, Id>,
    pub(super) bowlers: BTreeMap<Id, Name>,
    pub(super) scorebook: Scorebook,
    /// The bowler of each of the scorebook's members.
    pub(super) members: Vec<Id>,
    /// The week, the team and the row in its line-up of each of the scorebook's series.
    pub(super) series: Vec<(u16, Id, usize)>,
    /// Where each of the rules' adjustments stands among the ledger's.
    pub(super) adjustments: Vec<usize>,
    latest_week: Option<u16>,
}

/// A week that has scores to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Unfinished {
    /// Its number.
    pub week: u16,
    /// How many of its scores are empty.
    pub empty: usize,
    /// The first of them.
    pub first: Spot,
}

/// A match that its week goes on without: one that is postponed, or late or early and unfinished.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outstanding {
    /// The week that it belongs to.
    pub week: u16,
    /// One or two.
    pub teams: Vec<Id>,
    /// Its scores to come, unless it is postponed.
    pub unfinished: Option<Unfinished>,
}

impl Ledger {
    /// Reads every field.
    pub fn audit(&self) -> Audit<'_> {
        let (rules, errors) = fields::rules(self);
        let mut audit = Audit {
            ledger: self,
            games: fields::games_in_a_series(self, &rules),
            has_written_handicaps: self.has_written_handicaps(&rules),
            rules,
            errors,
            unfinished: None,
            outstanding: Vec::new(),
            teams: BTreeMap::new(),
            teams_by_name: HashMap::default(),
            bowlers: BTreeMap::new(),
            scorebook: Scorebook::default(),
            members: Vec::new(),
            series: Vec::new(),
            adjustments: Vec::new(),
            latest_week: self.started_weeks().last().map(|week| week.number),
        };
        if !self.holds_together() {
            let message = "an id is unknown or used twice, or the weeks are out of order";
            let error = Error::new(Code::Illegal, message);
            audit.errors.push(LedgerError { error, spot: None });
            return audit;
        }
        audit.read_rosters();
        let names = audit.teams.iter();
        audit.teams_by_name = names
            .map(|(&id, name)| (name.as_str().into(), id))
            .collect();
        audit.read_adjustments();
        self.weeks.iter().for_each(|week| audit.add_week(week));
        audit
    }

    fn has_written_handicaps(&self, rules: &Rules) -> bool {
        let mut series = self.line_ups().flat_map(|(_, line_up)| &line_up.series);
        match rules.handicap {
            Some(handicap) => handicap == BowlerHandicap::Written,
            None => series.any(|series| fields::if_given(&series.handicap).is_some()),
        }
    }
}

impl Audit<'_> {
    /// The slips in single fields. While there is one, no week counts.
    pub fn errors(&self) -> &[LedgerError] {
        &self.errors
    }

    /// The first week that waits for a score. An empty score is no error: it is still to come.
    pub fn unfinished(&self) -> Option<Unfinished> {
        self.unfinished
    }

    /// The matches that don't count yet, and hold nothing up.
    pub fn outstanding(&self) -> &[Outstanding] {
        &self.outstanding
    }

    /// The rules and the adjustments, with the default for any rule that can't be read.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The games in a series.
    pub fn games(&self) -> usize {
        self.games
    }

    /// Whether each bowler's handicap is the one that is written beside their scores.
    pub fn has_written_handicaps(&self) -> bool {
        self.has_written_handicaps
    }

    /// The roster, and the line-ups that are finished.
    pub fn scorebook(&self) -> &Scorebook {
        &self.scorebook
    }

    /// The team's name, as the season has it.
    pub fn team_name(&self, team: Id) -> Option<&str> {
        self.teams.get(&team).map(Name::as_str)
    }

    /// The bowler's name, as the season has it.
    pub fn bowler_name(&self, bowler: Id) -> Option<&str> {
        self.bowlers.get(&bowler).map(Name::as_str)
    }

    /// The team that the season calls by this name.
    pub fn team_named(&self, name: &str) -> Option<Id> {
        self.teams_by_name.get(name).copied()
    }

    /// The last of the [weeks that have come](Ledger::started_weeks).
    pub fn latest_week(&self) -> Option<u16> {
        self.latest_week
    }

    /// The last week that counts and has scores. The latest does not count while it is unfinished,
    /// and while an earlier one is unfinished, none does.
    pub fn last_week(&self) -> Option<u16> {
        let latest = self.latest_week.filter(|_| self.errors.is_empty())?;
        let counted = match self.unfinished {
            None => latest,
            Some(unfinished) if unfinished.week == latest => latest.checked_sub(1)?,
            Some(_) => return None,
        };
        let mut scored = self.series.iter().map(|&(week, ..)| week);
        scored.rfind(|&week| week <= counted)
    }

    /// The season after a week that [counts](Self::last_week).
    pub fn season(&self, week: u16) -> Result<Season, LedgerError> {
        if let Some(error) = self.errors.first() {
            return Err(error.clone());
        }
        if self.last_week() < Some(week) {
            return Err(LedgerError {
                error: Error::new(Code::Unfinished, format!("week {week} does not count yet")),
                spot: self.unfinished.map(|unfinished| unfinished.first),
            });
        }
        let season = self.scorebook.season(&self.rules, Some(week));
        season.map_err(|error| self.in_ledger(error))
    }

    /// The season with the finished line-ups of weeks that don't count yet, if there are any.
    /// A team whose opponent is still to come seems to have a bye.
    pub fn season_so_far(&self) -> Result<Option<Season>, LedgerError> {
        let scored = self.series.last().map(|&(week, ..)| week);
        if !self.errors.is_empty() || scored <= self.last_week() {
            return Ok(None);
        }
        let unfinished = self.unfinished.map(|unfinished| unfinished.week);
        match self.scorebook.season(&self.rules, unfinished.or(scored)) {
            Ok(season) => Ok(Some(season)),
            // What is wrong with the whole, such as having no scores, may come right with the rest.
            Err(error) if error.place == Place::Whole => Ok(None),
            Err(error) => Err(self.in_ledger(error)),
        }
    }

    /// Week 1 on the league's lanes, while it has no scores and there is nothing to mend.
    pub fn opening(&self) -> Option<Upcoming> {
        let is_ahead = self.errors.is_empty() && self.latest_week <= Some(1);
        let mut first = self
            .scorebook
            .opening(&self.rules)
            .ok()?
            .filter(|_| is_ahead)?;
        let own_lanes = self.ledger.own_lanes(first.week.meetings.len());
        for (meeting, lanes) in first.week.meetings.iter_mut().zip(own_lanes) {
            meeting.lanes = lanes;
        }
        Some(first).filter(|first| !first.week.meetings.is_empty())
    }

    fn in_ledger(&self, ScorebookError { error, place }: ScorebookError) -> LedgerError {
        let spot = match place {
            Place::Whole => None,
            Place::Member(at) => Some(Spot::Bowler {
                bowler: self.members[at],
                field: BowlerField::Entering,
            }),
            Place::Series(at, game) => {
                let (week, team, row) = self.series[at];
                Some(Spot::Score {
                    week,
                    team,
                    row,
                    game,
                })
            }
            Place::Adjustment(at) => Some(Spot::Adjustment {
                index: self.adjustments[at],
                key: "team",
            }),
        };
        LedgerError { error, spot }
    }

    /// None for a field that is empty, or that can't be read and so is an error.
    pub(super) fn read_number<T: TryFrom<u128>>(
        &mut self,
        spot: Spot,
        typed: &str,
        what: &str,
    ) -> Option<T> {
        fields::number(typed, what).unwrap_or_else(|error| {
            self.errors.push(spot.with(error));
            None
        })
    }
}
