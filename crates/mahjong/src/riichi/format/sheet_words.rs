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

/// Further words, each with the keyword that it stands for. A player may have one of them as a
/// name without quotes, since sheets that were written before they meant anything do.
const FURTHER_WORDS: [(&str, &str); 21] = [
    ("end", "end"),
    ("penalty", "penalty"),
    ("scores", "scores"),
    ("resume", "resume"),
    ("ロン", "ron"),
    ("ﾛﾝ", "ron"),
    ("栄和", "ron"),
    ("ツモ", "tsumo"),
    ("ﾂﾓ", "tsumo"),
    ("自摸", "tsumo"),
    ("リーチ", "riichi"),
    ("ﾘｰﾁ", "riichi"),
    ("立直", "riichi"),
    ("流局", "draw"),
    ("流し満貫", "nagashi"),
    ("途中流局", "abort"),
    ("チョンボ", "chombo"),
    ("錯和", "chombo"),
    ("パオ", "pao"),
    ("包", "pao"),
    ("終了", "end"),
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
    /// Whether it is the unquoted `word`, in any case or width.
    pub(super) fn is(&self, word: &str) -> bool {
        !self.is_quoted && spells(&self.text, word)
    }

    /// Whether it is a keyword that can't be a name without quotes.
    pub(super) fn is_reserved(&self) -> bool {
        self.keyword.is_some() && KEYWORDS.iter().any(|keyword| self.is(keyword))
    }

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

fn spells(written: &str, word: &str) -> bool {
    let letters = written.chars().map(|each| fold(each).to_ascii_lowercase());
    letters.eq(word.chars())
}

fn keyword(word: &str) -> Option<&'static str> {
    let plain = KEYWORDS.into_iter().map(|keyword| (keyword, keyword));
    let found = (plain.chain(FURTHER_WORDS)).find(|(spelling, _)| spells(word, spelling));
    found.map(|(_, keyword)| keyword)
}

/// The keyword that `line` starts with, if it does.
pub(super) fn first_keyword(line: &str) -> Option<&'static str> {
    keyword(first_word(line))
}

pub(super) fn first_word(line: &str) -> &str {
    let mut words = line.split(ends_word);
    words.find(|word| !word.is_empty()).unwrap_or_default()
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
    clauses_from(line, 0)
}

/// The same, for the part of `line` from this byte on.
pub(super) fn clauses_from(line: &str, from: usize) -> Result<Vec<Vec<Word<'_>>>, Error> {
    let mut clauses = Vec::new();
    let mut words = Vec::new();
    let mut follows_comma = false;
    let mut letters = line.char_indices().peekable();
    while letters.next_if(|&(at, _)| at < from).is_some() {}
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
