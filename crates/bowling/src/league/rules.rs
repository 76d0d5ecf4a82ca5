use std::num::NonZeroU8;

use super::{Adjustment, BowlerHandicap, LeastGames, Penalty, Points, TeamHandicap};
use crate::Handicap;

/// How a league is scored. Each field is the key of that name in a rules file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// What the sheet is headed with.
    pub name: Option<String>,
    /// The way to bowl.
    pub variant: crate::Rules,
    /// The games in a series. Without it, as many as most series have.
    pub games: Option<NonZeroU8>,
    /// The bowlers in a line-up. Without it, the most places that any fills in one game.
    pub team_size: Option<NonZeroU8>,
    /// What each bowler gets for each game. Without it, what the scores have written, if anything.
    /// A [`Season`](super::Season)'s rules always have it.
    pub handicap: Option<BowlerHandicap>,
    /// What a team gets for each game. Without it, the sum of its bowlers'.
    pub team_handicap: Option<TeamHandicap>,
    /// The most that a bowler's handicap can be or, where only teams have one, a team's.
    pub max_handicap: Option<u16>,
    /// Whether an average above the basis takes pins off.
    pub negative_handicap: bool,
    /// The entering average stands until the bowler has this many games.
    pub keep_entering_for: u16,
    /// An absentee scores their average less this.
    pub absentee_less: Penalty,
    /// A vacancy's score, and its average.
    pub vacancy: u16,
    /// Fewer bowlers present forfeit the game. Without it, half the team, rounded up.
    pub legal_lineup: Option<u8>,
    /// An uncontested point takes the averages less this, for each bowler and game.
    pub earn_within: u16,
    /// The weeks after which points start from nothing.
    pub halves: Vec<u16>,
    /// The weeks that count in averages, but not in the standings.
    pub roll_offs: Vec<u16>,
    /// The weeks in which first meets second, third meets fourth, and so on.
    pub position_rounds: Vec<u16>,
    /// What a match is played for.
    pub points: Stakes,
    /// Who stands in the season's lists.
    pub prizes: Prizes,
    /// What is added to the standings, or carried into them.
    pub adjustments: Vec<Adjustment>,
}

/// Who stands in the season's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prizes {
    /// A bowler with fewer games is in none.
    pub min_games: LeastGames,
    /// Whether a bowler or team stands only in the first list that they reach.
    pub one_each: bool,
}

/// The points for each contest within a match. A tie shares them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stakes {
    /// For the team's pins with handicap in each game.
    pub game: Points,
    /// For those of all its games.
    pub series: Points,
    /// For a bowler's game, against the same place in the other line-up.
    pub bowler_game: Points,
    /// For a bowler's series, likewise.
    pub bowler_series: Points,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            name: None,
            variant: crate::Rules::TENPIN,
            games: None,
            team_size: None,
            handicap: None,
            team_handicap: None,
            max_handicap: None,
            negative_handicap: false,
            keep_entering_for: 1,
            absentee_less: Penalty::Pins(10),
            vacancy: 120,
            legal_lineup: None,
            earn_within: 10,
            halves: Vec::new(),
            roll_offs: Vec::new(),
            position_rounds: Vec::new(),
            points: Stakes {
                game: 1.into(),
                series: 1.into(),
                bowler_game: Points::ZERO,
                bowler_series: Points::ZERO,
            },
            prizes: Prizes {
                min_games: LeastGames::Share(2, 3),
                one_each: false,
            },
            adjustments: Vec::new(),
        }
    }
}

impl Rules {
    /// The pins that a bowler of this average gets for each game, without their fraction.
    ///
    /// ```
    /// let mut rules = scorekeep_bowling::league::Rules::default();
    /// (rules.handicap, rules.negative_handicap) = (Some("90%200".parse()?), true);
    /// assert_eq!([145, 205].map(|average| rules.handicap_of(average)), [49, -4]);
    /// # Ok::<(), scorekeep_bowling::Error>(())
    /// ```
    pub fn handicap_of(&self, average: u16) -> i32 {
        let most = self.max_handicap.map_or(i32::MAX, i32::from);
        let given = |formula| self.unless_negative(formula, average.into()).min(most);
        self.formula().map_or(0, given)
    }

    /// What a line-up whose averages sum to `own` gets for a game, if not its bowlers' handicaps.
    pub fn team_handicap_of(&self, own: i32, opponents: Option<i32>) -> Option<i32> {
        let given = match self.team_handicap? {
            TeamHandicap::Basis(formula) => self.unless_negative(formula, own),
            TeamHandicap::Difference(percent) => percent.of(opponents.unwrap_or(own) - own).max(0),
        };
        let most = self.max_handicap.filter(|_| !self.has_bowler_handicap());
        Some(most.map_or(given, |most| given.min(most.into())))
    }

    fn unless_negative(&self, formula: Handicap, average: i32) -> i32 {
        let least = if self.negative_handicap { i32::MIN } else { 0 };
        formula.signed(average).max(least)
    }

    /// How a bowler's handicap comes from their average, if it does.
    pub fn formula(&self) -> Option<Handicap> {
        match self.handicap {
            Some(BowlerHandicap::Formula(formula)) => Some(formula),
            _ => None,
        }
    }

    /// Whether bowlers have the handicaps that the scores give them.
    pub fn has_written_handicap(&self) -> bool {
        self.handicap == Some(BowlerHandicap::Written)
    }

    /// Whether each bowler has a handicap.
    pub fn has_bowler_handicap(&self) -> bool {
        self.formula().is_some() || self.has_written_handicap()
    }

    /// Whether a team's pins have a handicap in them: its own, or its bowlers'.
    pub fn has_handicap(&self) -> bool {
        self.has_bowler_handicap() || self.team_handicap.is_some()
    }

    /// Whether any handicap is worked out from the averages.
    pub fn has_handicap_by_average(&self) -> bool {
        self.formula().is_some() || self.team_handicap.is_some()
    }

    /// The fewest bowlers who must be present in a team of `team_size`.
    pub fn legal_lineup_of(&self, team_size: usize) -> usize {
        self.legal_lineup.map_or(team_size.div_ceil(2), usize::from)
    }
}
