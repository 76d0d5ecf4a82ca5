//! Rows that no header describes: a name, and then a game's balls or frames.

use scorekeep_bowling::{Game, Rules};
use scorekeep_core::text::{Piece, fold};

use super::checks::{self, Written};
use super::games::Found;
use super::row::{Fault, Row};
use super::{cells, dates, header};

/// A lone number after a name is a total in this range. A lane or a week is less, and a year more.
const LONE_TOTALS: std::ops::Range<u32> = 60..1000;

fn looks_like_balls(cell: &str, rules: Rules) -> bool {
    let letters = if rules == Rules::FIVEPIN {
        "fgshcalr"
    } else {
        "fgs"
    };
    let symbols = cell
        .chars()
        .map(|written| fold(written).to_ascii_lowercase());
    let scores = |symbol: char| symbol.is_numeric() || "x×/-–−".contains(symbol);
    symbols.clone().any(scores)
        && symbols
            .into_iter()
            .all(|symbol| scores(symbol) || letters.contains(symbol) || " ,|_()[]".contains(symbol))
        && dates::numbers_in(cell).is_none()
}

/// The bowler and the game, unless the row is more like a title. It takes less to pass for a
/// game `among_games` than before them.
pub fn read(row: Row, rules: Rules, among_games: bool) -> Option<(String, Result<Found, Fault>)> {
    let filled: Vec<usize> = (0..row.ends.len())
        .filter(|&column| !row.cell(column).is_empty())
        .collect();
    let is_balls = |&column: &usize| looks_like_balls(row.cell(column), rules);
    // A game in one cell may have a slip in it, so its words are judged one by one.
    let words = |column: usize| {
        Piece::new(row.cell(column))
            .words(&[',', '|'])
            .filter(|word| looks_like_balls(word.as_str(), rules))
    };
    let start = filled
        .iter()
        .position(|column| is_balls(column) || words(*column).count() > 4)?;
    let (names, balls) = filled.split_at(start);
    let marks = balls
        .iter()
        .flat_map(|&column| words(column))
        .map(Piece::as_str);
    let (count, is_long) = (
        marks.clone().count(),
        marks.clone().any(|word| word.chars().count() > 10),
    );

    let is_frame = |word: &str| word.chars().count() <= 3;
    let has_mark = marks
        .clone()
        .any(|word| is_frame(word) && word.contains(['X', 'x', '/']));
    let is_short_game = count > 1
        && (has_mark
            || (count > 2 || among_games) && marks.clone().all(|word| word.chars().count() <= 2));
    let is_only_total = among_games
        && balls.len() == 1
        && checks::as_number(row.cell(balls[0]))
            .is_some_and(|number| LONE_TOTALS.contains(&number));
    let found = match is_only_total {
        true => Written::total_in(row, Some(balls[0]))
            .and_then(|written| found(Game::under(rules), balls[0], &written)),
        false => game(row, balls, rules),
    };
    let name = names
        .iter()
        .map(|&column| row.cell(column))
        .filter(|name| dates::numbers_in(name).is_none());
    let is_header = names
        .iter()
        .any(|&column| header::is_heading(row.cell(column)))
        && found.is_err();
    ((count > 4 || is_long || is_short_game || is_only_total) && !is_header)
        .then(|| (name.collect::<Vec<_>>().join(" "), found))
}

fn game(row: Row, columns: &[usize], rules: Rules) -> Result<Found, Fault> {
    // A number after a whole game is its written total.
    let is_total = |column: usize, before: &[usize]| {
        let is_number = checks::as_number(row.cell(column)).is_some_and(|number| number > 15);
        is_number
            && (before.len() == 10
                || joined(row, before, rules).is_ok_and(|game| game.is_complete()))
    };
    let (written, columns) = match columns.split_last() {
        Some((&last, before)) if !before.is_empty() && is_total(last, before) => {
            (Written::total_in(row, Some(last))?, before)
        }
        _ => (Written::default(), columns),
    };
    let confirms = |game: &Game| written.mismatch(game).is_none();
    let game = match joined(row, columns, rules) {
        Ok(game) if game.is_complete() || columns.len() != 10 => game,
        outcome
            if columns.len() == 10
                && columns.iter().any(|&column| {
                    row.cell(column).chars().count() > 1 && row.cell(column) != "10"
                }) =>
        {
            cells::from_frames(
                row,
                columns,
                rules,
                (!written.is_empty()).then_some(&confirms),
            )
            .or_else(|fault| outcome.map_err(|_| fault))?
        }
        outcome => outcome?,
    };
    found(game, columns[0], &written)
}

fn found(game: Game, column: usize, written: &Written) -> Result<Found, Fault> {
    let mut found = Found::default();
    found.add(game.into(), column, written).map(|()| found)
}

fn joined(row: Row, columns: &[usize], rules: Rules) -> Result<Game, Fault> {
    let cells: Vec<&str> = columns
        .iter()
        .map(|&column| cells::whole(row, column))
        .collect::<Result<_, _>>()?;
    let text = cells.join(" ");
    rules.parse(&text).map_err(|error| {
        let (span, mut start) = (error.span().unwrap_or(0..text.len()), 0);
        let at = cells.iter().position(|cell| {
            start += cell.len() + 1;
            span.start < start
        });
        let at = at.unwrap_or(cells.len() - 1);
        let start = start - cells[at].len() - 1;
        Fault {
            column: columns[at],
            error: error.at(span.start - start..span.end - start),
        }
    })
}
