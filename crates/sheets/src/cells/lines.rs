//! Where each row of a text ends. The `csv` crate would pass over empty rows, take a row of any
//! length, and let one stray quote swallow the rows below it.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use super::LONGEST_ROW;

pub struct Lines<'a> {
    bytes: Box<dyn BufRead + 'a>,
    /// Lines that were read in search of a closing quote.
    ahead: VecDeque<Vec<u8>>,
    follows_return: bool,
    has_ended: bool,
}

impl<'a> Lines<'a> {
    pub fn new(bytes: Box<dyn BufRead + 'a>) -> Self {
        Self {
            bytes,
            ahead: VecDeque::new(),
            follows_return: false,
            has_ended: false,
        }
    }

    /// Puts the next line in `line`, if there is one. One that is too long is cut, but still too long.
    #[inline(always)]
    pub fn next(&mut self, line: &mut Vec<u8>) -> io::Result<bool> {
        if let Some(ahead) = self.ahead.pop_front() {
            *line = ahead;
            return Ok(true);
        }
        line.clear();
        while !self.has_ended {
            let bytes = match self.bytes.fill_buf() {
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => continue,
                bytes => bytes?,
            };
            self.has_ended = bytes.is_empty();
            let start =
                usize::from(std::mem::take(&mut self.follows_return) && bytes.starts_with(b"\n"));
            let stop = memchr::memchr3(b'\n', b'\r', 0, &bytes[start..]).map(|at| start + at);
            let end = stop.unwrap_or(bytes.len());
            if line.len() <= LONGEST_ROW {
                line.extend_from_slice(&bytes[start..end]);
            }
            match stop.map(|stop| bytes[stop]) {
                Some(0) => {
                    return Err(io::Error::other(
                        "it is not text, or is UTF-16 without a byte order mark",
                    ));
                }
                Some(line_break) => {
                    self.follows_return = line_break == b'\r';
                    self.bytes.consume(end + 1);
                    return Ok(true);
                }
                None => self.bytes.consume(end),
            }
        }
        Ok(!line.is_empty())
    }

    /// Adds to `row` the lines that its quoted cells go on into. If a quote is never properly
    /// closed it returns false, and those lines are rows of their own.
    pub fn close_quotes(&mut self, row: &mut Vec<u8>, delimiter: u8) -> io::Result<bool> {
        let mut state = quotes_after(row, delimiter, false);
        let (mut later, mut length) = (Vec::new(), row.len());
        while state == Quotes::Open && length <= LONGEST_ROW {
            let mut line = Vec::new();
            if !self.next(&mut line)? {
                break;
            }
            state = quotes_after(&line, delimiter, true);
            length += line.len() + 1;
            later.push(line);
        }
        if state == Quotes::Closed {
            for line in later {
                row.push(b'\n');
                row.extend(line);
            }
        } else {
            later
                .into_iter()
                .rev()
                .for_each(|line| self.ahead.push_front(line));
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
