//! Answers a stream of lines: by the bulk path where it can, and else by the plain reader.

use scorekeep_core::decoding::{LONGEST_LINE, Line, Lines};
use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

use super::blocks::{FindRecord, next_line};
use super::{Blanking, Bulk, Consumer, Done, Pace, Record, Shareable};
use crate::output::{Flow, Mode, Output, Place};
use crate::simd::Level;

/// A game whose records are lines.
pub trait Task: Send + Sized + 'static {
    const PROMPT: &str;
    /// What a record is called.
    const RECORD: &str;
    /// Where a thread may start to read.
    const FIND_RECORD: FindRecord = next_line;

    fn answer(&self, record: Record, output: &mut Output) -> Flow;

    /// Does what comes before the stream's first line.
    fn start(&mut self, _report: &mut Output) -> Flow {
        Ok(())
    }

    /// Takes the next line that is not blank.
    fn line(&mut self, line: Record, output: &mut Output) -> Flow {
        self.answer(line, output)
    }

    /// Whether the next line is read without regard to those before it.
    fn is_between_records(&self) -> bool {
        true
    }

    /// Answers the record that is waiting for more lines, if there is one.
    fn end_record(&mut self, _report: &mut Output) -> Flow {
        Ok(())
    }

    /// Refuses a line that can't be taken at all.
    fn refuse_line(&mut self, error: &Error, line: Record, output: &mut Output) -> Flow {
        self.end_record(output)?;
        output.refuse_record(error, line)
    }

    /// Answers what need not wait for more lines, since the input has run dry.
    fn pause(&mut self, _report: &mut Output) -> Flow {
        Ok(())
    }

    /// Answers all that is left at the end of the input.
    fn finish(&mut self, output: &mut Output) -> Flow {
        self.end_record(output)
    }

    /// The same task before its first line, if its records don't depend on one another.
    fn afresh(&self) -> Option<Self> {
        None
    }

    fn bulk(&self, _level: Level, _mode: Mode) -> Option<Box<dyn Bulk>> {
        None
    }
}

pub struct Records<T> {
    task: T,
    level: Option<Level>,
    mode: Mode,
    bulk: Option<(Box<dyn Bulk>, Blanking)>,
    pace: Pace,
    lines: Lines,
    lines_read: u64,
}

impl<T: Task> Records<T> {
    pub fn new(task: T, level: Option<Level>, mode: Mode) -> Self {
        let bulk = level.and_then(|level| Some((task.bulk(level, mode)?, Blanking::new(level))));
        Self {
            task,
            level,
            mode,
            bulk,
            pace: Pace::default(),
            lines: Lines::default(),
            lines_read: 0,
        }
    }

    pub fn into_task(self) -> T {
        self.task
    }

    fn answer_in_bulk(&mut self, bytes: &[u8], output: &mut Output) -> Done {
        let mut done = Done::default();
        if let Some((bulk, blanking)) = &mut self.bulk {
            blanking.answer(bytes, |text| {
                let more = bulk.answer(text, output.answers());
                done += more;
                more.bytes
            });
        }
        done
    }

    #[inline(always)]
    fn read_text(&mut self, text: &str, output: &mut Output) -> Flow {
        self.lines_read += 1;
        if Piece::new(text).is_blank() {
            return Ok(());
        }
        let lines = &[self.lines_read];
        self.task.line(Record { text, lines }, output)
    }

    fn read(&mut self, line: Line, output: &mut Output) -> Flow {
        match line {
            Line::Whole(text) => self.read_text(&text, output),
            Line::TooLong(start) => {
                self.lines_read += 1;
                let lines = &[self.lines_read];
                let message = format!("the line is longer than {} KiB", LONGEST_LINE >> 10);
                let error = Error::new(Code::Syntax, message)
                    .with_help(format!("give each {} a line of its own", T::RECORD));
                let text = &format!("{start}…");
                self.task
                    .refuse_line(&error, Record { text, lines }, output)
            }
        }
    }
}

