//! Brings the input to a game, in pieces of whatever size it arrives in.

mod bulk;
mod cores;
mod decoding;
mod parallel;
mod record;
mod records;
pub mod settings;
mod source;

use std::io::{self, Read};

pub use bulk::{Bulk, Done, Pace, Windows};
pub use decoding::Decoding;
pub use record::Record;
pub use records::{Records, Task};
pub use source::{END_OF_INPUT, Input};

#[cfg(any(test, feature = "twins"))]
pub use parallel::Blocks;

use crate::output::{Flow, Output};

/// Small enough to stay in the processor's cache between the kernel's copy and our pass.
const READ_SIZE: usize = 128 << 10;
/// The kernel copies fastest from the start of a page to the start of a page.
const PAGE: usize = 4 << 10;

/// Something that answers a stream, however that is cut up. A game gets whole characters of UTF-8.
pub trait Consumer: Send {
    /// What to tell someone who is about to type the input.
    fn prompt(&self) -> &'static str;

    /// Does what comes before the stream's first byte.
    fn start(&mut self, _report: &mut Output) -> Flow {
        Ok(())
    }

    /// How many bytes it is best fed at once.
    fn read_size(&self) -> usize {
        READ_SIZE
    }

    fn feed(&mut self, bytes: &[u8], output: &mut Output) -> Flow;

    fn finish(&mut self, output: &mut Output) -> Flow;

    /// Is told that the input has run dry, so that whoever writes it may be waiting.
    fn pause(&mut self, _report: &mut Output) -> Flow {
        Ok(())
    }

    /// Answers `text` as the only record.
    fn whole(&mut self, text: &str, output: &mut Output) -> Flow {
        self.feed(text.as_bytes(), output)?;
        self.finish(output)
    }

    /// A bulk path that another thread can run on a later part of the input.
    fn bulk(&self) -> Option<Box<dyn Bulk>> {
        None
    }

    /// Moves past lines that such a path has answered, unless a record is waiting for more lines.
    /// Returns whether it did.
    fn skip(&mut self, _lines: u64) -> bool {
        false
    }
}

/// Answers all of `input`.
pub fn answer(input: Input, consumer: &mut dyn Consumer, output: &mut Output) -> Flow {
    let mut stream = match input {
        Input::Arguments(text) => return consumer.whole(&text, output),
        Input::Stream(stream) => stream,
    };
    consumer.start(output)?;
    if stream.is_terminal() {
        output.prompt(consumer.prompt())?;
    }
    let Some(extent) = stream.extent() else {
        return answer_reads(stream, consumer, output);
    };
    let progress = output.show_progress(extent.end.saturating_sub(extent.start));
    let reached = parallel::answer(&stream, extent, consumer, output)?;
    // On Windows, even looking at the start of the file moves its cursor.
    stream
        .seek_to(reached)
        .map_err(|cause| output.unreadable(cause))?;
    answer_reads(progress.watch(stream), consumer, output)
}

/// Answers all that `reader` gives. It flushes before each read, since that may wait.
pub fn answer_reads(
    mut reader: impl Read,
    consumer: &mut dyn Consumer,
    output: &mut Output,
) -> Flow {
    let size = consumer.read_size();
    let mut memory = vec![0; size + PAGE];
    let page_start = memory.as_ptr().addr().wrapping_neg() % PAGE;
    let buffer = &mut memory[page_start..][..size];
    loop {
        match reader.read(buffer) {
            Ok(0) => return consumer.finish(output),
            Ok(length) => {
                consumer.feed(&buffer[..length], output)?;
                if length < buffer.len() {
                    consumer.pause(output)?;
                }
                output.flush()?;
            }
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
            Err(cause) => return Err(output.unreadable(cause)),
        }
    }
}
