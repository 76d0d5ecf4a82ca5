//! Text as editors save it: UTF-8 or UTF-16, with a byte order mark or a stray Windows byte.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytes;

use super::PAGE;

const BYTE_ORDER_MARKS: [&[u8]; 3] = [b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF"];

/// Where UTF-8 starts in a file that begins with `head`, or `None` if the file is UTF-16.
pub fn utf8_start(head: &[u8]) -> Option<usize> {
    match Encoding::for_bom(head) {
        Some((encoding, length)) => (encoding == UTF_8).then_some(length),
        None => Some(0),
    }
}

/// `reader` in UTF-8, without a byte order mark. It waits for no byte that it does not need.
pub fn as_utf8<'a>(mut reader: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut head = Vec::new();
    while BYTE_ORDER_MARKS
        .iter()
        .any(|mark| mark.len() > head.len() && mark.starts_with(&head))
    {
        // A whole page keeps the later reads of a file on page boundaries.
        let mut page = [0; PAGE];
        match reader.read(&mut page) {
            // A terminal would wait for a second Ctrl-D if it were read again.
            Ok(0) => return Ok(Box::new(Cursor::new(head))),
            Ok(length) => head.extend_from_slice(&page[..length]),
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
            Err(cause) => return Err(cause),
        }
    }
    Ok(match utf8_start(&head) {
        Some(start) => Box::new(Cursor::new(head.split_off(start)).chain(reader)),
        None => Box::new(DecodeReaderBytes::new(Cursor::new(head).chain(reader))),
    })
}

/// UTF-8, or else all of it Windows-1252.
#[inline]
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(
        |_| WINDOWS_1252.decode_without_bom_handling(bytes).0,
        Cow::from,
    )
}

/// Decodes as [`decode`] does, a character at a time, however the stream is cut up.
#[derive(Default)]
pub struct Characters {
    unfinished: Vec<u8>,
    /// Characters that have been decoded and not taken.
    decoded: VecDeque<char>,
    /// Whether either of those holds anything.
    is_behind: bool,
}

impl Characters {
    pub fn is_between_characters(&self) -> bool {
        !self.is_behind
    }

    pub fn has_unread(&self) -> bool {
        !self.decoded.is_empty()
    }

    /// The next character, unless `bytes` run out first.
    #[inline(always)]
    pub fn take(&mut self, bytes: &mut &[u8]) -> Option<char> {
        match **bytes {
            [byte @ ..0x80, ref rest @ ..] if !self.is_behind => {
                *bytes = rest;
                Some(byte.into())
            }
            _ => self.take_beyond_ascii(bytes),
        }
    }

    #[inline(never)]
    fn take_beyond_ascii(&mut self, bytes: &mut &[u8]) -> Option<char> {
        // The first byte of a character in UTF-8 counts its bytes.
        let length = bytes.first().map_or(0, |byte| byte.leading_ones() as usize);
        if !self.is_behind
            && let Some(Ok(character)) = bytes.get(..length).map(str::from_utf8)
        {
            *bytes = &bytes[length..];
            return character.chars().next();
        }
        while self.decoded.is_empty()
            && let Some(&byte) = bytes.split_off_first()
        {
            self.push(byte);
        }
        let character = self.decoded.pop_front();
        self.is_behind = !self.decoded.is_empty() || !self.unfinished.is_empty();
        character
    }

    /// Decodes the text that `byte` completes, if any.
    fn push(&mut self, byte: u8) {
        self.unfinished.push(byte);
        let is_unfinished =
            |bytes| str::from_utf8(bytes).is_err_and(|error| error.error_len().is_none());
        let last = self
            .unfinished
            .utf8_chunks()
            .last()
            .map_or(&[][..], |chunk| chunk.invalid());
        let ready = self.unfinished.len() - if is_unfinished(last) { last.len() } else { 0 };
        self.decoded
            .extend(decode(&self.unfinished[..ready]).chars());
        self.unfinished.drain(..ready);
    }
}
