//! Where the input comes from.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek, SeekFrom};
use std::ops::Range;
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

/// Standard input as a file, so that its size is known and several threads can read it.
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

    /// The bytes that are left, if this is a regular file.
    pub fn extent(&self) -> Option<Range<u64>> {
        let mut file = self.file.as_ref()?;
        let metadata = file.metadata().ok().filter(|metadata| metadata.is_file())?;
        Some(file.stream_position().ok()?..metadata.len())
    }

    pub fn seek_to(&mut self, offset: u64) -> io::Result<()> {
        self.file.as_ref().map_or(Ok(()), |mut file| {
            file.seek(SeekFrom::Start(offset)).map(drop)
        })
    }

    /// Fills `buffer` from `offset`, or says that it could not.
    pub fn fill_at(&self, buffer: &mut [u8], offset: u64) -> bool {
        #[cfg(unix)]
        let filled =
            |file: &File| std::os::unix::fs::FileExt::read_exact_at(file, buffer, offset).is_ok();
        #[cfg(windows)]
        let filled = |file: &File| {
            std::os::windows::fs::FileExt::seek_read(file, buffer, offset)
                .is_ok_and(|read| read == buffer.len())
        };
        self.file.as_ref().is_some_and(filled)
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