impl<T: Task> Consumer for Records<T> {
    fn prompt(&self) -> &'static str {
        T::PROMPT
    }

    fn start(&mut self, output: &mut Output) -> Flow {
        self.task.start(output)
    }

    fn feed(&mut self, mut bytes: &[u8], output: &mut Output) -> Flow {
        while !bytes.is_empty() {
            // Within a record there is no try, or the rests could all end within one.
            if self.pace.rest() == 0
                && self.lines.is_at_line_start()
                && self.task.is_between_records()
            {
                let done = self.answer_in_bulk(bytes, output);
                self.pace.note_try(done.bytes);
                self.lines_read += done.lines;
                bytes = &bytes[done.bytes..];
            }
            let before = bytes.len();
            if let Some(line) = self.lines.take(&mut bytes) {
                self.read(line, output)?;
            }
            for text in self.lines.take_many(&mut bytes, self.pace.rest()) {
                self.read_text(text, output)?;
            }
            self.pace.note_plain_reading(before - bytes.len());
        }
        Ok(())
    }

    fn pause(&mut self, output: &mut Output) -> Flow {
        match self.lines.is_within_line() {
            true => Ok(()),
            false => self.task.pause(output),
        }
    }

    fn finish(&mut self, output: &mut Output) -> Flow {
        if let Some(line) = self.lines.finish() {
            self.read(line, output)?;
        }
        self.task.finish(output)?;
        if output.is_silent() {
            let error = Error::new(Code::Syntax, format!("the input has no {}", T::RECORD));
            return output.refuse(&error, &Place::bare(1, 1));
        }
        Ok(())
    }

    fn whole(&mut self, text: &str, output: &mut Output) -> Flow {
        let lines: Vec<u64> = (1..).take(text.split('\n').count()).collect();
        self.task.answer(
            Record {
                text,
                lines: &lines,
            },
            output,
        )
    }

    fn shareable(&self) -> Option<Box<dyn Shareable>> {
        let task = self.task.afresh()?;
        Some(Box::new(Self::new(task, self.level, self.mode)))
    }
}

impl<T: Task> Shareable for Records<T> {
    fn find_record(&self) -> FindRecord {
        T::FIND_RECORD
    }

    fn is_between_records(&self) -> bool {
        !self.lines.is_within_line() && self.task.is_between_records()
    }

    fn resume_after(&mut self, lines: u64) {
        if !self.task.is_between_records()
            && let Some(task) = self.task.afresh()
        {
            self.task = task;
        }
        (self.lines, self.lines_read) = (Lines::default(), lines);
    }
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;
    use crate::output::{Buffer, Streams};

    const CLEAN: &str = "a long first line, in which most rests end\n.\n";

    /// Counts the lines that the plain reader takes, two to a record.
    struct TwoLines(usize);

    impl Task for TwoLines {
        const PROMPT: &str = "";
        const RECORD: &str = "";

        fn answer(&self, _: Record, _: &mut Output) -> Flow {
            Ok(())
        }

        fn line(&mut self, _: Record, _: &mut Output) -> Flow {
            self.0 += 1;
            Ok(())
        }

        fn is_between_records(&self) -> bool {
            self.0.is_multiple_of(2)
        }

        fn bulk(&self, _: Level, _: Mode) -> Option<Box<dyn Bulk>> {
            Some(Box::new(CleanRecords))
        }
    }

    struct CleanRecords;

    impl Bulk for CleanRecords {
        fn answer(&mut self, text: &[u8], _: &mut Buffer) -> Done {
            let records = text.chunks(CLEAN.len());
            let clean = records.take_while(|&record| record == CLEAN.as_bytes());
            let count = clean.count();
            Done {
                bytes: count * CLEAN.len(),
                lines: 2 * count as u64,
            }
        }
    }

    #[test]
    fn the_bulk_path_resumes_after_a_rest_that_ends_within_a_record() {
        let streams = Streams {
            output: Box::new(io::sink()),
            errors: Box::new(io::sink()),
            output_has_colour: false,
            errors_have_colour: false,
            output_is_watched: false,
            errors_are_watched: false,
        };
        let mut output = Output::new(streams, Mode::Bare, false, "input");
        let mut records = Records::new(TwoLines(0), Some(Level::baseline()), Mode::Bare);
        let input = CLEAN.replace('a', "A").repeat(5) + &CLEAN.repeat(1000);
        records.feed(input.as_bytes(), &mut output).unwrap();
        assert_eq!(records.lines_read, 2010);
        assert!(records.task.0 < 30, "{} lines", records.task.0);
    }
}
