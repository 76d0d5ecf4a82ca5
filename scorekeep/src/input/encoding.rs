//! Text as editors save it: UTF-8 or UTF-16, with a byte order mark or a stray Windows byte.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytes;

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
        if reader.by_ref().take(1).read_to_end(&mut head)? == 0 {
            // A terminal would wait for a second Ctrl-D if it were read again.
            return Ok(Box::new(Cursor::new(head)));
        }
    }
    Ok(match utf8_start(&head) {
        Some(start) => Box::new(Cursor::new(head.split_off(start)).chain(reader)),
        None => Box::new(DecodeReaderBytes::new(Cursor::new(head).chain(reader))),
    })
}

/// UTF-8, or else all of it Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(
        |_| WINDOWS_1252.decode_without_bom_handling(bytes).0,
        Cow::from,
    )
}

/// Decodes as [`decode`] does, a byte at a time.
#[derive(Default)]
pub struct Characters {
    unfinished: Vec<u8>,
}

impl Characters {
    pub fn is_between_characters(&self) -> bool {
        self.unfinished.is_empty()
    }

    /// The text that `byte` completes, if any.
    pub fn push(&mut self, byte: u8) -> String {
        self.unfinished.push(byte);
        let is_unfinished =
            |bytes| str::from_utf8(bytes).is_err_and(|error| error.error_len().is_none());
        let last = self
            .unfinished
            .utf8_chunks()
            .last()
            .map_or(&[][..], |chunk| chunk.invalid());
        let ready = self.unfinished.len() - if is_unfinished(last) { last.len() } else { 0 };
        let text = decode(&self.unfinished[..ready]).into_owned();
        self.unfinished.drain(..ready);
        text
    }
}
