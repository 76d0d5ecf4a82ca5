//! `scorekeep bowling sheet`, `stats`, `layout` and `league`: prints what `scorekeep-sheets` finds.

mod league;
mod stats;

use std::cell::RefCell;
use std::collections::HashSet;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use scorekeep_core::text::Piece;
use scorekeep_explain::sheets::{FoundTable, Scored, SkippedRows};
use scorekeep_sheets::{Fault, Finding, GIVEN_TWICE, Note, Reader};

pub use self::league::{Form, League};
pub use self::stats::Stats;
use crate::input::Input;
use crate::output::{self, Flow, Place, Report};

/// What is printed of the findings.
pub enum Question {
    Games,
    Stats(Stats),
    Layout,
    League(Box<League>),
}

pub struct Sheets {
    pub reader: Reader,
    pub question: Question,
}

impl Sheets {
    /// Reads `files`, or standard input if there are none.
    pub fn answer(&mut self, files: &[PathBuf], report: &mut Report) -> Flow {
        report.count_in_rows(matches!(self.question, Question::Games));
        let standard_input = files.is_empty().then_some(Path::new("-"));
        let mut read = HashSet::new();
        for path in files.iter().map(PathBuf::as_path).chain(standard_input) {
            let stream = Input::stream(Some(path))?;
            report.set_source(stream.name());
            if !read.insert(path.canonicalize().unwrap_or_else(|_| path.into())) {
                report.remark(GIVEN_TWICE)?;
                continue;
            }
            if stream.is_terminal() {
                report.prompt(match self.question {
                    Question::League(_) => {
                        "Type a header such as Week,Team,Bowler,Score, and its rows."
                    }
                    _ => "Type a name and a game on each line, such as Ana: X 7/ 9-.",
                })?;
            }
            let progress = report.show_progress(stream.extent().map_or(0, |extent| extent.end));
            self.read(progress.watch(stream), report)?;
        }
        match &self.question {
            Question::Stats(stats) => stats.print(report),
            Question::League(league) => league.print(report),
            _ => Ok(()),
        }
    }

    pub fn read(&mut self, file: impl Read, report: &mut Report) -> Flow {
        let name = report.source().to_string();
        if let Question::League(league) = &mut self.question {
            league.files.start(&name);
        }
        let (report, mut outcome) = (RefCell::new(report), Ok(()));
        let read = self.reader.read(
            Flushing {
                file,
                report: &report,
            },
            |finding| {
                outcome = self
                    .question
                    .print(finding, &name, &mut report.borrow_mut());
                match outcome {
                    Ok(()) => ControlFlow::Continue(()),
                    Err(_) => ControlFlow::Break(()),
                }
            },
        );
        let report = report.into_inner();
        outcome?;
        read.map_err(|cause| {
            cause
                .downcast()
                .unwrap_or_else(|cause| report.unreadable(cause))
        })
    }
}

/// Puts the answers out before each read, since that may wait.
struct Flushing<'a, 'b, R> {
    file: R,
    report: &'a RefCell<&'b mut Report>,
}

impl<R: Read> Read for Flushing<'_, '_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.report.borrow_mut().flush().map_err(io::Error::other)?;
        self.file.read(buffer)
    }
}

impl Question {
    #[inline]
    fn print(&mut self, finding: Finding, file: &str, report: &mut Report) -> Flow {
        let finding = match self {
            Self::League(league) => league.files.take(finding),
            _ => Some(finding),
        };
        let Some(finding) = finding else {
            return Ok(());
        };
        match (finding, self) {
            (Finding::Score(entry), Self::Games) if entry.is_game() => {
                report.answer(&Scored(entry))?
            }
            (Finding::Score(entry), Self::Stats(stats)) => stats.league.add(entry),
            (Finding::Table(table), Self::Layout) => {
                report.answer(&FoundTable::new(report.source(), table))?
            }
            (Finding::Skipped(rows, reason), Self::Layout) => {
                report.answer(&SkippedRows::new(report.source(), rows, reason))?
            }
            (Finding::Sheet(Some(sheet)), _) => {
                report.set_source(&format!("{file}, sheet {}", Piece::new(sheet).quoted()))
            }
            (Finding::Sheet(None), _) => report.set_source(file),
            (Finding::Note(note), _) => print_note(note, report)?,
            (Finding::Fault(fault), _) => refuse(fault, report)?,
            _ => {}
        }
        Ok(())
    }
}

fn print_note(note: Note, report: &mut Report) -> Flow {
    let message = note.message_with(output::how);
    match note.row {
        Some(row) => report.note(row, &message),
        None => report.remark(&message),
    }
}

fn refuse(
    Fault {
        error,
        row,
        column,
        text,
        ..
    }: Fault,
    report: &mut Report,
) -> Flow {
    let place = Place {
        span: error.span().unwrap_or_default(),
        text,
        ..Place::bare(row, column)
    };
    report.refuse(&error, &place)
}
