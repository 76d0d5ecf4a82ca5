//! Cuts a stream into words, storing no more of a line than the word being read.

use std::mem;

use scorekeep_core::text::fold;
use scorekeep_shelf::Script;

use crate::output::Place;
use crate::simd::{count_characters, count_line_breaks};

#[derive(Clone, Copy)]
struct Position {
    line: u64,
    column: u64,
}

pub struct Word {
    pub text: String,
    start: Position,
}

impl Word {
    pub fn place(&self) -> Place {
        let lead = if self.start.column > 1 { "… " } else { "" };
        Place {
            text: format!("{lead}{}", self.text),
            span: lead.len()..lead.len() + self.text.len(),
            ..Place::bare(self.start.line, self.start.column)
        }
    }
}

pub struct Words {
    /// The word being read, or else the last one.
    word: Word,
    is_in_word: bool,
    position: Position,
    /// Just after the last word.
    end: Position,
    in_comment: bool,
    after_carriage_return: bool,
}

impl Words {
    pub fn new() -> Self {
        let start = Position { line: 1, column: 1 };
        Self {
            word: Word {
                text: String::new(),
                start,
            },
            is_in_word: false,
            position: start,
            end: start,
            in_comment: false,
            after_carriage_return: false,
        }
    }

    pub fn is_between_words(&self) -> bool {
        !self.is_in_word && !self.in_comment && !self.after_carriage_return
    }

    /// The word that [`take`](Self::take) has just ended.
    pub fn last(&self) -> &Word {
        &self.word
    }

    /// Where a missing word would be.
    pub fn end(&self) -> Place {
        Place::bare(self.end.line, self.end.column)
    }

    /// Moves past a `text` that was read elsewhere, and ends with a word.
    pub fn skip(&mut self, text: &[u8]) {
        if text.is_empty() {
            return;
        }
        let Position { line, column } = &mut self.position;
        let mut last_line = text;
        if let Some(last_break) = memchr::memrchr2(b'\n', b'\r', text) {
            (*line, *column) = (*line + count_line_breaks(text), 1);
            last_line = &text[last_break + 1..];
        }
        *column += count_characters(last_line);
        self.end = self.position;
    }

    /// Reads the rest of a CRLF, so that the next word may be left to the bulk path.
    #[inline]
    pub fn pass_line_feed(&mut self, bytes: &mut &[u8]) {
        if !bytes.is_empty() && mem::take(&mut self.after_carriage_return) {
            *bytes = bytes.strip_prefix(b"\n").unwrap_or(bytes);
        }
    }

    /// Reads from the front of `bytes` to the end of a word, and says whether there was one.
    #[inline]
    pub fn take(&mut self, bytes: &mut &[u8]) -> bool {
        while let Some(character) = take_character(bytes) {
            if self.read(character) {
                return true;
            }
            if self.in_comment {
                let is_plain = |byte: &&u8| matches!(byte, b' '..=b'~');
                let length = bytes.iter().take_while(is_plain).count();
                self.position.column += length as u64;
                *bytes = &bytes[length..];
            }
        }
        false
    }

    /// Whether `character` ends a word.
    #[inline(always)]
    fn read(&mut self, character: char) -> bool {
        let start = self.position;
        let after_carriage_return =
            mem::replace(&mut self.after_carriage_return, character == '\r');
        if matches!(character, '\n' | '\r') {
            self.position.line += u64::from(character == '\r' || !after_carriage_return);
            self.position.column = 1;
            self.in_comment = false;
            return mem::take(&mut self.is_in_word);
        }
        self.position.column += 1;
        if self.in_comment {
            return false;
        }
        if let symbol @ (' ' | '#') = fold(character) {
            self.in_comment = symbol == '#';
            return mem::take(&mut self.is_in_word);
        }
        if !self.is_in_word {
            self.word.text.clear();
            self.word.start = start;
        }
        self.word.text.push(character);
        self.end = self.position;
        // A word that is too long already is refused without waiting for its end.
        let length = self.position.column - self.word.start.column;
        self.is_in_word = length <= Script::LONGEST_NUMBER as u64;
        !self.is_in_word
    }
}

/// Takes the first character off the front of UTF-8.
#[inline(always)]
fn take_character(bytes: &mut &[u8]) -> Option<char> {
    if let [ascii @ ..0x80, ref rest @ ..] = **bytes {
        *bytes = rest;
        return Some(ascii.into());
    }
    // The first byte of any other character counts its bytes.
    let spelling = bytes.split_off(..bytes.first()?.leading_ones() as usize)?;
    str::from_utf8(spelling).ok()?.chars().next()
}
