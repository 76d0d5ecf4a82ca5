//! A game from the cells of its balls or its frames, undoing what a spreadsheet did to them.

use scorekeep_bowling::{Code, Error, Game, Notation, Rules};
use scorekeep_core::text::{Piece, fold};

use super::dates;
use super::header::BallColumns;
use super::row::{Fault, Row};

/// Enough for `10` in all ten frames.
const MOST_GUESSES: usize = 1024;

fn fault(column: usize, code: Code, message: String, help: &str) -> Fault {
    Fault {
        column,
        error: Error::new(code, message).with_help(help),
    }
}

/// The cell, unless the games' reader would take a part of it for a comment.
pub fn whole(row: Row<'_>, column: usize) -> Result<&str, Fault> {
    match row.cell(column) {
        cell if cell.chars().any(|written| fold(written) == '#') => Err(fault(
            column,
            Code::Syntax,
            format!("{} is not a score", Piece::new(cell).quoted()),
            "a cell can't hold a comment",
        )),
        // Data tools write a column that has gaps as `7.0`.
        cell => Ok(cell.strip_suffix(".0").unwrap_or(cell)),
    }
}

pub fn from_balls(row: Row, columns: &BallColumns, rules: Rules) -> Result<Game, Fault> {
    let (mut game, mut gap) = (Game::under(rules), None);
    for (frame, columns) in (1..).zip(columns) {
        for (at, &column) in columns.iter().flatten().enumerate() {
            let cell = whole(row, column)?;
            let is_over = game.turn().is_none_or(|turn| turn.frame() > frame);
            // Some sheets put a strike in the frame's second box, as the printed ones do.
            let awaits_strike = at == 0
                && frame < 10
                && columns[1].is_some_and(|second| row.cell(second).eq_ignore_ascii_case("x"));
            match cell {
                "" | "0" | "-" | "_" if is_over => {}
                "" if awaits_strike => {}
                "" => gap = gap.or(Some((column, frame))),
                _ if let Some((column, frame)) = gap => {
                    return Err(fault(
                        column,
                        Code::Illegal,
                        format!("frame {frame}: a ball is missing"),
                        "write `0` or `-` for a miss",
                    ));
                }
                _ if is_over && frame < 10 => {
                    let message =
                        format!("frame {frame}: the pins are cleared, but another ball follows");
                    return Err(fault(
                        column,
                        Code::Illegal,
                        message,
                        "after a strike, leave the cell empty or write `0` or `-`",
                    ));
                }
                _ => game
                    .roll_written(cell)
                    .map_err(|error| Fault { column, error })?,
            }
        }
        if frame < 10 && gap.is_none() && game.turn().is_some_and(|turn| turn.frame() == frame) {
            gap = columns
                .iter()
                .flatten()
                .last()
                .map(|&column| (column, frame));
        }
    }
    Ok(game)
}

/// The marks that may have been typed into a frame's cell, the likeliest first.
fn readings(cell: &str, frame: usize, rules: Rules) -> Vec<String> {
    if let Some(numbers) = dates::numbers_in(cell) {
        let digits = || numbers.iter().filter(|&&number| number < 10);
        let tenths = digits()
            .flat_map(|first| digits().map(move |last| format!("{first}/{last}")))
            .filter(|_| frame == 10);
        return digits()
            .map(|first| format!("{first}/"))
            .filter(|_| frame < 10)
            .chain(tenths)
            .collect();
    }
    let is_five_pin = rules == Rules::FIVEPIN;
    let width = usize::from(rules.balls_in_a_frame());
    let digits: String = cell.chars().map(fold).collect();
    let is_whole_frame = |marks: &str| {
        rules.parse_as(marks, Notation::Marks).is_ok_and(|game| {
            game.turn()
                .is_some_and(|turn| (turn.frame(), turn.ball()) == (2, 1))
        })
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

/// The game in ten cells of a frame each. `confirms` says whether the row's written scores fit a game.
pub fn from_frames(
    row: Row,
    columns: &[usize],
    rules: Rules,
    confirms: Option<&dyn Fn(&Game) -> bool>,
) -> Result<Game, Fault> {
    let bowled = columns
        .iter()
        .rposition(|&column| !row.cell(column).is_empty())
        .map_or(0, |last| last + 1);
    let (mut choices, mut doubtful) = (Vec::new(), None);
    for (frame, &column) in (1..).zip(&columns[..bowled]) {
        let cell = whole(row, column)?;
        let mut readings = readings(cell, frame, rules);
        if cell.is_empty() || readings.first().is_some_and(String::is_empty) {
            return Err(fault(
                column,
                Code::Illegal,
                format!("frame {frame} is empty, but a later one is not"),
                "write `--` for two misses",
            ));
        }
        // In the tenth a strike would have its extra balls after it.
        if frame == 10
            && readings.len() > 1
            && rules != Rules::CURRENT_FRAME
            && dates::numbers_in(cell).is_none()
        {
            readings.remove(0);
        }
        if readings.len() != 1 || dates::numbers_in(cell).is_some() {
            doubtful = doubtful.or(Some((frame, column)));
        }
        choices.push(readings);
    }
    let guess = |mut number: usize| {
        let pick = |readings: &Vec<String>| {
            let reading = readings[number % readings.len()].clone();
            number /= readings.len();
            reading
        };
        joined(
            &choices.iter().map(pick).collect::<Vec<_>>(),
            columns,
            rules,
        )
    };
    let Some((frame, column)) = doubtful else {
        return guess(0);
    };
    let guesses = choices.iter().fold(1, |count: usize, readings| {
        count.saturating_mul(readings.len())
    });
    let confirmed = confirms.and_then(|confirms| {
        (0..guesses.min(MOST_GUESSES))
            .filter_map(|number| guess(number).ok())
            .find(confirms)
    });
    confirmed.ok_or_else(|| {
        let cell = Piece::new(row.cell(column)).quoted();
        let doubt = match (&choices[frame - 1][..], dates::numbers_in(row.cell(column))) {
            ([one, other], None) => format!("{cell} could be `{one}` or `{other}`"),
            _ => format!("{cell} is a date, which a spreadsheet makes of a frame such as `7/`"),
        };
        fault(
            column,
            Code::Syntax,
            format!("frame {frame}: {doubt}, and no written score settles it"),
            "format the cell as text, and type its marks again",
        )
    })
}

fn joined(frames: &[String], columns: &[usize], rules: Rules) -> Result<Game, Fault> {
    if frames.is_empty() {
        return Ok(Game::under(rules));
    }
    let overruns = |marks: &String| {
        rules
            .parse_as(marks, Notation::Marks)
            .is_ok_and(|game| game.frames().count() > 1)
    };
    if let Some(at) = frames
        .iter()
        .take(9)
        .position(|marks| marks.len() > 1 && overruns(marks))
    {
        return Err(fault(
            columns[at],
            Code::Illegal,
            format!("frame {}: the cell holds more than one frame", at + 1),
            "write one frame in each cell",
        ));
    }
    let text = frames.join("|");
    rules.parse_as(&text, Notation::Marks).map_err(|error| {
        let at = text[..error.span().map_or(0, |span| span.start)]
            .matches('|')
            .count();
        Fault {
            column: columns[at],
            // A span that the cell does not have marks all of it.
            error: error.at(0..usize::MAX),
        }
    })
}
