//! A riichi club's files, as people keep them.

mod faults;
mod layouts;
mod players;
mod properties;

use std::ops::ControlFlow;

use scorekeep_mahjong::riichi::club::{Season, Standings};
use scorekeep_mahjong::riichi::table::TableRules;
use scorekeep_sheets::Finding;
use scorekeep_sheets::club::ClubFiles;

/// What some files gave. Each note and fault is a line that starts with its row.
#[derive(Debug)]
struct Found {
    standings: Standings,
    notes: String,
    faults: String,
}

fn read_with(mut files: ClubFiles, contents: &[&[u8]]) -> Found {
    let (mut notes, mut faults) = (String::new(), String::new());
    for &file in contents {
        let read = files.read("", file, |finding| {
            match finding {
                Finding::Note(note) => {
                    notes += &format!("{}: {}\n", note.row.unwrap_or(0), note.message)
                }
                Finding::Fault(fault) => {
                    faults += &format!(
                        "{}: {} {}\n",
                        fault.row,
                        fault.error.code().as_str(),
                        fault.error
                    )
                }
                _ => {}
            }
            ControlFlow::Continue(())
        });
        read.unwrap();
    }
    notes.extend(files.doubtful_names().iter().map(ToString::to_string));
    let standings = files.season().standings();
    Found {
        standings,
        notes,
        faults,
    }
}

fn under(rules: &str) -> ClubFiles {
    ClubFiles::new(Season::default(), rules.parse::<TableRules>().unwrap())
}

fn read(file: &str) -> Found {
    read_with(under("tenhou"), &[file.as_bytes()])
}

impl Found {
    /// Such as `Ana 50, Ben 10`, for files without a fault.
    #[track_caller]
    fn sums(&self) -> String {
        assert_eq!(self.faults, "");
        let players = self.standings.players.iter();
        Vec::from_iter(players.map(|player| format!("{} {}", player.name, player.sum))).join(", ")
    }
}
