//! Games that come from elsewhere: in a table's link, or in files.

use std::collections::HashMap;
use std::ops::ControlFlow;

use scorekeep_core::text::counted;
use scorekeep_core::{Code, Error, Name};
use scorekeep_explain::riichi::table::in_brief;
use scorekeep_mahjong::riichi::club::{KeptGame, Season};
use scorekeep_mahjong::riichi::table::{Game, TableRules};
use scorekeep_sheets::club::ClubFiles;
use scorekeep_sheets::{Finding, Origin};

use super::edit::{ClubEdited, ClubTableAt, Outcome};
use super::stored::{Club, Seat, Table};
use super::tally::{Tally, played, replayed};
use crate::table::{Replay, StoredGame};

const LARGEST_FILE: usize = 16 << 20;

/// Who played, and with what scores. It is the same however a game came.
type Print = Vec<(usize, i64)>;

impl Club {
    pub(super) fn take_game(
        &mut self,
        at: Option<ClubTableAt>,
        stored: &StoredGame,
        outcome: &mut Outcome,
    ) -> Result<(), Error> {
        let (rules, mut replay) = (self.rules()?, Replay::new(stored)?);
        replay.play(&stored.hands)?;
        let kept = replay.game;
        let names = Vec::from_iter(kept.players().map(|player| kept.name(player)));
        let game = under_clubs_rules(&kept, &names, &rules)?;
        if kept.rules() != &rules {
            outcome.notes.push(format!(
                "The game was kept under {}, so its scores are worked out again under the club's rules.",
                in_brief(kept.rules())
            ));
        }
        let waiting = at.map(|at| self.table_mut(at).cloned()).transpose()?;
        let mut table = Table::of(self.players_called(&names, waiting.as_ref(), outcome)?);
        table.sheet = game.to_sheet();
        let Some((at, waiting)) = at.zip(waiting) else {
            if self.prints()?.contains_key(&print(&table, &game)) {
                return Err(Error::new(
                    Code::Illegal,
                    "this game is in the club already",
                ));
            }
            outcome.round = Some(self.place(table)?);
            return Ok(());
        };
        if waiting.seats.iter().any(|seat| !seat.score.is_empty()) || !waiting.sheet.is_empty() {
            outcome
                .notes
                .push("The game takes the place of the scores that this table had.".into());
        }
        for seat in &mut table.seats {
            let typed = waiting
                .seats
                .iter()
                .find(|typed| typed.player == seat.player);
            seat.penalty = typed.map(|typed| typed.penalty.clone()).unwrap_or_default();
        }
        *self.table_mut(at)? = table;
        Ok(())
    }

    /// Whom a game's `names` mean. At a known table, a first name will do, and so will none.
    fn players_called(
        &self,
        names: &[&str],
        table: Option<&Table>,
        outcome: &mut Outcome,
    ) -> Result<Vec<usize>, Error> {
        let mut players = Vec::new();
        for (seat, name) in names.iter().map(|name| Name::new(name)).enumerate() {
            let found = match table {
                None => self.find(&name),
                Some(table) => self.find_at(table, &name).or_else(|| {
                    let is_unnamed = name.as_str() == format!("Player {}", seat + 1);
                    table.players().nth(seat).filter(|_| is_unnamed)
                }),
            };
            let found = found.or_else(|| {
                let player = self
                    .only_one_left(table?, names)
                    .filter(|_| self.find(&name).is_none())?;
                let meant = Name::new(self.name_of(player));
                outcome.notes.push(format!(
                    "The game's {} is taken for {}.",
                    name.quoted(),
                    meant.quoted()
                ));
                Some(player)
            });
            let Some(player) = found.filter(|player| !players.contains(player)) else {
                let place = if table.is_some() {
                    "at this table"
                } else {
                    "in the club"
                };
                return Err(Error::new(Code::Mismatch, format!("the game has {}, who is not {place}", name.quoted()))
                    .with_help("check that it is the right link, or mend the name on Table and copy the link again"));
            };
            players.push(player);
        }
        Ok(players)
    }

    /// The player at a table whom a stranger's name must mean, if all the other `names` are known there.
    fn only_one_left(&self, table: &Table, names: &[&str]) -> Option<usize> {
        let known = Vec::from_iter(
            names
                .iter()
                .filter_map(|name| self.find_at(table, &Name::new(name))),
        );
        let mut left = table.players().filter(|player| !known.contains(player));
        left.next().filter(|_| left.next().is_none())
    }

    fn find_at(&self, table: &Table, name: &Name) -> Option<usize> {
        if let Some(player) = self.find(name) {
            return table.seats(player).then_some(player);
        }
        let has_word = |&player: &usize| {
            Name::new(self.name_of(player))
                .key()
                .split([' ', ','])
                .any(|word| word == name.key())
        };
        let mut found = table.players().filter(has_word);
        found.next().filter(|_| found.next().is_none())
    }

    /// How often each game that counts is in the club.
    fn prints(&self) -> Result<HashMap<Print, usize>, Error> {
        let mut prints = HashMap::new();
        for (round, table, game) in Tally::of(self)?.each() {
            if let Ok(Some(game)) = game {
                *prints
                    .entry(print(&self.rounds[round].tables[table], game))
                    .or_default() += 1;
            }
        }
        Ok(prints)
    }

