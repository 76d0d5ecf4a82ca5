use std::num::NonZeroU8;

use super::Points;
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
    /// The bowlers in a line-up. Without it, as many as the largest line-up has.
    pub team_size: Option<NonZeroU8>,
    /// What each bowler gets for each game.
    pub handicap: Option<Handicap>,
    /// The most that a handicap can be.
    pub max_handicap: Option<u16>,
    /// Whether an average above the basis takes pins off.
    pub negative_handicap: bool,
    /// The entering average stands until the bowler has this many games.
    pub keep_entering_for: u16,
    /// An absentee scores their average less this.
    pub absentee_less: u16,
    /// A vacancy's score, and its average.
    pub vacancy: u16,
    /// Fewer bowlers present forfeit the game. Without it, half the team, rounded up.
    pub legal_lineup: Option<u8>,
    /// An uncontested point takes the averages less this, for each bowler and game.
    pub earn_within: u16,
    /// The weeks after which points start from nothing.
    pub halves: Vec<u16>,
    /// The weeks in which first meets second, third meets fourth, and so on.
    pub position_rounds: Vec<u16>,
    /// What a match is played for.
    pub points: Stakes,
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
            max_handicap: None,
            negative_handicap: false,
            keep_entering_for: 1,
            absentee_less: 10,
            vacancy: 120,
            legal_lineup: None,
            earn_within: 10,
            halves: Vec::new(),
            position_rounds: Vec::new(),
            points: Stakes {
                game: 1.into(),
                series: 1.into(),
                bowler_game: Points::ZERO,
                bowler_series: Points::ZERO,
            },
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
        let Some(handicap) = self.handicap else {
            return 0;
        };
        let least = if self.negative_handicap { i32::MIN } else { 0 };
        let most = self.max_handicap.map_or(i32::MAX, i32::from);
        (handicap.hundredths(average) / 100).clamp(least, most)
    }

    /// The fewest bowlers who must be present in a team of `team_size`.
    pub fn legal_lineup_of(&self, team_size: usize) -> usize {
        self.legal_lineup.map_or(team_size.div_ceil(2), usize::from)
    }
}
