//! `scorekeep shelf`. The whole input is one record, which is answered as it is read.

mod bulk;
mod labels;
mod printer;
mod words;

use scorekeep_core::text::Piece;
use scorekeep_shelf::{Error, Idle, Script};

use self::bulk::Scanner;
use self::labels::Labels;
use self::printer::Printer;
use self::words::Words;
use crate::input::{Blanking, Consumer, Pace};
use crate::output::{Flow, Mode, Output, Place, Stop};
use crate::simd::Level;

/// How many commands beyond the count are read, so that the error can say how many there are.
const MOST_SURPLUS: u64 = 2_000_000;

pub struct Commands {
    is_counted: bool,
    words: Words,
    script: Script,
    printer: Printer,
    bulk: Option<BulkPath>,
    pace: Pace,
    /// The first word beyond the count, and how many have followed it.
    surplus: Option<(Place, u64)>,
}

struct BulkPath {
    blanking: Blanking,
    scanner: Scanner,
    labels: Labels,
}

impl Commands {
    pub fn new(is_counted: bool, idle: Idle, mode: Mode, level: Option<Level>) -> Self {
        Self {
            is_counted,
            words: Words::new(),
            script: if is_counted {
                Script::counted()
            } else {
                Script::uncounted()
            },
            printer: Printer::new(mode, idle),
            bulk: level
                .filter(|_| mode != Mode::Explain)
                .map(|level| BulkPath {
                    blanking: Blanking::new(level),
                    scanner: Scanner::new(level),
                    labels: Labels::new(level),
                }),
            pace: Pace::default(),
            surplus: None,
        }
    }

    /// Answers what the bulk path can at the start of `bytes`, and returns how much that is.
    fn read_in_bulk(&mut self, bytes: &[u8], output: &mut Output) -> usize {
        let Some(BulkPath {
            blanking,
            scanner,
            labels,
        }) = &mut self.bulk
        else {
            return 0;
        };
        let length = blanking.answer(bytes, |text| {
            // The plain reader takes the last command, and so ends the line.
            let most = self.script.room().saturating_sub(1);
            let (length, commands) = scanner.scan(text, most, |numbers| {
                self.printer.commands(numbers, labels, output.answers());
            });
            self.script.skip(commands);
            length
        });
        self.pace.note_try(length);
        self.words.skip(&bytes[..length]);
        length
    }

    fn read_last_word(&mut self, output: &mut Output) -> Flow {
        let word = self.words.last();
        match self.script.read(Piece::new(&word.text)) {
            Err(error) => self.refuse(&error, &word.place(), output),
            Ok(Some(command)) => self.printer.command(command, &self.script, output),
            Ok(None) if self.script.has_surplus() => {
                let (_, surplus) = self.surplus.get_or_insert_with(|| (word.place(), 0));
                *surplus += 1;
                if *surplus < MOST_SURPLUS {
                    Ok(())
                } else {
                    self.end(self.script.abandon(), output)
                }
            }
            Ok(None) => Ok(()),
        }
    }

    fn end(&mut self, count: Result<(), Error>, output: &mut Output) -> Flow {
        let Err(error) = count else {
            return self.printer.finish(output);
        };
        let place = self
            .surplus
            .take()
            .map_or_else(|| self.words.end(), |(place, _)| place);
        self.refuse(&error, &place, output)
    }

    /// There is no later record to keep going with.
    fn refuse(&mut self, error: &Error, place: &Place, output: &mut Output) -> Flow {
        self.printer.break_off(output);
        output.refuse(error, place).and(Err(Stop::BadRecord))
    }
}

impl Consumer for Commands {
    fn prompt(&self) -> &'static str {
        match self.is_counted {
            true => "Type the number of commands, then the commands, such as 5 1 3 2 1 4.",
            false => "Type the commands, such as 1 3 2 1 4.",
        }
    }

    /// The answers outgrow the input, and each fresh page of memory costs as much as a read.
    fn read_size(&self) -> usize {
        64 << 10
    }

    fn feed(&mut self, mut bytes: &[u8], output: &mut Output) -> Flow {
        while !bytes.is_empty() {
            self.words.pass_line_feed(&mut bytes);
            if self.words.is_between_words() && self.pace.rest() == 0 {
                bytes = &bytes[self.read_in_bulk(bytes, output)..];
            }
            let before = bytes.len();
            if self.words.take(&mut bytes) {
                self.read_last_word(output)?;
            }
            self.pace.note_plain_reading(before - bytes.len());
        }
        Ok(())
    }

    fn finish(&mut self, output: &mut Output) -> Flow {
        // A line break ends the last word.
        self.feed(b"\n", output)?;
        self.end(self.script.finish(), output)
    }
}
