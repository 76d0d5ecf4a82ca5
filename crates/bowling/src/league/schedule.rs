//! Who meets whom, by the circle method. Leagues without lanes in their scores are scored by these
//! pairs, so no later release may change them.

use scorekeep_core::{Code, Error};

use super::lanes;

/// A round robin for teams numbered from 1. It starts again when every team has met every other.
///
/// ```
/// use scorekeep_bowling::league::Schedule;
///
/// let round = Schedule::new(5)?.round(1);
/// assert_eq!((round.pairs[1].lanes, round.pairs[1].teams), ([3, 4], [3, 4]));
/// assert_eq!(round.bye, Some(5));
/// # Ok::<(), scorekeep_bowling::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Schedule {
    teams: usize,
    /// The matches of each round, in the order of their lanes. Teams count from 0.
    rounds: Vec<Vec<[usize; 2]>>,
}

/// One week of a [`Schedule`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// Counted from 1.
    pub week: u16,
    /// In the order of their lanes.
    pub pairs: Vec<Pair>,
    /// The team without an opponent, if their number is odd.
    pub bye: Option<usize>,
}

/// Two teams, and the lanes on which they start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Pair {
    /// An odd lane and the next.
    pub lanes: [usize; 2],
    /// In the order of the lanes.
    pub teams: [usize; 2],
}

impl Pair {
    /// The two lanes of the pair that `lane` is one of: 1 and 2, 3 and 4, and so on.
    pub fn lanes_around(lane: u16) -> [usize; 2] {
        Self::nth_lanes(usize::from(lane.saturating_sub(1)) / 2)
    }

    /// The first pair is at 0.
    pub(super) fn nth_lanes(at: usize) -> [usize; 2] {
        [2 * at + 1, 2 * at + 2]
    }
}

impl Schedule {
    /// The most teams that a schedule can have.
    pub const MOST_TEAMS: usize = 1000;

    /// The schedule for 2 to [`MOST_TEAMS`](Self::MOST_TEAMS) teams. In week 1, team 1 meets
    /// team 2, team 3 meets team 4, and so on.
    pub fn new(teams: usize) -> Result<Self, Error> {
        if !(2..=Self::MOST_TEAMS).contains(&teams) {
            let message = format!(
                "a schedule is for 2 to {} teams, not {teams}",
                Self::MOST_TEAMS
            );
            return Err(Error::new(Code::Illegal, message));
        }
        // An odd number of teams stand in a circle. With an even number, one more is in its middle.
        let circle = teams - 1 + teams % 2;
        let mut rounds: Vec<Vec<[usize; 2]>> = (0..circle)
            .map(|round| round_of(round, circle, teams))
            .collect();
        let mut numbers = vec![teams - 1; teams];
        for (number, &team) in rounds[0].as_flattened().iter().enumerate() {
            numbers[team] = number;
        }
        for team in rounds.iter_mut().flatten().flatten() {
            *team = numbers[*team];
        }
        lanes::even_out(&mut rounds, teams);
        Ok(Self { teams, rounds })
    }

    /// How many weeks it takes for every team to meet every other.
    pub fn weeks(&self) -> u16 {
        self.rounds.len() as u16
    }

    /// How many matches a week has.
    pub fn matches(&self) -> usize {
        self.teams / 2
    }

    /// The matches of a week, counted from 1.
    pub fn round(&self, week: u16) -> Round {
        Round {
            week,
            pairs: (0..self.matches())
                .filter_map(|at| self.pair(week, at))
                .collect(),
            bye: self.bye(week),
        }
    }

    /// One of a week's [`matches`](Self::matches), by the order of their lanes, from 0.
    pub fn pair(&self, week: u16, at: usize) -> Option<Pair> {
        let (cycle, matches) = self.cycle_and_matches(week);
        if at >= matches.len() {
            return None;
        }
        // Each time round, a match moves on by a pair of lanes, and its teams change sides.
        let mut teams = matches[(at + cycle) % matches.len()].map(|team| team + 1);
        teams.rotate_left(cycle % 2);
        let lanes = Pair::nth_lanes(at);
        Some(Pair { lanes, teams })
    }

    /// The team without an opponent in a week, if their number is odd.
    pub fn bye(&self, week: u16) -> Option<usize> {
        let (_, matches) = self.cycle_and_matches(week);
        let playing: usize = matches.as_flattened().iter().map(|team| team + 1).sum();
        Some((1..=self.teams).sum::<usize>() - playing).filter(|&team| team > 0)
    }

    /// How often all teams have met before a week, and who meets in it.
    fn cycle_and_matches(&self, week: u16) -> (usize, &[[usize; 2]]) {
        let (past, rounds) = (usize::from(week.saturating_sub(1)), self.rounds.len());
        (past / rounds, &self.rounds[past % rounds])
    }
}

/// Each team meets the one as far from `round` on its other side, and that distance is their pair of
/// lanes. So each has every pair twice.
fn round_of(round: usize, circle: usize, teams: usize) -> Vec<[usize; 2]> {
    let across = |distance| {
        [
            (round + distance) % circle,
            (round + circle - distance) % circle,
        ]
    };
    let mut matches = Vec::from_iter((1..=circle / 2).map(across));
    if teams > circle {
        let middle = if round.is_multiple_of(2) {
            [circle, round]
        } else {
            [round, circle]
        };
        matches.insert(0, middle);
        // The middle team would never leave the first pair. After this swap, each team still has
        // any pair twice at most, unless the circle divides by three.
        let double = 2 * round % circle;
        matches.swap(0, double.min(circle - double));
    }
    matches
}
