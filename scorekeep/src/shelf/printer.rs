//! Carries out the commands and prints what they do, in each mode.

use scorekeep_explain::document::Document;
use scorekeep_explain::shelf::{NONE_TAKEN, Steps};
use scorekeep_shelf::{Command, Ends, Idle, Script, Shelf};

use super::labels::Labels;
use crate::output::{Buffer, Flow, Mode, Output};

pub enum Printer {
    Bare(TakenLine),
    Explain(Steps),
    Json(Shelf),
}

/// The line of books taken, which is written as they are taken.
pub struct TakenLine {
    pub ends: Ends,
    pub has_books: bool,
    is_ended: bool,
}

impl TakenLine {
    pub fn new(idle: Idle) -> Self {
        Self {
            ends: Ends::new(idle),
            has_books: false,
            is_ended: false,
        }
    }

    #[inline]
    pub fn apply(&mut self, command: Command, out: &mut Buffer) {
        if let Some(book) = self.ends.apply(command).taken() {
            if std::mem::replace(&mut self.has_books, true) {
                out.push(b" ");
            }
            out.push_number(book);
        }
    }

    fn end(&mut self, out: &mut Buffer) {
        if self.has_books && !std::mem::replace(&mut self.is_ended, true) {
            out.push(b"\n");
        }
    }
}

impl Printer {
    pub fn new(mode: Mode, idle: Idle) -> Self {
        match mode {
            Mode::Bare => Self::Bare(TakenLine::new(idle)),
            Mode::Explain => Self::Explain(Steps::new(idle)),
            Mode::Json => Self::Json(Shelf::new(idle)),
        }
    }

    /// Carries out the command that `script` has just read.
    #[inline]
    pub fn command(&mut self, command: Command, script: &Script, output: &mut Output) -> Flow {
        match self {
            Self::Bare(line) => {
                line.apply(command, output.answers());
                // A program may be waiting for the line, with its pipe still open.
                if script.is_complete() {
                    line.end(output.answers());
                }
            }
            Self::Explain(steps) => {
                let row = steps.table(&[command], script.room());
                output.draw(&Document::default().with(row))?;
            }
            Self::Json(shelf) => _ = shelf.apply(command),
        }
        Ok(())
    }

    /// Carries out the commands of these `numbers` all at once, which an explanation can't.
    pub fn commands(&mut self, numbers: &[u8], labels: &mut Labels, out: &mut Buffer) {
        match self {
            Self::Bare(line) => labels.carry_out(numbers, line, out),
            Self::Json(shelf) => numbers
                .iter()
                .filter_map(|&number| Command::new(number))
                .for_each(|command| _ = shelf.apply(command)),
            Self::Explain(_) => unreachable!("an explanation has no bulk path"),
        }
    }

    /// Completes the answer, once the input is known to be good.
    pub fn finish(&mut self, output: &mut Output) -> Flow {
        match self {
            Self::Bare(line) if line.has_books => line.end(output.answers()),
            Self::Bare(_) => output.answers().push(format!("{NONE_TAKEN}\n").as_bytes()),
            Self::Explain(steps) => {
                output.separate_explanations();
                output.draw(&Document::default().with(steps.sum_up()))?;
            }
            Self::Json(shelf) => output.long_json(shelf)?,
        }
        Ok(())
    }

    pub fn break_off(&mut self, output: &mut Output) {
        if let Self::Bare(line) = self {
            line.end(output.answers());
        }
    }
}
