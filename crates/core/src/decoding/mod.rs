//! How bytes become text, and text becomes lines, for every file that scorekeep reads.
//!
//! The encoding is that of a byte order mark, or the one that the user declares, or else what
//! `chardetng` makes of the first text that is not ASCII.

mod lines;
mod reader;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

pub use lines::{LONGEST_LINE, Line, Lines};
pub use reader::LineReader;

use crate::text::Piece;
use crate::{Code, Error};

/// How many bytes a guess goes by, from the first that is not ASCII.
const SAMPLE: usize = 16 << 10;

/// A way to store text, parsed from a label such as `shift_jis` or `windows-1250`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// The encoding that a file's byte order mark stands for, if it starts with one.
    pub fn marked_in(start: &[u8]) -> Option<Self> {
        encoding_rs::Encoding::for_bom(start).map(|(encoding, _)| Self(encoding))
    }

    /// Whether a line of ASCII is stored as it is, which it is not in UTF-16.
    pub fn keeps_ascii(self) -> bool {
        self.0.is_ascii_compatible()
    }

    /// What to tell the user when this encoding was a guess.
    pub fn as_a_guess(self) -> String {
        format!("the text is not UTF-8, so its encoding is taken to be {self}")
    }
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self, Error> {
        let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        encoding.map(Self).ok_or_else(|| {
            let message = format!("{} is not an encoding", Piece::new(label).quoted());
            Error::new(Code::Syntax, message)
                .with_help("give a label such as utf-8, shift_jis or windows-1250")
        })
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

/// A whole file's text, and its encoding if that was a [guess](Decoder::take_guess).
///
/// ```
/// let (text, guess) = scorekeep_core::decoding::decode(b"Jos\xE9 Garc\xEDa", None);
/// assert_eq!((&*text, guess), ("José García", Some("windows-1252".parse()?)));
/// # Ok::<(), scorekeep_core::Error>(())
/// ```
pub fn decode(bytes: &[u8], declared: Option<Encoding>) -> (String, Option<Encoding>) {
    let mut decoder = Decoder::new(declared);
    let text = String::from_utf8_lossy(decoder.feed(bytes, true)).into();
    (text, decoder.take_guess())
}

/// Turns a stream into UTF-8 as it arrives. A byte that fits no character becomes U+FFFD.
#[derive(Default)]
pub struct Decoder {
    /// Unless one is declared, there is none while the text is ASCII, which says nothing.
    decoder: Option<encoding_rs::Decoder>,
    /// Bytes that wait for the end of a line, since part of a character is too little to go by.
    waiting: Vec<u8>,
    /// Whether any text has been given, after which there can be no byte order mark.
    has_started: bool,
    guess: Option<Encoding>,
    text: String,
}

impl Decoder {
    /// A byte order mark overrules the `declared` encoding.
    pub fn new(declared: Option<Encoding>) -> Self {
        Self {
            decoder: declared.map(|encoding| encoding.0.new_decoder()),
            ..Self::default()
        }
    }

    /// The whole characters that the next `bytes` complete, in UTF-8.
    #[inline]
    pub fn feed<'a>(&'a mut self, bytes: &'a [u8], is_last: bool) -> &'a [u8] {
        if self.decoder.is_none() && self.waiting.is_empty() && bytes.is_ascii() {
            self.has_started |= !bytes.is_empty();
            return bytes;
        }
        self.text.clear();
        self.waiting.extend_from_slice(bytes);
        if self.decoder.is_none() && (is_last || self.has_enough_to_go_by()) {
            self.decoder = Some(self.choose(is_last));
        }
        if let Some(decoder) = &mut self.decoder {
            let room = decoder.max_utf8_buffer_length(self.waiting.len());
            self.text.reserve(room.expect("the bytes are in memory"));
            let _ = decoder.decode_to_string(&self.waiting, &mut self.text, is_last);
            self.waiting.clear();
        }
        self.text.as_bytes()
    }

    /// The encoding, once, if it had to be guessed and is not UTF-8. The user should be told.
    pub fn take_guess(&mut self) -> Option<Encoding> {
        self.guess.take()
    }

    fn has_enough_to_go_by(&self) -> bool {
        let beyond_ascii = &self.waiting[encoding_rs::Encoding::ascii_valid_up_to(&self.waiting)..];
        beyond_ascii.len() > SAMPLE || memchr::memchr2(b'\n', b'\r', beyond_ascii).is_some()
    }

    fn choose(&mut self, is_last: bool) -> encoding_rs::Decoder {
        if let Some(marked) = Encoding::marked_in(&self.waiting).filter(|_| !self.has_started) {
            return marked.0.new_decoder();
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        // The detector is slow, and learns little from more than a few hundred names.
        let enough = encoding_rs::Encoding::ascii_valid_up_to(&self.waiting) + SAMPLE;
        let sample = &self.waiting[..enough.min(self.waiting.len())];
        detector.feed(sample, is_last && sample.len() == self.waiting.len());
        let guess = detector.guess(None, Utf8Detection::Allow);
        self.guess = (guess != encoding_rs::UTF_8).then_some(Encoding(guess));
        guess.new_decoder_without_bom_handling()
    }
}
