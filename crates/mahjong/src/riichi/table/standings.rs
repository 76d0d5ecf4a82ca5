//! Places and results.

use super::player::{Player, STICK, Scores};
use super::table_rules::{LastSticks, TableRules, Ties};

/// A result is counted in twelfths of a point, which any number of players can share exactly.
const PARTS: i64 = 12;
const POINTS_IN_A_UNIT: i64 = 1000;

pub(super) fn in_units(parts: i64) -> f64 {
    parts as f64 / (PARTS * POINTS_IN_A_UNIT) as f64
}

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

    /// The sum of the four parts below.
    pub fn result(&self) -> f64 {
        in_units(self.result_in_parts())
    }

    /// How far their score is above the rules' `return_points`.
    pub fn over_return(&self) -> f64 {
        in_units(self.over_return)
    }

    /// What their place adds.
    pub fn uma(&self) -> f64 {
        in_units(self.uma)
    }

    /// What first place takes beside its uma.
    pub fn oka(&self) -> f64 {
        in_units(self.oka)
    }

    /// What their chombo add, which is 0 or less.
    pub fn chombo(&self) -> f64 {
        in_units(self.chombo)
    }

    pub(super) fn result_in_parts(&self) -> i64 {
        self.over_return + self.uma + self.oka + self.chombo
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

/// `last_sticks` were on the table at the end, and `penalty` is what comes off the result.
pub(super) fn standing(
    player: Player,
    scores: &Scores,
    last_sticks: u64,
    penalty: i64,
    rules: &TableRules,
) -> Standing {
    let place = place_of(player, scores, rules);
    let sharers =
        Player::all(rules.players()).filter(|&each| place_of(each, scores, rules) == place);
    let count = sharers.clone().count();
    let share = |points: i64| points * PARTS / count as i64;

    let umas = rules.uma.iter().skip(usize::from(place) - 1).take(count);
    let uma: i64 = umas.map(|&uma| i64::from(uma) * POINTS_IN_A_UNIT).sum();
    let (start, return_points) = (i64::from(rules.start), i64::from(rules.return_points));
    let oka = match place {
        1 => (return_points - start) * i64::from(rules.players()),
        _ => 0,
    };
    let sticks = match (place, rules.last_sticks) {
        (1, LastSticks::ToFirst) => last_sticks as i64 * STICK,
        _ => 0,
    };
    // A score stays whole: the points that three can't share go to the first of them.
    let odd_points = match sharers.min() == Some(player) {
        true => sticks % count as i64,
        false => 0,
    };
    let taken = sticks / count as i64 + odd_points;
    let score = scores[player.index()];
    Standing {
        player,
        score: score + taken,
        last_sticks: taken,
        place,
        over_return: (score - return_points) * PARTS + share(sticks),
        uma: share(uma),
        oka: share(oka),
        chombo: -penalty * POINTS_IN_A_UNIT * PARTS,
    }
}
