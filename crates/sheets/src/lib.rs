//! Bowling games from the spreadsheets that people keep: CSV, TSV, plain text, xlsx, xls and ods.
//! A riichi [`club`]'s come through the same cells.
//!
//! What is certain is read, what is likely is read with a [`Note`], and what could go either way
//! is a [`Fault`]. Each kind of workbook is a feature, on by default.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use scorekeep_sheets::{Finding, League, Reader};
//!
//! let file = "Name,Game 1,Game 2,Game 3\nAna,201,absent,149\n";
//! let mut league = League::default();
//! Reader::default().read(file.as_bytes(), |finding| {
//!     match finding {
//!         Finding::Score(entry) => league.add(entry),
//!         Finding::Note(note) => eprintln!("{}", note.message),
//!         Finding::Fault(fault) => panic!("{}", fault.error),
//!         _ => {}
//!     }
//!     ControlFlow::Continue(())
//! })?;
//! assert_eq!(league.bowlers()[0].stats().average(), Some(175));
//! # Ok::<(), std::io::Error>(())
//! ```
#![forbid(unsafe_code)]

mod cells;
pub mod club;
mod columns;
mod entry;
mod finding;
mod games;
mod hash;
pub mod ledger;
mod names;
mod reader;
mod season;
mod statistics;
mod tables;
mod walk;

pub use columns::Columns;
pub use entry::{Entry, Kind, RosterEntry};
pub use finding::{Column, Fault, Finding, Note, Reason, TableLayout};
pub use names::passes_for_a_person;
pub use reader::{GIVEN_TWICE, Reader};
pub use scorekeep_core::decoding::Encoding;
pub use season::{AVERAGE_ON_FORMS, Located, Origin, SeasonFiles};
pub use statistics::{Bowler, Figures, League, MissedLeave};
