//! A team's night: who bowled in which place, and the pins that they make.

use std::ops::Range;
use std::sync::Arc;

use smallvec::SmallVec;

use super::seating::Seats;
use super::{Average, Points, Rules, Score, Stake};

/// A season has very many series, so a usual one needs no allocation.
pub(super) type ByGame<T> = SmallVec<[T; 4]>;

/// A team's night.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LineUp {
    /// Its name.
    pub team: Arc<str>,
    /// Its lane, if the scores give one.
    pub lane: Option<u16>,
    /// The week after which it was bowled, if that was late or early.
    pub bowled: Option<u16>,
    /// Whether the scores say that it forfeits the whole night.
    pub has_conceded: bool,
    /// One for each of its series, in their order, and then a vacancy for each place that is left.
    pub starters: Vec<Starter>,
    /// Its sums in each game.
    pub games: ByGame<TeamGame>,
    /// The points that it won.
    pub won: Points,
    /// The points at stake that it did not win.
    pub lost: Points,
    /// How many bowl in each game.
    pub places: usize,
    pub(super) seats: Option<Seats>,
}

/// The sums of one game of a [`LineUp`], even if it is forfeited.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TeamGame {
    /// Whether the team gave it up, or too few bowlers were present.
    pub is_forfeit: bool,
    /// The pins without handicap.
    pub scratch: i32,
    /// The team's own handicap, or else its bowlers'.
    pub handicap: i32,
    /// The averages of those who had a place.
    pub averages: i32,
}

/// A bowler or a vacancy in a [`LineUp`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Starter {
    /// A vacancy has none.
    pub bowler: Option<Arc<str>>,
    /// The week's average.
    pub average: Average,
    /// For each game.
    pub handicap: i32,
    /// For a game that the bowler's series leaves vacant.
    vacant_handicap: i32,
    scores: ByGame<Score>,
}

impl Starter {
    /// Gives the rules' pins to each score that has none.
    #[inline]
    pub(super) fn new(
        bowler: Option<Arc<str>>,
        average: Average,
        written_handicap: Option<i16>,
        mut scores: ByGame<Score>,
        rules: &Rules,
    ) -> Self {
        let handicap_of = |average: u16| match rules.has_written_handicap() {
            true => written_handicap.map_or(0, i32::from),
            false => rules.handicap_of(average),
        };
        let mut vacant_handicap = 0;
        for score in &mut scores {
            *score = match *score {
                Score::Empty => continue,
                _ if bowler.is_none() => Score::Vacant(score.pins().or(Some(rules.vacancy))),
                Score::Vacant(pins) => Score::Vacant(pins.or(Some(rules.vacancy))),
                Score::Absent(None) => {
                    Score::Absent(Some(rules.absentee_less.score_for(average.value)))
                }
                _ => continue,
            };
            vacant_handicap = handicap_of(rules.vacancy);
        }
        Self {
            bowler,
            average,
            handicap: handicap_of(average.value),
            vacant_handicap,
            scores,
        }
    }

    /// Each has its pins, or is empty where they had no place.
    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    /// Whether they had a place in any game. An absentee who gave way all night had none.
    pub fn has_a_place(&self) -> bool {
        self.scores.iter().any(|&score| score != Score::Empty)
    }

    /// A vacant game has the vacancy's average and handicap, and not the bowler's.
    fn average_for(&self, score: Score, rules: &Rules) -> i32 {
        match score {
            Score::Vacant(_) => rules.vacancy.into(),
            _ => self.average.value.into(),
        }
    }

    fn handicap_for(&self, score: Score) -> i32 {
        match score {
            Score::Vacant(_) => self.vacant_handicap,
            _ => self.handicap,
        }
    }
}

