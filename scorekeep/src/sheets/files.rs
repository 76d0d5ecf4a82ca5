//! Opens each file in turn, and prints what a reader has to say of it.

use std::collections::HashSet;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use scorekeep_core::text::Piece;
use scorekeep_sheets::{Fault, Finding, GIVEN_TWICE, Note};

use crate::input::Input;
use crate::output::{self, Flow, Output, Place, Stop};

/// Gives `read` each of the `files` once, or standard input if there are none.
pub fn each_file(
    files: &[PathBuf],
    prompt: &str,
    output: &mut Output,
    mut read: impl FnMut(&mut dyn Read, &mut Output) -> Flow,
) -> Flow {
    let standard_input = files.is_empty().then_some(Path::new("-"));
    let mut seen = HashSet::new();
    for path in files.iter().map(PathBuf::as_path).chain(standard_input) {
        let stream = Input::stream(Some(path))?;
        output.set_source(stream.name());
        if !seen.insert(path.canonicalize().unwrap_or_else(|_| path.into())) {
            output.remark(GIVEN_TWICE)?;
            continue;
        }
        if stream.is_terminal() {
            output.prompt(prompt)?;
        }
        let progress = output.show_progress(stream.bytes_left());
        read(&mut progress.watch(stream), output)?;
    }
    Ok(())
}

/// Prints the notes and faults that `read` finds, where no row has an answer of its own.
pub fn tell_each<T>(
    output: &mut Output,
    read: impl FnOnce(&mut dyn FnMut(Finding) -> ControlFlow<()>) -> io::Result<T>,
) -> Result<T, Stop> {
    output.count_in_rows(false);
    let (file, mut outcome) = (output.source().to_owned(), Ok(()));
    let read = read(&mut |finding| {
        outcome = tell(finding, &file, output);
        match outcome {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    });
    outcome?;
    read.map_err(|cause| output.unreadable(cause))
}

/// Prints a note or a fault, and keeps track of which sheet of the `file` it is in.
pub fn tell(finding: Finding, file: &str, output: &mut Output) -> Flow {
    match finding {
        Finding::Sheet(Some(sheet)) => {
            output.set_source(&format!("{file}, sheet {}", Piece::new(sheet).quoted()))
        }
        Finding::Sheet(None) => output.set_source(file),
        Finding::Lines => output.count_in_lines(),
        Finding::Note(note) => print_note(note, output)?,
        Finding::Fault(fault) => refuse(fault, output)?,
        _ => {}
    }
    Ok(())
}

fn print_note(note: Note, output: &mut Output) -> Flow {
    let message = note.message_with(output::how);
    match note.row {
        Some(row) => output.note(row, &message),
        None => output.remark(&message),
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
    output: &mut Output,
) -> Flow {
    let place = Place {
        span: error.span().unwrap_or_default(),
        text,
        ..Place::bare(row, column)
    };
    output.refuse(&error, &place)
}
