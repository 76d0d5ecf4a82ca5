//! A hand in play, which takes one move at a time and refuses any that can't be made.

use scorekeep_core::text::counted;
use scorekeep_core::{Code, Error};

use super::record::{Deed, HandRecord, Move};
use super::view::{Seat, Thrown};
use super::wall::Wall;
use crate::Tile;
use crate::riichi::hand::{Call, Hand, WINNING_SIZE};
use crate::riichi::rules::Rules;
use crate::riichi::shanten::Tally;
use crate::riichi::table::{Deal, Game, Player};
use crate::riichi::tiles::TileSet;

/// The last thing that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Last {
    Deal,
    Draw {
        tile: Tile,
        is_replacement: bool,
    },
    /// A chi or a pon.
    Call,
    Discard(Tile),
    OpenKan,
    ClosedKan(Tile),
    AddedKan(Tile),
    Kita,
}

/// What a player holds, and what their play so far would add to a win.
#[derive(Clone, Debug, Default)]
pub(super) struct Held {
    pub(super) closed: Vec<Tile>,
    pub(super) has_ippatsu: bool,
    pub(super) has_double_riichi: bool,
    pub(super) liable: Option<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Board<'a> {
    pub(super) game: &'a Game,
    pub(super) deal: Deal,
    pub(super) wall: Wall,
    pub(super) seats: Vec<Seat>,
    pub(super) held: Vec<Held>,
    pub(super) last: Last,
    /// Who did the last thing.
    pub(super) actor: usize,
    /// Whether anyone has called, or drawn a replacement tile.
    pub(super) is_interrupted: bool,
    pub(super) is_declaring_riichi: bool,
}

pub(super) fn impossible(message: String) -> Error {
    Error::new(Code::Illegal, message)
}

impl<'a> Board<'a> {
    pub(super) fn deal(hand: &HandRecord, deal: Deal, game: &'a Game) -> Result<Self, Error> {
        let players = game.players().count();
        if hand.dealt.len() != players {
            let dealt = counted(hand.dealt.len() as u64, "player");
            return Err(impossible(format!("it is dealt to {dealt}, not {players}")));
        }
        let mut board = Self {
            game,
            deal,
            wall: Wall::new(&hand.indicators, &game.rules().scoring)?,
            seats: vec![Seat::default(); players],
            held: vec![Held::default(); players],
            last: Last::Deal,
            actor: deal.dealer().index(),
            is_interrupted: false,
            is_declaring_riichi: false,
        };
        for (player, tiles) in hand.dealt.iter().enumerate() {
            if tiles.len() != WINNING_SIZE - 1 {
                let dealt = counted(tiles.len() as u64, "tile");
                return Err(board.fault(player, format!("is dealt {dealt}, not 13")));
            }
            board.wall.reveal(tiles)?;
            board.held[player].closed.clone_from(tiles);
        }
        Ok(board)
    }

    pub(super) fn play(&mut self, Move { player, deed, .. }: &Move) -> Result<(), Error> {
        let player = self.player(*player)?.index();
        self.last = match *deed {
            Deed::Draw(tile) => self.draw(player, tile)?,
            Deed::Riichi => self.declare_riichi(player)?,
            Deed::Discard(tile) => self.discard(player, tile)?,
            Deed::Call {
                from,
                tile,
                ref own,
            } => self.call(player, from, tile, own)?,
            Deed::ClosedKan(ref tiles) => self.closed_kan(player, tiles)?,
            Deed::AddedKan(tile) => self.added_kan(player, tile)?,
            Deed::Kita => self.kita(player)?,
        };
        self.actor = player;
        Ok(())
    }

    pub(super) fn player(&self, index: usize) -> Result<Player, Error> {
        self.game.players().nth(index).ok_or_else(|| {
            let last = self.seats.len() - 1;
            impossible(format!(
                "it names seat {index}, but the seats are 0 to {last}"
            ))
        })
    }

