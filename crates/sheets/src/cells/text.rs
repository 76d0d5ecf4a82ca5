//! The rows of CSV, TSV and plain text.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::ops::Range;

use scorekeep_core::decoding::{Encoding, LONGEST_LINE, Line};
use scorekeep_core::{Code, Error, Hint};

use super::delimiter::{self, DELIMITERS, Progress};
use super::quotes::Lookahead;
use super::row::{NO_ERROR_VALUES, NO_QUIRKS, trimmed};
use super::simple_line::{self, START_OF_LOST_LETTER, SimpleLine};
use super::{Cells, Row};
use crate::Fault;
use crate::finding::{Flow, Listener, Stop};

pub struct Text<'a> {
    lines: Lookahead<'a>,
    line: String,
    rows: u64,
    delimiter: Option<u8>,
    /// A reader for each of the delimiters, which is given a row at a time.
    readers: [csv::Reader<VecDeque<u8>>; 4],
    record: csv::ByteRecord,
    bounds: Vec<Range<usize>>,
    words: Cells,
    is_encoding_noted: bool,
}

impl<'a> Text<'a> {
    pub fn new(bytes: Box<dyn Read + 'a>, declared: Option<Encoding>) -> Self {
        let reader = |delimiter| {
            csv::ReaderBuilder::new()
                .delimiter(delimiter)
                .has_headers(false)
                .flexible(true)
                .from_reader(VecDeque::new())
        };
        Self {
            lines: Lookahead::new(bytes, declared),
            line: String::new(),
            rows: 0,
            delimiter: None,
            readers: DELIMITERS.map(reader),
            record: csv::ByteRecord::new(),
            bounds: Vec::new(),
            words: Cells::default(),
            is_encoding_noted: false,
        }
    }

