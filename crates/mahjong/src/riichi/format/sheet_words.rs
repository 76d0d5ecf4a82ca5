//! A line of a table's sheet, cut into clauses and words.

use std::borrow::Cow;
use std::iter::Peekable;
use std::ops::Range;
use std::str::CharIndices;

use scorekeep_core::text::{Piece, fold};
use scorekeep_core::{Code, Error};

/// The words that a name must be quoted to be.
pub(super) const KEYWORDS: [&str; 11] = [
    "players", "rules", "riichi", "ron", "tsumo", "pao", "draw", "nagashi", "abort", "chombo",
    "undo",
];

pub(super) struct Word<'a> {
    /// Without its quotes.
    pub(super) text: Cow<'a, str>,
    pub(super) span: Range<usize>,
    pub(super) keyword: Option<&'static str>,
    pub(super) is_quoted: bool,
    pub(super) follows_comma: bool,
}

impl Word<'_> {
    /// A syntax error at this word, whose message goes on with `fault`.
    pub(super) fn unreadable(&self, fault: &str, help: impl Into<String>) -> Error {
        let message = format!("{} {fault}", Piece::new(&self.text).quoted());
        let error = Error::new(Code::Syntax, message).with_help(help);
        error.at(self.span.clone())
    }
}

/// From the first of these words to the last.
pub(super) fn span_of(words: &[Word]) -> Range<usize> {
    let start = words.first().map_or(0, |first| first.span.start);
    start..words.last().map_or(start, |last| last.span.end)
}

fn is_quote(written: char) -> bool {
    matches!(fold(written), '"' | '“' | '”' | '„')
}

fn ends_word(written: char) -> bool {
    matches!(fold(written), ' ' | ',' | ';' | '#')
}

fn keyword(word: &str) -> Option<&'static str> {
    let letters = word.chars().map(|each| fold(each).to_ascii_lowercase());
    KEYWORDS
        .into_iter()
        .find(|keyword| letters.clone().eq(keyword.chars()))
}

/// The keyword that `line` starts with, if it does.
pub(super) fn first_keyword(line: &str) -> Option<&'static str> {
    keyword(line.split(ends_word).find(|word| !word.is_empty())?)
}

/// `name` as a sheet must have it.
pub(super) fn written(name: &str) -> Cow<'_, str> {
    if !name.contains(ends_word) && !name.contains(is_quote) && keyword(name).is_none() {
        return name.into();
    }
    let doubled = |letter| std::iter::repeat_n(letter, 1 + usize::from(is_quote(letter)));
    format!("\"{}\"", String::from_iter(name.chars().flat_map(doubled))).into()
}

/// The words of each clause. No clause is empty.
pub(super) fn clauses(line: &str) -> Result<Vec<Vec<Word<'_>>>, Error> {
    let mut clauses = Vec::new();
    let mut words = Vec::new();
    let mut follows_comma = false;
    let mut letters = line.char_indices().peekable();
    while let Some((start, first)) = letters.next() {
        match fold(first) {
            '#' => {
                while letters
                    .next_if(|&(_, next)| !matches!(next, '\n' | '\r'))
                    .is_some()
                {}
            }
            ' ' => {}
            ',' => follows_comma = true,
            ';' => clauses.push(std::mem::take(&mut words)),
            _ => {
                let word = word(line, start, is_quote(first), &mut letters)?;
                words.push(Word {
                    follows_comma: std::mem::take(&mut follows_comma),
                    ..word
                });
            }
        }
    }
    clauses.push(words);
    clauses.retain(|words| !words.is_empty());
    Ok(clauses)
}

/// The word at `start`, whose first character has been taken from `letters`.
fn word<'a>(
    line: &'a str,
    start: usize,
    is_quoted: bool,
    letters: &mut Peekable<CharIndices>,
) -> Result<Word<'a>, Error> {
    let unquoted = match is_quoted {
        true => Some(up_to_closing_quote(letters).ok_or_else(|| {
            Error::new(Code::Syntax, "the quote is never closed")
                .with_help(r#"put a quote at each end of the name, as in "Ana Reyes""#)
                .at(start..line.len())
        })?),
        false => None,
    };
    while !is_quoted && letters.next_if(|&(_, next)| !ends_word(next)).is_some() {}
    let span = start..letters.peek().map_or(line.len(), |&(end, _)| end);
    Ok(Word {
        keyword: keyword(&line[span.clone()]),
        text: unquoted.map_or(line[span.clone()].into(), Cow::from),
        span,
        is_quoted,
        follows_comma: false,
    })
}

/// A quote that is written twice stands for itself.
fn up_to_closing_quote(letters: &mut Peekable<CharIndices>) -> Option<String> {
    let mut text = String::new();
    loop {
        let (_, letter) = letters.next()?;
        if is_quote(letter) && letters.next_if(|&(_, next)| next == letter).is_none() {
            return Some(text);
        }
        text.push(letter);
    }
}
