//! People's files as a league's [`Ledger`](scorekeep_bowling::league::ledger::Ledger), which can be
//! edited, and a ledger as files again.
//!
//! ```
//! use scorekeep_bowling::league::ledger::Ledger;
//! use scorekeep_sheets::ledger::{Import, export};
//!
//! let mut import = Import::to(Ledger::default());
//! import.read("week1.csv", b"Lane,Team,Bowler,Score\n1,Owls,Ana,150\n2,Bats,Ben,160\n");
//! let mut ledger = import.finish(None).unwrap().ledger;
//!
//! ledger.bowlers[0].name = "Ana Reyes".into();
//! let files = export(&ledger.audit())?;
//! assert!(files.scores.unwrap().contains("\n1,1,,Owls,Ana Reyes,150\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod export;
mod import;
mod reading;

pub use export::{LedgerFiles, export};
pub use import::{Import, Merged};
pub use reading::{Reading, column_choices};
