//! Cuts a stream of UTF-8 into lines, which may end with LF, CRLF or CR.

use std::borrow::Cow;
use std::mem;

use memchr::arch::all::memchr::Two;

/// In bytes. A longer line is refused without being stored.
pub const LONGEST_LINE: usize = 64 << 10;
/// How much of a longer line is kept for its error.
const BYTES_SHOWN: usize = 40;

/// A line, without its ending.
#[derive(Debug, PartialEq, Eq)]
pub enum Line<'a> {
    /// All of it.
    Whole(Cow<'a, str>),
    /// The start of one that has passed [`LONGEST_LINE`]. The rest of it will be skipped.
    TooLong(String),
}

impl Line<'_> {
    pub(super) fn into_owned(self) -> Line<'static> {
        match self {
            Self::Whole(text) => Line::Whole(text.into_owned().into()),
            Self::TooLong(start) => Line::TooLong(start),
        }
    }
}

/// Takes lines from what a [`Decoder`](super::Decoder) gives, however that is cut up.
#[derive(Default)]
pub struct Lines {
    /// The start of a line whose end has not arrived.
    partial: Vec<u8>,
    /// Whether this is the rest of a line that is too long.
    skipping: bool,
    after_carriage_return: bool,
}

impl Lines {
    /// Whether the next byte is sure to start a line.
    #[inline]
    pub fn is_at_line_start(&self) -> bool {
        !self.is_within_line() && !self.after_carriage_return
    }

    /// Whether a line has started and not ended.
    #[inline]
    pub fn is_within_line(&self) -> bool {
        !self.partial.is_empty() || self.skipping
    }

    /// Takes a line, or as much of one as there is, off the front of `bytes`.
    #[inline]
    pub fn take<'a>(&mut self, bytes: &mut &'a [u8]) -> Option<Line<'a>> {
        // A line is given at its CR, without waiting to see whether an LF follows.
        if !bytes.is_empty() && mem::take(&mut self.after_carriage_return) {
            *bytes = bytes.strip_prefix(b"\n").unwrap_or(bytes);
            return None;
        }
        let end = memchr::memchr2(b'\n', b'\r', bytes);
        let (text, rest) = bytes.split_at(end.unwrap_or(bytes.len()));
        self.after_carriage_return |= rest == b"\r";
        *bytes = after_line_break(rest);

        if self.skipping {
            self.skipping = end.is_none();
            return None;
        }
        if self.partial.len() + text.len() > LONGEST_LINE {
            self.skipping = end.is_none();
            let partial = mem::take(&mut self.partial);
            let start = Vec::from_iter(partial.iter().chain(text).take(BYTES_SHOWN).copied());
            let whole_characters = start.utf8_chunks().map(|chunk| chunk.valid());
            return Some(Line::TooLong(whole_characters.collect()));
        }
        if end.is_some() && self.partial.is_empty() {
            return Some(Line::Whole(as_text(text).into()));
        }
        self.partial.extend_from_slice(text);
        end.and_then(|_| self.finish())
    }

    /// Takes the whole lines within the first `most` of `bytes`, much more quickly than one by one.
    #[inline]
    pub fn take_many<'a>(
        &mut self,
        bytes: &mut &'a [u8],
        most: usize,
    ) -> impl Iterator<Item = &'a str> + use<'a> {
        let most = if self.is_at_line_start() { most } else { 0 };
        let within_reach = &bytes[..bytes.len().min(most).min(LONGEST_LINE)];
        let mut text = "";
        if let Some(last) = memchr::memrchr2(b'\n', b'\r', within_reach) {
            text = as_text(&bytes[..=last]);
            self.after_carriage_return = bytes[last..] == *b"\r";
            *bytes = after_line_break(&bytes[last..]);
        }
        // Most lines are so short that choosing vector instructions would cost more than it saves.
        let line_breaks = Two::new(b'\n', b'\r');
        std::iter::from_fn(move || {
            let (line, rest) = text.split_at(line_breaks.find(text.as_bytes())?);
            text = rest.strip_prefix("\r\n").unwrap_or_else(|| &rest[1..]);
            Some(line)
        })
    }

    /// The last line, if the input ends without a line break.
    pub fn finish(&mut self) -> Option<Line<'static>> {
        let line = mem::take(&mut self.partial);
        (!line.is_empty()).then(|| Line::Whole(as_text(&line).to_owned().into()))
    }
}

#[inline]
fn as_text(decoded: &[u8]) -> &str {
    str::from_utf8(decoded).expect("a decoder gives UTF-8")
}

#[inline]
fn after_line_break(bytes: &[u8]) -> &[u8] {
    match bytes {
        [b'\r', b'\n', rest @ ..] | [_, rest @ ..] | rest => rest,
    }
}
