//! Puts answers and faults out in the order of their records.

mod held;

use std::io::{self, Write};
use std::mem;

use scorekeep_core::decoding::Encoding;
use scorekeep_core::text::harmless;
use scorekeep_core::{Error, Hint};
use scorekeep_explain::document::Document;
use scorekeep_explain::{Answer, terminal};
use serde::Serialize;
use serde_json::value::RawValue;

pub use self::held::Held;
use self::held::Remark;
use super::diagnostic::{self, Place};
use super::json::{Identified, JsonError};
use super::progress::Progress;
use super::{Buffer, Flow, Mode, Stop, Streams};
use crate::input::{END_OF_INPUT, Record};

/// Explanations are many times longer than their input, so they don't wait for the next read.
const MOST_HELD: usize = 256 << 10;

pub struct Output {
    streams: Streams,
    mode: Mode,
    keep_going: bool,
    source: String,
    /// What the input is counted in.
    unit: &'static str,
    /// Whether each record has a line of output, for which `error` can stand.
    is_aligned: bool,
    /// The `"id"` of the request that is being answered.
    id: Option<Box<RawValue>>,
    answers: Buffer,
    /// On a thread whose turn has not come, nothing is written, and remarks wait here.
    held_remarks: Option<Vec<Remark>>,
    progress: Progress,
    any_written: bool,
    any_refused: bool,
}

