//! What a club's tables come to.

use std::num::NonZeroUsize;

use scorekeep_core::{Error, Name};
use scorekeep_mahjong::riichi::club::{Counting, Season};
use scorekeep_mahjong::riichi::table::{Game, Ruling, Step, TableRules};
use scorekeep_sheets::club::{read_penalty, read_scores};

use super::stored::{Club, Table};

/// A table's game, which is none until every score is in.
pub(super) type Played = Result<Option<Game>, Error>;

pub(super) struct Tally {
    /// It has kept its games.
    pub season: Season,
    /// By round and table.
    pub tables: Vec<Vec<Played>>,
}

impl Tally {
    pub fn of(club: &Club) -> Result<Self, Error> {
        let rules = club.rules()?;
        let counting = Counting {
            best: NonZeroUsize::new(club.settings.best.into()),
            min_games: club.settings.min_games.into(),
        };
        let mut season = Season::new(counting).keeping_games();
        let mut tables = Vec::new();
        for (round, stored) in (1..).zip(&club.rounds) {
            let games = Vec::from_iter(
                stored
                    .tables
                    .iter()
                    .map(|table| played(club, table, &rules)),
            );
            for (table, game) in (1..).zip(&games) {
                if let Ok(Some(game)) = game {
                    season.add_game(format_args!("Round {round}, table {table}"), game);
                }
            }
            tables.push(games);
        }
        Ok(Self { season, tables })
    }

    /// Each table with its round and its number in that, from 0.
    pub fn each(&self) -> impl Iterator<Item = (usize, usize, &Played)> {
        let rounds = self.tables.iter().enumerate();
        rounds.flat_map(|(round, tables)| {
            tables
                .iter()
                .enumerate()
                .map(move |(at, game)| (round, at, game))
        })
    }
}

pub(super) fn played(club: &Club, table: &Table, rules: &TableRules) -> Played {
    let names = Vec::from_iter(table.players().map(|player| club.name_of(player)));
    let scores = Vec::from_iter(table.seats.iter().map(|seat| seat.score.trim()));
    let mut game = match &*table.sheet {
        "" if scores.contains(&"") => return Ok(None),
        "" => {
            let mut game = Game::new(&names, rules)?;
            game.rule(Ruling::Scores(read_scores(&scores, rules)?))?;
            game
        }
        sheet => {
            let kept = Game::from_sheet(sheet, rules)?;
            replayed(&kept, &names, kept.rules())?
        }
    };
    for (seat, player) in table.seats.iter().zip(Vec::from_iter(game.players())) {
        let whose = |error: Error| error.within(Name::new(club.name_of(seat.player)));
        match read_penalty(seat.penalty.trim()).map_err(whose)? {
            0 => {}
            points => game.rule(Ruling::Penalty(player, points))?,
        }
    }
    Ok(Some(game))
}

/// The same hands and rulings, among other `names` or under other `rules`.
pub(super) fn replayed(kept: &Game, names: &[&str], rules: &TableRules) -> Result<Game, Error> {
    let mut game = Game::new(names, rules)?;
    for step in kept.steps() {
        match step {
            Step::Hand(hand) => drop(game.play(hand.outcome().clone())?),
            Step::Ruling(ruling) => game.rule(ruling.clone())?,
        }
    }
    Ok(game)
}
