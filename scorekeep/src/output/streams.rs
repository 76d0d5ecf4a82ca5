use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anstream::{AutoStream, ColorChoice};

use super::Stop;

pub struct Streams {
    pub output: Box<dyn Write + Send>,
    pub errors: Box<dyn Write + Send>,
    pub output_has_colour: bool,
    pub errors_have_colour: bool,
    pub output_is_watched: bool,
    pub errors_are_watched: bool,
}

impl Streams {
    pub fn standard() -> Self {
        let (output, errors) = (io::stdout(), io::stderr());
        Self {
            output_has_colour: output.is_terminal()
                && AutoStream::choice(&output) != ColorChoice::Never,
            errors_have_colour: errors_have_colour(),
            output_is_watched: output.is_terminal(),
            errors_are_watched: errors.is_terminal(),
            output: unbuffered(output),
            errors: Box::new(AutoStream::always(errors)),
        }
    }

    /// With the output going to a new file. It never replaces one, which might hold the scores.
    pub fn to_new_file(path: PathBuf) -> Result<Self, Stop> {
        if path.exists() {
            return Err(Stop::Usage(format!(
                "{} exists already; delete it, or give --output another name",
                path.display()
            )));
        }
        Ok(Self {
            output: Box::new(NewFile { path, file: None }),
            output_has_colour: false,
            output_is_watched: false,
            ..Self::standard()
        })
    }
}

/// It is made at the first write, so that a refusal leaves no empty file in the next try's way.
struct NewFile {
    path: PathBuf,
    file: Option<File>,
}

impl Write for NewFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let file = match &mut self.file {
            Some(file) => file,
            none => none.insert(File::create_new(&self.path)?),
        };
        file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn errors_have_colour() -> bool {
    io::stderr().is_terminal() && AutoStream::choice(&io::stderr()) != ColorChoice::Never
}

/// `Stdout` searches all that it is given for line breaks, and hides a descriptor that can't be written.
fn unbuffered(output: io::Stdout) -> Box<dyn Write + Send> {
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&output).try_clone_to_owned() {
        return Box::new(File::from(descriptor));
    }
    // Only a console needs its text in UTF-16, and perhaps its colours as calls.
    #[cfg(windows)]
    if !output.is_terminal()
        && let Ok(handle) = std::os::windows::io::AsHandle::as_handle(&output).try_clone_to_owned()
    {
        return Box::new(File::from(handle));
    }
    Box::new(AutoStream::always(output))
}
