//! Every change that the organiser can make.

use scorekeep_core::{Code, Error};
use serde::{Deserialize, Serialize};

use super::stored::{Club, ClubSettings, Seat, Table, gone};
use crate::table::StoredGame;

/// Players, rounds, tables and seats count from 0. A change of players holds `from` a round on.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ClubEdit {
    Settings {
        settings: ClubSettings,
    },
    AddPlayers {
        names: String,
        from: usize,
    },
    Rename {
        player: usize,
        name: String,
    },
    /// The two are one person, whose name is the `other`'s.
    Merge {
        player: usize,
        other: usize,
    },
    /// One who is at no table by then is struck from the list.
    DropOut {
        player: usize,
        from: usize,
    },
    Return {
        player: usize,
        from: usize,
    },
    Replace {
        player: usize,
        name: String,
        from: usize,
    },
    AddRounds {
        count: usize,
    },
    AddRoundByStandings,
    RemoveRound {
        round: usize,
    },
    /// Whoever had the seat takes the player's place in the round, if they had one.
    Seat {
        at: ClubTableAt,
        seat: usize,
        player: usize,
    },
    Score {
        at: ClubTableAt,
        seat: usize,
        text: String,
    },
    Penalty {
        at: ClubTableAt,
        seat: usize,
        text: String,
    },
    ClearTable {
        at: ClubTableAt,
    },
    RemoveTable {
        at: ClubTableAt,
    },
    AddTable {
        players: Vec<usize>,
    },
    /// Without a table, it goes to the one that waits for these players, or else to a new one.
    TakeGame {
        at: Option<ClubTableAt>,
        game: StoredGame,
    },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClubTableAt {
    pub(super) round: usize,
    pub(super) table: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClubEdited {
    pub(super) text: String,
    /// What the organiser should know of the change.
    pub(super) notes: Vec<String>,
    /// The round that it is best seen in.
    pub(super) round: Option<usize>,
}

/// What an edit has to say, beside the club that it leaves.
#[derive(Default)]
pub(super) struct Outcome {
    pub notes: Vec<String>,
    pub round: Option<usize>,
}

pub fn edit(mut club: Club, edit: ClubEdit) -> Result<ClubEdited, Error> {
    let mut outcome = Outcome::default();
    match edit {
        ClubEdit::Settings { settings } => club.set(settings, &mut outcome)?,
        ClubEdit::AddPlayers { names, from } => club.add_players(&names, from, &mut outcome)?,
        ClubEdit::Rename { player, name } => club.rename(player, &name)?,
        ClubEdit::Merge { player, other } => club.merge(player, other)?,
        ClubEdit::DropOut { player, from } => club.set_left(player, true, from, &mut outcome)?,
        ClubEdit::Return { player, from } => club.set_left(player, false, from, &mut outcome)?,
        ClubEdit::Replace { player, name, from } => club.replace(player, &name, from)?,
        ClubEdit::AddRounds { count } => {
            outcome.round = Some(club.rounds.len());
            club.add_rounds(count)?;
        }
        ClubEdit::AddRoundByStandings => {
            outcome.round = Some(club.rounds.len());
            club.check_all_counted()?;
            club.add_round_by_standings()?;
        }
        ClubEdit::RemoveRound { round } => {
            club.rounds.get(round).ok_or_else(gone)?;
            club.rounds.remove(round);
        }
        ClubEdit::Seat { at, seat, player } => club.seat(at, seat, player)?,
        ClubEdit::Score { at, seat, text } => club.seat_mut(at, seat)?.score = text,
        ClubEdit::Penalty { at, seat, text } => club.seat_mut(at, seat)?.penalty = text,
        ClubEdit::ClearTable { at } => {
            let table = club.table_mut(at)?;
            *table = Table::of(Vec::from_iter(table.players()));
        }
        ClubEdit::RemoveTable { at } => club.remove_table(at)?,
        ClubEdit::AddTable { players } => outcome.round = Some(club.add_chosen(players)?),
        ClubEdit::TakeGame { at, game } => club.take_game(at, &game, &mut outcome)?,
    }
    Ok(outcome.with(&club))
}

impl Outcome {
    pub fn with(self, club: &Club) -> ClubEdited {
        ClubEdited {
            text: club.to_json(),
            notes: self.notes,
            round: self.round,
        }
    }
}

impl Club {
    pub(super) fn table_mut(&mut self, at: ClubTableAt) -> Result<&mut Table, Error> {
        let round = self.rounds.get_mut(at.round).ok_or_else(gone)?;
        round.tables.get_mut(at.table).ok_or_else(gone)
    }

    pub(super) fn seat_mut(&mut self, at: ClubTableAt, seat: usize) -> Result<&mut Seat, Error> {
        self.table_mut(at)?.seats.get_mut(seat).ok_or_else(gone)
    }

    fn set(&mut self, settings: ClubSettings, outcome: &mut Outcome) -> Result<(), Error> {
        let before = self.rules()?;
        self.settings = settings;
        let rules = self.rules()?;
        if rules.players() != before.players() {
            if self.first_unplayed() > 0 {
                let message = format!("the games so far are of {} players", before.players());
                return Err(Error::new(Code::Illegal, message)
                    .with_help("start another club for these rules"));
            }
            self.seat_anew(0, outcome)?;
        }
        // A game that was kept under the club's rules follows them, as typed scores do.
        let tables = self.rounds.iter_mut().flat_map(|round| &mut round.tables);
        for table in tables.filter(|table| !table.sheet.is_empty()) {
            if let Some(sheet) = super::arrivals::under_other_rules(&table.sheet, &before, &rules)?
            {
                table.sheet = sheet;
            }
        }
        Ok(())
    }
}
