//! Brings the input to a game, in pieces of whatever size it arrives in.

mod blanking;
mod blocks;
mod bulk;
mod cores;
mod parallel;
mod reads;
mod record;
mod records;
pub mod settings;
mod source;
mod turns;

use scorekeep_core::decoding::Encoding;

pub use blanking::Blanking;
pub use blocks::{FindRecord, next_line};
pub use bulk::{Bulk, Done, Pace, Windows};
pub use parallel::{Shareable, Threads};
pub use reads::Reads;
pub use record::Record;
pub use records::{Records, Task};
pub use source::{END_OF_INPUT, Input};

use self::reads::Text;
use crate::output::{Flow, Output};

/// Small enough to stay in the processor's cache between the kernel's copy and our pass.
pub const READ_SIZE: usize = 128 << 10;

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

    /// Another like this one, as yet unfed, if threads can share the work.
    fn shareable(&self) -> Option<Box<dyn Shareable>> {
        None
    }
}

/// Answers all of `input`, which is in the `declared` encoding if there is one.
pub fn answer(
    input: Input,
    declared: Option<Encoding>,
    consumer: &mut dyn Consumer,
    output: &mut Output,
) -> Flow {
    let stream = match input {
        Input::Arguments(text) => return consumer.whole(&text, output),
        Input::Stream(stream) => stream,
    };
    consumer.start(output)?;
    let is_typed = stream.is_terminal();
    if is_typed {
        output.prompt(consumer.prompt())?;
    }
    let reader = output.show_progress(stream.bytes_left()).watch(stream);
    let reads = Reads::new(reader, consumer.read_size(), declared);
    if !is_typed
        && let Some(consumer) = consumer.shareable()
        && let Some(threads) = Threads::available()
    {
        return threads.answer(reads, consumer, output);
    }
    answer_reads(reads, consumer, output)
}

/// Answers all of `reads` on this thread.
pub fn answer_reads(mut reads: Reads, consumer: &mut dyn Consumer, output: &mut Output) -> Flow {
    let mut text = Text::default();
    while reads
        .fill(&mut text)
        .map_err(|cause| output.unreadable(cause))?
    {
        let mut fed = consumer.feed(&text, output);
        if reads.has_run_dry() {
            fed = fed.and_then(|()| consumer.pause(output));
        }
        output.end_read(fed, reads.take_guess())?;
    }
    consumer.finish(output)
}
