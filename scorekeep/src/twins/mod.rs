//! Holds every bulk path, and the threads, to the plain reader. The property tests and the fuzz targets share it.

#[cfg(test)]
mod inputs;
#[cfg(test)]
mod tests;

use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::args::Cli;
use crate::input::{self, Reads, Threads};
use crate::job::Work;
use crate::output::Streams;
use crate::simd::{Level, levels};

/// Reads that are as long as they can be.
const WHOLE: &[usize] = &[usize::MAX];
const THREADS: Threads = Threads {
    count: 2,
    delay: Duration::ZERO,
};

/// Runs `scorekeep ARGUMENTS` on `input` in every way it can be run, and panics unless all ways
/// print the same answers and the same errors. `cuts` are the sizes of the reads, repeated.
pub fn assert_all_paths_agree(arguments: &str, input: &[u8], cuts: &[usize]) {
    // What other bytes are guessed to be depends on how many of them come at once.
    let arguments = &match str::from_utf8(input) {
        Ok(_) => arguments.to_owned(),
        Err(_) => format!("{arguments} --encoding windows-1252"),
    };
    let plain = transcript(arguments, None, None, input, WHOLE);
    let assert_agrees = |level, threads, cuts| {
        let found = transcript(arguments, level, threads, input, cuts);
        let (input, on_threads) = (input.escape_ascii(), threads.is_some());
        assert!(
            found == plain,
            "{arguments}, {level:?}, in {cuts:?}, on threads: {on_threads}: {input}\n{found:#?}\nplain: {plain:#?}"
        );
    };
    for level in levels().map(Some) {
        assert_agrees(level, None, WHOLE);
        assert_agrees(level, None, cuts);
    }
    for level in [Some(Level::new()), None] {
        assert_agrees(level, Some(&THREADS), WHOLE);
        assert_agrees(level, Some(&THREADS), cuts);
    }
    assert_agrees(None, None, cuts);
}

#[derive(Debug, PartialEq)]
struct Transcript {
    /// Both streams, in the order in which they were written.
    written: String,
    outcome: String,
}

fn work(arguments: &str, level: Option<Level>) -> Work {
    let arguments = ["scorekeep"]
        .into_iter()
        .chain(arguments.split(' '))
        .map(Into::into);
    let cli = Cli::read(arguments).expect("the arguments are valid");
    Work::new(cli.command, level).expect("the options go together")
}

fn transcript(
    arguments: &str,
    level: Option<Level>,
    threads: Option<&Threads>,
    input: &[u8],
    cuts: &[usize],
) -> Transcript {
    let written = SharedBuffer::default();
    let streams = Streams {
        output: Box::new(written.clone()),
        errors: Box::new(written.clone()),
        output_has_colour: false,
        errors_have_colour: false,
        output_is_watched: false,
        errors_are_watched: false,
    };
    let Work::Answer(mut job) = work(arguments, level) else {
        panic!("the command reads no stream of records")
    };
    let mut output = job.common.output(streams, "input");
    let reader = InPieces {
        input: io::Cursor::new(input.to_vec()),
        sizes: Vec::from(cuts).into_iter().cycle(),
    };
    let size = job.consumer.read_size();
    let reads = Reads::new(Box::new(reader), size, job.common.encoding);
    let outcome = match threads.zip(job.consumer.shareable()) {
        Some((threads, consumer)) => threads.answer(reads, consumer, &mut output),
        None => input::answer_reads(reads, &mut *job.consumer, &mut output),
    };
    let outcome = format!("{:?}", output.close(outcome));
    let written = written.0.lock().expect("no writer panicked").clone();
    let written = String::from_utf8(written).expect("the output is UTF-8");
    assert!(
        !written.contains(|character: char| character.is_control() && character != '\n'),
        "{written:?}"
    );
    Transcript { written, outcome }
}

#[derive(Clone, Default)]
struct SharedBuffer(Arc<Mutex<Vec<u8>>>);

impl Write for SharedBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().expect("no writer panicked").write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct InPieces<S> {
    input: io::Cursor<Vec<u8>>,
    sizes: S,
}

impl<S: Iterator<Item = usize>> Read for InPieces<S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self
            .sizes
            .next()
            .map_or(1, |size| size.clamp(1, buffer.len().max(1)));
        self.input.read(&mut buffer[..size])
    }
}
