//! The lines of a file, one at a time.

use std::io::{self, BufRead, BufReader, Read};

use super::{Decoder, Encoding, LONGEST_LINE, Line, Lines};

/// Reads a stream's lines as text, in memory that does not grow.
///
/// ```
/// use scorekeep_core::decoding::{Line, LineReader};
///
/// let mut lines = LineReader::new(&b"\xFF\xFEZ\0o\0\xEB\0\r\0\n\0"[..], None);
/// assert_eq!(lines.next_line()?, Some(Line::Whole("Zoë".into())));
/// assert_eq!(lines.next_line()?, None);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct LineReader<R> {
    source: BufReader<R>,
    has_ended: bool,
    decoder: Decoder,
    decoded: String,
    /// How much of that has been cut into lines.
    taken: usize,
    /// Where its last line break ends.
    whole_lines: usize,
    lines: Lines,
}

impl<R: Read> LineReader<R> {
    /// A byte order mark overrules the `declared` encoding.
    pub fn new(source: R, declared: Option<Encoding>) -> Self {
        Self {
            source: BufReader::with_capacity(LONGEST_LINE, source),
            has_ended: false,
            decoder: Decoder::new(declared),
            decoded: String::new(),
            taken: 0,
            whole_lines: 0,
            lines: Lines::default(),
        }
    }

    /// The next line, or `None` at the end.
    #[inline]
    pub fn next_line(&mut self) -> io::Result<Option<Line<'_>>> {
        // A line that the buffer doesn't hold whole is put together from its parts.
        while !self.lines.is_at_line_start() || self.taken >= self.whole_lines {
            let mut rest = &self.decoded.as_bytes()[self.taken..];
            let line = self.lines.take(&mut rest).map(Line::into_owned);
            self.taken = self.decoded.len() - rest.len();
            if line.is_some() {
                return Ok(line);
            }
            if self.taken == self.decoded.len() && !self.decode_more()? {
                return Ok(self.lines.finish());
            }
        }
        let mut rest = &self.decoded.as_bytes()[self.taken..];
        let line = self.lines.take(&mut rest);
        self.taken = self.decoded.len() - rest.len();
        Ok(line)
    }

    /// As much as has been read of the next lines, for a caller that finds a line's end by itself.
    #[inline(always)]
    pub fn ahead(&self) -> &str {
        if !self.lines.is_at_line_start() {
            return "";
        }
        // A last CR may be half of a line break.
        let ahead = &self.decoded[self.taken..];
        ahead.strip_suffix('\r').unwrap_or(ahead)
    }

    /// Takes the next line, whose break was found `length` bytes [`ahead`](Self::ahead).
    #[inline(always)]
    pub fn take_line(&mut self, length: usize) -> &str {
        let (line, rest) = self.decoded[self.taken..].split_at(length);
        self.taken += length + 1 + usize::from(rest.starts_with("\r\n"));
        line
    }

    /// As [`Decoder::take_guess`].
    pub fn take_guess(&mut self) -> Option<Encoding> {
        self.decoder.take_guess()
    }

    fn decode_more(&mut self) -> io::Result<bool> {
        // A terminal would wait for a second Ctrl-D if it were read again.
        if self.has_ended {
            return Ok(false);
        }
        let bytes = match self.source.fill_buf() {
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => return Ok(true),
            bytes => bytes?,
        };
        let length = bytes.len();
        self.has_ended = length == 0;
        let decoded = self.decoder.feed(bytes, self.has_ended);
        // This checks it much more quickly than `str::from_utf8`.
        let (text, _) = encoding_rs::UTF_8.decode_without_bom_handling(decoded);
        text.as_ref().clone_into(&mut self.decoded);
        self.taken = 0;
        self.whole_lines = memchr::memrchr2(b'\n', b'\r', decoded).map_or(0, |at| at + 1);
        self.source.consume(length);
        Ok(true)
    }
}
