//! What all of scorekeep shares, so that each thing is decided once: the [`Error`] type, when two
//! [`Name`]s are one person, how bytes become text, and how a rules file or a CSV file is written.
//!
//! The other crates export what their callers need of it, so programs need not depend on this one.
#![forbid(unsafe_code)]

#[cfg(feature = "csv")]
pub mod csv;
#[cfg(feature = "decoding")]
pub mod decoding;
mod error;
mod given;
mod hint;
mod name;
pub mod rules_file;
pub mod spelling;
pub mod text;

pub use error::{Code, Error};
pub use given::Given;
pub use hint::Hint;
pub use name::Name;
