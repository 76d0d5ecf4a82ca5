//! Checks each game as it was written, and counts it.

use std::fmt::Display;
use std::rc::Rc;

use foldhash::{HashMap, HashSet};
use scorekeep_core::text::counted;
use scorekeep_core::{Code, Error, Name};
use scorekeep_mahjong::riichi::club::Season;
use scorekeep_mahjong::riichi::table::{Game, TableRules};

use super::figures::{self, Figure};
use super::slips::EarlierGames;
use super::unplayed::Unplayed;
use crate::finding::{Flow, Listener};
use crate::names::{Label, Names};
use crate::{Fault, Finding, Origin};

/// Past so many seats or games, the memory of them starts again, so that it does not grow.
pub const MOST_REMEMBERED: usize = 1 << 15;

/// What lasts from one file to the next.
#[derive(Default)]
pub struct Gathered {
    pub season: Season,
    pub rules: TableRules,
    /// If not, a log is read under the usual rules for as many players.
    pub has_chosen_rules: bool,
    pub is_strict: bool,
    pub unplayed: Unplayed,
    /// By each player's number in the season.
    pub first_seen: Vec<Origin>,
    pub last_round: u64,
    /// By each game's index in the season.
    pub sheets: Option<HashMap<usize, String>>,
    pub earlier: EarlierGames,
    /// What has been said once, which is enough.
    said: HashSet<String>,
}

/// Takes in the games of one file.
#[derive(Default)]
pub struct Intake {
    pub club: Gathered,
    pub names: Names,
    /// The file, and the sheet that is being read.
    pub origin: Origin,
    /// Rounds start again in each sheet and under each title, which this counts.
    pub occasion: u64,
    /// The row of each player in each round.
    seated: HashMap<(u64, u64), u64>,
}

/// A game in a spreadsheet.
#[derive(Default)]
pub struct WrittenGame {
    /// From east.
    pub seats: Vec<WrittenSeat>,
    /// Whether that order is only the one in which they are written.
    pub lacks_seats: bool,
    /// What its date, round and table are called, as in `Round 1, Table 2`.
    pub label: String,
    /// A hash of its round and of all that the round lies within.
    pub round: Option<u64>,
    pub round_number: Option<u32>,
}

pub struct WrittenSeat {
    pub player: Rc<Label>,
    pub score: Figure,
    /// In points.
    pub penalty: i64,
    pub row: u64,
}

impl Gathered {
    pub fn new(season: Season, rules: Option<TableRules>) -> Self {
        let first_seen = vec![Origin::default(); season.players().len()];
        Self {
            first_seen,
            season,
            rules: rules.unwrap_or_default(),
            has_chosen_rules: rules.is_some(),
            ..Self::default()
        }
    }
}

impl Intake {
    pub fn new(club: Gathered, file: &str) -> Self {
        Self {
            club,
            origin: Origin::of_file(file),
            ..Self::default()
        }
    }

    /// Tells of an assumption, which is a fault for a strict reader.
    pub fn doubt(&self, row: u64, error: Error, listener: &mut Listener) -> Flow {
        match (self.club.is_strict, error.help()) {
            (true, _) => listener.tell(Finding::Fault(Fault::in_row(row, error))),
            (_, Some(help)) => listener.note(Some(row), format!("{error}; {help}"), None),
            (_, None) => listener.note(Some(row), error.to_string(), None),
        }
    }

    pub fn doubt_once(&mut self, row: u64, error: Error, listener: &mut Listener) -> Flow {
        match self.club.said.insert(error.to_string()) {
            true => self.doubt(row, error, listener),
            false => Ok(()),
        }
    }

    pub fn note_once(&mut self, row: u64, message: String, listener: &mut Listener) -> Flow {
        match self.club.said.insert(message.clone()) {
            true => listener.note(Some(row), message, None),
            false => Ok(()),
        }
    }

    /// Counts a game of final scores, or tells what is wrong with it.
    pub fn take(&mut self, game: &WrittenGame, listener: &mut Listener) -> Flow {
        let rows = game.seats.iter().map(|seat| seat.row);
        let (first, last) = (rows.clone().min().unwrap_or(0), rows.max().unwrap_or(0));
        let refuse = |error: Error, listener: &mut Listener| {
            let error = match first < last {
                true => error.within(format_args!("the game from row {first} to row {last}")),
                false => error,
            };
            listener.tell(Finding::Fault(Fault::in_row(first, error)))
        };
        if let Err(fault) = self.check_players(game) {
            return listener.tell(Finding::Fault(fault));
        }
        let figures = Vec::from_iter(game.seats.iter().map(|seat| seat.score));
        let penalties = Vec::from_iter(game.seats.iter().map(|seat| seat.penalty));
        let scored = self.check_count(figures.len()).and_then(|()| {
            let scores = figures::scores(&figures, &self.club.rules)?;
            let standings = self.club.rules.standings(&scores.points, &penalties);
            Ok((standings.map_err(|error| scores.explain(error))?, scores))
        });
        let (standings, scores) = match scored {
            Ok(scored) => scored,
            Err(error) => return refuse(error, listener),
        };
        self.tell_doubts(game, &scores, first, listener)?;
        let names = game.seats.iter().map(|seat| &seat.player.name);
        match game.label.is_empty() {
            true => self
                .club
                .season
                .add_standings(format_args!("Row {first}"), names, &standings),
            false => self
                .club
                .season
                .add_standings(&game.label, names, &standings),
        }
        self.club.last_round = self
            .club
            .last_round
            .max(game.round_number.unwrap_or(0).into());
        for seat in &game.seats {
            self.note_first_sight(&seat.player.name, seat.row);
        }
        let players = game.seats.iter().map(|seat| seat.player.id);
        self.check_for_copy(players, &standings, first, listener)?;
        self.check_for_other_rules(self.club.rules, first, listener)
    }

