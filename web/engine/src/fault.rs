//! An error, ready to be shown.

use std::fmt::Display;

use scorekeep_core::{Code, Error, Hint};
use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, Serialize, Tsify)]
pub struct Fault {
    pub message: String,
    pub help: Option<String>,
    /// The text at fault, between what precedes and what follows it.
    pub place: Option<[String; 3]>,
}

impl Fault {
    pub fn unreadable(cause: impl Display) -> Self {
        Error::new(Code::Syntax, cause.to_string()).into()
    }

    /// An error whose span lies in `text`.
    pub fn within(text: &str) -> impl Fn(Error) -> Self {
        move |error| Self {
            place: excerpt(text, &error),
            ..error.into()
        }
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self {
            message: error.to_string(),
            help: error.help_with(how),
            place: None,
        }
    }
}

/// How the page's user takes up a hint. It asks the mahjong questions by itself.
fn how(hint: Hint) -> Option<&'static str> {
    match hint {
        Hint::ShelfWithCount => Some("tick “Starts with a count”"),
        Hint::ShelfWithoutCount => Some("untick “Starts with a count”"),
        _ => None,
    }
}

fn excerpt(text: &str, error: &Error) -> Option<[String; 3]> {
    const SHOWN: usize = 16;
    let span = error.span().filter(|span| !span.is_empty())?;
    let before = text.get(..span.start)?.rsplit('\n').next()?;
    let after = text.get(span.end..)?.split('\n').next()?;
    let head = |text: &str| match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    };
    let tail = match before.char_indices().nth_back(SHOWN) {
        Some((start, _)) => format!("…{}", &before[start..]),
        None => before.into(),
    };
    Some([tail, head(text.get(span)?), head(after)])
}
