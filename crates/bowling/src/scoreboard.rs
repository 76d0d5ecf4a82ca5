//! Several bowlers on one lane: whose turn it is, and who has won.

use std::ops::RangeInclusive;

use crate::{Game, Turn};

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
    gone: Vec<usize>,
    /// Each latecomer, with the frames by which they trail.
    late: Vec<(usize, u8)>,
}

impl<'a> Scoreboard<'a> {
    /// One game for each bowler, in the order of play.
    pub fn new(games: impl IntoIterator<Item = &'a Game>) -> Self {
        Self {
            games: games.into_iter().collect(),
            gone: Vec::new(),
            late: Vec::new(),
        }
    }

    /// The same lane after `bowler` has gone home. Their game is over, and its total stands.
    ///
    /// ```
    /// use scorekeep_bowling::{Game, Scoreboard};
    ///
    /// let games: [Game; 2] = ["X 7".parse()?, "9-".parse()?];
    /// assert_eq!(Scoreboard::new(&games).with_gone(0).next_to_bowl(), Some(1));
    /// # Ok::<(), scorekeep_bowling::Error>(())
    /// ```
    pub fn with_gone(mut self, bowler: usize) -> Self {
        self.gone.push(bowler);
        self
    }

    /// The same lane, where `bowler` joined so many `frames` late. They take one turn in each round
    /// as the others do, and bowl what is left of their game at the end.
    ///
    /// ```
    /// use scorekeep_bowling::{Game, Scoreboard};
    ///
    /// let games: [Game; 2] = ["X X X".parse()?, "9-".parse()?];
    /// assert_eq!(Scoreboard::new(&games).next_to_bowl(), Some(1));
    /// assert_eq!(Scoreboard::new(&games).with_late(1, 2).next_to_bowl(), Some(0));
    /// # Ok::<(), scorekeep_bowling::Error>(())
    /// ```
    pub fn with_late(mut self, bowler: usize, frames: u8) -> Self {
        self.late.push((bowler, frames));
        self
    }

    /// The next ball of `bowler`, unless they have finished or gone home.
    pub fn turn_of(&self, bowler: usize) -> Option<Turn> {
        let turn = self.games.get(bowler)?.turn();
        turn.filter(|_| !self.gone.contains(&bowler))
    }

    /// The total that `bowler` must pass to win: from the best of the others' totals so far, to the
    /// best that any of them can still reach. It is `None` for someone who bowls alone.
    ///
    /// ```
    /// use scorekeep_bowling::{Game, Scoreboard};
    ///
    /// let games: [Game; 2] = ["X".parse()?, "9-".parse()?];
    /// assert_eq!(Scoreboard::new(&games).total_to_beat(0), Some(9..=279));
    /// assert_eq!(Scoreboard::new(&games).with_gone(1).total_to_beat(0), Some(9..=9));
    /// # Ok::<(), scorekeep_bowling::Error>(())
    /// ```
    pub fn total_to_beat(&self, bowler: usize) -> Option<RangeInclusive<u16>> {
        let rivals = || self.bowlers().filter(|&(rival, _)| rival != bowler);
        let reach = |(rival, game): (usize, &Game)| match self.turn_of(rival) {
            Some(_) => game.best_possible(),
            None => game.total(),
        };
        let so_far = rivals().map(|(_, game)| game.total()).max()?;
        Some(so_far..=rivals().map(reach).max()?)
    }

    /// Who throws the next ball: whoever is in the middle of a frame, or else the first of those
    /// furthest behind. It is `None` when every game is over.
    pub fn next_to_bowl(&self) -> Option<usize> {
        let furthest_behind = || {
            self.bowlers()
                .filter_map(|(bowler, _)| Some((bowler, self.turn_of(bowler)?)))
                .min_by_key(|&(bowler, turn)| self.round(bowler, turn))
                .map(|(bowler, _)| bowler)
        };
        self.in_mid_frame().next().or_else(furthest_behind)
    }

    /// Who threw the last ball, by the order of play: whoever is in the middle of a frame, or else
    /// the last of those furthest ahead. It is `None` before the first ball.
    pub fn last_to_bowl(&self) -> Option<usize> {
        let furthest_ahead = || {
            self.bowlers()
                .filter_map(|(bowler, game)| Some((bowler, game.balls().last()?.turn())))
                .max_by_key(|&(bowler, turn)| self.round(bowler, turn))
                .map(|(bowler, _)| bowler)
        };
        self.in_mid_frame().last().or_else(furthest_ahead)
    }

    /// The highest total, once every game is over.
    pub fn winning_total(&self) -> Option<u16> {
        if self.next_to_bowl().is_some() {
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

    /// The lane's round in which `bowler` has this turn.
    fn round(&self, bowler: usize, turn: Turn) -> u8 {
        let late = self.late.iter().rfind(|&&(who, _)| who == bowler);
        late.map_or(0, |&(_, frames)| frames)
            .saturating_add(turn.frame())
    }

    fn bowlers(&self) -> impl Iterator<Item = (usize, &'a Game)> {
        self.games.iter().copied().enumerate()
    }

    fn in_mid_frame(&self) -> impl Iterator<Item = usize> {
        self.bowlers()
            .filter(|&(bowler, _)| self.turn_of(bowler).is_some_and(|turn| turn.ball() > 1))
            .map(|(bowler, _)| bowler)
    }
}
