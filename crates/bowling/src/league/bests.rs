//! One team's or bowler's best game and series.

use std::cmp::Reverse;

use super::{LineUp, Stake, Starter};

/// The greater is the better: more pins, or as many made sooner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Best {
    pub pins: i32,
    pub when: Reverse<When>,
}

/// A week, and a position among its line-ups and their starters.
pub(super) type When = (u16, u32);

/// Each without handicap, and with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Bests {
    pub game: [Option<Best>; 2],
    pub series: [Option<Best>; 2],
}

impl Bests {
    /// A team's games count as in the standings, and its series only without a forfeit.
    pub fn add_team(&mut self, team: &LineUp, when: When) {
        let games = (0..team.games.len()).map(Stake::game).map(|game| {
            let pins = [team.scratch(game), team.pins(game)];
            (!team.has_forfeited(game)).then(|| pins.map(|pins| pins as i32))
        });
        self.add(games, when);
    }

    /// Only a bowler's own games count, and only a whole series of them.
    #[inline]
    pub fn add_bowler(&mut self, starter: &Starter, when: When) {
        let games = starter.scores().iter().map(|score| {
            let pins = i32::from(score.bowled()?);
            Some([pins, pins + starter.handicap])
        });
        self.add(games, when);
    }

    #[inline]
    fn add(&mut self, games: impl Iterator<Item = Option<[i32; 2]>>, when: When) {
        let mut series = Some([0, 0]);
        for game in games {
            improve(&mut self.game, game, when);
            series = series
                .zip(game)
                .map(|(sum, game)| [sum[0] + game[0], sum[1] + game[1]]);
        }
        improve(&mut self.series, series, when);
    }
}

#[inline]
fn improve(bests: &mut [Option<Best>; 2], pins: Option<[i32; 2]>, when: When) {
    let Some(pins) = pins else { return };
    for (best, pins) in bests.iter_mut().zip(pins) {
        if best.is_none_or(|best| pins > best.pins) {
            let when = Reverse(when);
            *best = Some(Best { pins, when });
        }
    }
}
