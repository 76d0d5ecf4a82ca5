//! A file of games, whatever its format.

use scorekeep_core::Error;
use scorekeep_core::text::Piece;

use super::sheet::{SheetLine, in_text};
use super::sheet_reader::SheetReader;
use crate::riichi::log::Log;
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
        if Log::is_one(start) {
            return Some(Self::Log);
        }
        let first = Piece::new(start).lines().find(|line| !line.is_blank())?;
        (SheetLine::of(first.as_str()) == SheetLine::Players).then_some(Self::Sheet)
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
    /// What the user should be told about a log.
    pub notes: Vec<String>,
}

impl Game {
    /// Reads each game in the text of a sheet or a log. A game with a fault gives one error, whose
    /// span is in `text`, and the next is still read.
    ///
    /// `rules` are for the games that name none. Without them a sheet has Tenhou's, and a log
    /// Tenhou's for as many players.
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
        rules: impl Into<Option<&'a TableRules>>,
    ) -> impl Iterator<Item = Result<Written, Error>> {
        let rules = rules.into();
        let log = Log::is_one(text).then(|| in_log(text, rules));
        let sheet = log.is_none().then(|| in_sheet(text, rules));
        log.into_iter().chain(sheet.into_iter().flatten())
    }
}

fn in_log(text: &str, rules: Option<&TableRules>) -> Result<Written, Error> {
    let log = Log::read(text, rules)?;
    Ok(Written {
        notes: log.notes().to_vec(),
        game: log.into_game(),
        line: 1,
    })
}

fn in_sheet(
    text: &str,
    rules: Option<&TableRules>,
) -> impl Iterator<Item = Result<Written, Error>> {
    let mut reader = SheetReader::new(&rules.copied().unwrap_or_default());
    let mut last_start = 0;
    let lines = (1..).zip(Piece::new(text).lines());
    let lines = lines.filter(|(_, line)| !line.is_blank());
    // The end of the text closes the last game.
    lines.map(Some).chain([None]).flat_map(move |line| {
        let start = last_start;
        let (closed, read) = match line {
            Some((number, line)) => {
                if SheetLine::of(line.as_str()) == SheetLine::Players {
                    last_start = number;
                }
                let (closed, read) = reader.line(line.as_str());
                (closed, read.map_err(|error| in_text(error, line)))
            }
            None => (reader.close(), Ok(())),
        };
        let written = closed.map(|game| Written {
            game,
            line: start,
            notes: Vec::new(),
        });
        written.map(Ok).into_iter().chain(read.err().map(Err))
    })
}