impl Output {
    pub fn new(streams: Streams, mode: Mode, keep_going: bool, source: &str) -> Self {
        Self {
            streams,
            mode,
            keep_going,
            source: source.into(),
            unit: "line",
            is_aligned: true,
            id: None,
            answers: Buffer::default(),
            held_remarks: None,
            progress: Progress::default(),
            any_written: false,
            any_refused: false,
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn has_colour(&self) -> bool {
        self.streams.output_has_colour
    }

    /// Whether the answers go to a terminal.
    pub fn is_watched(&self) -> bool {
        self.streams.output_is_watched
    }

    pub fn keeps_going(&self) -> bool {
        self.keep_going
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    pub fn set_source(&mut self, source: &str) {
        self.source = source.into();
    }

    /// Places errors by row. `is_aligned` says whether each row has a line of output.
    pub fn count_in_rows(&mut self, is_aligned: bool) {
        (self.unit, self.is_aligned) = ("row", is_aligned);
    }

    /// Places errors by line again.
    pub fn count_in_lines(&mut self) {
        self.unit = "line";
    }

    /// The output that is waiting to be written.
    pub fn answers(&mut self) -> &mut Buffer {
        &mut self.answers
    }

    /// Whether no record has been answered or refused yet.
    pub fn is_silent(&self) -> bool {
        !self.any_written && !self.any_refused && self.answers.as_bytes().is_empty()
    }

    pub fn has_refused(&self) -> bool {
        self.any_refused
    }

    pub fn answer(&mut self, answer: &impl Answer) -> Flow {
        match self.mode {
            Mode::Bare => {
                answer.line(&mut self.answers).map_err(unprintable)?;
                self.answers.push(b"\n");
                Ok(())
            }
            Mode::Json if self.id.is_some() => self.json(answer),
            Mode::Json => {
                answer.json(&mut self.answers).map_err(unprintable)?;
                self.answers.push(b"\n");
                self.flush_if_full()
            }
            Mode::Explain => {
                self.separate_explanations();
                self.draw(&answer.working())
            }
        }
    }

    /// Answers `record` with what was made of it.
    pub fn outcome(&mut self, outcome: Result<impl Answer, Error>, record: Record) -> Flow {
        match &outcome {
            Ok(answer) => self.answer(answer),
            Err(error) => self.refuse_record(error, record),
        }
    }

    /// Gives `id` back in whatever JSON `answer` writes.
    pub fn identified(
        &mut self,
        id: Option<Box<RawValue>>,
        answer: impl FnOnce(&mut Self) -> Flow,
    ) -> Flow {
        self.id = id;
        let flow = answer(self);
        self.id = None;
        flow
    }

    pub fn json(&mut self, value: &impl Serialize) -> Flow {
        let written = match &self.id {
            Some(id) => serde_json::to_writer(&mut self.answers, &Identified { id, value }),
            None => serde_json::to_writer(&mut self.answers, value),
        };
        written.map_err(unprintable)?;
        self.answers.push(b"\n");
        self.flush_if_full()
    }

    /// Like [`json`](Self::json), without holding the whole line.
    pub fn long_json(&mut self, value: &impl Serialize) -> Flow {
        self.flush()?;
        self.any_written = true;
        let mut output = io::BufWriter::new(&mut self.streams.output);
        let written = serde_json::to_writer(&mut output, value).map_err(io::Error::from);
        let written = written
            .and_then(|()| output.write_all(b"\n"))
            .and_then(|()| output.flush());
        written.map_err(Stop::Write)
    }

    pub fn draw(&mut self, document: &Document) -> Flow {
        let text = terminal::draw(document, self.has_colour());
        self.answers.push(text.as_bytes());
        self.flush_if_full()
    }

    /// Leaves an empty line after whatever has been put out.
    pub fn separate_explanations(&mut self) {
        if !self.is_silent() {
            self.answers.push(b"\n");
        }
    }

    pub fn refuse_record(&mut self, error: &Error, record: Record) -> Flow {
        self.refuse(error, &record.place(error))
    }

    /// Reports a bad record, and stops the work unless it is to keep going.
    pub fn refuse(&mut self, error: &Error, place: &Place) -> Flow {
        match self.mode {
            Mode::Json => {}
            _ if !self.keep_going || !self.is_aligned => {}
            Mode::Bare => self.answers.push(b"error\n"),
            Mode::Explain => {
                self.separate_explanations();
                self.answers.push(b"error\n");
            }
        }
        self.point_out(error, place)?;
        self.any_refused = true;
        if self.keep_going {
            Ok(())
        } else {
            Err(Stop::BadRecord)
        }
    }

    /// Reports a fault that spoils no record, since its line can be typed again.
    pub fn point_out(&mut self, error: &Error, place: &Place) -> Flow {
        if self.mode == Mode::Json {
            self.json(&JsonError::new(error, place))?;
        }
        self.say(&diagnostic::draw(
            error,
            &self.source,
            self.unit,
            place,
            self.streams.errors_have_colour,
        ))
    }

    /// Tells someone at a terminal what to type.
    pub fn prompt(&mut self, prompt: &str) -> Flow {
        self.say(&format!("{prompt} End with {END_OF_INPUT}.\n"))
    }

    /// Remarks on a record that has been answered.
    pub fn note(&mut self, line: u64, remark: &str) -> Flow {
        let source = harmless(&self.source);
        self.mention(&format!("{source}, {} {line}: {remark}", self.unit))
    }

    /// Remarks on the whole source.
    pub fn remark(&mut self, remark: &str) -> Flow {
        self.mention(&format!("{}: {remark}", harmless(&self.source)))
    }

    /// Says which encoding the source was taken to be in.
    pub fn guessed(&mut self, encoding: Encoding) -> Flow {
        let how = super::how(Hint::SheetEncoding).unwrap_or_default();
        self.remark(&format!(
            "{}; if that is wrong, {how}",
            encoding.as_a_guess()
        ))
    }

    /// Remarks on no source in particular.
    pub fn mention(&mut self, remark: &str) -> Flow {
        self.say(&format!("note: {remark}\n"))
    }

    /// Writes to standard error, after the answers so far.
    pub fn say(&mut self, text: &str) -> Flow {
        if let Some(remarks) = &mut self.held_remarks {
            remarks.push((self.answers.as_bytes().len(), text.into()));
            return Ok(());
        }
        self.flush()?;
        // The answers are still worth giving when nobody is listening to the remarks.
        let _ = self
            .progress
            .aside(|| self.streams.errors.write_all(text.as_bytes()));
        Ok(())
    }

    pub fn unreadable(&self, cause: io::Error) -> Stop {
        Stop::Read {
            source: self.source.clone(),
            cause,
        }
    }

    /// Starts a progress bar for a file of `size` bytes, if anyone would see it.
    pub fn show_progress(&mut self, size: u64) -> Progress {
        self.progress.remove();
        if self.streams.errors_are_watched {
            self.progress = Progress::of_file(size);
        }
        self.progress.clone()
    }

    /// Starts a bar for work of so many steps, if anyone would see it.
    pub fn show_steps(&mut self, count: usize) -> Progress {
        if self.streams.errors_are_watched {
            self.progress = Progress::of_steps(count);
        }
        self.progress.clone()
    }

    /// Puts out all that a read has `fed`, since the next may wait. A wrong `guess` at the encoding
    /// may be the cause of an error, so it is told after one too.
    pub fn end_read(&mut self, fed: Flow, guess: Option<Encoding>) -> Flow {
        if let Some(encoding) = guess {
            self.guessed(encoding)?;
        }
        fed.and_then(|()| self.flush())
    }

    pub fn flush_if_full(&mut self) -> Flow {
        match self.answers.as_bytes().len() {
            ..MOST_HELD => Ok(()),
            _ => self.flush(),
        }
    }

    pub fn flush(&mut self) -> Flow {
        if self.held_remarks.is_some() {
            return Ok(());
        }
        let mut answers = mem::take(&mut self.answers);
        let written = self.write(answers.as_bytes());
        answers.clear();
        self.answers = answers;
        written
    }

    fn write(&mut self, answers: &[u8]) -> Flow {
        let output = &mut self.streams.output;
        if answers.is_empty() {
            return Ok(());
        }
        // The bar would be drawn over a line that is still being written.
        if self.streams.output_is_watched && !answers.ends_with(b"\n") {
            self.progress.remove();
        }
        let mut write = || output.write_all(answers).and_then(|()| output.flush());
        let written = match self.streams.output_is_watched {
            true => self.progress.aside(write),
            false => write(),
        };
        self.any_written = true;
        written.map_err(Stop::Write)
    }

    /// Writes what is left. A failure to do so matters more than how the work ended.
    pub fn close(&mut self, outcome: Flow) -> Flow {
        self.progress.remove();
        match self.flush().and(outcome) {
            Err(stop) if !stop.is_closed_pipe() => Err(stop),
            _ if self.any_refused => Err(Stop::BadRecord),
            outcome => outcome,
        }
    }
}

fn unprintable(cause: impl std::error::Error + Send + Sync + 'static) -> Stop {
    Stop::Write(io::Error::other(cause))
}
