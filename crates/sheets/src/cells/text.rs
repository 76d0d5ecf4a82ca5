//! The rows of CSV, TSV and plain text.

use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::ops::Range;

use encoding_rs::WINDOWS_1252;
use scorekeep_core::{Code, Error, Hint};

use super::delimiter::{self, DELIMITERS, Progress};
use super::lines::Lines;
use super::row::trimmed;
use super::{Cells, LONGEST_ROW, Row};
use crate::Fault;
use crate::finding::{Flow, Listener, Stop};

pub struct Text<'a> {
    lines: Lines<'a>,
    line: Vec<u8>,
    rows: u64,
    delimiter: Option<u8>,
    /// A reader for each of the delimiters, which is given a row at a time.
    readers: [csv::Reader<VecDeque<u8>>; 4],
    record: csv::ByteRecord,
    bounds: Vec<Range<usize>>,
    words: Cells,
    is_encoding_declared: bool,
    is_encoding_noted: bool,
}

impl<'a> Text<'a> {
    pub fn new(bytes: Box<dyn BufRead + 'a>, is_encoding_declared: bool) -> Self {
        let reader = |delimiter| {
            csv::ReaderBuilder::new()
                .delimiter(delimiter)
                .has_headers(false)
                .flexible(true)
                .from_reader(VecDeque::new())
        };
        Self {
            lines: Lines::new(bytes),
            line: Vec::new(),
            rows: 0,
            delimiter: None,
            readers: DELIMITERS.map(reader),
            record: csv::ByteRecord::new(),
            bounds: Vec::new(),
            words: Cells::default(),
            is_encoding_declared,
            is_encoding_noted: false,
        }
    }

    /// The next row that is not an empty line.
    pub fn next_row(
        &mut self,
        progress: Progress,
        listener: &mut Listener,
    ) -> Result<Option<Result<Row<'_>, Fault>>, Stop> {
        loop {
            if !self.lines.next(&mut self.line)? {
                return Ok(None);
            }
            self.rows += 1;
            if !matches!(&self.line[..], b"" | b"\xEF\xBB\xBF") {
                break;
            }
        }
        if self.line.len() > LONGEST_ROW {
            let error = Error::new(
                Code::Syntax,
                format!("the row is longer than {} KiB", LONGEST_ROW >> 10),
            );
            return Ok(Some(Err(Fault::in_row(self.rows, error))));
        }
        let mut delimiter = delimiter::of(&self.line, self.delimiter, progress);
        if !progress.has_games && self.line.starts_with(b"\"") {
            delimiter = self.delimiter_after_quotes(delimiter)?;
        }
        if !progress.has_header
            || delimiter.is_some_and(|delimiter| {
                self.delimiter == Some(delimiter) || self.line.contains(&delimiter)
            })
        {
            self.delimiter = delimiter;
        }
        // Under a header, a line without any delimiter is one cell of its table.
        let delimiter = self
            .delimiter
            .or(delimiter)
            .filter(|_| delimiter.is_some() || progress.has_games);
        if let Some(delimiter) = delimiter
            && memchr::memchr(b'"', &self.line).is_some()
        {
            let first_line = self.line.len();
            if !self.lines.close_quotes(&mut self.line, delimiter)? {
                let error = Error::new(
                    Code::Syntax,
                    "a quote opens a cell, and is never properly closed",
                )
                .with_help("remove the quote, or add one at the cell's end");
                return Ok(Some(Err(Fault::in_row(self.rows, error))));
            }
            self.note_rows_in_quotes(first_line, delimiter, listener)?;
        }
        if !self.line.is_ascii() {
            self.decode(listener)?;
        }
        Ok(Some(Ok(match delimiter {
            Some(delimiter) => self.fields(delimiter)?,
            None => self.words(),
        })))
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

    /// Two stray quotes can pass for a pair.
    fn note_rows_in_quotes(
        &self,
        first_line: usize,
        delimiter: u8,
        listener: &mut Listener,
    ) -> Flow {
        let (first, later) = self.line.split_at(first_line);
        let delimiters = |line: &[u8]| memchr::memchr_iter(delimiter, line).count();
        if !later.is_empty()
            && delimiters(first) > 1
            && later[1..]
                .split(|&byte| byte == b'\n')
                .all(|line| delimiters(line) >= delimiters(first))
        {
            listener.note(
                Some(self.rows),
                "a cell in quotes holds lines that look like rows, and they are not read".into(),
                None,
            )?;
        }
        Ok(())
    }

    fn decode(&mut self, listener: &mut Listener) -> Flow {
        let doubt = match str::from_utf8(&self.line) {
            Ok(text) if self.is_encoding_declared && text.contains(char::REPLACEMENT_CHARACTER) => {
                "some letters don't fit the encoding, and are lost"
            }
            Ok(_) => return Ok(()),
            Err(_) => {
                self.line = WINDOWS_1252
                    .decode_without_bom_handling(&self.line)
                    .0
                    .into_owned()
                    .into();
                "the text is not UTF-8, so it is read as Windows-1252"
            }
        };
        match std::mem::replace(&mut self.is_encoding_noted, true) {
            true => Ok(()),
            false => listener.note(Some(self.rows), doubt.into(), Some(Hint::SheetEncoding)),
        }
    }

    #[inline]
    fn fields(&mut self, delimiter: u8) -> io::Result<Row<'_>> {
        let reader = &mut self.readers[DELIMITERS
            .iter()
            .position(|&known| known == delimiter)
            .unwrap_or(0)];
        self.line.push(b'\n');
        reader.get_mut().extend(&self.line);
        if !reader.read_byte_record(&mut self.record)? {
            return Err(io::Error::other(format!(
                "row {} can't be cut into cells",
                self.rows
            )));
        }
        let text = str::from_utf8(self.record.as_slice()).map_err(io::Error::other)?;
        self.bounds.clear();
        // `#` starts a comment only on a line that has no other cells.
        if self.record.len() > 1 || !text.starts_with('#') {
            let mut start = 0;
            self.bounds.extend(self.record.iter().map(|field| {
                start += field.len();
                trimmed(text, start - field.len()..start)
            }));
        }
        Ok(Row {
            number: self.rows,
            text,
            bounds: &self.bounds,
            moved_minuses: &[],
        })
    }

    /// A cell for the name in `Ana: X 7/ …`, and one for each other word.
    fn words(&mut self) -> Row<'_> {
        let line = String::from_utf8_lossy(&self.line);
        let (name, game) = line
            .split_once(':')
            .filter(|_| !line.starts_with('#'))
            .unwrap_or(("", &line));
        let game = game.split('#').next().unwrap_or_default();
        self.words.start(self.rows);
        let name = Some(name).filter(|name| !name.is_empty());
        name.into_iter()
            .chain(game.split_whitespace())
            .for_each(|word| self.words.push(word));
        self.words.row()
    }
}
