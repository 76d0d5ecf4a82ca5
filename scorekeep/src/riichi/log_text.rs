//! A game's log as one text. It is read whole, since it may be one long line.

use std::io::Read;

use scorekeep_core::Error;
use scorekeep_core::decoding::{Encoding, decode};
use scorekeep_core::text::with_lf;
use scorekeep_mahjong::riichi::log::Log;
use scorekeep_mahjong::riichi::table::TableRules;

use crate::input::Record;
use crate::output::{Output, Place, Stop};

/// The log in `source`, or its fault and where that lies.
pub fn read(
    source: impl Read,
    encoding: Option<Encoding>,
    rules: Option<&TableRules>,
    output: &mut Output,
) -> Result<Result<Log, (Error, Place)>, Stop> {
    let mut bytes = Vec::new();
    let read = source
        .take(Log::MOST_BYTES as u64 + 1)
        .read_to_end(&mut bytes);
    if read.map_err(|cause| output.unreadable(cause))? > Log::MOST_BYTES {
        return Ok(Err((Log::too_large(), Place::bare(1, 1))));
    }
    let (text, guess) = decode(&bytes, encoding);
    guess.map_or(Ok(()), |encoding| output.guessed(encoding))?;
    let text = &with_lf(&text);
    Ok(Log::read(text, rules).map_err(|error| {
        let lines = &Vec::from_iter((1..).take(text.split('\n').count()));
        let place = Record { text, lines }.place(&error);
        (error, place)
    }))
}