    /// Tells of each round in which only some of the games have scores.
    pub fn check_rounds(&mut self, listener: &mut Listener) -> Flow {
        let begun = HashSet::from_iter(self.seated.keys().map(|&(round, _)| round));
        let missing = self.club.unplayed.take_those_in(&begun);
        missing
            .into_iter()
            .try_for_each(|(row, error)| self.doubt(row, error, listener))
    }

    /// Counts a finished game that was written hand by hand, from this `line` on.
    pub fn take_played(&mut self, game: &Game, line: u64, listener: &mut Listener) -> Flow {
        let players = game
            .players()
            .map(|player| self.names.get(game.name(player)));
        let (ids, names): (Vec<_>, Vec<_>) =
            players.map(|each| (each.id, each.name.clone())).unzip();
        let number = self.club.season.games().len();
        let label = self.label_of(line);
        self.club.season.add_game_of(label, &names, game);
        if let Some(sheets) = &mut self.club.sheets {
            sheets.insert(number, game.to_sheet());
        }
        names
            .iter()
            .for_each(|name| self.note_first_sight(name, line));
        self.check_for_copy(ids.into_iter(), &game.standings(), line, listener)?;
        self.check_for_other_rules(*game.rules(), line, listener)
    }

    fn label_of(&self, line: u64) -> impl Display + use<> {
        let file = self
            .origin
            .file
            .rsplit(['/', '\\'])
            .next()
            .unwrap_or_default();
        match file {
            "" => format!("Line {line}"),
            _ => format!("{file}, line {line}"),
        }
    }

    fn note_first_sight(&mut self, name: &Name, row: u64) {
        let known = self.club.first_seen.len();
        if known < self.club.season.players().len() && self.club.season.find(name) == Some(known) {
            let mut origin = self.origin.clone();
            origin.row = Some(row);
            self.club.first_seen.push(origin);
        }
    }

    fn check_count(&self, players: usize) -> Result<(), Error> {
        let (wanted, rules) = (self.club.rules.players(), self.club.rules.name());
        if players == usize::from(wanted) {
            return Ok(());
        }
        let count = counted(players as u64, "player");
        let message = format!("the game has {count}, but the {rules} rules are for {wanted}");
        Err(
            Error::new(Code::Illegal, message).with_help(match (players, wanted) {
                (3, _) => "add the fourth, or choose the rules tenhou-3p or majsoul-3p",
                (4, _) => "choose rules for four, such as tenhou",
                _ => "check its scores, and which game each belongs to",
            }),
        )
    }

    /// Refuses a player who is twice in the game, or in its round.
    fn check_players(&mut self, game: &WrittenGame) -> Result<(), Fault> {
        for (at, seat) in game.seats.iter().enumerate() {
            let mut earlier = game.seats[..at].iter();
            if let Some(twin) = earlier.find(|other| other.player.id == seat.player.id) {
                return Err(twice(seat, twin.row, "game"));
            }
        }
        let Some(round) = game.round else {
            return Ok(());
        };
        if self.seated.len() >= MOST_REMEMBERED {
            // After `retain`, the emptied places would still count towards the table's growth.
            let seats = self.seated.drain();
            let kept = Vec::from_iter(seats.filter(|&((seated_in, _), _)| seated_in == round));
            self.seated.extend(kept);
        }
        for seat in &game.seats {
            if let Some(row) = self.seated.insert((round, seat.player.id), seat.row) {
                return Err(twice(seat, row, "round"));
            }
        }
        Ok(())
    }
}

fn twice(seat: &WrittenSeat, other_row: u64, what: &str) -> Fault {
    let mut message = format!("{} is twice in one {what}", seat.player.name.quoted());
    if other_row != seat.row {
        message += &format!(": here, and in row {other_row}");
    }
    let error = Error::new(Code::Illegal, message)
        .with_help("mend the name, or add an initial if they are two players");
    Fault::in_row(seat.row, error)
}
