//! A file of games, whatever its format.

use scorekeep_core::Error;
use scorekeep_core::text::Piece;

use super::sheet::{SheetLine, in_text};
use super::sheet_reader::SheetReader;
use crate::riichi::table::{Game, TableRules};

/// The kinds of file that hold games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameFile {
    /// A table's sheet.
    Sheet,
    /// The log of a site or a program.
    Log,
}

impl GameFile {
    /// What a file that starts with this text is, if it is either.
    pub fn of(start: &str) -> Option<Self> {
        let first = Piece::new(start).lines().find(|line| !line.is_blank())?;
        let (symbol, _) = first.symbols().find(|&(symbol, _)| symbol != ' ')?;
        match symbol {
            '{' | '[' => Some(Self::Log),
            _ => (SheetLine::of(first.as_str()) == SheetLine::Players).then_some(Self::Sheet),
        }
    }
}

/// A game in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// It may be unfinished.
    pub game: Game,
    /// Where it starts, from 1.
    pub line: u64,
}

impl Game {
    /// Reads each game in a file's text, under `rules` unless it names its own. A game with a fault
    /// gives one error, whose span is in `text`, and the next is still read.
    ///
    /// ```
    /// use scorekeep_mahjong::riichi::table::{Game, TableRules};
    ///
    /// let text = "players Ana, Ben, Cy, Dee\ndraw Eve\nplayers Eve, Ana, Ben, Cy\nend";
    /// let games = Vec::from_iter(Game::all_in(text, &TableRules::TENHOU));
    /// assert!(matches!(&games[..], [Err(_), Ok(second)] if second.line == 3));
    /// ```
    pub fn all_in<'a>(
        text: &'a str,
        rules: &TableRules,
    ) -> impl Iterator<Item = Result<Written, Error>> + use<'a> {
        let mut reader = SheetReader::new(rules);
        let mut start = 0;
        let lines = numbered_lines(text).map(Some).chain([None]);
        lines.flat_map(move |line| {
            let began = start;
            let (closed, read) = match line {
                Some((number, line)) => {
                    if SheetLine::of(line.as_str()) == SheetLine::Players {
                        start = number;
                    }
                    let (closed, read) = reader.line(line.as_str());
                    (closed, read.map_err(|error| in_text(error, line)))
                }
                None => (reader.close(), Ok(())),
            };
            let closed = closed.map(|game| Ok(Written { game, line: began }));
            closed.into_iter().chain(read.err().map(Err))
        })
    }
}

/// The lines that are not blank, each with its number.
fn numbered_lines(text: &str) -> impl Iterator<Item = (u64, Piece<'_>)> {
    // A CRLF gives an empty piece between its two characters.
    let is_within_crlf = |line: &Piece| {
        let (before, after) = text.split_at(line.span().start);
        before.ends_with('\r') && after.starts_with('\n')
    };
    let lines = Piece::new(text).lines();
    let lines = (1..).zip(lines.filter(move |line| !is_within_crlf(line)));
    lines.filter(|(_, line)| !line.is_blank())
}