impl TeamGame {
    /// Each game of these `starters`, with their own handicaps. With fewer than `legal` present,
    /// it is forfeited.
    pub(super) fn all(starters: &[Starter], legal: usize, rules: &Rules) -> ByGame<Self> {
        let of_game = |game: usize| {
            let (mut sums, mut present) = (Self::default(), 0);
            for starter in starters {
                let score = starter.scores[game];
                let Some(pins) = score.pins() else { continue };
                sums.scratch += i32::from(pins);
                sums.handicap += starter.handicap_for(score);
                sums.averages += starter.average_for(score, rules);
                present += usize::from(score.is_present());
            }
            sums.is_forfeit = present < legal;
            sums
        };
        (0..starters[0].scores.len()).map(of_game).collect()
    }
}

impl LineUp {
    /// Which of the [`starters`](Self::starters) had a place in a game. All count from 0.
    pub fn starter_in(&self, place: usize, game: usize) -> usize {
        let seated = self
            .seats
            .as_ref()
            .map_or(&[][..], |seats| seats.rows_in(game));
        // The other places belong to the last starters, in their order.
        let from_the_end = || self.starters.len() - (self.places - place);
        seated.get(place).copied().unwrap_or_else(from_the_end)
    }

    /// The place that one of the [`starters`](Self::starters) had in a game, if any.
    pub fn place_of(&self, starter: usize, game: usize) -> Option<usize> {
        (0..self.places).find(|&place| self.starter_in(place, game) == starter)
    }

    /// The pins without handicap. A forfeited game has none.
    pub fn scratch(&self, stake: Stake) -> i64 {
        self.sum(stake, |sums| sums.scratch, |_, _| 0)
    }

    /// The pins with handicap. A forfeited game has none.
    pub fn pins(&self, stake: Stake) -> i64 {
        let of_team = |sums: TeamGame| sums.scratch + sums.handicap;
        self.sum(stake, of_team, Starter::handicap_for)
    }

    #[inline]
    fn sum(
        &self,
        stake: Stake,
        of_team: impl Fn(TeamGame) -> i32,
        handicap: impl Fn(&Starter, Score) -> i32,
    ) -> i64 {
        let of_game = |game: usize| match (self.games[game], stake.place) {
            (sums, _) if sums.is_forfeit => 0,
            (sums, None) => of_team(sums),
            (_, Some(place)) => {
                let (starter, score) = self.in_place(place, game);
                i32::from(score.pins().unwrap_or(0)) + handicap(starter, score)
            }
        };
        self.games_of(stake).map(of_game).map(i64::from).sum()
    }

    /// What the scratch pins must reach if nobody contests them.
    pub(super) fn needed(&self, stake: Stake, rules: &Rules) -> i64 {
        let allowance = i32::from(rules.earn_within);
        let of_game = |game: usize| match stake.place {
            None => self.games[game].averages - allowance * self.places as i32,
            Some(place) => {
                let (starter, score) = self.in_place(place, game);
                starter.average_for(score, rules) - allowance
            }
        };
        self.games_of(stake).map(of_game).map(i64::from).sum()
    }

    /// Whether it is about one place, which an absentee or a vacancy had in any of its games.
    pub(super) fn has_stand_in(&self, stake: Stake) -> bool {
        let is_stand_in = |place, game| !self.in_place(place, game).1.is_present();
        let in_any_game = |place| self.games_of(stake).any(|game| is_stand_in(place, game));
        stake.place.is_some_and(in_any_game)
    }

    /// A series is forfeited only with all its games.
    pub fn has_forfeited(&self, stake: Stake) -> bool {
        let games = &self.games[self.games_of(stake)];
        games.iter().all(|game| game.is_forfeit)
    }

    fn in_place(&self, place: usize, game: usize) -> (&Starter, Score) {
        let starter = &self.starters[self.starter_in(place, game)];
        (starter, starter.scores[game])
    }

    fn games_of(&self, stake: Stake) -> Range<usize> {
        stake
            .game
            .map_or(0..self.games.len(), |game| game..game + 1)
    }
}
