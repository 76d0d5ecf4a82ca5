use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};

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
}

pub fn errors_have_colour() -> bool {
    io::stderr().is_terminal() && AutoStream::choice(&io::stderr()) != ColorChoice::Never
}

/// `Stdout` searches all that it is given for line breaks, and hides a descriptor that can't be written.
fn unbuffered(output: io::Stdout) -> Box<dyn Write + Send> {
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&output).try_clone_to_owned() {
        return Box::new(std::fs::File::from(descriptor));
    }
    // Only a console needs its text in UTF-16, and perhaps its colours as calls.
    #[cfg(windows)]
    if !output.is_terminal()
        && let Ok(handle) = std::os::windows::io::AsHandle::as_handle(&output).try_clone_to_owned()
    {
        return Box::new(std::fs::File::from(handle));
    }
    Box::new(AutoStream::always(output))
}
