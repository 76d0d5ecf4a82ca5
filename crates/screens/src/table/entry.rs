//! A hand as the controls hold it, which may not be complete.

use scorekeep_core::{Code, Error};
use scorekeep_mahjong::riichi::table::{Claim, Ending, Game, Outcome, Player, Win};
use scorekeep_mahjong::riichi::{Flag, Hand, Situation};
use serde::{Deserialize, Serialize};

/// Each player is their first seat, from 0. Only the fields of its kind count.
#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Entry {
    kind: EntryKind,
    riichi: Vec<usize>,
    pub tsumo: bool,
    discarder: Option<usize>,
    pub wins: Vec<EnteredWin>,
    ready: Vec<usize>,
    nagashi: Vec<usize>,
    offender: Option<usize>,
}

#[derive(Clone, Copy, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum EntryKind {
    #[default]
    Win,
    Draw,
    Abort,
    Chombo,
}

#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct EnteredWin {
    pub winner: Option<usize>,
    /// Han and fu or a limit, as a sheet has them. While there is one, the tiles don't count.
    size: Option<String>,
    /// Or else the points as they were typed, with the same effect.
    #[serde(default)]
    called: Option<String>,
    tiles: Option<EnteredTiles>,
    liable: Option<usize>,
}

/// The last closed tile is the winning one.
#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct EnteredTiles {
    hand: String,
    dora: String,
    ura: String,
    flags: Vec<String>,
    kita: u8,
}

pub fn seated(game: &Game, seat: usize) -> Result<Player, Error> {
    let player = game.players().nth(seat);
    player.ok_or_else(|| {
        Error::new(
            Code::Illegal,
            format!("the table has no player {}", seat.saturating_add(1)),
        )
    })
}

pub fn all_seated(game: &Game, seats: &[usize]) -> Result<Vec<Player>, Error> {
    seats.iter().map(|&seat| seated(game, seat)).collect()
}

fn seats(players: &[Player]) -> Vec<usize> {
    players.iter().map(|player| player.index()).collect()
}

/// The code of an entry that only lacks a choice.
pub const INCOMPLETE: Code = Code::Unfinished;

pub fn chosen(game: &Game, seat: Option<usize>, what: &str) -> Result<Player, Error> {
    seated(
        game,
        seat.ok_or_else(|| Error::new(INCOMPLETE, format!("choose {what}")))?,
    )
}

impl Entry {
    pub fn outcome(&self, game: &Game) -> Result<Outcome, Error> {
        let ending = match (self.kind, &self.wins[..]) {
            (EntryKind::Win, [win, ..]) if self.tsumo => Ending::Tsumo(win.win(game)?),
            (EntryKind::Win, wins) => Ending::Ron {
                discarder: chosen(game, self.discarder, "tsumo, or who dealt in")?,
                wins: Result::from_iter(wins.iter().map(|win| win.win(game)))?,
            },
            (EntryKind::Draw, _) => Ending::Draw {
                ready: all_seated(game, &self.ready)?,
                nagashi: all_seated(game, &self.nagashi)?,
            },
            (EntryKind::Abort, _) => Ending::Abort,
            (EntryKind::Chombo, _) => {
                Ending::Chombo(chosen(game, self.offender, "whose chombo it is")?)
            }
        };
        let riichi = all_seated(game, &self.riichi)?;
        Ok(Outcome { riichi, ending })
    }

    /// What a further ron has in common with the tiles given so far.
    pub fn shared_tiles(&self) -> EnteredTiles {
        let Some(first) = self.wins.iter().find_map(|win| win.tiles.as_ref()) else {
            return EnteredTiles::default();
        };
        let is_shared = |id: &&String| {
            id.parse()
                .is_ok_and(|flag| Flag::OF_THE_DISCARD.contains(&flag))
        };
        EnteredTiles {
            dora: first.dora.clone(),
            ura: first.ura.clone(),
            flags: first.flags.iter().filter(is_shared).cloned().collect(),
            ..EnteredTiles::default()
        }
    }

    pub fn of(outcome: &Outcome) -> Self {
        let mut entry = Self {
            riichi: seats(&outcome.riichi),
            tsumo: matches!(outcome.ending, Ending::Tsumo(_)),
            discarder: outcome.ending.discarder().map(Player::index),
            wins: outcome.ending.wins().iter().map(EnteredWin::of).collect(),
            ..Self::default()
        };
        match &outcome.ending {
            Ending::Draw { ready, nagashi } => {
                entry.kind = EntryKind::Draw;
                entry.ready = seats(ready);
                entry.nagashi = seats(nagashi);
            }
            Ending::Abort => entry.kind = EntryKind::Abort,
            Ending::Chombo(offender) => {
                entry.kind = EntryKind::Chombo;
                entry.offender = Some(offender.index());
            }
            _ => {}
        }
        entry
    }
}

impl EnteredWin {
    fn win(&self, game: &Game) -> Result<Win, Error> {
        let winner = chosen(game, self.winner, "the winner")?;
        let claim = match (&self.size, &self.called, &self.tiles) {
            (Some(size), ..) => Claim::Size(size.parse()?),
            (_, Some(called), _) => match called.parse() {
                Ok(claim @ Claim::Called(_)) => claim,
                _ => {
                    let message = "type the points as in 3900, 1000/2000 or 4000 all";
                    return Err(Error::new(INCOMPLETE, message));
                }
            },
            (.., Some(tiles)) => tiles.claim()?,
            (None, None, None) => {
                let message = format!("choose what {}'s hand is worth", game.name(winner));
                return Err(Error::new(INCOMPLETE, message));
            }
        };
        let mut win = Win::new(winner, claim);
        win.liable = self.liable.map(|seat| seated(game, seat)).transpose()?;
        Ok(win)
    }

    fn of(win: &Win) -> Self {
        let mut entered = Self {
            winner: Some(win.winner.index()),
            liable: win.liable.map(Player::index),
            ..Self::default()
        };
        match &win.claim {
            Claim::Size(size) => entered.size = Some(size.to_string()),
            Claim::Called(called) => entered.called = Some(called.to_string()),
            Claim::Tiles(hand, situation) => {
                entered.tiles = Some(EnteredTiles::of(hand, situation))
            }
            _ => {}
        }
        entered
    }
}

impl EnteredTiles {
    fn claim(&self) -> Result<Claim, Error> {
        let mut situation = Situation::default();
        situation.dora = self.dora.parse()?;
        situation.ura = self.ura.parse()?;
        situation.flags = Result::from_iter(self.flags.iter().map(|id| id.parse::<Flag>()))?;
        situation.kita = self.kita;
        Ok(Claim::Tiles(Box::new(self.hand.parse()?), situation))
    }

    fn of(hand: &Hand, situation: &Situation) -> Self {
        let flags = Flag::ALL
            .iter()
            .filter(|&&flag| situation.flags.contains(flag));
        Self {
            hand: hand.to_string(),
            dora: situation.dora.to_string(),
            ura: situation.ura.to_string(),
            flags: flags.map(|flag| flag.yaku().id().into()).collect(),
            kita: situation.kita,
        }
    }
}
