//! Places and results.

use std::ops::Deref;

use arrayvec::ArrayVec;
use scorekeep_core::text::counted;
use scorekeep_core::{Code, Error};

use super::player::{Player, STICK, Scores};
use super::table_rules::{Chombo, LastSticks, TableRules, Ties};
use crate::riichi::rules::legality::illegal;

/// A result is counted in twelfths of a point, which any number of players can share exactly.
const PARTS: i64 = 12;
const POINTS_IN_A_UNIT: i64 = 1000;

/// One player's place and result. Results, and their parts, are in thousands of points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Standing {
    player: Player,
    score: i64,
    last_sticks: i64,
    place: u8,
    over_return: i64,
    uma: i64,
    oka: i64,
    chombo: i64,
    penalty: i64,
    yakitori: i64,
}

impl Standing {
    /// Whose it is.
    pub fn player(&self) -> Player {
        self.player
    }

    /// Their points, with [`last_sticks`](Self::last_sticks).
    pub fn score(&self) -> i64 {
        self.score
    }

    /// The points that they took from the table when the game ended.
    pub fn last_sticks(&self) -> i64 {
        self.last_sticks
    }

    /// From 1. Those who share a place have the best of the places that they fill.
    pub fn place(&self) -> u8 {
        self.place
    }

    /// The sum of the parts below.
    pub fn result(&self) -> f64 {
        Self::in_units(self.result_in_parts())
    }

    /// How far their score is above the rules' `return_points`.
    pub fn over_return(&self) -> f64 {
        Self::in_units(self.over_return)
    }

    /// What their place adds.
    pub fn uma(&self) -> f64 {
        Self::in_units(self.uma)
    }

    /// What first place takes beside its uma.
    pub fn oka(&self) -> f64 {
        Self::in_units(self.oka)
    }

    /// What their chombo add, which is 0 or less.
    pub fn chombo(&self) -> f64 {
        Self::in_units(self.chombo)
    }

    /// What their other penalties add, which is 0 or less.
    pub fn penalty(&self) -> f64 {
        Self::in_units(self.penalty)
    }

    /// What they pay for winning no hand, or take from those who won none.
    pub fn yakitori(&self) -> f64 {
        Self::in_units(self.yakitori)
    }

    /// The result as a whole number, for sums that are exact.
    pub(crate) fn result_in_parts(&self) -> i64 {
        self.over_return + self.uma + self.oka + self.chombo + self.penalty + self.yakitori
    }

    /// A sum of such numbers as a result.
    pub(crate) fn in_units(parts: i64) -> f64 {
        parts as f64 / (PARTS * POINTS_IN_A_UNIT) as f64
    }
}

impl TableRules {
    /// The standings of a game of which only the final `scores` are known, with any `penalties`.
    /// Both are in points and in the order of the first seats. Without hands there is no yakitori.
    ///
    /// Scores that don't add up are a [`Code::Mismatch`]. Where the last sticks are lost, whole
    /// thousands may be missing.
    ///
    /// ```
    /// use scorekeep_mahjong::riichi::table::TableRules;
    ///
    /// let standings = TableRules::TENHOU.standings(&[30_000, 40_000, 20_000, 10_000], &[8000])?;
    /// assert_eq!((standings[0].place(), standings[0].result()), (2, 2.0));
    /// # Ok::<(), scorekeep_mahjong::Error>(())
    /// ```
    pub fn standings(
        &self,
        scores: &[i64],
        penalties: &[i64],
    ) -> Result<impl Deref<Target = [Standing]> + use<>, Error> {
        let mut reckoning = Reckoning {
            scores: self.final_scores(scores)?,
            ..Reckoning::default()
        };
        for (kept, &penalty) in reckoning.penalties.iter_mut().zip(penalties) {
            *kept = within_reach(penalty)?;
        }
        Ok(reckoning.standings(self))
    }

    /// `written` as a game's last scores, if it can have ended with them.
    pub(super) fn final_scores(&self, written: &[i64]) -> Result<Scores, Error> {
        let players = self.players();
        if written.len() != usize::from(players) {
            let count = counted(written.len() as u64, "score");
            let message = format!("the game has {players} players, but {count}");
            return Err(illegal(message, "give one for each, in their order"));
        }
        let mut scores = Scores::default();
        for (kept, &score) in scores.iter_mut().zip(written) {
            *kept = within_reach(score)?;
        }
        let (sum, total) = (scores.iter().sum::<i64>(), self.total());
        let may_be_sticks = sum < total && (total - sum) % STICK == 0;
        if sum == total || may_be_sticks && self.last_sticks == LastSticks::Lost {
            return Ok(scores);
        }
        let help = match total - sum {
            missing if may_be_sticks => {
                format!("{missing} are missing; any sticks left on the table go to first place")
            }
            missing @ 1.. => format!("{missing} are missing"),
            missing => format!("{} are too many", -missing),
        };
        let message = format!("the scores add up to {sum}, but the game started with {total}");
        Err(Error::new(Code::Mismatch, message).with_help(help))
    }
}

