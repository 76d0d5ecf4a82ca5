//! Logs: their audit, their formats, their faults and their review.
#![cfg(feature = "serde")]

mod damage;
mod draws;
mod formats;
mod review;
mod script;
mod wins;

use scorekeep_mahjong::riichi::log::Log;
use scorekeep_mahjong::{Code, Error};

/// Whole games that programs played against themselves.
const TENHOU_FOUR: &str = include_str!("four.json");
const MJAI_THREE: &str = include_str!("three.jsonl");

fn read(text: &str) -> Result<Log, Error> {
    Log::read(text, None)
}

#[track_caller]
fn assert_refused(read: Result<Log, Error>, code: Code, words: &str) {
    let error = read.map(drop).unwrap_err();
    assert!(
        error.to_string().contains(words),
        "no `{words}` in: {error}"
    );
    assert_eq!(error.code(), code, "{error}");
}
