//! `scorekeep bowling sheet`, `stats`, `layout` and `league`: prints what `scorekeep-sheets` finds.

mod files;
mod league;
mod stats;

use std::cell::RefCell;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::PathBuf;

use scorekeep_explain::sheets::{FoundTable, Scored, SkippedRows};
use scorekeep_sheets::{Finding, Reader};

pub use self::files::{each_file, tell_each};
pub use self::league::{Form, LeagueQuestion, Medium};
pub use self::stats::StatsQuestion;
use crate::output::{Flow, Output};

/// What is printed of the findings.
pub enum Question {
    Games,
    Stats(StatsQuestion),
    Layout,
    League(Box<LeagueQuestion>),
}

pub struct Sheets {
    pub reader: Reader,
    pub question: Question,
}

impl Sheets {
    /// Reads `files`, or standard input if there are none.
    pub fn answer(&mut self, files: &[PathBuf], output: &mut Output) -> Flow {
        output.count_in_rows(matches!(self.question, Question::Games));
        let prompt = match self.question {
            Question::League(_) => "Type a header such as Week,Team,Bowler,Score, and its rows.",
            _ => "Type a name and a game on each line, such as Ana: X 7/ 9-.",
        };
        each_file(files, prompt, output, |file, output| {
            self.read(file, output)
        })?;
        match &self.question {
            Question::Stats(stats) => stats.print(output),
            Question::League(league) => league.print(output),
            _ => Ok(()),
        }
    }

    pub fn read(&mut self, file: impl Read, output: &mut Output) -> Flow {
        let name = output.source().to_string();
        if let Question::League(league) = &mut self.question {
            league.files.start(&name);
        }
        let (output, mut outcome) = (RefCell::new(output), Ok(()));
        let read = self.reader.read(
            Flushing {
                file,
                output: &output,
            },
            |finding| {
                outcome = self
                    .question
                    .print(finding, &name, &mut output.borrow_mut());
                match outcome {
                    Ok(()) => ControlFlow::Continue(()),
                    Err(_) => ControlFlow::Break(()),
                }
            },
        );
        let output = output.into_inner();
        outcome?;
        read.map_err(|cause| {
            cause
                .downcast()
                .unwrap_or_else(|cause| output.unreadable(cause))
        })
    }
}

/// Puts the answers out before each read, since that may wait.
struct Flushing<'a, 'b, R> {
    file: R,
    output: &'a RefCell<&'b mut Output>,
}

impl<R: Read> Read for Flushing<'_, '_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.output.borrow_mut().flush().map_err(io::Error::other)?;
        self.file.read(buffer)
    }
}

impl Question {
    #[inline]
    fn print(&mut self, finding: Finding, file: &str, output: &mut Output) -> Flow {
        let finding = match self {
            Self::League(league) => league.files.take(finding),
            _ => Some(finding),
        };
        let Some(finding) = finding else {
            return Ok(());
        };
        match (finding, self) {
            (Finding::Score(entry), Self::Games) if entry.is_game() => {
                output.answer(&Scored(entry))?
            }
            (Finding::Score(entry), Self::Stats(stats)) => stats.league.add(entry),
            (Finding::Table(table), Self::Layout) => {
                output.answer(&FoundTable::new(output.source(), table))?
            }
            (Finding::Skipped(rows, reason), Self::Layout) => {
                output.answer(&SkippedRows::new(output.source(), rows, reason))?
            }
            (finding, _) => files::tell(finding, file, output)?,
        }
        Ok(())
    }
}
