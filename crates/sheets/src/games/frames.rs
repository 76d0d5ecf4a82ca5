//! A game from a cell for each frame, undoing what a spreadsheet did to them.

use scorekeep_bowling::{Code, Game, Notation, Rules};
use scorekeep_core::text::{Piece, fold};

use super::balls::whole;
use super::written::Written;
use super::{clean, dates};
use crate::cells::{CellError, Row};

/// Enough for two readings of all ten frames.
const MOST_GUESSES: usize = 1024;

/// Throws the game in ten cells.
#[inline(always)]
pub fn throw(
    game: &mut Game,
    row: Row,
    columns: &[usize],
    written: &Written,
) -> Result<(), CellError> {
    if clean::frames(game, row, columns).is_none() {
        *game = any_game(row, columns, game.rules(), written)?;
    }
    Ok(())
}

/// Where a cell could be read in several ways, the `written` scores choose.
pub(super) fn any_game(
    row: Row,
    columns: &[usize],
    rules: Rules,
    written: &Written,
) -> Result<Game, CellError> {
    Readings::of(row, columns, rules)?.settle(written)
}

/// For each frame, the marks that may have been typed into its cell.
struct Readings<'a> {
    row: Row<'a>,
    columns: &'a [usize],
    rules: Rules,
    frames: Vec<Vec<String>>,
}

impl<'a> Readings<'a> {
    fn of(row: Row<'a>, columns: &'a [usize], rules: Rules) -> Result<Self, CellError> {
        let bowled = columns
            .iter()
            .rposition(|&column| !row.cell(column).is_empty())
            .map_or(0, |last| last + 1);
        let mut frames = Vec::new();
        for (frame, &column) in (1..).zip(&columns[..bowled]) {
            let cell = whole(row, column)?;
            let readings = match cell
                .strip_prefix('-')
                .filter(|_| row.quirks.moved_minuses.contains(&column))
            {
                Some(digits) => vec![cell.into(), format!("{digits}-")],
                None => readings(cell, frame, rules),
            };
            if cell.is_empty() || readings.first().is_some_and(String::is_empty) {
                let message = format!("frame {frame} is empty, but a later one is not");
                return Err(CellError::new(
                    column,
                    Code::Illegal,
                    message,
                    "write `--` for two misses",
                ));
            }
            frames.push(readings);
        }
        Ok(Self {
            row,
            columns,
            rules,
            frames,
        })
    }

    fn is_date(&self, frame: usize) -> bool {
        dates::numbers_in(self.row.cell(self.columns[frame])).is_some()
    }

    /// Which reading of each frame the guess of this number takes.
    fn picks(&self, mut number: usize) -> Vec<usize> {
        let pick = |readings: &Vec<String>| {
            let pick = number % readings.len();
            number /= readings.len();
            pick
        };
        self.frames.iter().map(pick).collect()
    }

    fn guess(&self, number: usize) -> Result<Game, CellError> {
        let frames = self
            .frames
            .iter()
            .zip(self.picks(number))
            .map(|(readings, pick)| readings[pick].as_str());
        joined(&frames.collect::<Vec<_>>(), self.columns, self.rules)
    }

    fn settle(&self, written: &Written) -> Result<Game, CellError> {
        let count = self.frames.iter().fold(1, |count: usize, readings| {
            count.saturating_mul(readings.len())
        });
        let date = (0..self.frames.len()).find(|&frame| self.is_date(frame));
        if count == 1 && date.is_none() {
            return self.guess(0);
        }
        let legal = (0..count.min(MOST_GUESSES))
            .filter_map(|number| Some((number, self.guess(number).ok()?)));
        let mut legal: Vec<(usize, Game)> = legal.collect();
        // A reading that leaves the game unfinished is no rival to one that ends it.
        if legal.iter().any(|(_, game)| game.is_complete()) {
            legal.retain(|(_, game)| game.is_complete());
        }
        if let Some((_, game)) = legal
            .iter()
            .find(|(_, game)| !written.is_empty() && written.mismatch(game).is_none())
        {
            return Ok(game.clone());
        }
        if let Some(frame) = date {
            return Err(self.doubt(
                frame,
                "is a date, which a spreadsheet makes of a frame such as `7/`",
            ));
        }
        let Some((first, game)) = legal.first() else {
            return self.guess(0);
        };
        let Some((rival, _)) = legal
            .iter()
            .find(|(_, other)| other.total() != game.total())
        else {
            return Ok(game.clone());
        };
        // Earlier guesses have varied the earlier frames to no effect, so the last that differs matters.
        let (first, rival) = (self.picks(*first), self.picks(*rival));
        let frame = first
            .iter()
            .zip(&rival)
            .rposition(|(one, other)| one != other)
            .unwrap_or(0);
        let readings = &self.frames[frame];
        Err(self.doubt(
            frame,
            &format!(
                "could be `{}` or `{}`",
                readings[first[frame]], readings[rival[frame]]
            ),
        ))
    }

