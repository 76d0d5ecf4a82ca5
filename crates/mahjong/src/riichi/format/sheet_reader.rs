//! A sheet of any number of games, read a line at a time.

use scorekeep_core::{Code, Error};

use super::sheet::SheetLine;
use crate::riichi::table::{Game, TableRules};

/// Reads a sheet of any number of games a line at a time, and keeps only the last.
///
/// ```
/// use scorekeep_mahjong::riichi::table::TableRules;
/// use scorekeep_mahjong::riichi::SheetReader;
///
/// let mut reader = SheetReader::new(&TableRules::TENHOU);
/// let mut games = Vec::new();
/// for line in ["players Ana, Ben, Cy, Dee", "end", "players Eve, Ana, Ben, Cy"] {
///     let (closed, read) = reader.line(line);
///     games.extend(closed);
///     read?;
/// }
/// games.extend(reader.close());
/// assert_eq!(games.len(), 2);
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct SheetReader {
    rules: TableRules,
    /// One that is over stays open too: a penalty may follow, or a hand that shows it to be wrong.
    open: Option<Game>,
    /// The last game had an error, so its other lines are passed over.
    is_spoilt: bool,
}

impl SheetReader {
    /// `rules` are for the games that name none.
    pub fn new(rules: &TableRules) -> Self {
        Self {
            rules: *rules,
            open: None,
            is_spoilt: false,
        }
    }

    /// Takes a line that is not blank. It gives the game before it, if the line is no part of that,
    /// and any fault in the line. The game that has the fault is dropped.
    pub fn line(&mut self, line: &str) -> (Option<Game>, Result<(), Error>) {
        if SheetLine::of(line) != SheetLine::Players {
            if self.is_spoilt {
                return (None, Ok(()));
            }
            if let Some(game) = &mut self.open {
                match game.follow(line) {
                    Ok(()) => return (None, Ok(())),
                    Err(error) if is_stray(line, &error, game) => {}
                    Err(error) => {
                        self.spoil();
                        return (None, Err(error));
                    }
                }
            }
        }
        let closed = self.close();
        let started = Game::from_players(line, &self.rules);
        self.is_spoilt = started.is_err();
        (closed, started.map(|game| self.open = Some(game)))
    }

    /// The game that the next line would be added to.
    pub fn game(&self) -> Option<&Game> {
        self.open.as_ref()
    }

    /// Drops that game, for a fault that the caller has found, and says whether it is its first.
    pub fn spoil(&mut self) -> bool {
        self.open = None;
        !std::mem::replace(&mut self.is_spoilt, true)
    }

    /// Takes out that game, at the end of a sheet.
    pub fn close(&mut self) -> Option<Game> {
        self.is_spoilt = false;
        self.open.take()
    }
}

/// What can't be read is no part of a game that is over, unless it is a penalty for that game.
fn is_stray(line: &str, error: &Error, game: &Game) -> bool {
    let is_penalty = super::sheet_words::first_keyword(line) == Some("penalty");
    game.end().is_some() && error.code() == Code::Syntax && !is_penalty
}
