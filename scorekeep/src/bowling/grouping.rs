//! Finds where each game of a stream ends, since a game may take several lines.

use std::mem;
use std::ops::Range;

use scorekeep_bowling::{Code, Error, Game, Notation, Rules};
use scorekeep_core::text::{Piece, counted};

use crate::input::Record;
use crate::output::Flow;

/// A wild count holds back no more lines than this.
const MOST_BALLS_AWAITED: u128 = 64;

/// A game's text, and what was made of it.
pub struct Written<'a> {
    pub record: Record<'a>,
    pub game: Result<Game, Error>,
}

impl<'a> Written<'a> {
    pub fn new(record: Record<'a>, rules: Rules, notation: Notation) -> Self {
        Self {
            record,
            game: rules.parse_as(record.text, notation),
        }
    }
}

type Emit<'a> = &'a mut dyn FnMut(Written) -> Flow;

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
}

impl Grouping {
    pub fn new(rules: Rules, forced: Option<Notation>) -> Self {
        Self {
            rules,
            forced,
            pending: Pending::Nothing,
            held: HeldLines::default(),
        }
    }

    pub fn is_between_games(&self) -> bool {
        self.pending == Pending::Nothing
    }

    pub fn line(&mut self, line: Record, emit: Emit) -> Flow {
        let numbers = NumberLine::on(line.text);
        if let Pending::Counted { missing } = self.pending
            && let Some(numbers) = numbers
        {
            return self.add_to_counted(line, missing.saturating_sub(numbers.count), emit);
        }
        if let Pending::Counted { .. } = self.pending {
            self.close(&mut |written| emit(cut_short_by(line, written)))?;
        }
        let notation = self
            .forced
            .unwrap_or_else(|| self.rules.notation_of(line.text));
        if notation == Notation::Pins && numbers.is_some_and(|numbers| numbers.is_alone) {
            return self.add_to_column(line, emit);
        }
        if numbers.is_some_and(|numbers| self.column_ends_with_count_for(numbers)) {
            let count = self.held.split_off_last();
            self.close(emit)?;
            self.held = count;
            return self.add_to_counted(line, 0, emit);
        }
        self.close(emit)?;
        match numbers {
            Some(NumberLine { first, count, .. }) if notation == Notation::Counted => {
                let missing = (first.min(MOST_BALLS_AWAITED) as usize).saturating_sub(count - 1);
                self.add_to_counted(line, missing, emit)
            }
            _ => emit(Written::new(line, self.rules, notation)),
        }
    }

    fn add_to_counted(&mut self, line: Record, missing: usize, emit: Emit) -> Flow {
        self.held.push(line);
        self.pending = Pending::Counted { missing };
        if missing == 0 {
            self.close(emit)
        } else {
            Ok(())
        }
    }

    fn add_to_column(&mut self, line: Record, emit: Emit) -> Flow {
        match self.pending {
            Pending::BadColumn => return Ok(()),
            Pending::Column { .. } => {}
            _ => {
                self.pending = Pending::Column {
                    last_game_end: None,
                }
            }
        }
        self.held.push(line);
        let column = Written::new(self.held.all(), self.rules, Notation::Pins);
        self.pending = match &column.game {
            Ok(game) if !game.is_complete() => return Ok(()),
            Ok(_) => Pending::Column {
                last_game_end: Some(line.lines[0]),
            },
            Err(_) if self.holds_one_ball_games(self.held.len()) => return self.close(emit),
            Err(_) => Pending::BadColumn,
        };
        emit(column)?;
        self.held.clear();
        Ok(())
    }

    /// Whether the number held last turns out to be the count of a line of `numbers`.
    fn column_ends_with_count_for(&self, numbers: NumberLine) -> bool {
        let Pending::Column { .. } = self.pending else {
            return false;
        };
        let Some(last) = self.held.len().checked_sub(1) else {
            return false;
        };
        let count = self.held.number(last);
        // A number with no column above it is a count even if it is a wrong one.
        let stands_alone = count > 0 && self.holds_one_ball_games(last);
        self.forced.is_none()
            && numbers.count > 1
            && (stands_alone || count == numbers.count as u128)
    }

