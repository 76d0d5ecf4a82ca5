//! Finds where each game of a stream ends, since a game may take several lines.

use std::mem;

use scorekeep_bowling::{Code, Error, Game, Notation, NumberList, Rules};
use scorekeep_core::text::{Piece, counted};

use super::held_lines::HeldLines;
use crate::input::{Record, next_line};
use crate::output::Flow;

/// A wild count holds back no more lines than this.
const MOST_BALLS_AWAITED: u8 = 64;

/// A game's text, and what was made of it.
pub struct Written<'a> {
    pub record: Record<'a>,
    pub notation: Notation,
    pub game: Result<Game, Error>,
}

impl<'a> Written<'a> {
    pub fn new(record: Record<'a>, rules: Rules, notation: Notation) -> Self {
        Self {
            record,
            notation,
            game: rules.parse_as(record.text, notation),
        }
    }
}

type Emit<'a> = &'a mut dyn FnMut(&Written) -> Flow;

/// The game that is waiting for more lines.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pending {
    Nothing,
    /// A game that began with its number of balls, and how many of its balls are still to come.
    Counted {
        missing: usize,
    },
    /// Balls on a line each, and the line on which the same column's last game ended.
    Column {
        last_game_end: Option<u64>,
    },
    /// The rest of a column that has been refused. Its frames can't be told any more.
    BadColumn,
}

pub struct Grouping {
    rules: Rules,
    forced: Option<Notation>,
    pending: Pending,
    held: HeldLines,
    /// The balls of the column that is held.
    column: Game,
}

impl Grouping {
    pub fn new(rules: Rules, forced: Option<Notation>) -> Self {
        Self {
            rules,
            forced,
            pending: Pending::Nothing,
            held: HeldLines::default(),
            column: Game::under(rules),
        }
    }

    pub fn is_between_games(&self) -> bool {
        self.pending == Pending::Nothing
    }

    #[inline(always)]
    pub fn line(&mut self, line: Record, emit: Emit) -> Flow {
        match (self.pending, lone_ball(line.text)) {
            (Pending::Column { .. }, Some(pins)) => self.add_to_column(line, pins, emit),
            _ => self.line_of_any_notation(line, emit),
        }
    }

    #[inline(never)]
    fn line_of_any_notation(&mut self, line: Record, emit: Emit) -> Flow {
        let mut list = NumberList::default();
        let numbers = list.fill(line.text);
        if let Pending::Counted { missing } = self.pending {
            if let Some(numbers) = numbers {
                let missing = missing.saturating_sub(numbers.count());
                return self.add_to_counted(line, numbers, missing, emit);
            }
            self.pending = Pending::Nothing;
            emit(&cut_short_by(line, counted_game(&self.held, self.rules)))?;
            self.held.clear();
        }
        let notation = self
            .forced
            .unwrap_or_else(|| self.rules.notation_given(line.text, numbers));
        if let Some(numbers) = numbers {
            if notation == Notation::Pins && numbers.is_lone_number() {
                return self.add_to_column(line, numbers.first(), emit);
            }
            if self.column_ends_with_count_for(numbers) {
                let count = self.held.split_off_last();
                self.close(emit)?;
                self.held = count;
                return self.add_to_counted(line, numbers, 0, emit);
            }
        }
        if !self.is_between_games() {
            self.close(emit)?;
        }
        match numbers {
            Some(numbers) if notation == Notation::Counted => {
                let awaited = usize::from(numbers.first().min(MOST_BALLS_AWAITED));
                let missing = awaited.saturating_sub(numbers.count() - 1);
                self.add_to_counted(line, numbers, missing, emit)
            }
            _ => emit(&Written {
                record: line,
                notation,
                game: self.rules.parse_given(
                    line.text,
                    numbers.map_or(&[], NumberList::values),
                    notation,
                ),
            }),
        }
    }

