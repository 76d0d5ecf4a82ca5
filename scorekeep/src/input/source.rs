//! Where the input comes from.

use std::ffi::OsString;
use std::fs::{File, Metadata};
use std::io::{self, IsTerminal, Read, Seek};
use std::path::Path;

use scorekeep_core::decoding::decode;

use crate::args::Common;
use crate::output::Stop;

pub const END_OF_INPUT: &str = if cfg!(windows) {
    "Ctrl-Z and Enter"
} else {
    "Ctrl-D"
};

pub enum Input {
    Arguments(String),
    Stream(Stream),
}

impl Input {
    pub fn open(arguments: &[OsString], common: &Common) -> Result<Self, Stop> {
        if !arguments.is_empty() {
            let words: Vec<_> = arguments
                .iter()
                .map(|word| decode(word.as_encoded_bytes(), common.encoding).0)
                .collect();
            let words: Vec<_> = words
                .iter()
                .map(|word| word.trim_start_matches(' '))
                .collect();
            return Ok(Self::Arguments(words.join(" ")));
        }
        Self::stream(common.file.as_deref()).map(Self::Stream)
    }

    /// The file, or standard input if it is `-` or there is none.
    pub fn stream(file: Option<&Path>) -> Result<Stream, Stop> {
        let (name, file) = match file.filter(|&path| path != "-") {
            Some(path) => (path.display().to_string(), File::open(path).map(Some)),
            None => ("standard input".into(), Ok(standard_input())),
        };
        match file {
            Ok(file) => Ok(Stream { name, file }),
            Err(cause) => Err(Stop::Read {
                source: name,
                cause,
            }),
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Arguments(_) => "the arguments",
            Self::Stream(stream) => stream.name(),
        }
    }
}

/// Standard input as a file, so that its size is known.
#[cfg(unix)]
fn standard_input() -> Option<File> {
    use std::os::fd::AsFd;
    io::stdin()
        .as_fd()
        .try_clone_to_owned()
        .ok()
        .map(File::from)
}

#[cfg(not(unix))]
fn standard_input() -> Option<File> {
    None
}

pub struct Stream {
    name: String,
    /// `None` is standard input, read through the standard library.
    file: Option<File>,
}

impl Stream {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_terminal(&self) -> bool {
        self.file
            .as_ref()
            .map_or_else(|| io::stdin().is_terminal(), File::is_terminal)
    }

    /// How much there is to read, if this is a regular file, and otherwise 0.
    pub fn bytes_left(&self) -> u64 {
        let left = |mut file: &File| {
            let size = file.metadata().ok().filter(Metadata::is_file)?.len();
            size.checked_sub(file.stream_position().ok()?)
        };
        self.file.as_ref().and_then(left).unwrap_or(0)
    }
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &mut self.file {
            Some(file) => file.read(buffer),
            None => io::stdin().read(buffer),
        }
    }
}
