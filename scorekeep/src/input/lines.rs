//! Cuts a stream into lines, which may end with LF, CRLF or CR.

use std::borrow::Cow;
use std::mem;

pub const LONGEST_LINE: usize = 64 << 10;
/// How much of a longer line is kept for its error.
const BYTES_SHOWN: usize = 40;

pub enum Line<'a> {
    Whole(Cow<'a, [u8]>),
    /// The start of a line that has passed the limit. The rest of it will be skipped.
    TooLong(Vec<u8>),
}

#[derive(Default)]
pub struct Lines {
    /// The start of a line whose end has not arrived.
    partial: Vec<u8>,
    /// Whether this is the rest of a line that is too long.
    skipping: bool,
    after_carriage_return: bool,
}

impl Lines {
    pub fn is_at_line_start(&self) -> bool {
        !self.is_within_line() && !self.after_carriage_return
    }

    pub fn is_within_line(&self) -> bool {
        !self.partial.is_empty() || self.skipping
    }

    /// Takes a line, or as much of one as there is, off the front of `bytes`.
    pub fn take<'a>(&mut self, bytes: &mut &'a [u8]) -> Option<Line<'a>> {
        // A line is answered at its CR, without waiting to see whether an LF follows.
        if mem::take(&mut self.after_carriage_return) {
            *bytes = bytes.strip_prefix(b"\n").unwrap_or(bytes);
            return None;
        }
        let end = memchr::memchr2(b'\n', b'\r', bytes);
        let (text, rest) = bytes.split_at(end.unwrap_or(bytes.len()));
        self.after_carriage_return = rest.first() == Some(&b'\r');
        *bytes = rest.get(1..).unwrap_or_default();

        if self.skipping {
            self.skipping = end.is_none();
            return None;
        }
        if self.partial.len() + text.len() > LONGEST_LINE {
            self.skipping = end.is_none();
            let start = mem::take(&mut self.partial)
                .into_iter()
                .chain(text.iter().copied());
            return Some(Line::TooLong(start.take(BYTES_SHOWN).collect()));
        }
        if end.is_some() && self.partial.is_empty() {
            return Some(Line::Whole(text.into()));
        }
        self.partial.extend_from_slice(text);
        end.and_then(|_| self.finish())
    }

    /// The last line, if the input ends without a line break.
    pub fn finish(&mut self) -> Option<Line<'static>> {
        (!self.partial.is_empty()).then(|| Line::Whole(mem::take(&mut self.partial).into()))
    }
}