    fn add_to_counted(
        &mut self,
        line: Record,
        numbers: &NumberList,
        missing: usize,
        emit: Emit,
    ) -> Flow {
        self.held.push(line, numbers.values());
        self.pending = Pending::Counted { missing };
        if missing == 0 {
            self.close(emit)
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    fn add_to_column(&mut self, line: Record, pins: u8, emit: Emit) -> Flow {
        match self.pending {
            Pending::BadColumn => return Ok(()),
            Pending::Column { .. } => {}
            _ => {
                self.pending = Pending::Column {
                    last_game_end: None,
                }
            }
        }
        if self.held.len() == 0 {
            self.column.restart();
        }
        self.held.push(line, &[pins]);
        match self.column.roll(pins) {
            Ok(()) if !self.column.is_complete() => return Ok(()),
            Ok(()) => {
                self.pending = Pending::Column {
                    last_game_end: Some(line.lines[0]),
                };
                emit(&Written {
                    record: self.held.all(),
                    notation: Notation::Pins,
                    game: Ok(self.column.clone()),
                })?;
            }
            Err(_) if self.holds_one_ball_games(self.held.len()) => return self.close(emit),
            Err(_) => {
                self.pending = Pending::BadColumn;
                emit(&Written::new(self.held.all(), self.rules, Notation::Pins))?;
            }
        }
        self.held.clear();
        Ok(())
    }

    /// Whether the number held last turns out to be the count of a line of `numbers`.
    fn column_ends_with_count_for(&self, numbers: &NumberList) -> bool {
        let Pending::Column { .. } = self.pending else {
            return false;
        };
        let Some((&count, above)) = self.held.numbers().split_last() else {
            return false;
        };
        // A number with no column above it is a count even if it is a wrong one.
        let stands_alone = count > 0 && self.holds_one_ball_games(above.len());
        self.forced.is_none()
            && numbers.count() > 1
            && (stands_alone || usize::from(count) == numbers.count())
    }

    /// Whether the first `lines` held are counted games of one ball: `1`, a ball, `1`, a ball.
    fn holds_one_ball_games(&self, lines: usize) -> bool {
        let mut counts = self.held.numbers()[..lines].iter().step_by(2);
        self.forced.is_none() && lines.is_multiple_of(2) && counts.all(|&count| count == 1)
    }

    /// Ends the pending game, if any.
    pub fn close(&mut self, emit: Emit) -> Flow {
        let held = &self.held;
        match mem::replace(&mut self.pending, Pending::Nothing) {
            Pending::Counted { .. } => emit(&counted_game(held, self.rules))?,
            Pending::Column { .. } if self.holds_one_ball_games(held.len()) => {
                for at in (0..held.len()).step_by(2) {
                    emit(&Written::new(
                        held.part(at..at + 2),
                        self.rules,
                        Notation::Counted,
                    ))?;
                }
            }
            _ if held.len() == 0 => {}
            Pending::Column {
                last_game_end: Some(end),
            } => emit(&Written {
                record: held.all(),
                notation: Notation::Pins,
                game: Err(stray_balls(end, held.len())),
            })?,
            _ => emit(&Written::new(held.all(), self.rules, Notation::Pins))?,
        }
        self.held.clear();
        Ok(())
    }
}

/// The usual line of a column, which needs no telling of its notation.
#[inline(always)]
fn lone_ball(line: &str) -> Option<u8> {
    match *line.as_bytes() {
        [digit @ b'0'..=b'9'] => Some(digit - b'0'),
        [b'1', b'0'] => Some(10),
        _ => None,
    }
}

/// A game is likely to start after a line that holds more than a count or a single ball.
pub fn find_game(text: &[u8]) -> Option<usize> {
    const LINES_TRIED: usize = 8;
    const LONGEST_NUMBER: usize = 2;
    let mut start = next_line(text)?;
    for _ in 0..LINES_TRIED {
        let line = &text[start..][..next_line(&text[start..])?];
        start += line.len();
        let before_comment = line.split(|&byte| byte == b'#').next()?;
        if before_comment.trim_ascii().len() > LONGEST_NUMBER {
            return Some(start);
        }
    }
    None
}

fn counted_game(held: &HeldLines, rules: Rules) -> Written<'_> {
    let record = held.all();
    let notation = Notation::Counted;
    Written {
        record,
        notation,
        game: rules
            .parse_given(record.text, held.numbers(), notation)
            .map_err(|error| with_next_count(error, held, rules)),
    }
}

/// A game that is short of balls takes in the next game's count, and its error says so.
fn with_next_count(error: Error, held: &HeldLines, rules: Rules) -> Error {
    let is_count = |&at: &usize| {
        let line = held.part(at..at + 1).text;
        NumberList::of(line).is_some_and(|numbers| numbers.is_lone_number())
            && rules.notation_of(line) == Notation::Counted
    };
    let Some(at) = (1..held.len()).find(is_count) else {
        return error;
    };
    let balls = counted(
        Piece::new(held.part(0..at).text).items().count() as u64 - 1,
        "ball",
    );
    let line = held.all().lines[at];
    error.with_help(format!(
        "if line {line} is the next game's count, this game has only {balls}"
    ))
}

/// A counted game ends before a line with a slip in its numbers, so its error points there too.
fn cut_short_by<'a>(line: Record, mut written: Written<'a>) -> Written<'a> {
    if let Some(slip) = Piece::new(line.text)
        .items()
        .find(|item| item.number().is_none())
    {
        let help = format!(
            "line {} is not read as its balls, because {} is no pin count",
            line.lines[0],
            slip.quoted()
        );
        written.game = written.game.map_err(|error| error.with_help(help));
    }
    written
}

fn stray_balls(end: u64, balls: usize) -> Error {
    let balls = counted(balls as u64, "more ball");
    Error::new(
        Code::Illegal,
        format!("frame 10: the game is over at line {end}, but the column has {balls}"),
    )
    .with_help("a column of balls holds whole games; put an unfinished game on one line")
}
