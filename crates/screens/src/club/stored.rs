//! A club as it is stored: what was typed, with nothing worked out.

use std::collections::HashSet;

use scorekeep_core::{Code, Error, Name};
use scorekeep_mahjong::riichi::table::TableRules;
use serde::{Deserialize, Serialize};

use crate::house_rules;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Club {
    format: u32,
    pub(super) settings: ClubSettings,
    pub(super) players: Vec<Member>,
    pub(super) rounds: Vec<Round>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClubSettings {
    pub(super) name: String,
    rules: String,
    /// A rules file, which takes the place of the preset.
    house_rules: String,
    /// So many of each player's games count, or with 0 all.
    pub(super) best: u16,
    pub(super) min_games: u16,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Member {
    pub name: String,
    /// Their games count, but they are seated no more.
    pub has_left: bool,
}

/// Players are known by their indices in the club.
#[derive(Serialize, Deserialize)]
pub(super) struct Round {
    pub seated: Seated,
    pub tables: Vec<Table>,
    pub out: Vec<usize>,
}

/// How a round came by its tables, and so how it is seated anew.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Seated {
    InAdvance,
    ByStandings,
    ByHand,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Table {
    /// From east.
    pub seats: Vec<Seat>,
    /// A game that was kept hand by hand, in place of the scores. Its own names don't matter.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub sheet: String,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Seat {
    pub player: usize,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub score: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub penalty: String,
}

impl Default for Club {
    fn default() -> Self {
        Self {
            format: FORMAT,
            settings: ClubSettings {
                name: String::new(),
                rules: TableRules::default().name().into(),
                house_rules: String::new(),
                best: 0,
                min_games: 0,
            },
            players: Vec::new(),
            rounds: Vec::new(),
        }
    }
}

impl Club {
    pub(super) fn from_json(text: &str) -> Result<Self, Error> {
        let damaged = |cause: &str| Error::new(Code::Syntax, cause);
        let club: Self = serde_json::from_str(text).map_err(|cause| damaged(&cause.to_string()))?;
        let is_sound = |table: &Table| {
            let players = HashSet::<usize>::from_iter(table.players());
            (3..=4).contains(&table.seats.len()) && players.len() == table.seats.len()
        };
        let last_named = club.rounds.iter().flat_map(Round::players).max();
        if club.format != FORMAT {
            Err(damaged("it was saved by a newer scorekeep"))
        } else if last_named >= Some(club.players.len()) || !club.tables().all(is_sound) {
            Err(damaged("its tables don't fit its players"))
        } else {
            Ok(club)
        }
    }

    pub(super) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a club has only strings as keys")
    }

    pub(super) fn rules(&self) -> Result<TableRules, Error> {
        match self.settings.house_rules.trim() {
            "" => self.settings.rules.parse(),
            file => house_rules::read(file),
        }
    }

    pub(super) fn tables(&self) -> impl Iterator<Item = &Table> {
        self.rounds.iter().flat_map(|round| &round.tables)
    }

    pub(super) fn find(&self, name: &Name) -> Option<usize> {
        let mut players = self.players.iter();
        players.position(|player| Name::new(&player.name) == *name)
    }

    pub(super) fn name_of(&self, player: usize) -> &str {
        &self.players[player].name
    }

    /// The first of the rounds at the end that have no scores.
    pub(super) fn first_unplayed(&self) -> usize {
        let last_started = self.rounds.iter().rposition(Round::has_scores);
        last_started.map_or(0, |round| round + 1)
    }
}

impl Round {
    pub fn has_scores(&self) -> bool {
        self.tables.iter().any(Table::has_scores)
    }

    /// Those at its tables, and then those who sit out.
    pub fn players(&self) -> impl Iterator<Item = usize> {
        let seated = self.tables.iter().flat_map(Table::players);
        seated.chain(self.out.iter().copied())
    }

    pub fn players_mut(&mut self) -> impl Iterator<Item = &mut usize> {
        let seats = self.tables.iter_mut().flat_map(|table| &mut table.seats);
        seats.map(|seat| &mut seat.player).chain(&mut self.out)
    }
}

impl Table {
    pub fn of(players: impl IntoIterator<Item = usize>) -> Self {
        let seat = |player| Seat {
            player,
            ..Seat::default()
        };
        Self {
            seats: players.into_iter().map(seat).collect(),
            sheet: String::new(),
        }
    }

    pub fn players(&self) -> impl Iterator<Item = usize> {
        self.seats.iter().map(|seat| seat.player)
    }

    pub fn seats(&self, player: usize) -> bool {
        self.players().any(|seated| seated == player)
    }

    pub fn has_scores(&self) -> bool {
        let is_typed =
            |seat: &Seat| !(seat.score.trim().is_empty() && seat.penalty.trim().is_empty());
        !self.sheet.is_empty() || self.seats.iter().any(is_typed)
    }
}

/// For a request that names what is no longer there, as after a change in another window.
pub(super) fn gone() -> Error {
    Error::new(Code::Illegal, "that is no longer in the club")
}