    /// As [`Self::next_row`], but much quicker, and only for a simple line that goes on like the last.
    #[inline(always)]
    pub fn next_simple_row(&mut self, progress: Progress) -> Option<Row<'_>> {
        let delimiter = self.delimiter.filter(|_| progress.has_games)?;
        let ahead = self.lines.ahead();
        let SimpleLine { length, has_signs } =
            simple_line::cut(ahead, delimiter, &mut self.bounds)?;
        let may_be_comment = has_signs && self.bounds.len() == 1;
        let goes_on =
            delimiter::is_like_the_last(&ahead.as_bytes()[..length], self.delimiter, progress);
        if length == 0 || may_be_comment || !goes_on {
            return None;
        }
        self.rows += 1;
        Some(Row {
            number: self.rows,
            text: self.lines.take_line(length),
            bounds: &self.bounds,
            quirks: if has_signs {
                &NO_QUIRKS
            } else {
                &NO_ERROR_VALUES
            },
        })
    }

    /// The next row that is not an empty line.
    pub fn next_row(
        &mut self,
        progress: Progress,
        listener: &mut Listener,
    ) -> Result<Option<Result<Row<'_>, Fault>>, Stop> {
        self.line.clear();
        while self.line.is_empty() {
            self.rows += 1;
            match self.lines.next_line()? {
                None => return Ok(None),
                // Files that were joined have a byte order mark where each began.
                Some(Line::Whole(line)) => self.line += line.trim_start_matches('\u{FEFF}'),
                Some(Line::TooLong(start)) if start.contains('\0') => return Err(not_text().into()),
                Some(Line::TooLong(_)) => {
                    let message = format!("the row is longer than {} KiB", LONGEST_LINE >> 10);
                    return Ok(Some(Err(
                        self.fault(Error::new(Code::Syntax, message), listener)?
                    )));
                }
            }
        }
        let delimiter = self.choose_delimiter(progress)?;
        let needs_care = memchr::memchr3(b'"', 0, START_OF_LOST_LETTER, self.line.as_bytes());
        if needs_care.is_some() {
            if let Some(delimiter) = delimiter
                && !self.close_quotes(delimiter, listener)?
            {
                let message = "a quote opens a cell, and is never properly closed";
                let error = Error::new(Code::Syntax, message)
                    .with_help("remove the quote, or add one at the cell's end");
                return Ok(Some(Err(self.fault(error, listener)?)));
            }
            self.check_letters(listener)?;
        }
        self.note_guess(listener)?;
        Ok(Some(Ok(match delimiter {
            Some(delimiter) => self.fields(delimiter)?,
            None => self.words(),
        })))
    }

    fn fault(&mut self, error: Error, listener: &mut Listener) -> Result<Fault, Stop> {
        self.note_guess(listener)?;
        Ok(Fault::in_row(self.rows, error))
    }

    /// What cuts the line into cells, unless it is cut into words.
    fn choose_delimiter(&mut self, progress: Progress) -> io::Result<Option<u8>> {
        let mut own = delimiter::of(&self.line, self.delimiter, progress);
        if !progress.has_games && self.line.starts_with('"') {
            own = self.delimiter_after_quotes(own)?;
        }
        let is_in_use = |own| self.delimiter == Some(own) || self.line.as_bytes().contains(&own);
        if !progress.has_header || own.is_some_and(is_in_use) {
            self.delimiter = own;
        }
        // Under a header, a line without any delimiter is one cell of its table.
        let has_cells = own.is_some() || progress.has_games;
        Ok(self.delimiter.or(own).filter(|_| has_cells))
    }

    /// A header's first cell may go on for lines before any delimiter shows.
    fn delimiter_after_quotes(&mut self, likeliest: Option<u8>) -> io::Result<Option<u8>> {
        for delimiter in likeliest.into_iter().chain(DELIMITERS) {
            if self.lines.close_quotes(&mut self.line, delimiter)? {
                return Ok(Some(delimiter));
            }
        }
        Ok(likeliest)
    }

    /// As [`Lookahead::close_quotes`], with a note where two stray quotes may have passed for a pair.
    fn close_quotes(&mut self, delimiter: u8, listener: &mut Listener) -> Result<bool, Stop> {
        let own_length = self.line.len();
        let is_closed = self.lines.close_quotes(&mut self.line, delimiter)?;
        let (own, later) = self.line.split_at(own_length);
        let delimiters = |line: &str| line.matches(char::from(delimiter)).count();
        if let Some(later) = later.strip_prefix('\n')
            && delimiters(own) > 1
            && later
                .split('\n')
                .all(|line| delimiters(line) >= delimiters(own))
        {
            let message = "a cell in quotes holds lines that look like rows, and they are not read";
            listener.note(Some(self.rows), message.into(), None)?;
        }
        Ok(is_closed)
    }

    fn check_letters(&mut self, listener: &mut Listener) -> Flow {
        if memchr::memchr2(0, START_OF_LOST_LETTER, self.line.as_bytes()).is_none() {
            return Ok(());
        }
        if self.line.contains('\0') {
            return Err(not_text().into());
        }
        self.note_guess(listener)?;
        if !self.is_encoding_noted && self.line.contains(char::REPLACEMENT_CHARACTER) {
            self.is_encoding_noted = true;
            let message = "some letters don't fit the encoding, and are lost";
            listener.note(Some(self.rows), message.into(), Some(Hint::SheetEncoding))?;
        }
        Ok(())
    }

    fn note_guess(&mut self, listener: &mut Listener) -> Flow {
        let Some(guess) = self.lines.take_guess() else {
            return Ok(());
        };
        self.is_encoding_noted = true;
        listener.note(None, guess.as_a_guess(), Some(Hint::SheetEncoding))
    }

    fn fields(&mut self, delimiter: u8) -> io::Result<Row<'_>> {
        let reader = &mut self.readers[DELIMITERS
            .iter()
            .position(|&known| known == delimiter)
            .unwrap_or(0)];
        self.line.push('\n');
        reader.get_mut().extend(self.line.as_bytes());
        if !reader.read_byte_record(&mut self.record)? {
            return Err(io::Error::other(format!(
                "row {} can't be cut into cells",
                self.rows
            )));
        }
        let text = str::from_utf8(self.record.as_slice()).map_err(io::Error::other)?;
        self.bounds.clear();
        let mut start = 0;
        self.bounds.extend(self.record.iter().map(|field| {
            start += field.len();
            trimmed(text, start - field.len()..start)
        }));
        // `#` starts a comment only on a line that has no other cells.
        let is_comment = self.bounds.len() == 1 && text.starts_with('#');
        Ok(Row {
            number: self.rows,
            text,
            bounds: if is_comment { &[] } else { &self.bounds },
            quirks: &NO_QUIRKS,
        })
    }

    /// A cell for the name in `Ana: X 7/ …`, and one for each other word.
    fn words(&mut self) -> Row<'_> {
        let line = &self.line;
        let (name, game) = line
            .split_once(':')
            .filter(|_| !line.starts_with('#'))
            .unwrap_or(("", line));
        let game = game.split('#').next().unwrap_or_default();
        self.words.start(self.rows);
        let name = Some(name).filter(|name| !name.is_empty());
        name.into_iter()
            .chain(game.split_whitespace())
            .for_each(|word| self.words.push(word));
        self.words.row()
    }
}

