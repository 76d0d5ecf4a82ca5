//! Changes during a series: who has which place of a line-up in each game.

use std::cmp::Reverse;

use scorekeep_core::text::counted;

use super::entered::Entered;
use super::shape::{self, MOST};
use super::{Place, Score, Scorebook, ScorebookError};

/// For each game, the row of the line-up that has each of the places which it fills.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Seats(Box<[Vec<usize>]>);

impl Seats {
    /// None where each row has a place of its own all night.
    pub fn of(
        book: &Scorebook,
        entered: &Entered,
        games: usize,
        team_size: usize,
    ) -> Result<Option<Self>, ScorebookError> {
        let has_every_game = entered.has_conceded || shape::is_full(book, entered, games);
        if entered.rows.len() <= team_size && has_every_game {
            return Ok(None);
        }
        let seater = Seater {
            book,
            entered,
            series: entered.series(book).collect(),
            team_size,
        };
        if entered.rows.len() > MOST {
            return Err(seater.one_too_many(MOST, 0));
        }
        let places = match entered.has_conceded {
            true => entered.rows.len(),
            false => shape::places_filled(book, entered, games),
        };
        let mut seated = vec![None; places.min(team_size)];
        let in_game = |game| seater.seat(game, &mut seated);
        let seats = (0..games).map(in_game).collect::<Result<_, _>>()?;
        Ok(Some(Self(seats)))
    }

    /// The places that are not vacant all night.
    pub fn places(&self) -> usize {
        self.0[0].len()
    }

    /// By place.
    pub fn rows_in(&self, game: usize) -> &[usize] {
        &self.0[game]
    }
}

struct Seater<'a> {
    book: &'a Scorebook,
    entered: &'a Entered,
    series: Vec<&'a [Score]>,
    team_size: usize,
}

impl Seater<'_> {
    fn score(&self, row: usize, game: usize) -> Score {
        self.entered.score(self.series[row], game)
    }

    /// Whoever stays keeps their place, and whoever comes in takes the first free one.
    fn seat(
        &self,
        game: usize,
        seated: &mut [Option<usize>],
    ) -> Result<Vec<usize>, ScorebookError> {
        let entries = self.entries(game, seated)?;
        let before = seated.to_vec();
        let mut newcomers = entries.iter().filter(|&&row| !before.contains(&Some(row)));
        for (place, seat) in seated.iter_mut().enumerate() {
            let stays = seat.filter(|row| entries.contains(row));
            *seat = stays.or_else(|| newcomers.next().copied());
            if seat.is_none() {
                return Err(self.place_not_taken(before[place], game));
            }
        }
        Ok(seated.iter().flatten().copied().collect())
    }

    /// The rows that have a place in a game.
    fn entries(&self, game: usize, seated: &[Option<usize>]) -> Result<Vec<usize>, ScorebookError> {
        let rows = 0..self.series.len();
        let mut entries = Vec::from_iter(rows.filter(|&row| self.score(row, game) != Score::Empty));
        while entries.len() > self.team_size {
            let stand_ins = entries.iter().copied();
            let stand_ins = stand_ins.filter(|&row| !self.score(row, game).is_present());
            match stand_ins.min_by_key(|&row| self.claim(row, game, seated)) {
                Some(weakest) => entries.retain(|&row| row != weakest),
                None => return Err(self.one_too_many(entries[self.team_size], game)),
            }
        }
        Ok(entries)
    }

    /// Of absentees and vacancies, the one with the least gives way. A bare `a` beside games that
    /// were bowled most likely only marks an empty game, unless its bowler is the next to arrive.
    fn claim(&self, row: usize, game: usize, seated: &[Option<usize>]) -> impl Ord + use<> {
        let score = self.score(row, game);
        let arrival =
            (game..self.series[row].len()).find(|&later| self.score(row, later).is_present());
        let is_away_all_night = !self.series[row].iter().any(|score| score.is_present());
        (
            matches!(score, Score::Vacant(_)),
            score.pins().is_some(),
            is_away_all_night,
            seated.contains(&Some(row)),
            arrival.map(Reverse),
            Reverse(row),
        )
    }

    fn one_too_many(&self, row: usize, game: usize) -> ScorebookError {
        let at = self.entered.rows[row];
        let message = format!(
            "{} is one too many for {} in game {} of week {}: a team has {}",
            self.book.whose(&self.book.rows[at]),
            self.book.teams.quoted(self.entered.team),
            game + 1,
            self.book.rows[at].week,
            counted(self.team_size as u64, "bowler")
        );
        let help =
            "leave empty the games that a bowler did not bowl, or set `team_size` in the rules";
        Place::Series(at, game).fault(message, help)
    }

    /// It is the fault of whoever left the place or, in the first game, has yet to come.
    fn place_not_taken(&self, left: Option<usize>, game: usize) -> ScorebookError {
        let to_come = || (0..self.series.len()).find(|&row| self.score(row, game) == Score::Empty);
        let at = self.entered.rows[left.or_else(to_come).unwrap_or(0)];
        let message = format!(
            "game {} of {} in week {} is empty, and nobody takes the place",
            game + 1,
            self.book.whose(&self.book.rows[at]),
            self.book.rows[at].week
        );
        let help = "write its score, or a row for whoever bowled it; if nobody did, write `a` for an absentee or `v` for a vacancy";
        Place::Series(at, game).fault(message, help)
    }
}
