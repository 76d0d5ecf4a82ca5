//! One match: two line-ups' pins, and the points that they win.

use std::ops::Range;
use std::sync::Arc;

use smallvec::SmallVec;

use super::contests::contest;
use super::{Average, Contest, Points, Rules, Score, Stake};

/// Two teams that met, or one with a bye.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Match {
    /// One or two.
    pub teams: Vec<LineUp>,
}

/// A team's night.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LineUp {
    /// Its name.
    pub team: Arc<str>,
    /// Its lane, if the scores give one.
    pub lane: Option<u16>,
    /// As many as a team has, with any vacancies.
    pub starters: Vec<Starter>,
    /// For each game, whether too few bowlers were present.
    pub forfeits: Vec<bool>,
    /// The points that it won.
    pub won: Points,
    /// The points at stake that it did not win.
    pub lost: Points,
}

/// One place in a [`LineUp`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Starter {
    /// A vacancy has none.
    pub bowler: Option<Arc<str>>,
    /// The week's average.
    pub average: Average,
    /// For each game.
    pub handicap: i32,
    /// A season has very many, so a usual series needs no allocation.
    scores: SmallVec<[Score; 4]>,
}

impl Starter {
    /// Gives the rules' pins to each score that has none.
    pub(super) fn new(
        bowler: Option<Arc<str>>,
        average: Average,
        scores: &[Score],
        rules: &Rules,
    ) -> Self {
        let with_pins = |&score: &Score| match score {
            _ if bowler.is_none() => Score::Vacant(score.pins().or(Some(rules.vacancy))),
            Score::Absent(None) => {
                Score::Absent(Some(average.value.saturating_sub(rules.absentee_less)))
            }
            Score::Vacant(None) => Score::Vacant(Some(rules.vacancy)),
            _ => score,
        };
        Self {
            scores: scores.iter().map(with_pins).collect(),
            bowler,
            average,
            handicap: rules.handicap_of(average.value),
        }
    }

    /// Each has its pins.
    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    /// A game that a bowler's series leaves vacant has the vacancy's average, and not the bowler's.
    fn average_in(&self, game: usize, rules: &Rules) -> u16 {
        match self.scores[game] {
            Score::Vacant(_) => rules.vacancy,
            _ => self.average.value,
        }
    }

    /// The handicap in one game, from 0. It differs from the bowler's only in a vacant game.
    pub fn handicap_in(&self, game: usize, rules: &Rules) -> i32 {
        match self.scores[game] {
            Score::Vacant(_) => rules.handicap_of(rules.vacancy),
            _ => self.handicap,
        }
    }
}

impl LineUp {
    pub(super) fn new(
        team: Arc<str>,
        lane: Option<u16>,
        starters: Vec<Starter>,
        rules: &Rules,
    ) -> Self {
        let present = |game: usize| {
            let starters = starters.iter();
            starters
                .filter(|starter| starter.scores[game].is_present())
                .count()
        };
        let legal = rules.legal_lineup_of(starters.len());
        let games = 0..starters[0].scores.len();
        Self {
            team,
            lane,
            forfeits: games.map(|game| present(game) < legal).collect(),
            starters,
            won: Points::ZERO,
            lost: Points::ZERO,
        }
    }

    /// The pins without handicap. A forfeited game has none.
    pub fn scratch(&self, stake: Stake) -> i64 {
        self.sum(stake, |starter, game| {
            starter.scores[game].pins().unwrap_or(0).into()
        })
    }

    /// The pins with handicap. A forfeited game has none.
    pub fn pins(&self, stake: Stake, rules: &Rules) -> i64 {
        self.sum(stake, |starter, game| {
            i64::from(starter.scores[game].pins().unwrap_or(0))
                + i64::from(starter.handicap_in(game, rules))
        })
    }

    fn sum(&self, stake: Stake, pins: impl Fn(&Starter, usize) -> i64) -> i64 {
        let starters = &self.starters[self.places(stake)];
        let games = self.games(stake).filter(|&game| !self.forfeits[game]);
        let of_game = |game| {
            starters
                .iter()
                .map(|starter| pins(starter, game))
                .sum::<i64>()
        };
        games.map(of_game).sum()
    }

    /// What the scratch pins must reach if nobody contests them.
    pub(super) fn needed(&self, stake: Stake, rules: &Rules) -> i64 {
        let of_starter = |starter: &Starter| {
            let averages = self
                .games(stake)
                .map(|game| i64::from(starter.average_in(game, rules)));
            averages
                .map(|average| average - i64::from(rules.earn_within))
                .sum::<i64>()
        };
        self.starters[self.places(stake)]
            .iter()
            .map(of_starter)
            .sum()
    }

    /// A series is forfeited only with all its games.
    pub(super) fn has_forfeited(&self, stake: Stake) -> bool {
        self.games(stake).all(|game| self.forfeits[game])
    }

    fn games(&self, stake: Stake) -> Range<usize> {
        stake
            .game
            .map_or(0..self.forfeits.len(), |game| game..game + 1)
    }

    fn places(&self, stake: Stake) -> Range<usize> {
        stake
            .starter
            .map_or(0..self.starters.len(), |place| place..place + 1)
    }
}

impl Match {
    pub(super) fn played(teams: Vec<LineUp>, rules: &Rules) -> Self {
        let mut played = Self { teams };
        for side in 0..played.teams.len() {
            let (mut won, mut at_stake) = (Points::ZERO, Points::ZERO);
            for contest in played.contests(side, rules) {
                won += contest.won;
                at_stake += contest.at_stake;
            }
            played.teams[side].won = won;
            played.teams[side].lost = at_stake.less(won);
        }
        played
    }

    /// The other of its [`teams`](Self::teams) than the one at `side`.
    pub fn opponent(&self, side: usize) -> Option<&LineUp> {
        self.teams.get(side ^ 1)
    }

    /// Every point at stake for the team at `side`: the team's games and series, then each bowler's.
    pub fn contests<'a>(
        &'a self,
        side: usize,
        rules: &'a Rules,
    ) -> impl Iterator<Item = Contest> + 'a {
        let team = &self.teams[side];
        let or_whole = |count: usize| (0..count).map(Some).chain([None]);
        let starters = std::iter::once(None).chain((0..team.starters.len()).map(Some));
        let stakes = starters.flat_map(move |starter| {
            or_whole(team.forfeits.len()).map(move |game| Stake { starter, game })
        });
        stakes
            .filter(|stake| stake.points(rules) > Points::ZERO)
            .map(move |stake| contest(team, self.opponent(side), stake, rules))
    }
}
