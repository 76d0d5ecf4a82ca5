//! The rows of CSV, TSV and plain text.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::ops::Range;

use scorekeep_core::decoding::{Encoding, LONGEST_LINE, Line};
use scorekeep_core::{Code, Error, Hint};

use super::delimiter::{self, DELIMITERS, Progress};
use super::quotes::Lookahead;
use super::row::{NO_QUIRKS, trimmed};
use super::{Cells, Row};
use crate::Fault;
use crate::finding::{Flow, Listener, Stop};

/// The first byte of what a decoder puts in place of a letter that it can't read.
const START_OF_LOST_LETTER: u8 = "\u{FFFD}".as_bytes()[0];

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

    /// The next row that is not an empty line.
    pub fn next_row(
        &mut self,
        progress: Progress,
        listener: &mut Listener,
    ) -> Result<Option<Result<Row<'_>, Fault>>, Stop> {
        self.line.clear();
        while matches!(&*self.line, "" | "\u{FEFF}") {
            self.rows += 1;
            match self.lines.next_line()? {
                None => return Ok(None),
                Some(Line::Whole(line)) => line.as_ref().clone_into(&mut self.line),
                Some(Line::TooLong(start)) if start.contains('\0') => return Err(not_text().into()),
                Some(Line::TooLong(_)) => {
                    let message = format!("the row is longer than {} KiB", LONGEST_LINE >> 10);
                    return Ok(Some(Err(self.fault(Error::new(Code::Syntax, message)))));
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
                return Ok(Some(Err(self.fault(error))));
            }
            self.check_letters(listener)?;
        }
        self.note_guess(listener)?;
        Ok(Some(Ok(match delimiter {
            Some(delimiter) if needs_care.is_none() => self.unquoted_fields(delimiter),
            Some(delimiter) => self.fields(delimiter)?,
            None => self.words(),
        })))
    }

    fn fault(&self, error: Error) -> Fault {
        Fault::in_row(self.rows, error)
    }

    /// What cuts the line into cells, unless it is cut into words.
    #[inline]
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

    #[inline]
    fn note_guess(&mut self, listener: &mut Listener) -> Flow {
        let Some(guess) = self.lines.take_guess() else {
            return Ok(());
        };
        self.is_encoding_noted = true;
        listener.note(None, guess.as_a_guess(), Some(Hint::SheetEncoding))
    }

    /// As [`Self::fields`], but without copying them, for a line that has no quote.
    #[inline]
    fn unquoted_fields(&mut self, delimiter: u8) -> Row<'_> {
        let (text, mut start) = (&self.line, 0);
        self.bounds.clear();
        for (end, &byte) in text.as_bytes().iter().enumerate() {
            if byte == delimiter {
                self.bounds.push(trimmed(text, start..end));
                start = end + 1;
            }
        }
        self.bounds.push(trimmed(text, start..text.len()));
        row_of(self.rows, text, &self.bounds)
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
        Ok(row_of(self.rows, text, &self.bounds))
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

#[inline]
fn row_of<'a>(number: u64, text: &'a str, bounds: &'a [Range<usize>]) -> Row<'a> {
    // `#` starts a comment only on a line that has no other cells.
    let is_comment = bounds.len() == 1 && text.starts_with('#');
    Row {
        number,
        text,
        bounds: if is_comment { &[] } else { bounds },
        quirks: &NO_QUIRKS,
    }
}

fn not_text() -> io::Error {
    io::Error::other("it is not text, or is UTF-16 without a byte order mark")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_without_quotes_has_the_cells_that_the_csv_crate_finds() {
        const SYMBOLS: [char; 6] = ['7', 'é', ' ', '#', ',', '\t'];
        let mut text = Text::new(Box::new(io::empty()), None);
        let owned = |row: Row| Vec::from_iter(row.cells().map(String::from));
        for length in 1..=5 {
            for number in 0..SYMBOLS.len().pow(length) {
                let symbol = |at| SYMBOLS[number / SYMBOLS.len().pow(at) % SYMBOLS.len()];
                for delimiter in [b',', b'\t'] {
                    text.line = (0..length).map(symbol).collect();
                    let quick = owned(text.unquoted_fields(delimiter));
                    assert_eq!(quick, owned(text.fields(delimiter).unwrap()));
                }
            }
        }
    }
}
