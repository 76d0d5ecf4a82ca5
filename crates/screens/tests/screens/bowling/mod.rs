mod corrections;
mod deck;
mod export;
mod keypad;
mod scoreboard;
mod statistics;

use scorekeep_screens::bowling;
use serde_json::{Value, json};

use crate::asking::{items, value, words};

/// Stored balls, written a mark a word. `(8)_7-10` is a split of 8 that left the 7 and the 10.
fn balls(marks: &str) -> Value {
    let ball = |ball: &str| match ball.split_once('_') {
        Some((mark, left)) => json!({ "mark": mark, "left": left }),
        None => json!({ "mark": ball }),
    };
    marks.split_whitespace().map(ball).collect()
}

/// The other way from `balls`.
fn marks(balls: &Value) -> String {
    let mark = |ball: &Value| match ball["left"].as_str() {
        Some(left) => format!("{}_{left}", words(&ball["mark"])),
        None => words(&ball["mark"]),
    };
    Vec::from_iter(items(balls).iter().map(mark)).join(" ")
}

fn played(variant: &str, marks: &str) -> Value {
    json!({ "variant": variant, "balls": balls(marks) })
}

fn score_line(variant: &str, marks: &str) -> Value {
    value(bowling::score_line, played(variant, marks))
}

/// A game typed a frame a word, as the page stores it.
fn typed(variant: &str, text: &str) -> Value {
    value(
        bowling::read,
        json!({ "played": played(variant, ""), "text": text }),
    )
}

/// A finished game as an export or the statistics take it, from `2026-03-06` or `2026-03-06 19:30`.
fn saved(name: &str, when: &str, balls: Value) -> Value {
    let number = |at: usize| when.get(at..at + 2).map_or(0, |two| two.parse().unwrap());
    let minutes: u64 = (number(8) * 24 + number(11)) * 60 + number(14);
    json!({ "name": name, "date": &when[..10], "started": minutes * 60_000, "balls": balls })
}