fn not_text() -> io::Error {
    io::Error::other("it is not text, or is UTF-16 without a byte order mark")
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::Finding;
    use crate::cells::refuse_error_values;

    const PIECES: &str = "7+Ana+Zoë+Ａ+a long stretch of text+,+,+,+,+\t+;+ +\u{A0}+\u{B}+\"+\"a,b\"+,\" 7\",+\
        \"\"+#+#N/A+Err:502+\n+\n+\r\n+\r+\u{FEFF}+\u{FFFD}+\0";

    /// The file comes in two reads, and the second has its last few bytes.
    fn among_games(file: &str, delimiter: u8, late: usize) -> Text<'_> {
        let (first, second) = file.as_bytes().split_at(file.len().saturating_sub(late));
        let mut text = Text::new(Box::new(first.chain(second)), None);
        text.delimiter = Some(delimiter);
        text.lines.next_line().unwrap();
        text
    }

    /// All that is found after the first line.
    fn found(mut text: Text, has_header: bool, is_plain: bool) -> Vec<String> {
        let (mut rows, mut notes) = (vec![], vec![]);
        let progress = Progress {
            has_header,
            has_games: true,
        };
        let listener = &mut Listener(&mut |note: Finding| {
            notes.push(format!("{note:?}"));
            ControlFlow::Continue(())
        });
        loop {
            let simple = (!is_plain).then(|| text.next_simple_row(progress));
            let row = match simple.flatten() {
                Some(row) => Ok(row),
                None => match text.next_row(progress, listener) {
                    Ok(Some(row)) => row,
                    _ => break,
                },
            };
            let row = row.map(|row| {
                let has_error = refuse_error_values(row, 0..row.bounds.len()).is_err();
                (row.number, Vec::from_iter(row.cells()), has_error)
            });
            rows.push(format!("{row:?}"));
        }
        [rows, notes].concat()
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(1500) })]

        #[test]
        fn a_simple_line_has_the_cells_that_the_csv_crate_finds(
            pieces in prop::collection::vec(select(Vec::from_iter(PIECES.split('+'))), 0..40),
            indent in 0..140usize,
            delimiter in select(&b",,\t;"[..]),
            late in 0..20usize,
            has_header: bool,
        ) {
            let file = format!("header\n{}{}", "a".repeat(indent.saturating_sub(10)), pieces.concat());
            let found = |is_plain| found(among_games(&file, delimiter, late), has_header, is_plain);
            prop_assert_eq!(found(false), found(true));
        }
    }

    #[test]
    fn an_ordinary_line_is_simple() {
        let mut text = among_games("header\n\"Reyes, Zoë\", 19:30 ,,150\r\n", b',', 0);
        let progress = Progress {
            has_header: true,
            has_games: true,
        };
        assert!(text.next_simple_row(progress).is_some());
    }
}
