//! An error, ready to be shown.

use std::fmt::Display;

use scorekeep_core::{Code, Error, Hint};
use serde::Serialize;

use crate::tap::ONLY_FOUR;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Fault {
    pub message: String,
    pub help: Option<String>,
    /// The tile that the words call "this".
    pub tile: Option<String>,
    /// The text at fault, between what precedes and what follows it.
    pub place: Option<Box<[String; 3]>>,
}

impl Fault {
    pub fn unreadable(cause: impl Display) -> Self {
        Error::new(Code::Syntax, cause.to_string()).into()
    }

    /// An error whose span lies in `text`.
    pub fn within(text: &str) -> impl Fn(Error) -> Self {
        move |error| Self {
            place: excerpt(text, &error).map(Box::new),
            ..error.into()
        }
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        let mend = mend(&error).map(String::from);
        Self {
            message: about_tile(&error).map_or_else(|| error.to_string(), String::from),
            help: mend.or_else(|| error.help_with(control_for)),
            tile: error.tile().map(String::from),
            place: None,
        }
    }
}

/// The message for a fault whose tile the page draws, since a tapper may not know its notation.
fn about_tile(error: &Error) -> Option<&'static str> {
    error.tile()?;
    Some(match error.hint()? {
        Hint::RiichiFewerCopies => ONLY_FOUR,
        Hint::RiichiPlainFive => "these rules don't have so many red fives in this suit",
        Hint::RiichiFourPlayers => "a game of three does without this tile",
        Hint::RiichiOtherWinningTile if error.code() == Code::Illegal => {
            "chankan robs the fourth of this tile, but another is in sight"
        }
        _ => return None,
    })
}

/// The controls that mend a hand, in place of help that says how to write it.
fn mend(error: &Error) -> Option<&'static str> {
    Some(match error.hint()? {
        Hint::RiichiFewerCopies => "tap one to take it out, from the hand or from a row below",
        Hint::RiichiPlainFive => "tap it to take it out and add a plain five, or change “Rules”",
        Hint::RiichiFourPlayers => "tap it to take it out, or choose “Rules” for four",
        Hint::RiichiClosedHand => {
            "turn off “Riichi”, or tap the called set to take it out. A “Closed kan” keeps the hand closed"
        }
        Hint::RiichiNoCalls => "turn that off under “Also”, or tap the set to take it out",
        Hint::RiichiKan => "add one with “Kan” or “Closed kan”, or turn off “Rinshan”",
        Hint::RiichiOtherWinningTile if error.code() == Code::NoYaku => {
            "it has one if “Won on” is this tile. Otherwise check “Riichi”, “Tsumo” and the winds"
        }
        Hint::RiichiOtherWinningTile => {
            "choose the robbed tile under “Won on”, or turn off “Chankan”"
        }
        _ => return None,
    })
}

/// How the page's user takes up a hint. It asks the mahjong questions by itself.
fn control_for(hint: Hint) -> Option<&'static str> {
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