    /// Whether the first `lines` held are counted games of one ball: `1`, a ball, `1`, a ball.
    fn holds_one_ball_games(&self, lines: usize) -> bool {
        let mut counts = (0..lines).step_by(2).map(|at| self.held.number(at));
        self.forced.is_none() && lines.is_multiple_of(2) && counts.all(|count| count == 1)
    }

    /// Ends the pending game, if any.
    pub fn close(&mut self, emit: Emit) -> Flow {
        let held = &self.held;
        match mem::replace(&mut self.pending, Pending::Nothing) {
            Pending::Counted { .. } => emit(counted_game(held, self.rules))?,
            Pending::Column { .. } if self.holds_one_ball_games(held.len()) => {
                for at in (0..held.len()).step_by(2) {
                    emit(Written::new(
                        held.part(at..at + 2),
                        self.rules,
                        Notation::Counted,
                    ))?;
                }
            }
            _ if held.len() == 0 => {}
            Pending::Column {
                last_game_end: Some(end),
            } => emit(Written {
                record: held.all(),
                game: Err(stray_balls(end, held.len())),
            })?,
            _ => emit(Written::new(held.all(), self.rules, Notation::Pins))?,
        }
        self.held.clear();
        Ok(())
    }
}

/// A game that is short of balls takes in the next game's count, and its error says so.
fn counted_game(held: &HeldLines, rules: Rules) -> Written<'_> {
    let mut written = Written::new(held.all(), rules, Notation::Counted);
    written.game = written.game.map_err(|error| {
        let is_count = |&at: &usize| {
            let line = held.part(at..at + 1).text;
            NumberLine::on(line).is_some_and(|numbers| numbers.is_alone)
                && rules.notation_of(line) == Notation::Counted
        };
        let Some(at) = (1..held.len()).find(is_count) else {
            return error;
        };
        let balls = counted(
            Piece::new(held.part(0..at).text).items().count() as u64 - 1,
            "ball",
        );
        let line = held.lines[at];
        error.with_help(format!(
            "if line {line} is the next game's count, this game has only {balls}"
        ))
    });
    written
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

/// What a line that is all numbers holds.
#[derive(Clone, Copy)]
struct NumberLine {
    first: u128,
    count: usize,
    /// One number that is not a list of one, such as `[7]`.
    is_alone: bool,
}

impl NumberLine {
    fn on(line: &str) -> Option<Self> {
        let line = Piece::new(line);
        let mut items = line.items();
        let first = items.next()?.number()?;
        let count = items.try_fold(1, |count, item| item.number().map(|_| count + 1))?;
        Some(Self {
            first,
            count,
            is_alone: count == 1 && line.unbracketed().span() == line.span(),
        })
    }
}

/// The lines of the pending game.
#[derive(Default)]
struct HeldLines {
    text: String,
    spans: Vec<Range<usize>>,
    lines: Vec<u64>,
}

impl HeldLines {
    fn len(&self) -> usize {
        self.lines.len()
    }

    fn push(&mut self, line: Record) {
        self.spans
            .push(self.text.len()..self.text.len() + line.text.len());
        self.text.extend([line.text, "\n"]);
        self.lines.extend(line.lines);
    }

    fn clear(&mut self) {
        self.text.clear();
        self.spans.clear();
        self.lines.clear();
    }

    fn part(&self, lines: Range<usize>) -> Record<'_> {
        let text = &self.text[self.spans[lines.start].start..self.spans[lines.end - 1].end];
        Record {
            text,
            lines: &self.lines[lines],
        }
    }

    fn all(&self) -> Record<'_> {
        self.part(0..self.len())
    }

    fn number(&self, line: usize) -> u128 {
        NumberLine::on(self.part(line..line + 1).text).map_or(0, |numbers| numbers.first)
    }

    fn split_off_last(&mut self) -> Self {
        let mut last = Self::default();
        last.push(self.part(self.len() - 1..self.len()));
        self.spans.pop();
        self.lines.pop();
        last
    }
}
