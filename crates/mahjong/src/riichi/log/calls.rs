//! The moves that lay tiles on the table: calls, kans and kita.

use scorekeep_core::Error;

use super::board::{Board, Last};
use crate::Tile;
use crate::riichi::hand::{Call, GroupKind};
use crate::riichi::rules::Rules;
use crate::riichi::tiles::TileSet;

impl Board<'_> {
    pub(super) fn call(
        &mut self,
        player: usize,
        from: Option<usize>,
        tile: Tile,
        own: &[Tile],
    ) -> Result<Last, Error> {
        let call = Call::open(&[own, &[tile]].concat())?;
        if let Some(why) = self.bar_to_call(player, from, tile, &call) {
            return Err(self.fault(player, format!("calls {tile}{why}")));
        }
        self.take(player, own, "calls with")?;
        self.let_discard_pass();
        self.interrupt();
        if let Some(thrown) = self.seats[self.actor].river.last_mut() {
            thrown.is_called = true;
        }
        self.seats[player].calls.push(call);
        if makes_liable(&call, &self.seats[player].calls, self.rules()) {
            self.held[player].liable.get_or_insert(self.actor);
        }
        if call.kind() != GroupKind::Kan {
            return Ok(Last::Call);
        }
        self.wall.count_kan(&call)?;
        Ok(Last::OpenKan)
    }

    fn bar_to_call(
        &self,
        player: usize,
        from: Option<usize>,
        tile: Tile,
        call: &Call,
    ) -> Option<&'static str> {
        let is_chi = call.kind() == GroupKind::Sequence;
        let is_from_another = self.actor != player && from.is_none_or(|from| from == self.actor);
        if self.last != Last::Discard(tile) || !is_from_another {
            Some(", which is not the last discard")
        } else if self.seats[player].riichi().is_some() {
            Some(" while in riichi")
        } else if self.wall.left() == 0 {
            Some(" after the last draw")
        } else if is_chi && self.seats.len() == 3 {
            Some(" for a sequence, in a game of three")
        } else if is_chi && player != self.next_player() {
            Some(" for a sequence, but not from the player before them")
        } else {
            None
        }
    }

    pub(super) fn closed_kan(&mut self, player: usize, tiles: &[Tile]) -> Result<Last, Error> {
        self.check_has_drawn(player, "makes a kan")?;
        let kan = Call::closed_kan(tiles)?;
        self.take(player, tiles, "makes a kan with")?;
        self.wall.count_kan(&kan)?;
        self.seats[player].calls.push(kan);
        Ok(Last::ClosedKan(tiles[0]))
    }

    pub(super) fn added_kan(&mut self, player: usize, tile: Tile) -> Result<Last, Error> {
        self.check_has_drawn(player, "makes a kan")?;
        self.take(player, &[tile], "makes a kan with")?;
        let grown = |(at, pon): (usize, &Call)| {
            let kan = Call::open(&[pon.tiles(), &[tile]].concat());
            Some((at, kan.ok()?))
        };
        let found = self.seats[player].calls.iter().enumerate().find_map(grown);
        let no_pon = || self.fault(player, format!("adds {tile} to a pon that they don't have"));
        let (at, kan) = found.ok_or_else(no_pon)?;
        self.wall.count_kan(&kan)?;
        self.seats[player].calls[at] = kan;
        Ok(Last::AddedKan(tile))
    }

    pub(super) fn kita(&mut self, player: usize) -> Result<Last, Error> {
        self.check_has_drawn(player, "sets a north aside")?;
        if self.seats.len() != 3 {
            return Err(self.fault(player, "sets a north aside, in a game of four"));
        }
        self.take(player, &[Tile::NORTH], "sets aside")?;
        self.wall.turn_over_late_indicator();
        self.seats[player].kita += 1;
        Ok(Last::Kita)
    }
}

/// Whether the `newest` of a player's `calls` is the last set of a yakuman that pao covers.
fn makes_liable(newest: &Call, calls: &[Call], rules: &Rules) -> bool {
    let laid = TileSet::of_all(calls.iter().map(|call| call.tiles()[0]));
    let completes = |all: TileSet| all.contains(newest.tiles()[0]) && laid.has_all(all);
    let kans = calls.iter().filter(|call| call.kind() == GroupKind::Kan);
    completes(TileSet::DRAGONS)
        || completes(TileSet::WINDS)
        || rules.pao_for_four_kans && kans.count() == 4
}
