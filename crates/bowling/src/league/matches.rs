//! One match: two line-ups, and the points that they win.

use super::contests::contest;
use super::{Contest, LineUp, Points, Rules, Stake};

/// Two teams that met, or one with a bye.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Match {
    /// One or two.
    pub teams: Vec<LineUp>,
}

impl Match {
    pub(super) fn played(teams: Vec<LineUp>, rules: &Rules) -> Self {
        let mut played = Self { teams };
        if rules.team_handicap.is_some() {
            (0..played.teams.len()).for_each(|side| played.give_team_handicap(side, rules));
        }
        for side in 0..played.teams.len() {
            let (mut won, mut at_stake) = (Points::ZERO, Points::ZERO);
            played.contests(side, rules).for_each(|contest| {
                won += contest.won;
                at_stake += contest.at_stake;
            });
            played.teams[side].won = won;
            played.teams[side].lost = at_stake - won;
        }
        played
    }

    fn give_team_handicap(&mut self, side: usize, rules: &Rules) {
        for game in 0..self.teams[side].games.len() {
            let opponents = self.opposing_averages(side, game);
            let sums = &mut self.teams[side].games[game];
            let given = rules.team_handicap_of(sums.averages, opponents);
            sums.handicap = given.unwrap_or(sums.handicap);
        }
    }

    /// The sum of the averages that the team at `side` is up against in a game. A bye has none, and
    /// nor has a team that gave up without naming a whole line-up.
    pub fn opposing_averages(&self, side: usize, game: usize) -> Option<i32> {
        let other = self.opponent(side)?;
        let is_vacant = |place| {
            other.starters[other.starter_in(place, game)]
                .bowler
                .is_none()
        };
        let is_unknown = other.has_conceded && (0..other.places).any(is_vacant);
        (!is_unknown).then_some(other.games[game].averages)
    }

    /// The other of its [`teams`](Self::teams) than the one at `side`.
    pub fn opponent(&self, side: usize) -> Option<&LineUp> {
        self.teams.get(side ^ 1)
    }

    /// Every point at stake for the team at `side`: the team's games and series, then each place's.
    pub fn contests<'a>(
        &'a self,
        side: usize,
        rules: &'a Rules,
    ) -> impl Iterator<Item = Contest> + 'a {
        let team = &self.teams[side];
        let has_match_points = rules.points.bowler_game + rules.points.bowler_series > Points::ZERO;
        let contested_places = if has_match_points { team.places } else { 0 };
        let places = std::iter::once(None).chain((0..contested_places).map(Some));
        let stakes = places.flat_map(move |place| {
            let games = (0..team.games.len()).map(Some).chain([None]);
            games.map(move |game| Stake { place, game })
        });
        stakes
            .filter(|stake| stake.points(rules) > Points::ZERO)
            .map(move |stake| contest(team, self.opponent(side), stake, rules))
    }
}
