//! Cuts a stream into lines, which may end with LF, CRLF or CR.

use std::borrow::Cow;
use std::mem;

use wide::u8x16;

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

    /// Takes the whole lines of UTF-8 that lie within the first `most` of `bytes`. They are checked
    /// together, which is much quicker than one by one.
    pub fn take_many<'a>(
        &mut self,
        bytes: &mut &'a [u8],
        most: usize,
    ) -> impl Iterator<Item = &'a str> + use<'a> {
        let most = if self.is_at_line_start() { most } else { 0 };
        let mut text = whole_lines(&bytes[..bytes.len().min(most).min(LONGEST_LINE)]);
        if let Some(last) = text.len().checked_sub(1) {
            self.after_carriage_return = bytes[last..] == *b"\r";
            *bytes = after_line_break(&bytes[last..]);
        }
        std::iter::from_fn(move || {
            let end = line_end(text.as_bytes())?;
            let (line, rest) = text.split_at(end);
            text = rest.strip_prefix("\r\n").unwrap_or_else(|| &rest[1..]);
            Some(line)
        })
    }

    /// Takes a line, or as much of one as there is, off the front of `bytes`.
    pub fn take<'a>(&mut self, bytes: &mut &'a [u8]) -> Option<Line<'a>> {
        // A line is answered at its CR, without waiting to see whether an LF follows.
        if mem::take(&mut self.after_carriage_return) {
            *bytes = bytes.strip_prefix(b"\n").unwrap_or(bytes);
            return None;
        }
        let end = line_end(bytes);
        let (text, rest) = bytes.split_at(end.unwrap_or(bytes.len()));
        self.after_carriage_return = rest == b"\r";
        *bytes = after_line_break(rest);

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

fn after_line_break(bytes: &[u8]) -> &[u8] {
    match bytes {
        [b'\r', b'\n', rest @ ..] | [_, rest @ ..] | rest => rest,
    }
}

/// The lines at the start of `bytes` that are ended, and are UTF-8.
pub fn whole_lines(bytes: &[u8]) -> &str {
    let length = memchr::memrchr2(b'\n', b'\r', bytes).map_or(0, |last| last + 1);
    str::from_utf8(&bytes[..length])
        .unwrap_or_else(|error| whole_lines(&bytes[..error.valid_up_to()]))
}

/// Most lines are so short that calling `memchr` would cost more than the search.
#[inline(always)]
pub fn line_end(bytes: &[u8]) -> Option<usize> {
    let (vectors, rest) = bytes.as_chunks();
    for (at, &vector) in vectors.iter().enumerate() {
        let is = |byte| u8x16::from_array(vector).simd_eq(u8x16::splat(byte));
        let breaks = (is(b'\n') | is(b'\r')).to_bitmask();
        if breaks != 0 {
            return Some(16 * at + breaks.trailing_zeros() as usize);
        }
    }
    let end = rest.iter().position(|byte| matches!(byte, b'\n' | b'\r'))?;
    Some(bytes.len() - rest.len() + end)
}
