//! The shelf, drawn after each command.

use std::fmt::{self, Write};

use scorekeep_core::text::counted;
use scorekeep_shelf::{Command, Idle, Shelf, Step};
use serde::Serialize;

use crate::document::{Cell, Column, Document, Table, Text, Tone};
use crate::terminal::{GAP, SCREEN};
use crate::{Answer, Buffer};

/// The task's answer when no book is taken.
pub const NONE_TAKEN: &str = "EMPTY";
const COMMAND_WIDTH: usize = 13;

/// A shelf after all its commands. A stream of commands is explained by [`Steps`] instead.
#[derive(Serialize)]
#[serde(transparent)]
pub struct Run {
    /// After the last command.
    pub shelf: Shelf,
    /// In their order.
    #[serde(skip)]
    pub commands: Vec<Command>,
    /// What taking from an empty shelf does.
    #[serde(skip)]
    pub idle: Idle,
}

impl Run {
    /// Carries out `commands`, from an empty shelf.
    pub fn new(commands: Vec<Command>, idle: Idle) -> Self {
        let mut shelf = Shelf::new(idle);
        for &command in &commands {
            shelf.apply(command);
        }
        Self {
            shelf,
            commands,
            idle,
        }
    }
}

impl Answer for Run {
    fn line(&self, out: &mut Buffer) -> fmt::Result {
        let mut taken = self.shelf.taken();
        match taken.next() {
            Some(first) => out.push_number(first),
            None => out.push(NONE_TAKEN.as_bytes()),
        }
        taken.try_for_each(|book| write!(out, " {book}"))
    }

    fn working(&self) -> Document {
        let mut steps = Steps::new(self.idle);
        let table = (!self.commands.is_empty()).then(|| steps.table(&self.commands, 0));
        Document::default().with_all(table).with(steps.sum_up())
    }

    fn summary(&self) -> String {
        let (books, taken) = (self.shelf.books(), self.shelf.taken());
        format!("of {}, with {} taken", gist(books), gist(taken))
    }
}

/// The books themselves if they are few, and else their number.
fn gist(books: impl ExactSizeIterator<Item = u64>) -> String {
    match books.len() {
        ..=10 => format!("{:?}", books.collect::<Vec<_>>()),
        many => counted(many as u64, "book"),
    }
}

/// A table with a row for each command, made in parts that line up.
pub struct Steps {
    shelf: Shelf,
    rows: u64,
    /// The width of a column of numbers.
    width: usize,
}

impl Steps {
    /// Starts from an empty shelf.
    pub fn new(idle: Idle) -> Self {
        Self {
            shelf: Shelf::new(idle),
            rows: 0,
            width: "Taken".len(),
        }
    }

    /// Carries out `commands`, and gives their part of the table. So many `more` will follow, or
    /// `u64::MAX` if that is not known.
    pub fn table(&mut self, commands: &[Command], more: u64) -> Table {
        const WIDEST_FORESEEN: usize = 9;
        let is_first = self.rows == 0;
        let rows = self.rows + commands.len() as u64;
        let foreseen = rows.checked_add(more).map_or(0, digits);
        self.width = (self.width.max(digits(rows))).max(foreseen.min(WIDEST_FORESEEN));

        let heading = |heading| if is_first { heading } else { "" };
        let columns = [
            Column::figures(heading("Step")).at_least(self.width),
            Column::words(heading("Command")).at_least(COMMAND_WIDTH),
            Column::figures(heading("Taken")).at_least(self.width),
            Column::words(heading("Shelf")),
        ];
        Table::new(columns, commands.iter().map(|&command| self.row(command)))
    }

    fn row(&mut self, command: Command) -> Vec<Cell> {
        self.rows += 1;
        let step = self.shelf.apply(command);
        let verb = if command.takes() { "take" } else { "put" };
        let taken = step.taken().map(|book| Text::new(Tone::Notable, book));
        let books = match step.placed() {
            Some(placed) => self.books(placed),
            None => Text::faint("empty, so nothing happens"),
        };
        vec![
            Cell::of(self.rows),
            format!("{} {verb} {}", command.number(), end(command)).into(),
            taken.unwrap_or_default().into(),
            books.into(),
        ]
    }

    fn books(&self, placed: u64) -> Text {
        let room = SCREEN - (2 * self.width + COMMAND_WIDTH + 3 * GAP.len());
        let slot = |label: Text| Text::faint("│ ").then(label).then(" ");
        let book = |book| match book == placed {
            true => slot(Text::new(Tone::Good, book)),
            false => slot(Text::plain(book)),
        };
        let book_width = |book| digits(book) + "|  ".len();

        let count = self.shelf.books().len();
        let all_fit = self.shelf.books().take(room).map(book_width).sum::<usize>() < room;
        let slots: Text = if all_fit {
            self.shelf.books().map(book).collect()
        } else {
            // Only the ends can be taken, so it is the middle that is left out.
            let middle_width = digits(count as u64) + "|  more |".len();
            let shown = (room.saturating_sub(middle_width) / 2 / book_width(placed)).max(1);
            let middle = slot(Text::faint(format!("{} more", count - 2 * shown)));
            let left = self.shelf.books().take(shown).map(book);
            let right = Vec::from_iter(self.shelf.books().rev().take(shown).map(book));
            let right = right.into_iter().rev();
            left.chain([middle]).chain(right).collect()
        };
        slots.then(Text::faint("│"))
    }

    /// The books taken so far, in a line.
    pub fn sum_up(&self) -> Text {
        const ROOM: usize = SCREEN - 20;
        const LISTED_IF_TOO_MANY: usize = 7;
        let count = self.shelf.taken().len();
        if count == 0 {
            return Text::plain("No book is taken: ").then(Text::new(Tone::Notable, NONE_TAKEN));
        }
        let widths = self.shelf.taken().take(ROOM).map(|book| digits(book) + 1);
        let (listed, ending) = match widths.sum::<usize>() <= ROOM {
            true => (count, ""),
            false => (LISTED_IF_TOO_MANY, " …"),
        };
        let books = self.shelf.taken().take(listed);
        let books: Text = books
            .map(|book| Text::new(Tone::Notable, format!(" {book}")))
            .collect();
        let heading = format!("{} taken:", counted(count as u64, "book"));
        Text::plain(heading).then(books).then(ending)
    }
}

/// What one command did, as a sentence.
pub fn action(command: Command, step: Step) -> String {
    let end = end(command);
    let effect = match (step.placed(), step.taken()) {
        (None, _) => "finds the shelf empty, and does nothing".into(),
        (Some(book), None) => format!("puts book {book} at the {end} end"),
        (Some(book), Some(taken)) => {
            format!("takes book {taken} from the {end} end, and puts book {book} there")
        }
    };
    format!("A {} {effect}.", command.number())
}

fn end(command: Command) -> &'static str {
    if command.is_left() { "left" } else { "right" }
}

/// The length of `number` in decimal.
pub fn digits(number: u64) -> usize {
    number.checked_ilog10().unwrap_or(0) as usize + 1
}
