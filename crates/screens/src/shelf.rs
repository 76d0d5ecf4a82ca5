//! The shelf after any one of its commands.

use scorekeep_core::{Code, Error};
use scorekeep_explain::shelf::{NONE_TAKEN, action};
use scorekeep_shelf::{Command, Idle, Shelf};
use serde::{Deserialize, Serialize};

use crate::Fault;

/// Only the ends of a long row are drawn.
const AT_EACH_END: usize = 5;
const MOST_LISTED: usize = 30;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Script {
    text: String,
    /// Whether the first number counts the others.
    counted: bool,
}

impl Script {
    fn commands(&self) -> Result<Vec<Command>, Fault> {
        let commands = match self.counted {
            _ if self.text.trim().is_empty() => Ok(Vec::new()),
            true => scorekeep_shelf::parse_counted(&self.text),
            false => scorekeep_shelf::parse(&self.text),
        };
        commands.map_err(Fault::within(&self.text))
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ShelfRequest {
    script: Script,
    keeps_idle_book: bool,
    /// How many commands to carry out, if not all.
    step: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ShelfView {
    steps: usize,
    step: usize,
    action: String,
    books: BookRow,
    placed: Option<u64>,
    taken: BookRow,
    just_taken: Option<u64>,
    /// The task's answer, after all the commands.
    answer: String,
    /// As much of it as a screen lists, and how many books that leaves out.
    listed: String,
    unlisted: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BookRow {
    left: Vec<u64>,
    hidden: usize,
    right: Vec<u64>,
}

impl BookRow {
    fn new(mut books: impl ExactSizeIterator<Item = u64>) -> Self {
        // One book takes no more room than the words that would stand for it.
        let (shown, hidden) = match books.len().saturating_sub(2 * AT_EACH_END) {
            0 | 1 => (books.len(), 0),
            hidden => (AT_EACH_END, hidden),
        };
        Self {
            left: books.by_ref().take(shown).collect(),
            hidden,
            right: books.skip(hidden).collect(),
        }
    }
}

pub fn view(request: ShelfRequest) -> Result<ShelfView, Fault> {
    let commands = request.script.commands()?;
    let mut shelf = Shelf::new(match request.keeps_idle_book {
        true => Idle::Keep,
        false => Idle::UseUp,
    });
    let step = request.step.unwrap_or(usize::MAX).min(commands.len());
    let mut last = None;
    for &command in &commands[..step] {
        last = Some((command, shelf.apply(command)));
    }
    let books = BookRow::new(shelf.books());
    let taken = BookRow::new(shelf.taken());
    for &command in &commands[step..] {
        shelf.apply(command);
    }
    Ok(ShelfView {
        steps: commands.len(),
        step,
        action: last.map_or("The shelf is empty.".into(), |(command, step)| {
            action(command, step)
        }),
        books,
        placed: last.and_then(|(_, step)| step.placed()),
        taken,
        just_taken: last.and_then(|(_, step)| step.taken()),
        answer: in_a_line(shelf.taken()),
        listed: in_a_line(shelf.taken().take(MOST_LISTED)),
        unlisted: shelf.taken().len().saturating_sub(MOST_LISTED),
    })
}

fn in_a_line(taken: impl Iterator<Item = u64>) -> String {
    let books: Vec<String> = taken.map(|book| book.to_string()).collect();
    match books.is_empty() {
        true => NONE_TAKEN.into(),
        false => books.join(" "),
    }
}

/// Whether a text is in the task's format, or `None` if it reads as well either way.
pub fn starts_with_count(text: String) -> Result<Option<bool>, Fault> {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let is_one_word = |line: &str| line.split_whitespace().nth(1).is_none();
    let first_two = (lines.next().map(is_one_word), lines.next().map(is_one_word));
    // A lone number above a list is a count even when it is wrong, so that the fault is told.
    if first_two == (Some(true), Some(false)) {
        return Ok(Some(true));
    }
    let is_a_column = first_two == (Some(true), Some(true));
    let count_fits = scorekeep_shelf::parse_counted(&text).is_ok();
    let first_word = text.split_whitespace().next().unwrap_or_default();
    let starts_with_command = scorekeep_shelf::parse(first_word).is_ok();
    Ok(match (count_fits, starts_with_command) {
        (true, false) => Some(true),
        (false, true) => Some(false),
        // It reads both ways or neither way. A column is how the task lays it out.
        _ => is_a_column.then_some(true),
    })
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ShelfEdit {
    script: Script,
    /// The command to add. Without one, the last is removed.
    command: Option<u8>,
}

pub fn edit(ShelfEdit { script, command }: ShelfEdit) -> Result<String, Fault> {
    let mut commands = script.commands()?;
    match command.map(Command::new) {
        Some(Some(command)) => commands.push(command),
        Some(None) => return Err(Error::new(Code::Illegal, "a command is 1 to 4").into()),
        None => drop(commands.pop()),
    }
    let count = script.counted.then(|| commands.len().to_string());
    let numbers = commands.iter().map(|command| command.number().to_string());
    Ok(count
        .into_iter()
        .chain(numbers)
        .collect::<Vec<_>>()
        .join(" "))
}
