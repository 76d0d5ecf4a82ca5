//! Tells a log's format from its content.

use scorekeep_core::{Code, Error};

use super::log_json::next_value_start;
use super::tenhou_links::{Unpacked, is_link};
use super::{mjai, tenhou};
use crate::riichi::log::Log;
use crate::riichi::table::TableRules;

impl Log {
    /// The longest log that is read. A whole game takes less than a tenth of it.
    pub const MOST_BYTES: usize = 8 << 20;

    /// Whether a text that has this `start` is meant as a log, and not as a table's sheet.
    pub fn is_one(start: &str) -> bool {
        first_line(start).is_some_and(|line| {
            let inside = line.trim_start_matches(|each: char| each == '[' || each.is_whitespace());
            inside.is_empty() || inside.starts_with('{') || is_link(line)
        })
    }

    /// The refusal of a log that is longer than [`MOST_BYTES`](Self::MOST_BYTES).
    pub fn too_large() -> Error {
        let message = format!("the log is larger than {} MiB", Self::MOST_BYTES >> 20);
        Error::new(Code::Syntax, message).with_help("give one game's log at a time")
    }

    /// Reads and audits one game in mjai or Tenhou's JSON, which may be in links. Without `rules`, they are Tenhou's for
    /// as many players.
    ///
    /// An error names the hand and the event. A move that can't be made is
    /// [`Illegal`](Code::Illegal), and a payment that the tiles don't give is a
    /// [`Mismatch`](Code::Mismatch).
    pub fn read(text: &str, rules: Option<&TableRules>) -> Result<Self, Error> {
        if text.len() > Self::MOST_BYTES {
            return Err(Self::too_large());
        }
        if first_line(text).is_some_and(is_link) {
            let links = Unpacked::of(text)?;
            let log = tenhou::read(&links.json).and_then(|record| Self::audit(&record, rules));
            return log.map_err(|error| links.place(error));
        }
        let start = next_value_start(text, 0).filter(|_| Self::is_one(text));
        let start = start.ok_or_else(|| {
            Error::new(Code::Syntax, "this is not a game's log")
                .with_help("give a file of mjai events, or of Tenhou's JSON")
        })?;
        let record = match tenhou::is_at(&text[start..]) {
            true => tenhou::read(text)?,
            false => mjai::read(text)?,
        };
        Self::audit(&record, rules)
    }
}

fn first_line(text: &str) -> Option<&str> {
    let lines = text.trim_start_matches('\u{FEFF}').split(['\n', '\r']);
    lines
        .map(str::trim_start)
        .find(|line| !line.is_empty() && !line.starts_with('#'))
}
