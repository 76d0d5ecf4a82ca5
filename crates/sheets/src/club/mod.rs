//! A riichi club's files: spreadsheets of final scores, tables' sheets and logs, and lists of players.

mod figures;
mod game_files;
mod header;
mod intake;
mod keys;
mod players;
mod rows;
mod seat_cells;
mod seat_rows;
mod slips;
mod table;
mod unplayed;
mod words;

use std::io::{self, Cursor, Read};
use std::ops::ControlFlow;

use scorekeep_core::{Error, spelling};
use scorekeep_mahjong::riichi::club::{Entrant, Season, Tournament};
use scorekeep_mahjong::riichi::table::TableRules;

pub use self::figures::{read_penalty, read_scores};
use self::intake::{Gathered, Intake};
pub use self::players::read_players;
use crate::finding::{Listener, Stop};
use crate::walk::Walk;
use crate::{Encoding, Finding, Located};

/// So much of a file's start tells what kind it is.
const HEAD: u64 = 16 << 10;

/// Gathers a club's games from any number of files, into a [`Season`].
///
/// ```
/// use std::ops::ControlFlow;
///
/// use scorekeep_mahjong::riichi::club::Season;
/// use scorekeep_mahjong::riichi::table::TableRules;
/// use scorekeep_sheets::Finding;
/// use scorekeep_sheets::club::ClubFiles;
///
/// let file = "Game,Ana,Ben,Cy,Dee,Eve\n1,32.1,,27.9,25,15\n";
/// let mut files = ClubFiles::new(Season::default(), TableRules::TENHOU);
/// files.read("night.csv", file.as_bytes(), |finding| match finding {
///     Finding::Fault(fault) => panic!("{}", fault.error),
///     _ => ControlFlow::Continue(()),
/// })?;
/// assert_eq!(files.season().standings().players[0].sum, 42.1);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct ClubFiles {
    walk: Walk,
    club: Gathered,
}

impl ClubFiles {
    /// Adds to `season` the games that it reads, under `rules` unless they name their own.
    /// Without any they are Tenhou's, for four players or for as many as a log has.
    pub fn new(season: Season, rules: impl Into<Option<TableRules>>) -> Self {
        Self {
            walk: Walk::default(),
            club: Gathered::new(season, rules.into()),
        }
    }

    /// Makes a fault of an unfinished game, and of an assumption that could change a result.
    pub fn strict(mut self, strict: bool) -> Self {
        self.club.is_strict = strict;
        self
    }

    /// Reads only a workbook's sheets of these names, hidden or not.
    pub fn sheets(mut self, names: Vec<String>) -> Self {
        self.walk.sheets = names;
        self
    }

    /// Reads text that has no byte order mark in this encoding.
    pub fn encoding(mut self, encoding: Option<Encoding>) -> Self {
        self.walk.encoding = encoding;
        self
    }

    /// Keeps the sheet of each game that was written hand by hand, for [`sheet_of`](Self::sheet_of).
    pub fn keeping_sheets(mut self) -> Self {
        self.club.sheets = Some(Default::default());
        self
    }

    /// Counts the games in a file, and gives its notes and faults to `take` until that breaks off.
    /// A game with a fault is not counted.
    ///
    /// # Errors
    ///
    /// As for [`Reader::read`](crate::Reader::read).
    pub fn read(
        &mut self,
        name: &str,
        mut file: impl Read,
        mut take: impl FnMut(Finding) -> ControlFlow<()>,
    ) -> io::Result<()> {
        let listener = &mut Listener(&mut take);
        let mut head = Vec::new();
        file.by_ref().take(HEAD).read_to_end(&mut head)?;
        let (encoding, kind) = (
            self.walk.encoding,
            game_files::kind_of(&head, self.walk.encoding),
        );
        let file = Cursor::new(head).chain(file);
        let mut intake = Intake::new(std::mem::take(&mut self.club), name);
        let read = match kind {
            None => self.walk.read(file, &mut intake, listener),
            Some(kind) => self.walk.check_for_text().and_then(|()| {
                Stop::unless_asked(game_files::read(
                    kind,
                    file,
                    encoding,
                    &mut intake,
                    listener,
                ))
            }),
        };
        self.club = intake.club;
        read
    }

    /// The games that have been counted.
    pub fn season(&self) -> &Season {
        &self.club.season
    }

    /// The sheet of the season's game of this index, if it [was kept](Self::keeping_sheets).
    pub fn sheet_of(&self, game: usize) -> Option<&str> {
        Some(self.club.sheets.as_ref()?.get(&game)?)
    }

    /// A note for each name that looks like a slip for another, with where it first appears.
    pub fn doubtful_names(&self) -> Vec<Located<String>> {
        let players = self.season().players();
        let uses = players.map(|(name, games)| (name.as_str(), games as usize));
        let located = |(player, what): (usize, String)| Located {
            what,
            origin: self.club.first_seen.get(player).cloned(),
        };
        let doubts = spelling::doubts(uses, "players");
        doubts.into_iter().map(located).collect()
    }

    /// As [`Tournament::after`], numbered on from any rounds in the files. Without `players`, they
    /// include those whose first game is still to come. It refuses to follow half a round.
    pub fn next_round(&self, players: Option<Vec<Entrant>>) -> Result<Tournament, Error> {
        let (season, unplayed) = (self.season(), &self.club.unplayed);
        if let Some(error) = &unplayed.missing {
            return Err(error
                .clone()
                .with_help("enter them, or delete its rows if it was not played"));
        }
        let players = players.unwrap_or_else(|| {
            let waiting = unplayed
                .players
                .iter()
                .filter(|name| season.find(name).is_none());
            season
                .players()
                .map(|(name, _)| name)
                .chain(waiting)
                .map(Entrant::from)
                .collect()
        });
        let mut tournament = Tournament::after(season, Some(players), &self.club.rules)?;
        tournament.first_round = tournament.first_round.max(self.club.last_round + 1);
        Ok(tournament)
    }
}
