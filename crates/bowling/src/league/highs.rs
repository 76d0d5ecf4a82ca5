//! The best games and series, with one place for each team or bowler.

use std::sync::Arc;

use super::{Rules, Stake, Week};

const PLACES: usize = 3;

/// The high scores of a week or a season.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct HighScores {
    /// A team's games count as in the standings, and its series only without a forfeit.
    pub teams: Highs,
    /// Only a bowler's own games count, and only a series of them.
    pub bowlers: Highs,
}

/// Each list has the best three, best first, and any that tie with the third.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Highs {
    /// Games without handicap.
    pub scratch_game: Vec<High>,
    /// Series without handicap.
    pub scratch_series: Vec<High>,
    /// Games with handicap.
    pub handicap_game: Vec<High>,
    /// Series with handicap.
    pub handicap_series: Vec<High>,
}

/// A team's or a bowler's best score.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct High {
    /// Whose it is.
    pub name: Arc<str>,
    /// The score.
    pub pins: i64,
    /// When they first made it.
    pub week: u16,
}

impl HighScores {
    pub(super) fn of(weeks: &[Week], rules: &Rules) -> Self {
        let mut highs = Self::default();
        for Week { week, matches } in weeks {
            for team in matches.iter().flat_map(|played| &played.teams) {
                let games = team.forfeits.iter().enumerate().map(|(game, &is_forfeit)| {
                    let game = Stake::game(game);
                    (!is_forfeit).then(|| [team.scratch(game), team.pins(game, rules)])
                });
                highs.teams.offer(&team.team, *week, games);
                for starter in &team.starters {
                    let Some(name) = &starter.bowler else {
                        continue;
                    };
                    let games = starter.scores().iter().map(|score| {
                        let pins = i64::from(score.bowled()?);
                        Some([pins, pins + i64::from(starter.handicap)])
                    });
                    highs.bowlers.offer(name, *week, games);
                }
            }
        }
        highs
    }
}

impl Highs {
    /// Each of the `games` that counts has its pins without and with handicap.
    fn offer(&mut self, name: &Arc<str>, week: u16, games: impl Iterator<Item = Option<[i64; 2]>>) {
        let mut series = Some([0, 0]);
        for game in games {
            if let Some([scratch, handicap]) = game {
                place(&mut self.scratch_game, name, scratch, week);
                place(&mut self.handicap_game, name, handicap, week);
            }
            series = series
                .zip(game)
                .map(|(sum, game)| [sum[0] + game[0], sum[1] + game[1]]);
        }
        if let Some([scratch, handicap]) = series {
            place(&mut self.scratch_series, name, scratch, week);
            place(&mut self.handicap_series, name, handicap, week);
        }
    }
}

#[inline]
fn place(list: &mut Vec<High>, name: &Arc<str>, pins: i64, week: u16) {
    if list.get(PLACES - 1).is_none_or(|third| pins >= third.pins) {
        insert(list, name, pins, week);
    }
}

fn insert(list: &mut Vec<High>, name: &Arc<str>, pins: i64, week: u16) {
    /// A sheet has no room for more ties.
    const LONGEST: usize = 10;
    if let Some(own) = list.iter().position(|high| high.name == *name) {
        if list[own].pins >= pins {
            return;
        }
        list.remove(own);
    }
    let name = name.clone();
    list.insert(
        list.partition_point(|high| high.pins >= pins),
        High { name, pins, week },
    );
    if let Some(third) = list.get(PLACES - 1).map(|high| high.pins) {
        list.truncate(list.partition_point(|high| high.pins >= third).min(LONGEST));
    }
}