/// Refuses points that no game comes near, and whose sums could overflow.
fn within_reach(points: i64) -> Result<i64, Error> {
    match points.unsigned_abs() <= u32::MAX.into() {
        true => Ok(points),
        false => Err(illegal(
            format!("no game comes to {points} points"),
            "check the number",
        )),
    }
}

pub(super) fn place_of(player: Player, scores: &Scores, rules: &TableRules) -> u8 {
    let own = scores[player.index()];
    let is_ahead = |other: &Player| match scores[other.index()] {
        score if score == own => rules.ties == Ties::BySeat && *other < player,
        score => score > own,
    };
    1 + Player::all(rules.players()).filter(is_ahead).count() as u8
}

/// All that the results depend on, beside the rules.
#[derive(Default)]
pub(super) struct Reckoning {
    pub(super) scores: Scores,
    /// Those that were on the table at the end.
    pub(super) last_sticks: u64,
    pub(super) chombos: [i64; 4],
    /// In points.
    pub(super) penalties: Scores,
    pub(super) has_won: [bool; 4],
}

impl Reckoning {
    pub(super) fn standings(&self, rules: &TableRules) -> ArrayVec<Standing, 4> {
        let players = Player::all(rules.players());
        let placed = players.map(|player| place_of(player, &self.scores, rules));
        let places = ArrayVec::<u8, 4>::from_iter(placed);
        let players = Player::all(rules.players());
        let mut standings =
            ArrayVec::from_iter(players.map(|player| self.but_for_uma(player, &places, rules)));
        let afloat = standings
            .iter()
            .filter(|each| each.over_return >= 0)
            .count();
        let uma = rules.floating_uma[afloat].unwrap_or(rules.uma);
        for standing in &mut standings {
            let sharers = sharers(standing.place, &places);
            let filled = uma.iter().skip(usize::from(standing.place) - 1);
            let filled = filled.take(sharers as usize).map(|&uma| i64::from(uma));
            standing.uma = filled.sum::<i64>() * POINTS_IN_A_UNIT * PARTS / sharers;
        }
        standings
    }

    fn but_for_uma(&self, player: Player, places: &[u8], rules: &TableRules) -> Standing {
        let seat = player.index();
        let (place, score) = (places[seat], self.scores[seat]);
        let sharers = sharers(place, places);
        let return_points = i64::from(rules.return_points);
        let oka = match place {
            1 => return_points * i64::from(rules.players()) - rules.total(),
            _ => 0,
        };
        let sticks = match (place, rules.last_sticks) {
            (1, LastSticks::ToFirst) => self.last_sticks as i64 * STICK,
            _ => 0,
        };
        // A score stays whole: the points that three can't share go to the first of them.
        let is_first_sharer = !places[..seat].contains(&place);
        let taken = sticks / sharers + i64::from(is_first_sharer) * (sticks % sharers);
        let each_chombo = match rules.chombo {
            Chombo::Penalty(penalty) => i64::from(penalty) * POINTS_IN_A_UNIT,
            Chombo::Mangan => 0,
        };
        Standing {
            player,
            score: score + taken,
            last_sticks: taken,
            place,
            over_return: (score - return_points) * PARTS + sticks * PARTS / sharers,
            uma: 0,
            oka: oka * PARTS / sharers,
            chombo: -self.chombos[seat] * each_chombo * PARTS,
            penalty: -self.penalties[seat] * PARTS,
            yakitori: self.yakitori(player, rules),
        }
    }

    fn yakitori(&self, player: Player, rules: &TableRules) -> i64 {
        let each = i64::from(rules.yakitori) * POINTS_IN_A_UNIT * PARTS;
        let winners = self.has_won.iter().filter(|&&has_won| has_won).count() as i64;
        match self.has_won[player.index()] {
            true => each * (i64::from(rules.players()) - winners) / winners,
            // With no winner there is nobody to pay.
            false if winners == 0 => 0,
            false => -each,
        }
    }
}

/// How many players have `place`.
fn sharers(place: u8, places: &[u8]) -> i64 {
    places.iter().filter(|&&each| each == place).count() as i64
}