    pub(super) fn rules(&self) -> &'a Rules {
        &self.game.rules().scoring
    }

    /// An error that says what `player`, who is at the table, does.
    pub(super) fn fault(&self, player: usize, deed: impl AsRef<str>) -> Error {
        let name = self
            .player(player)
            .map_or("", |known| self.game.name(known));
        impossible(format!("{name} {}", deed.as_ref()))
    }

    /// The tile that `player` has just drawn, if they have.
    pub(super) fn drawn(&self, player: usize) -> Option<Tile> {
        match self.last {
            Last::Draw { tile, .. } if self.actor == player => Some(tile),
            _ => None,
        }
    }

    /// The tiles that complete a hand of 13, even if its own called sets have every copy.
    pub(super) fn waits(&self, player: usize) -> Result<TileSet, Error> {
        let closed = Hand::new(&self.held[player].closed, &[])?;
        let prospect = Tally::new(&closed, self.rules())?.prospect()?;
        Ok(prospect.tiles().only_if(prospect.shanten() == 0))
    }

    pub(super) fn next_player(&self) -> usize {
        (self.actor + 1) % self.seats.len()
    }

    fn draw(&mut self, player: usize, tile: Tile) -> Result<Last, Error> {
        let (due, is_replacement) = match self.last {
            Last::Draw { .. } | Last::Call => (None, false),
            Last::Deal => (Some(self.actor), false),
            Last::Discard(_) => (Some(self.next_player()), false),
            _ => (Some(self.actor), true),
        };
        if due != Some(player) {
            return Err(self.fault(player, format!("draws {tile} out of turn")));
        }
        self.wall.draw(tile)?;
        self.let_discard_pass();
        if is_replacement {
            self.interrupt();
        }
        self.held[player].closed.push(tile);
        Ok(Last::Draw {
            tile,
            is_replacement,
        })
    }

    fn declare_riichi(&mut self, player: usize) -> Result<Last, Error> {
        self.check_has_drawn(player, "declares riichi")?;
        let seat = &self.seats[player];
        if seat.riichi().is_some() {
            return Err(self.fault(player, "declares riichi a second time"));
        }
        if seat.calls.iter().any(Call::is_open) {
            return Err(self.fault(player, "declares riichi with an open hand"));
        }
        self.is_declaring_riichi = true;
        Ok(self.last)
    }

    fn discard(&mut self, player: usize, named: Option<Tile>) -> Result<Last, Error> {
        let drawn = self.drawn(player);
        if drawn.is_none() && (self.last, self.actor) != (Last::Call, player) {
            return Err(self.fault(player, "discards out of turn"));
        }
        let no_draw = || self.fault(player, "discards the drawn tile, but drew none");
        let tile = named.or(drawn).ok_or_else(no_draw)?;
        self.take(player, &[tile], "discards")?;
        let was_in_riichi = self.seats[player].riichi().is_some();
        if was_in_riichi && drawn != Some(tile) {
            let deed = format!("is in riichi, but discards {tile} and not the drawn tile");
            return Err(self.fault(player, deed));
        }
        let is_riichi = std::mem::take(&mut self.is_declaring_riichi);
        if is_riichi && self.waits(player)?.is_empty() {
            return Err(self.fault(player, "declares riichi with a hand that is not ready"));
        }
        let (seat, held) = (&mut self.seats[player], &mut self.held[player]);
        held.has_ippatsu = is_riichi;
        held.has_double_riichi |= is_riichi && seat.river.is_empty() && !self.is_interrupted;
        seat.passed = seat.passed.only_if(was_in_riichi);
        seat.river.push(Thrown {
            tile,
            is_riichi,
            is_called: false,
        });
        self.wall.turn_over_late_indicator();
        Ok(Last::Discard(tile))
    }

    pub(super) fn check_has_drawn(&self, player: usize, deed: &str) -> Result<(), Error> {
        match self.drawn(player) {
            Some(_) => Ok(()),
            None => Err(self.fault(player, format!("{deed} without having just drawn"))),
        }
    }

    pub(super) fn take(&mut self, player: usize, tiles: &[Tile], deed: &str) -> Result<(), Error> {
        for tile in tiles {
            let closed = &mut self.held[player].closed;
            let Some(at) = closed.iter().position(|held| held == tile) else {
                let deed = format!("{deed} {tile}, which is not in their hand");
                return Err(self.fault(player, deed));
            };
            closed.remove(at);
        }
        Ok(())
    }

    pub(super) fn let_discard_pass(&mut self) {
        if let Last::Discard(tile) = self.last {
            for seat in &mut self.seats {
                seat.passed = seat.passed.with(tile);
            }
        }
    }

    pub(super) fn interrupt(&mut self) {
        self.is_interrupted = true;
        for held in &mut self.held {
            held.has_ippatsu = false;
        }
    }
}
