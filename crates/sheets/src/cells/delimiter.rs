//! Which delimiter a line has. A title may have another than the table below it.

use super::Cells;
use crate::columns::{header, words};

/// How far the reading of a text has come.
#[derive(Clone, Copy)]
pub struct Progress {
    pub has_header: bool,
    pub has_games: bool,
}

/// A game or a name may have commas in it, so a tab or a semicolon says more.
pub const DELIMITERS: [u8; 4] = [b'\t', b';', b',', b'|'];

/// The delimiter of `line`, after a line that had `last`. There is none in words, or in `name: game`.
pub fn of(line: &str, last: Option<u8>, progress: Progress) -> Option<u8> {
    match is_like_the_last(line.as_bytes(), last, progress) {
        true => last,
        false => guess(line, progress),
    }
}

#[inline(always)]
pub fn is_like_the_last(line: &[u8], last: Option<u8>, progress: Progress) -> bool {
    let has = |byte| memchr::memchr(byte, line).is_some();
    match last {
        Some(last) if progress.has_header => progress.has_games || has(last),
        _ if progress.has_header || !progress.has_games => false,
        // Among games without a header, each line may be written in its own way.
        Some(b',') => has(b',') && memchr::memchr3(b':', b';', b'\t', line).is_none(),
        Some(last) => has(last) && !has(b':'),
        None => !DELIMITERS.into_iter().any(has) && !has(b'"'),
    }
}

fn guess(line: &str, progress: Progress) -> Option<u8> {
    let unquoted: String = line.split('"').step_by(2).collect();
    let is_present = |delimiter: &u8| unquoted.trim().as_bytes().contains(delimiter);
    let mut present = DELIMITERS.into_iter().filter(is_present);
    if let Some(delimiter) = present.clone().find(|&each| cuts_into_header(each, line)) {
        return Some(delimiter);
    }
    if is_name_and_game(&unquoted) {
        return None;
    }
    let is_one_cell = || progress.has_header || line.contains('"') || is_lone_heading(line);
    // Except in a header, a bar stands between a game's frames.
    let strongest = present.find(|&delimiter| delimiter != b'|');
    strongest.or_else(|| is_one_cell().then_some(b','))
}

fn cuts_into_header(delimiter: u8, line: &str) -> bool {
    let mut cells = Cells::default();
    for cell in line.split(char::from(delimiter)) {
        cells.push(cell.trim_matches('"'));
    }
    header::parts(cells.row(), true).is_some()
}

/// Such as `Reyes, Ana: X 7/ 9-`, but not cells of which one has a time of day.
fn is_name_and_game(line: &str) -> bool {
    line.split_once(':').is_some_and(|(name, game)| {
        let is_time = name.ends_with(char::is_numeric) && game.starts_with(char::is_numeric);
        let is_one_name = !name.contains([';', '\t']) && name.matches(',').count() < 2;
        is_one_name && !is_time
    })
}

fn is_lone_heading(line: &str) -> bool {
    words::heading(line).is_some_and(|(meaning, _)| meaning.is_sign_of_header())
}
