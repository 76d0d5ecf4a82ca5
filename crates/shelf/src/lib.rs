//! The two-ended shelf: each command puts a numbered book at one end, and may take the one there.
//!
//! ```
//! use scorekeep_shelf::{Idle, Shelf, parse_counted};
//!
//! let mut shelf = Shelf::new(Idle::UseUp);
//! for command in parse_counted("5\n1 3 2 1 4")? {
//!     shelf.apply(command);
//! }
//! assert!(shelf.taken().eq([1, 3]));
//! assert!(shelf.books().eq([4, 2, 5]));
//! # Ok::<(), scorekeep_shelf::Error>(())
//! ```
//!
//! [`Ends`] finds the same books in constant memory. With the `serde` feature, a [`Shelf`]
//! serializes as the `scorekeep` command's JSON.
#![forbid(unsafe_code)]

mod command;
mod ends;
mod script;
mod shelf;

pub use command::Command;
pub use ends::{Ends, Idle, Step};
pub use scorekeep_core::{Code, Error, Hint};
pub use script::{Script, parse, parse_counted};
pub use shelf::Shelf;
