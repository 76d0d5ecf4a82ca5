//! The sheet on disk that keeps each line of a typed game, so that no end of the program loses one.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;
use same_file::Handle;
use scorekeep_core::decoding::{Encoding, decode};

/// In bytes: some hundred thousand hands.
const LONGEST: u64 = 16 << 20;

#[derive(Default)]
pub struct Journal {
    /// A new sheet has none until its first line is saved.
    file: Option<(PathBuf, File)>,
    text: String,
    /// How much of that the file has. What one save could not write, the next does.
    saved: usize,
    has_crlf: bool,
    /// The file as this program last left it, unless a save has failed half-way.
    stamp: Option<Stamp>,
}

/// A file's length and its time of change, which tell of an edit without the file being read.
type Stamp = (u64, Option<SystemTime>);

fn stamp(file: &File) -> io::Result<Stamp> {
    let metadata = file.metadata()?;
    Ok((metadata.len(), metadata.modified().ok()))
}

impl Journal {
    /// Opens a sheet to go on in, and gives its encoding if that was a guess. It is not changed until
    /// it is saved, and is then in UTF-8.
    pub fn open(path: &Path, declared: Option<Encoding>) -> io::Result<(Self, Option<Encoding>)> {
        let file = File::options().read(true).write(true).open(path)?;
        lock(&file)?;
        let stamp = stamp(&file)?;
        let mut bytes = Vec::new();
        (&file).take(LONGEST + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > LONGEST {
            return Err(io::Error::other(format!(
                "a sheet to go on in is {} MiB at most",
                LONGEST >> 20
            )));
        }
        let (mut text, guess) = decode(&bytes, declared);
        // The mark overrules an `--encoding` that is given again once the sheet is in UTF-8.
        if declared.is_some() || text.as_bytes() != bytes {
            text.insert(0, '\u{FEFF}');
        }
        let is_unchanged = text.as_bytes() == bytes;
        if !is_unchanged && text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(io::Error::other(
                "some letters don't fit its encoding, and going on would lose them",
            ));
        }
        let journal = Self {
            file: Some((path.into(), file)),
            saved: if is_unchanged { text.len() } else { 0 },
            has_crlf: text.contains("\r\n"),
            text,
            stamp: Some(stamp),
        };
        Ok((journal, guess))
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|(path, _)| path.as_path())
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Lets go of the file and gives its path, if an editor has changed it since it was last read or saved.
    pub fn release_if_edited(&mut self) -> Option<PathBuf> {
        let known = self.stamp?;
        // A file that has been deleted is written again at the next save.
        let is_edited = |(path, file): &mut (PathBuf, File)| {
            is_at(file, path).is_ok_and(|is_same| !is_same || stamp(file).ok() != Some(known))
        };
        self.file.take_if(is_edited).map(|(path, _)| path)
    }

    pub fn add(&mut self, line: &str) {
        let line_break = if self.has_crlf { "\r\n" } else { "\n" };
        if !self.text.is_empty() && !self.text.ends_with(['\n', '\r']) {
            self.text += line_break;
        }
        self.text.extend([line, line_break]);
    }

    /// Drops all but the first `length` bytes of the text.
    pub fn cut(&mut self, length: usize) {
        self.text.truncate(length);
        self.saved = self.saved.min(length);
    }

    /// Puts the text on the disk itself, and not only in the system's cache.
    pub fn save(&mut self) -> io::Result<()> {
        let (path, file) = match &mut self.file {
            Some(open) => open,
            None => self.file.insert(new_sheet()?),
        };
        self.stamp = None;
        // An editor may have deleted the file, or just put another in its place.
        if !is_at(file, path).unwrap_or(false) {
            *file = File::options()
                .write(true)
                .create(true)
                .truncate(false)
                .open(&path)?;
            lock(file)?;
            self.saved = 0;
        }
        file.seek(SeekFrom::Start(self.saved as u64))?;
        file.write_all(&self.text.as_bytes()[self.saved..])?;
        file.set_len(self.text.len() as u64)?;
        file.sync_data()?;
        self.saved = self.text.len();
        self.stamp = Some(stamp(file)?);
        Ok(())
    }
}

fn is_at(file: &File, path: &Path) -> io::Result<bool> {
    Ok(Handle::from_file(file.try_clone()?)? == Handle::from_path(path)?)
}

/// The first of `table-1.txt`, `table-2.txt` and so on that the user's data folder doesn't have.
fn new_sheet() -> io::Result<(PathBuf, File)> {
    let folders = etcetera::choose_base_strategy().map_err(io::Error::other)?;
    let folder = folders.data_dir().join("scorekeep");
    fs::create_dir_all(&folder)?;
    let mut number = 0;
    loop {
        number += 1;
        let path = folder.join(format!("table-{number}.txt"));
        match File::create_new(&path) {
            Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {}
            file => return file.and_then(|file| lock(&file).map(|()| (path, file))),
        }
    }
}

/// Two programs in one sheet would write over each other's hands.
fn lock(file: &File) -> io::Result<()> {
    match crate::lock::try_lock(file) {
        Err(TryLockError::WouldBlock) => {
            Err(io::Error::other("another scorekeep is going on in it"))
        }
        // Some network drives have no locks, and a sheet there is still worth keeping.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(()),
    }
}
