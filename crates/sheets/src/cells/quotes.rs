//! Which lines a row's quoted cells go on into. The `csv` crate would let one stray quote swallow
//! the rows below it.

use std::collections::VecDeque;
use std::io::{self, Read};

use scorekeep_core::decoding::{Encoding, LONGEST_LINE, Line, LineReader};

/// A text's lines, which can be put back after a search for a closing quote.
pub struct Lookahead<'a> {
    lines: LineReader<Box<dyn Read + 'a>>,
    put_back: VecDeque<Line<'static>>,
}

impl<'a> Lookahead<'a> {
    pub fn new(bytes: Box<dyn Read + 'a>, declared: Option<Encoding>) -> Self {
        Self {
            lines: LineReader::new(bytes, declared),
            put_back: VecDeque::new(),
        }
    }

    pub fn next_line(&mut self) -> io::Result<Option<Line<'_>>> {
        match self.put_back.pop_front() {
            None => self.lines.next_line(),
            line => Ok(line),
        }
    }

    /// As [`LineReader::ahead`].
    #[inline(always)]
    pub fn ahead(&self) -> &str {
        match self.put_back.is_empty() {
            true => self.lines.ahead(),
            false => "",
        }
    }

    /// As [`LineReader::take_line`].
    #[inline(always)]
    pub fn take_line(&mut self, length: usize) -> &str {
        self.lines.take_line(length)
    }

    pub fn take_guess(&mut self) -> Option<Encoding> {
        self.lines.take_guess()
    }

    /// Adds to `row` the lines that its quoted cells go on into. If a quote is never properly
    /// closed it returns false, and those lines are rows of their own.
    pub fn close_quotes(&mut self, row: &mut String, delimiter: u8) -> io::Result<bool> {
        let mut state = quotes_after(row.as_bytes(), delimiter, false);
        let (own_length, mut too_long) = (row.len(), None);
        while state == Quotes::Open && row.len() <= LONGEST_LINE && too_long.is_none() {
            match self.next_line()? {
                None => break,
                Some(Line::TooLong(start)) => too_long = Some(Line::TooLong(start)),
                Some(Line::Whole(line)) => {
                    state = quotes_after(line.as_bytes(), delimiter, true);
                    row.extend(["\n", &line]);
                }
            }
        }
        if state != Quotes::Closed {
            let later = row.split_off(own_length);
            let later = later.split('\n').skip(1);
            let later = later.map(|line| Line::Whole(line.to_owned().into()));
            for line in Vec::from_iter(later.chain(too_long)).into_iter().rev() {
                self.put_back.push_front(line);
            }
        }
        Ok(state == Quotes::Closed)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Quotes {
    Closed,
    Open,
    /// A cell from an earlier line met a quote that is not at a cell's end.
    Stray,
}

fn quotes_after(line: &[u8], delimiter: u8, starts_open: bool) -> Quotes {
    let (mut is_open, mut is_carried) = (starts_open, starts_open);
    let mut quotes = memchr::memchr_iter(b'"', line);
    while let Some(at) = quotes.next() {
        let rest = &line[at + 1..];
        if !is_open {
            is_open = at == 0 || line[at - 1] == delimiter;
        } else if rest.starts_with(b"\"") {
            quotes.next();
        } else if is_carried
            && rest
                .iter()
                .find(|&&byte| byte != b' ')
                .is_some_and(|&next| next != delimiter)
        {
            return Quotes::Stray;
        } else {
            (is_open, is_carried) = (false, false);
        }
    }
    if is_open {
        Quotes::Open
    } else {
        Quotes::Closed
    }
}
