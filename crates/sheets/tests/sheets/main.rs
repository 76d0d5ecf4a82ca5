//! The reader, on files as people keep them.

mod columns;
mod dates;
mod examples;
mod leagues;
mod rows;
mod seasons;
mod statistics;
mod untidy;
mod workbooks;
mod written_as_xml;

use std::ops::ControlFlow;

use scorekeep_sheets::{Finding, Reader};

/// What a file gave: games such as `Ana 150`, and the words of its notes and faults.
#[derive(Debug, Default)]
struct Found {
    games: Vec<String>,
    /// The scores that are no games, such as `Ana Absent`.
    others: Vec<String>,
    notes: String,
    faults: String,
}

fn read(mut reader: Reader, file: impl AsRef<[u8]>) -> Found {
    let mut found = Found::default();
    let read = reader.read(file.as_ref(), |finding| {
        match finding {
            Finding::Score(entry) if entry.is_game() => {
                found
                    .games
                    .push(format!("{} {}", entry.bowler, entry.total.unwrap()))
            }
            Finding::Score(entry) => found
                .others
                .push(format!("{} {:?}", entry.bowler, entry.kind)),
            Finding::Note(note) => found.notes += &format!("{}\n", note.message),
            Finding::Fault(fault) => found.faults += &format!("{}\n", fault.error),
            _ => {}
        }
        ControlFlow::Continue(())
    });
    found
        .faults
        .extend(read.err().map(|cause| cause.to_string()));
    found
}
