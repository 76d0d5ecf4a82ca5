//! Cuts a stream into words, storing no more of a line than the word being read.

use std::collections::VecDeque;
use std::mem;

use scorekeep_core::text::fold;
use scorekeep_shelf::Script;

use crate::input::Characters;
use crate::output::Place;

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
    characters: Characters,
    /// Characters that have been decoded and not read.
    decoded: VecDeque<char>,
    word: Option<Word>,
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
            characters: Characters::default(),
            decoded: VecDeque::new(),
            word: None,
            position: start,
            end: start,
            in_comment: false,
            after_carriage_return: false,
        }
    }

    pub fn is_between_words(&self) -> bool {
        let is_decoded = self.characters.is_between_characters() && self.decoded.is_empty();
        is_decoded && self.word.is_none() && !self.in_comment && !self.after_carriage_return
    }

    pub fn has_unread(&self) -> bool {
        !self.decoded.is_empty()
    }

    /// Where a missing word would be.
    pub fn end(&self) -> Place {
        Place::bare(self.end.line, self.end.column)
    }

    /// Moves past ASCII that was read elsewhere, and has no comment and no lone CR.
    pub fn skip(&mut self, text: &[u8]) {
        let (words, spaces) = text.split_at(text.trim_ascii_end().len());
        if !words.is_empty() {
            self.advance(words);
            self.end = self.position;
        }
        self.advance(spaces);
    }

    fn advance(&mut self, text: &[u8]) {
        let Position { line, column } = &mut self.position;
        match memchr::memrchr(b'\n', text) {
            Some(last) => {
                *line += memchr::memchr_iter(b'\n', text).count() as u64;
                *column = (text.len() - last) as u64;
            }
            None => *column += text.len() as u64,
        }
    }

    /// Reads from the front of `bytes` to the end of a word, or of a line.
    pub fn take(&mut self, bytes: &mut &[u8]) -> Option<Word> {
        loop {
            let character = match self.decoded.pop_front() {
                Some(character) => character,
                None => match *bytes.split_off_first()? {
                    byte if byte.is_ascii() && self.characters.is_between_characters() => {
                        byte.into()
                    }
                    byte => {
                        self.decoded.extend(self.characters.push(byte).chars());
                        continue;
                    }
                },
            };
            let word = self.read(character);
            if word.is_some() || character == '\n' {
                return word;
            }
        }
    }

    fn read(&mut self, character: char) -> Option<Word> {
        let start = self.position;
        let after_carriage_return =
            mem::replace(&mut self.after_carriage_return, character == '\r');
        match character {
            '\n' if after_carriage_return => {}
            '\n' | '\r' => {
                self.position = Position {
                    line: start.line + 1,
                    column: 1,
                }
            }
            _ => self.position.column += 1,
        }
        let ends_line = matches!(character, '\n' | '\r');
        let starts_comment = fold(character) == '#';
        self.in_comment = (self.in_comment || starts_comment) && !ends_line;
        if self.in_comment || fold(character) == ' ' {
            return self.word.take();
        }
        self.end = self.position;
        self.word
            .get_or_insert(Word {
                text: String::new(),
                start,
            })
            .text
            .push(character);
        // A word that is too long already is refused without waiting for its end.
        self.word
            .take_if(|word| word.text.chars().count() > Script::LONGEST_NUMBER)
    }
}
