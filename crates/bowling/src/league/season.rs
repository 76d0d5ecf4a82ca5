//! A season, worked out week by week.

use std::cmp::Reverse;

use scorekeep_core::Name;

use super::averages::Record;
use super::line_ups::LineUps;
use super::pairings::Pairer;
use super::sides::Side;
use super::standings::Standings;
use super::{
    Bowler, HighScores, LineUp, Match, NextWeek, Night, Note, Rules, Score, Scorebook,
    ScorebookError, Standing, Starter, bowlers, slips, spelling,
};

const MOST_IMPROVED: usize = 3;

/// A league as it stands after a week.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Season {
    /// The rules that it was scored by.
    pub rules: Rules,
    /// In order of place.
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
    /// Its last week with scores.
    pub week: u16,
    /// The standings then.
    pub teams: Vec<Standing>,
}

impl Scorebook {
    /// The season after its last week, or as if the book ended with week `until`.
    pub fn season(&self, rules: &Rules, until: Option<u16>) -> Result<Season, ScorebookError> {
        let line_ups = LineUps::of(self, rules, until)?;
        let mut notes = line_ups.notes(self);
        let mut records = Record::all(self, &line_ups, rules, &mut notes)?;
        let mut pairer = Pairer::new(self, rules, &line_ups);
        let mut standings = Standings::new(self, &line_ups.teams);
        let (mut weeks, mut halves) = (Vec::<Week>::new(), Vec::new());
        for &(week, ref teams) in &line_ups.weeks {
            let paired = pairer.pair(week, teams, || standings.order())?;
            if let Some(last) = weeks.last()
                && rules
                    .halves
                    .iter()
                    .any(|end| (last.week..week).contains(end))
            {
                halves.push(Half {
                    week: last.week,
                    teams: standings.table(),
                });
                standings.start_half();
            }
            let mut matches = Vec::with_capacity(paired.len());
            for (one, other) in paired {
                let sides = || std::iter::once(one).chain(other);
                let teams = sides().map(|side| self.line_up(side, &line_ups, &mut records, rules));
                let played = Match::played(teams.collect(), rules);
                for (side, night) in sides().zip(&played.teams) {
                    standings.add(side.entered.team, night, rules);
                }
                matches.push(played);
            }
            weeks.push(Week { week, matches });
        }
        let last_week = weeks.last().map_or(0, |last| last.week);
        let next_week = pairer.next_week(last_week + 1, &standings.order());
        notes.extend(pairer.into_notes());
        notes.extend(spelling::notes(self, &line_ups));
        notes.extend(slips::notes(self, &line_ups));
        Ok(Season {
            rules: rules.clone(),
            teams: standings.table(),
            bowlers: bowlers::all(self, &line_ups, &records, rules)?,
            weeks,
            missing_weeks: line_ups.missing_weeks(),
            halves,
            next_week,
            notes,
        })
    }

    /// Also adds the night's games to the `records`.
    fn line_up(
        &self,
        side: Side,
        line_ups: &LineUps,
        records: &mut [Record],
        rules: &Rules,
    ) -> LineUp {
        let vacancy = |scores: &[Score]| {
            Starter::new(None, Record::default().average(&[], rules), scores, rules)
        };
        let mut starters = Vec::with_capacity(line_ups.team_size);
        for row in side.entered.rows.iter().map(|&at| &self.rows[at]) {
            let scores = self.scores_of(row);
            starters.push(match row.bowler {
                Some(bowler) => {
                    let average = records[bowler].average(scores, rules);
                    records[bowler].add(scores);
                    Starter::new(
                        Some(self.bowlers.name(bowler).clone()),
                        average,
                        scores,
                        rules,
                    )
                }
                None => vacancy(scores),
            });
        }
        starters.resize_with(line_ups.team_size, || {
            vacancy(&vec![Score::Vacant(None); line_ups.games])
        });
        LineUp::new(
            self.teams.name(side.entered.team).clone(),
            side.lane,
            starters,
            rules,
        )
    }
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
                let own = team
                    .starters
                    .iter()
                    .filter(|starter| starter.bowler.as_ref() == Some(bowler));
                nights.extend(own.map(|starter| Night {
                    week: *week,
                    team: &team.team,
                    scores: starter.scores(),
                    average: starter.average,
                    handicap: starter.handicap,
                }));
            }
        }
        nights
    }

    /// The last week's high scores.
    pub fn week_highs(&self) -> HighScores {
        HighScores::of(std::slice::from_ref(self.last_week()), &self.rules)
    }

    /// The high scores of all weeks.
    pub fn season_highs(&self) -> HighScores {
        HighScores::of(&self.weeks, &self.rules)
    }

    /// The three bowlers with the greatest [`improvement`](Bowler::improvement), if it is a gain,
    /// and any that tie with the third.
    pub fn most_improved(&self) -> Vec<&Bowler> {
        let mut bowlers = Vec::from_iter(
            self.bowlers
                .iter()
                .filter(|bowler| bowler.improvement() > Some(0)),
        );
        bowlers.sort_by_key(|bowler| Reverse(bowler.improvement()));
        let third = bowlers
            .get(MOST_IMPROVED - 1)
            .and_then(|bowler| bowler.improvement());
        bowlers.retain(|bowler| bowler.improvement() >= third);
        bowlers
    }
}
