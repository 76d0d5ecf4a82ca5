//! JSON values in a log, each with its place.

use std::ops::Range;

use scorekeep_core::text::harmless;
use scorekeep_core::{Code, Error};
use serde::Deserialize;

/// Where the next value from `at` starts, past blanks, comments and the punctuation of a list.
pub(super) fn next_value_start(text: &str, mut at: usize) -> Option<usize> {
    let is_between = |each: char| each.is_whitespace() || "[],\u{FEFF}".contains(each);
    loop {
        at += text[at..].find(|each| !is_between(each))?;
        if !text[at..].starts_with('#') {
            return Some(at);
        }
        at += text[at..].find(['\n', '\r'])?;
    }
}

/// The value that starts at `start`, and its bytes.
pub(super) fn value_at<'a, T: Deserialize<'a>>(
    text: &'a str,
    start: usize,
) -> Result<(T, Range<usize>), Error> {
    let mut values = serde_json::Deserializer::from_str(&text[start..]).into_iter();
    match values.next() {
        Some(Ok(value)) => Ok((value, start..start + values.byte_offset())),
        Some(Err(error)) if !error.is_eof() => Err(unreadable(&error, text, start)),
        _ => {
            let end = text.trim_end().len();
            let last = text.floor_char_boundary(end.saturating_sub(1));
            Err(Error::new(Code::Syntax, "the log is cut off here")
                .with_help("copy or save it again, to its end")
                .at(last..end))
        }
    }
}

fn unreadable(error: &serde_json::Error, text: &str, start: usize) -> Error {
    const LONGEST: usize = 120;
    let lines = text[start..].split_inclusive('\n');
    let above: usize = lines
        .take(error.line().saturating_sub(1))
        .map(str::len)
        .sum();
    let at = text.floor_char_boundary(start + above + error.column().saturating_sub(1));
    let cause = error.to_string();
    let cause = cause
        .rsplit_once(" at line ")
        .map_or(&*cause, |(cause, _)| cause);
    let cause = harmless(&cause[..cause.floor_char_boundary(LONGEST)]);
    Error::new(Code::Syntax, format!("the log can't be read: {cause}"))
        .at(at..text.ceil_char_boundary(at + 1))
}

pub(super) fn second_game() -> Error {
    Error::new(Code::Syntax, "a second game starts here").with_help("give each game its own file")
}
