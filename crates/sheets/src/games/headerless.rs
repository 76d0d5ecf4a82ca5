//! Rows that no header describes: a name, and then a game's balls or frames.

use std::borrow::Cow;
use std::ops::Range;

use scorekeep_bowling::{Game, Rules};
use scorekeep_core::text::Piece;

use super::marks::{is_surely_a_name, looks_like_balls};
use super::written::{self, Written, as_number};
use super::{Scores, balls, clean, dates, frames};
use crate::cells::{CellError, Row, refuse_error_values};
use crate::columns::words::{self, Role};

/// A lone number after a name is a total in this range. A lane or a week is less, and a year more.
const LONE_TOTALS: Range<u32> = 60..1000;

/// Up to so many numbers or marks after a name could as well be a lane, a week and so on.
const FEW_MARKS: usize = 4;
/// No ball is worth more, in any variant.
const BEST_BALL: u32 = 15;

/// What stands before a row's game, and whether the game could be read.
pub struct Found<'a> {
    pub name: Cow<'a, str>,
    pub date: &'a str,
    pub read: Result<(), CellError>,
}

/// Reads the row's game into `scores`, unless the row is more like a title.
/// It takes less to pass for a game `among_games` than before them.
pub fn read<'a>(row: Row<'a>, among_games: bool, scores: &mut Scores) -> Option<Found<'a>> {
    let rules = scores.rules;
    let name = row.cell(0);
    if is_surely_a_name(name, rules)
        && rules != Rules::FIVEPIN
        && row.quirks.moved_minuses.is_empty()
    {
        let cells = (1..row.bounds.len()).map(|column| row.bytes(column));
        if scores.throw(|game| clean::pins(game, cells)).is_some() {
            let read = refuse_error_values(row, 0..1)
                .and_then(|()| scores.add_thrown(1, &Written::default()));
            return Some(Found {
                name: name.into(),
                date: "",
                read,
            });
        }
    }
    let filled: Vec<usize> = row.filled().map(|(column, _)| column).collect();
    // A game in one cell may have a slip in it, so its words are judged one by one.
    let words = |column: usize| {
        Piece::new(row.cell(column))
            .words(&[',', '|'])
            .filter(|word| looks_like_balls(word.as_str(), rules))
    };
    let start = filled.iter().position(|&column| {
        looks_like_balls(row.cell(column), rules) || words(column).count() > FEW_MARKS
    })?;
    let (names, balls) = filled.split_at(start);
    let marks: Vec<&str> = balls
        .iter()
        .flat_map(|&column| words(column))
        .map(Piece::as_str)
        .collect();
    let lone_total = as_number(row.cell(balls[0]))
        .filter(|number| among_games && balls.len() == 1 && LONE_TOTALS.contains(number));
    let outcome = match lone_total {
        Some(total) => scores.add_total((balls[0], total)),
        None if are_enough_for_a_game(&marks, among_games) => game(row, balls, scores),
        None => return None,
    };
    let outcome = refuse_error_values(row, names.iter().copied()).and(outcome);
    let names = names.iter().map(|&column| row.cell(column));
    if outcome.is_err()
        && names
            .clone()
            .any(|name| words::role_of(name) == Role::Heading)
    {
        return None;
    }
    let (dates, names): (Vec<&str>, Vec<&str>) =
        names.partition(|name| dates::numbers_in(name).is_some());
    Some(Found {
        name: names.join(" ").into(),
        date: dates.first().copied().unwrap_or_default(),
        read: outcome,
    })
}

fn are_enough_for_a_game(marks: &[&str], among_games: bool) -> bool {
    let length = |word: &str| word.chars().count();
    let is_unspaced_game = |word: &&str| length(word) > 10;
    let is_strike_or_spare = |word: &&str| length(word) <= 3 && word.contains(['X', 'x', '/']);
    let could_be_frames = marks.iter().all(|word| length(word) <= 2);
    match marks.len() {
        count if count > FEW_MARKS || marks.iter().any(is_unspaced_game) => true,
        0 | 1 => false,
        count => {
            marks.iter().any(is_strike_or_spare) || could_be_frames && (count > 2 || among_games)
        }
    }
}

fn game(row: Row, columns: &[usize], scores: &mut Scores) -> Result<(), CellError> {
    let rules = scores.rules;
    // A number after a whole game is its written total.
    let is_total = |column: usize, before: &[usize]| {
        as_number(row.cell(column)).is_some_and(|number| number > BEST_BALL)
            && (before.len() == 10
                || joined(row, before, rules).is_ok_and(|game| game.is_complete()))
    };
    let (total, columns) = match columns.split_last() {
        Some((&last, before)) if !before.is_empty() && is_total(last, before) => {
            (written::figure(row, Some(last))?, before)
        }
        _ => (None, columns),
    };
    let written = Written {
        total,
        ..Written::default()
    };
    let is_no_pin_count =
        |&column: &usize| row.cell(column).chars().count() > 1 && row.cell(column) != "10";
    let are_frames = columns.len() == 10 && columns.iter().any(is_no_pin_count);
    let as_frames = |game: &mut Game| frames::throw(game, row, columns, &written);
    match joined(row, columns, rules) {
        _ if are_frames && !row.quirks.moved_minuses.is_empty() => scores.throw(as_frames)?,
        outcome if are_frames && !outcome.as_ref().is_ok_and(Game::is_complete) => {
            if let Err(fault) = scores.throw(as_frames) {
                let unfinished = outcome.map_err(|_| fault)?;
                scores.throw(|game| *game = unfinished);
            }
        }
        outcome => scores.throw(|game| outcome.map(|whole| *game = whole))?,
    }
    scores.add_thrown(columns[0], &written)
}

fn joined(row: Row, columns: &[usize], rules: Rules) -> Result<Game, CellError> {
    let cells: Vec<&str> = columns
        .iter()
        .map(|&column| balls::whole(row, column))
        .collect::<Result<_, _>>()?;
    let text = cells.join(" ");
    rules.parse(&text).map_err(|error| {
        let (span, mut end) = (error.span().unwrap_or(0..text.len()), 0);
        let at = cells.iter().position(|cell| {
            end += cell.len() + 1;
            span.start < end
        });
        let at = at.unwrap_or(cells.len() - 1);
        let start = end - cells[at].len() - 1;
        CellError {
            column: columns[at],
            error: error.at(span.start - start..span.end - start),
        }
    })
}