    fn doubt(&self, frame: usize, doubt: &str) -> CellError {
        let column = self.columns[frame];
        let cell = Piece::new(self.row.cell(column)).quoted();
        let message = format!(
            "frame {}: {cell} {doubt}, and no written score settles it",
            frame + 1
        );
        CellError::new(
            column,
            Code::Syntax,
            message,
            "format the cell as text, and type its marks again",
        )
    }
}

/// The marks that may have been typed into a frame's cell, the likeliest first.
fn readings(cell: &str, frame: usize, rules: Rules) -> Vec<String> {
    if let Some(numbers) = dates::numbers_in(cell) {
        let digits = || numbers.iter().filter(|&&number| number < 10);
        return match frame {
            10 => digits()
                .flat_map(|first| digits().map(move |last| format!("{first}/{last}")))
                .collect(),
            _ => digits().map(|first| format!("{first}/")).collect(),
        };
    }
    let is_five_pin = rules == Rules::FIVEPIN;
    let width = usize::from(rules.balls_in_a_frame());
    let digits: String = cell.chars().map(fold).collect();
    let is_whole_frame = |marks: &str| {
        let next = rules
            .parse_as(marks, Notation::Marks)
            .ok()
            .and_then(|game| game.turn());
        next.is_some_and(|turn| (turn.frame(), turn.ball()) == (2, 1))
    };
    match &*digits {
        "10" if !is_five_pin => vec!["X".into(), if width == 2 { "1-" } else { "-1-" }.into()],
        _ if digits.len() < width && Piece::new(&digits).number().is_some() => {
            let as_written = Some(digits.clone()).filter(|digits| is_whole_frame(digits));
            let padded = Some(format!("{digits:->width$}"))
                .filter(|padded| as_written.is_none() || is_whole_frame(padded));
            as_written.into_iter().chain(padded).collect()
        }
        "X-" | "X0" | "x-" | "x0" if frame < 10 => vec!["X".into()],
        _ => {
            let balls: Vec<&str> = Piece::new(cell)
                .words(&[',', '|'])
                .map(Piece::as_str)
                .collect();
            let mark = |at: usize| match balls[at] {
                "10" if is_five_pin => "10",
                "10" if at == 1 && balls[0] == "0" => "/",
                "10" => "X",
                ball => ball,
            };
            vec![(0..balls.len()).map(mark).collect::<Vec<_>>().join(" ")]
        }
    }
}

fn joined(frames: &[&str], columns: &[usize], rules: Rules) -> Result<Game, CellError> {
    if frames.is_empty() {
        return Ok(Game::under(rules));
    }
    let overruns = |marks: &str| {
        rules
            .parse_as(marks, Notation::Marks)
            .is_ok_and(|game| game.frames().count() > 1)
    };
    if let Some(at) = frames
        .iter()
        .take(9)
        .position(|marks| marks.len() > 1 && overruns(marks))
    {
        let message = format!("frame {}: the cell holds more than one frame", at + 1);
        return Err(CellError::new(
            columns[at],
            Code::Illegal,
            message,
            "write one frame in each cell",
        ));
    }
    let text = frames.join("|");
    rules.parse_as(&text, Notation::Marks).map_err(|error| {
        let at = text[..error.span().map_or(0, |span| span.start)]
            .matches('|')
            .count();
        // A span that the cell does not have marks all of it.
        CellError {
            column: columns[at],
            error: error.at(0..usize::MAX),
        }
    })
}
