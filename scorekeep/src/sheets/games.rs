//! The games of one row.

use std::ops::Deref;

use scorekeep_bowling::{Card, Code, Error, Game, Rules};

use super::cells;
use super::checks::{self, Written};
use super::header::{Games, Layout};
use super::row::{Fault, Row};

/// A `Game` column with no more than this numbers the games.
const MOST_GAMES: u32 = 30;

/// A card, which all but the statistics read as its game.
pub struct Bowled(pub Card);

impl Deref for Bowled {
    type Target = Game;

    fn deref(&self) -> &Game {
        self.0.game()
    }
}

pub enum Played {
    Balls(Box<Bowled>),
    OnlyTotal(u16),
}

pub struct Entry {
    pub played: Played,
    pub written: Option<u32>,
    /// The column in which the game starts.
    pub column: usize,
}

impl Entry {
    pub fn total(&self) -> u16 {
        match &self.played {
            Played::Balls(game) => game.total(),
            Played::OnlyTotal(total) => *total,
        }
    }
}

/// What a row holds.
#[derive(Default)]
pub struct Found {
    pub entries: Vec<Entry>,
    pub mismatches: Vec<Fault>,
}

impl Found {
    pub fn in_row(row: Row, layout: &Layout, rules: Rules) -> Result<Self, Fault> {
        let (written, mut found) = (Written::in_row(row, layout)?, Self::default());
        let confirms = |game: &Game| written.mismatch(game).is_none();
        let (game, column) = match layout.games {
            Games::Balls(ref columns) => (
                cells::from_balls(row, columns, rules)?,
                columns[0][0].unwrap_or(0),
            ),
            Games::Frames(ref columns) => (
                cells::from_frames(
                    row,
                    columns,
                    rules,
                    (!written.is_empty()).then_some(&confirms),
                )?,
                columns[0],
            ),
            Games::OneCell(column) => {
                match checks::as_number(row.cell(column)).filter(|_| row.cell(column).len() < 7) {
                    None => (game_in(row, column, rules)?, column),
                    Some(number) if number <= MOST_GAMES && layout.total.is_none() => {
                        return Err(only_a_number(column));
                    }
                    Some(_) if layout.total.is_none() => {
                        return Self::of_series(row, &[column], &written, None, rules);
                    }
                    Some(_) => (Game::under(rules), column),
                }
            }
            Games::Series(ref columns) => {
                return Self::of_series(row, columns, &written, layout.handicap, rules);
            }
            Games::OnlyTotals => (Game::under(rules), 0),
        };
        let card = match layout.has_details() && rules != Rules::FIVEPIN {
            true => checks::card(row, layout, &game, &mut found.mismatches)?,
            false => game.into(),
        };
        found.add(card, column, &written)?;
        Ok(found)
    }

    /// Adds `card` or, if it has no balls, its written total.
    pub fn add(&mut self, card: Card, column: usize, written: &Written) -> Result<(), Fault> {
        let game = card.game();
        let best = game.rules().best_game();
        let played = match written.total {
            _ if !game.balls().is_empty() => {
                self.mismatches.splice(..0, written.mismatch(game));
                Played::Balls(Box::new(Bowled(card)))
            }
            Some((_, total)) if total <= best.into() => Played::OnlyTotal(total as u16),
            Some((column, total)) => {
                let error = Error::new(
                    Code::Illegal,
                    format!("{total} is more than the {best} of a perfect game"),
                );
                return Err(Fault {
                    column,
                    error: error.with_help(
                        "a row that sums up others is skipped if it is named total or series",
                    ),
                });
            }
            None => return Ok(()),
        };
        self.entries.push(Entry {
            played,
            written: written.total.map(|(_, total)| total),
            column,
        });
        Ok(())
    }

    /// Several games, each a total or balls, and perhaps their sum.
    fn of_series(
        row: Row,
        columns: &[usize],
        sum: &Written,
        handicap: Option<usize>,
        rules: Rules,
    ) -> Result<Self, Fault> {
        let mut found = Self::default();
        for &column in columns {
            match Written::total_in(row, Some(column)) {
                Ok(written) => found.add(Game::under(rules).into(), column, &written)?,
                Err(fault) if row.cell(column).chars().count() < 10 => return Err(fault),
                Err(_) => found.add(
                    game_in(row, column, rules)?.into(),
                    column,
                    &Written::default(),
                )?,
            }
        }
        let real: u32 = found
            .entries
            .iter()
            .map(|entry| u32::from(entry.total()))
            .sum();
        // A league's total often has the handicap in it, for the series or for each game.
        let handicap = u64::from(
            handicap
                .and_then(|column| checks::as_number(row.cell(column)))
                .unwrap_or(0),
        );
        let is_right = |written: u32| {
            [0, handicap, handicap * found.entries.len() as u64]
                .map(|added| u64::from(real) + added)
                .contains(&written.into())
        };
        if let Some((column, written)) = sum.total.filter(|&(_, written)| !is_right(written)) {
            let error = Error::new(
                Code::Mismatch,
                format!("the written total is {written}, but the games make {real}"),
            );
            found.mismatches.push(Fault { column, error });
        }
        Ok(found)
    }
}

fn game_in(row: Row, column: usize, rules: Rules) -> Result<Game, Fault> {
    match cells::whole(row, column)? {
        "" => Ok(Game::under(rules)),
        cell => rules.parse(cell).map_err(|error| Fault { column, error }),
    }
}

fn only_a_number(column: usize) -> Fault {
    let error = Error::new(
        Code::Syntax,
        "this only numbers the game, and no column has its balls or its score",
    );
    Fault {
        column,
        error: error.with_help("name the columns with --columns, as in --columns bowler,-,score"),
    }
}
