//! Which delimiter a line has. A title may have another than the table below it.

use crate::columns::words;

/// How far the reading of a text has come.
#[derive(Clone, Copy)]
pub struct Progress {
    pub has_header: bool,
    pub has_games: bool,
}

/// A game or a name may have commas in it, so a tab or a semicolon says more.
pub const DELIMITERS: [u8; 4] = [b'\t', b';', b',', b'|'];

/// The delimiter of `line`, after a line that had `last`. There is none in words, or in `name: game`.
#[inline]
pub fn of(
    line: &[u8],
    last: Option<u8>,
    Progress {
        has_header,
        has_games,
    }: Progress,
) -> Option<u8> {
    let has = |byte| memchr::memchr(byte, line).is_some();
    let has_stronger = || memchr::memchr2(b';', b'\t', line).is_some();
    match last {
        Some(last) if has_header && (has_games || has(last)) => Some(last),
        Some(last) if has_games && has(last) && !has(b':') && (last != b',' || !has_stronger()) => {
            Some(last)
        }
        None if !has_header && has_games && !DELIMITERS.into_iter().any(has) && !has(b'"') => None,
        _ => guess(&String::from_utf8_lossy(line), has_header),
    }
}

fn guess(line: &str, has_header: bool) -> Option<u8> {
    let unquoted: String = line.split('"').step_by(2).collect();
    let is_header_with = |delimiter: &u8| {
        let cells = line.split(char::from(*delimiter));
        cells
            .filter(|cell| words::heading(cell).is_some() && cell.contains(char::is_alphabetic))
            .count()
            > usize::from(line.contains(char::from(*delimiter)))
    };
    let is_numbered_with = |delimiter: &u8| {
        line.split(char::from(*delimiter))
            .map(str::trim)
            .skip_while(|&cell| cell != "1")
            .take(3)
            .eq(["1", "2", "3"])
    };
    let mut present = DELIMITERS
        .into_iter()
        .filter(|delimiter| unquoted.trim().as_bytes().contains(delimiter));
    let is_name_and_game = unquoted.split_once(':').is_some_and(|(name, game)| {
        let is_time = name.ends_with(char::is_numeric) && game.starts_with(char::is_numeric);
        !is_time && !name.contains([';', '\t']) && name.matches(',').count() < 2
    });
    let of_header = present.clone().find(|delimiter| {
        is_header_with(delimiter) || is_numbered_with(delimiter) && !is_name_and_game
    });
    of_header.or_else(|| match present.find(|&delimiter| delimiter != b'|') {
        _ if is_name_and_game => None,
        None if has_header || line.contains('"') || is_header_with(&b',') => Some(b','),
        delimiter => delimiter,
    })
}
