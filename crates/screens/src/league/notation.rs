//! Scores and numbers as they are typed into a field.

use scorekeep_bowling::league::Score;
use scorekeep_core::text::{Piece, fold};
use scorekeep_core::{Code, Error};
use serde::Serialize;

/// What the grid needs to know about a night's scores.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Notation {
    games: usize,
    absent: String,
    vacant: String,
    marks: [Mark; 3],
}

/// A letter that may stand before a score.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    name: &'static str,
    letter: &'static str,
    stands_alone: bool,
    hint: &'static str,
}

impl Notation {
    pub fn new(games: usize) -> Self {
        let mark = |name, letter, hint| Mark {
            name,
            letter,
            stands_alone: score(letter).is_ok(),
            hint,
        };
        Self {
            games,
            absent: Score::Absent(None).to_string(),
            vacant: Score::Vacant(None).to_string(),
            marks: [
                mark("Absent", "a", "Type “a” for an absentee,"),
                mark("Vacant", "v", "“v” for a vacancy,"),
                mark(
                    "Team only",
                    "i",
                    "or “i173” for a game that counts for the team only.",
                ),
            ],
        }
    }
}

pub fn score(typed: &str) -> Result<Score, Error> {
    if let Some(pins) = digits(typed) {
        return Ok(Score::Bowled(pins));
    }
    let plain = plain(typed).to_lowercase();
    let pins = plain.trim_start_matches(char::is_alphabetic);
    match (&plain[..plain.len() - pins.len()], digits(pins.trim())) {
        ("", Some(pins)) => Ok(Score::Bowled(pins)),
        ("i", Some(pins)) => Ok(Score::TeamOnly(pins)),
        ("", None) if pins.is_empty() => Ok(Score::Empty),
        ("a", given) if given.is_some() || pins.is_empty() => Ok(Score::Absent(given)),
        ("v", given) if given.is_some() || pins.is_empty() => Ok(Score::Vacant(given)),
        _ => {
            let message = format!("{} is not a score", Piece::new(typed.trim()).quoted());
            let help = "type the pins, `a` for an absentee or `v` for a vacancy";
            Err(Error::new(Code::Syntax, message).with_help(help))
        }
    }
}

/// None for an empty field.
pub fn number<T: std::str::FromStr>(typed: &str, what: &str) -> Result<Option<T>, Error> {
    match plain(typed).as_str() {
        "" => Ok(None),
        plain => digits(plain).map(Some).ok_or_else(|| {
            let message = format!("{} is not {what}", Piece::new(plain).quoted());
            Error::new(Code::Syntax, message).with_help("type a whole number, or leave it empty")
        }),
    }
}

fn plain(typed: &str) -> String {
    typed.trim().chars().map(fold).collect()
}

/// `parse` alone would take a plus sign.
fn digits<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}
