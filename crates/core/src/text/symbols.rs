use std::ops::Range;

use super::{fold, line_length};

/// A reader of folded characters, which always knows the next one.
#[derive(Clone, Debug)]
pub struct Symbols<'a> {
    text: &'a str,
    /// Where `text` starts in the whole text.
    start: usize,
    upcoming: Option<char>,
    /// The bytes of `text` that spell the upcoming symbol.
    spelling: Range<usize>,
}

impl<'a> Symbols<'a> {
    #[inline(always)]
    pub(super) fn new(text: &'a str, start: usize) -> Self {
        let mut symbols = Self {
            text,
            start,
            upcoming: None,
            spelling: 0..0,
        };
        symbols.advance();
        symbols
    }

    /// The next symbol, which stays unread.
    #[inline(always)]
    pub fn peek(&self) -> Option<char> {
        self.upcoming
    }

    /// How far the whole text has been read, in bytes.
    #[inline(always)]
    pub fn offset(&self) -> usize {
        self.start + self.spelling.start
    }

    /// Reads the next symbol if it is `wanted`.
    #[inline(always)]
    pub fn next_if(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let symbol = self.upcoming.filter(|&symbol| wanted(symbol))?;
        self.advance();
        Some(symbol)
    }

    /// Reads up to the first symbol that is not `unwanted`.
    #[inline(always)]
    pub fn pass(&mut self, unwanted: impl Fn(char) -> bool) {
        while self.next_if(&unwanted).is_some() {}
    }

    #[inline(always)]
    fn advance(&mut self) {
        let at = self.spelling.end;
        let (symbol, length) = match self.text.as_bytes().get(at) {
            Some(&byte @ b' '..=b'~') if byte != b'#' => (Some(byte.into()), 1),
            Some(_) => unusual_symbol(&self.text[at..]),
            None => (None, 0),
        };
        self.upcoming = symbol;
        self.spelling = at..at + length;
    }
}

/// The first symbol of `text`, and its length in bytes.
#[cold]
fn unusual_symbol(text: &str) -> (Option<char>, usize) {
    let written = text.chars().next();
    match written.map(fold) {
        Some('#') => (Some(' '), line_length(text)),
        symbol => (symbol, written.map_or(0, char::len_utf8)),
    }
}

impl Iterator for Symbols<'_> {
    type Item = (char, Range<usize>);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let start = self.offset();
        let symbol = self.next_if(|_| true)?;
        Some((symbol, start..self.offset()))
    }
}
