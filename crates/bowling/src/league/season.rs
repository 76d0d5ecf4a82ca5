//! A league as it stands.

use scorekeep_core::Name;

use super::{Adjustment, Bowler, Match, NextWeek, Night, Note, Rules, Standing, Starter};

/// A league as it stands after a week.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Season {
    /// The rules that it was scored by.
    pub rules: Rules,
    /// Division by division, in order of place.
    pub teams: Vec<Standing>,
    /// As they first appear: in the roster, and then week by week.
    pub bowlers: Vec<Bowler>,
    /// The weeks that have scores, in order. There is at least one.
    pub weeks: Vec<Week>,
    /// The weeks between those that have none.
    pub missing_weeks: Vec<u16>,
    /// The parts of the season after which points started from nothing.
    pub halves: Vec<Half>,
    /// Who meets whom next.
    pub next_week: NextWeek,
    /// Those of the rules that count by now, in the order of their weeks.
    pub adjustments: Vec<Adjustment>,
    /// Whether the scores start after week 1, with no points carried in.
    pub lacks_start: bool,
    /// The games that a bowler needs by now to be in the season's lists.
    pub games_for_a_prize: u64,
    /// What was assumed, or looks like a slip.
    pub notes: Vec<Note>,
}

/// One week's matches.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Week {
    /// Its number.
    pub week: u16,
    /// In the order of their lanes, where those say who meets whom.
    pub matches: Vec<Match>,
}

/// A finished part of the season.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Half {
    /// Its last week with scores or an adjustment.
    pub week: u16,
    /// The standings then.
    pub teams: Vec<Standing>,
}

impl Season {
    /// The last week that has scores.
    pub fn last_week(&self) -> &Week {
        self.weeks.last().expect("a season has a week")
    }

    /// The bowler of this [`Name`], in any of its spellings.
    pub fn bowler(&self, name: &str) -> Option<&Bowler> {
        let as_spelt = self.bowlers.iter().find(|row| *row.bowler == *name);
        as_spelt.or_else(|| {
            let name = Name::new(name);
            self.bowlers
                .iter()
                .find(|row| Name::new(&row.bowler) == name)
        })
    }

    /// Each week in which the [`bowler`](Self::bowler) of this name was in a line-up.
    pub fn history(&self, name: &str) -> Vec<Night<'_>> {
        let Some(Bowler { bowler, .. }) = self.bowler(name) else {
            return Vec::new();
        };
        let mut nights = Vec::new();
        for Week { week, matches } in &self.weeks {
            for team in matches.iter().flat_map(|played| &played.teams) {
                let is_theirs = |starter: &&Starter| {
                    starter.bowler.as_ref() == Some(bowler) && starter.has_a_place()
                };
                let own = team.starters.iter().filter(is_theirs);
                nights.extend(own.map(|starter| Night {
                    week: *week,
                    team: &team.team,
                    scores: starter.scores(),
                    average: starter.average,
                    handicap: starter.handicap,
                    bowled: team.bowled,
                }));
            }
        }
        nights
    }
}
