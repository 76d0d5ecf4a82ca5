//! Holds every bulk path to the plain reader. The property tests and the fuzz targets share it.

#[cfg(test)]
mod inputs;
#[cfg(test)]
mod tests;

use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex};

use crate::args::Cli;
use crate::input::{self, Blocks, Consumer};
use crate::job::Work;
use crate::output::{Flow, Output, Streams};
use crate::simd::{Level, levels};

/// Runs `scorekeep ARGUMENTS` on `input` in every way it can be run, and panics unless all ways
/// print the same answers and the same errors. `cuts` are the sizes of the reads, repeated.
pub fn assert_all_paths_agree(arguments: &str, input: &[u8], cuts: &[usize]) {
    // What other bytes are guessed to be depends on how many of them come at once.
    let arguments = &match str::from_utf8(input) {
        Ok(_) => arguments.to_owned(),
        Err(_) => format!("{arguments} --encoding windows-1252"),
    };
    let plain = transcript(arguments, None, |job, output| {
        input::answer_reads(input, job, output)
    });
    let assert_agrees =
        |how: &str, level, answer: &dyn Fn(&mut dyn Consumer, &mut Output) -> Flow| {
            let found = transcript(arguments, level, answer);
            let input = input.escape_ascii();
            assert!(
                found == plain,
                "{arguments}, {how}, {level:?}: {input}\n{found:#?}\nplain: {plain:#?}"
            );
        };
    for level in levels().map(Some).chain([None]) {
        assert_agrees("in pieces", level, &|job, output| {
            input::answer_reads(
                InPieces {
                    input,
                    sizes: cuts.iter().cycle(),
                },
                job,
                output,
            )
        });
    }
    for level in levels().map(Some) {
        assert_agrees("whole", level, &|job, output| {
            input::answer_reads(input, job, output)
        });
        if input.first().is_some_and(u8::is_ascii) {
            assert_agrees("on threads", level, &|job, output| {
                on_threads(input, 40 + cuts.iter().sum::<usize>(), job, output)
            });
        }
    }
}

fn on_threads(input: &[u8], size: usize, job: &mut dyn Consumer, output: &mut Output) -> Flow {
    let fill_at = |block: &mut [u8], offset: u64| {
        let text = input.get(offset as usize..offset as usize + block.len());
        text.map(|text| block.copy_from_slice(text)).is_some()
    };
    let reached = Blocks {
        size,
        threads: 2,
        fill_at: &fill_at,
    }
    .answer(job, output)?;
    input::answer_reads(&input[reached as usize..], job, output)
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
    answer: impl Fn(&mut dyn Consumer, &mut Output) -> Flow,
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
    let mut output;
    let outcome = match work(arguments, level) {
        Work::Answer(mut job) => {
            output = job.common.output(streams, "input");
            answer(job.consumer.as_mut(), &mut output)
        }
        Work::Sheets(_) | Work::Print(_) | Work::PrintInParts(_) => {
            panic!("the command has no bulk path")
        }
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

struct InPieces<'a, S> {
    input: &'a [u8],
    sizes: S,
}

impl<'a, S: Iterator<Item = &'a usize>> Read for InPieces<'a, S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self
            .sizes
            .next()
            .map_or(1, |&size| size.clamp(1, buffer.len().max(1)));
        self.input.read(&mut buffer[..size])
    }
}