    /// Puts a game at the first table that waits for its players, or else at a new one. Returns its round.
    fn place(&mut self, game: Table) -> Result<usize, Error> {
        let waits = |table: &&mut Table| {
            !table.has_scores() && table.players().all(|player| game.seats(player))
        };
        for (at, round) in self.rounds.iter_mut().enumerate() {
            if let Some(table) = round.tables.iter_mut().find(waits) {
                *table = game;
                return Ok(at);
            }
        }
        self.add_table(game)
    }
}

fn print(table: &Table, game: &Game) -> Print {
    let scores = game
        .standings()
        .into_iter()
        .map(|standing| standing.score());
    let mut print = Vec::from_iter(table.players().zip(scores));
    print.sort_unstable();
    print
}

fn under_clubs_rules(kept: &Game, names: &[&str], rules: &TableRules) -> Result<Game, Error> {
    let game =
        replayed(kept, names, rules).map_err(|error| error.within("under the club's rules"))?;
    match game.end() {
        Some(_) => Ok(game),
        None if kept.end().is_some() => Err(Error::new(
            Code::Unfinished,
            "under the club's rules the game is unfinished",
        )
        .with_help("type its final scores instead")),
        None => Err(Error::new(Code::Unfinished, "the game is unfinished")
            .with_help("end it on Table, and copy the link again")),
    }
}

/// The `sheet` under the `new` rules, if it was kept under the `old`.
pub(super) fn under_other_rules(
    sheet: &str,
    old: &TableRules,
    new: &TableRules,
) -> Result<Option<String>, Error> {
    let kept = Game::from_sheet(sheet, old).ok();
    let Some(kept) = kept.filter(|kept| kept.rules() == old && old != new) else {
        return Ok(None);
    };
    let names = Vec::from_iter(kept.players().map(|player| kept.name(player)));
    let game = under_clubs_rules(&kept, &names, new).map_err(|error| {
        let error = error.within(format_args!("the game of {}", names.join(", ")));
        error.with_help("clear that table first, and type its final scores")
    });
    Ok(Some(game?.to_sheet()))
}

/// Adds the games in a file that `riichi standings` reads, but for those that the club has.
pub fn import(mut club: Club, (name, bytes): (&str, &[u8])) -> Result<ClubEdited, Error> {
    let (rules, mut outcome) = (club.rules()?, Outcome::default());
    let files = read(name, bytes, rules, &mut outcome)?;
    let mut players = Vec::new();
    for (name, _) in files.season().players() {
        players.push(club.find(name).map_or_else(|| club.add_player(name), Ok)?);
    }
    let (mut known, mut added) = (club.prints()?, 0_u64);
    for (at, game) in files.season().games().iter().enumerate() {
        let table = table_of(game, files.sheet_of(at), &players);
        let print = played(&club, &table, &rules)?.map(|game| print(&table, &game));
        match print.and_then(|print| known.get_mut(&print)) {
            Some(copies @ 1..) => *copies -= 1,
            _ => {
                outcome.round = Some(club.place(table)?);
                added += 1;
            }
        }
    }
    let had = match files.season().count_of_games() - added {
        0 => String::new(),
        had => format!(", and {had} that the club has already"),
    };
    outcome.notes.insert(
        0,
        format!("{name} has {}{had}.", counted(added, "new game")),
    );
    Ok(outcome.with(&club))
}

fn read(
    name: &str,
    bytes: &[u8],
    rules: TableRules,
    outcome: &mut Outcome,
) -> Result<ClubFiles, Error> {
    let unreadable = |cause: String| Error::new(Code::Syntax, cause).within(name);
    if bytes.len() > LARGEST_FILE {
        return Err(unreadable(format!(
            "it is larger than {} MiB",
            LARGEST_FILE >> 20
        )));
    }
    let mut files = ClubFiles::new(Season::default().keeping_games(), rules).keeping_sheets();
    let (mut sheet, mut fault) = (None::<String>, None);
    let read = files.read(name, bytes, |finding| {
        let place = |row: Option<u64>| {
            let mut origin = Origin::new(name, sheet.as_deref(), 0);
            origin.row = row;
            origin
        };
        match finding {
            Finding::Note(note) => {
                outcome
                    .notes
                    .push(format!("{}: {}.", place(note.row), note.message))
            }
            Finding::Fault(found) => fault = Some(found.error.within(place(Some(found.row)))),
            Finding::Sheet(name) => sheet = name.map(String::from),
            _ => {}
        }
        match fault {
            Some(_) => ControlFlow::Break(()),
            None => ControlFlow::Continue(()),
        }
    });
    read.map_err(|cause| unreadable(cause.to_string()))?;
    fault.map_or(Ok(files), Err)
}

/// `players` has the club's index for each of the file's.
fn table_of(game: &KeptGame, sheet: Option<&str>, players: &[usize]) -> Table {
    let mut table = Table::of(game.seats.iter().map(|&(player, _)| players[player]));
    table.sheet = sheet.unwrap_or_default().into();
    let typed = table
        .seats
        .iter_mut()
        .zip(&game.seats)
        .filter(|_| sheet.is_none());
    for (Seat { score, penalty, .. }, (_, standing)) in typed {
        *score = standing.score().to_string();
        if standing.penalty() != 0.0 {
            *penalty = standing.penalty().abs().to_string();
        }
    }
    table
}
