//! Several bowlers on one lane: whose turn it is, and who has won.

use crate::Game;

/// The games of bowlers who take turns, a frame each. A bowler is known by their place in the
/// order of play, from 0.
///
/// The games alone decide each answer, so there is one even after someone has bowled out of turn.
///
/// ```
/// use scorekeep_bowling::{Game, Scoreboard};
///
/// let games: [Game; 3] = ["X 7/".parse()?, "9- X".parse()?, "81".parse()?];
/// let scoreboard = Scoreboard::new(&games);
/// assert_eq!(scoreboard.last_to_bowl(), Some(1));
/// assert_eq!(scoreboard.next_to_bowl(), Some(2));
/// assert_eq!(scoreboard.winning_total(), None);
/// # Ok::<(), scorekeep_bowling::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scoreboard<'a> {
    games: Vec<&'a Game>,
}

impl<'a> Scoreboard<'a> {
    /// One game for each bowler, in the order of play.
    pub fn new(games: impl IntoIterator<Item = &'a Game>) -> Self {
        Self {
            games: games.into_iter().collect(),
        }
    }

    /// Who throws the next ball: whoever is in the middle of a frame, or else the first of those
    /// furthest behind. It is `None` when every game is over.
    pub fn next_to_bowl(&self) -> Option<usize> {
        let furthest_behind = || {
            self.bowlers()
                .filter_map(|(bowler, game)| Some((bowler, game.turn()?.frame())))
                .min_by_key(|&(_, frame)| frame)
                .map(|(bowler, _)| bowler)
        };
        self.in_mid_frame().next().or_else(furthest_behind)
    }

    /// Who threw the last ball, by the order of play: whoever is in the middle of a frame, or else
    /// the last of those furthest ahead. It is `None` before the first ball.
    pub fn last_to_bowl(&self) -> Option<usize> {
        let furthest_ahead = || {
            self.bowlers()
                .filter_map(|(bowler, game)| Some((bowler, game.balls().last()?.turn().frame())))
                .max_by_key(|&(_, frame)| frame)
                .map(|(bowler, _)| bowler)
        };
        self.in_mid_frame().last().or_else(furthest_ahead)
    }

    /// The highest total, once every game is over.
    pub fn winning_total(&self) -> Option<u16> {
        if !self.games.iter().all(|game| game.is_complete()) {
            return None;
        }
        self.games.iter().map(|game| game.total()).max()
    }

    /// The bowlers with the [winning total](Self::winning_total), in order: several if they tie,
    /// and none while a ball is still to come.
    pub fn winners(&self) -> impl Iterator<Item = usize> {
        let winning_total = self.winning_total();
        self.bowlers()
            .filter(move |(_, game)| Some(game.total()) == winning_total)
            .map(|(bowler, _)| bowler)
    }

    fn bowlers(&self) -> impl Iterator<Item = (usize, &'a Game)> {
        self.games.iter().copied().enumerate()
    }

    fn in_mid_frame(&self) -> impl Iterator<Item = usize> {
        self.bowlers()
            .filter(|(_, game)| game.turn().is_some_and(|turn| turn.ball() > 1))
            .map(|(bowler, _)| bowler)
    }
}
