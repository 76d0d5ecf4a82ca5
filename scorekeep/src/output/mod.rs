//! Answers to standard output, and faults to standard error.

mod diagnostic;
mod help;
mod json;
mod ordered;
mod progress;
mod streams;

use std::{fmt, io};

pub use diagnostic::{Place, complain, complain_at};
pub use help::{help, how, in_one_line};
pub use ordered::{Held, Output};
pub use scorekeep_explain::Buffer;
pub use streams::Streams;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Bare,
    Explain,
    Json,
}

/// Why the work ended before the input did.
#[derive(Debug)]
pub enum Stop {
    /// It has been reported already.
    BadRecord,
    /// Wrong usage that has been reported already.
    Explained,
    Usage(String),
    Read {
        source: String,
        cause: io::Error,
    },
    Write(io::Error),
}

/// So that a stop can pass through a reader, inside its error.
impl std::error::Error for Stop {}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the work was stopped")
    }
}

impl Stop {
    pub fn is_closed_pipe(&self) -> bool {
        /// Windows has one more error for it, which Rust does not count as a broken pipe.
        const PIPE_NOT_CONNECTED: i32 = 233;
        let Self::Write(cause) = self else {
            return false;
        };
        cause.kind() == io::ErrorKind::BrokenPipe
            || cfg!(windows) && cause.raw_os_error() == Some(PIPE_NOT_CONNECTED)
    }
}

pub type Flow = Result<(), Stop>;
