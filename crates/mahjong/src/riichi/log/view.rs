//! What one player can see of a hand.

use scorekeep_core::Error;

use super::record::Label;
use crate::Tile;
use crate::riichi::advice::Seen;
use crate::riichi::hand::{Call, Hand};
use crate::riichi::rules::Situation;
use crate::riichi::table::{Deal, Player};
use crate::riichi::tiles::{Indicators, TileSet};

/// A discard in a river.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thrown {
    /// The tile.
    pub tile: Tile,
    /// Whether it declared riichi.
    pub is_riichi: bool,
    /// Whether another player called it, so that it now lies in their set.
    pub is_called: bool,
}

/// What everyone can see of one player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Seat {
    /// Their discards, in order.
    pub river: Vec<Thrown>,
    /// Their called sets and kans.
    pub calls: Vec<Call>,
    /// The norths that they have set aside.
    pub kita: u8,
    /// The discards that they let go by since their last one, or since their riichi.
    pub passed: TileSet,
}

impl Seat {
    /// Which of their discards declared riichi, from 0.
    pub fn riichi(&self) -> Option<usize> {
        self.river.iter().position(|thrown| thrown.is_riichi)
    }
}

/// All that one player can see at a moment. It holds no other player's closed tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The hand being played.
    pub deal: Deal,
    /// Who is looking.
    pub player: Player,
    /// Their closed tiles, in order, but with one that they have just drawn last.
    pub closed: Vec<Tile>,
    /// That tile, if they have just drawn one.
    pub drawn: Option<Tile>,
    /// Every player, by [`Player::index`].
    pub seats: Vec<Seat>,
    /// The dora indicators that are turned over.
    pub indicators: Indicators,
    /// How many tiles are left to draw.
    pub wall: u8,
}

impl View {
    /// The hand's name, as in `E2` or `E2 (1 honba)`.
    pub fn label(&self) -> String {
        label_of(&self.deal).to_string()
    }

    /// The player's own seat.
    pub fn own(&self) -> &Seat {
        &self.seats[self.player.index()]
    }

    /// The other players' seats, each with its index.
    pub fn others(&self) -> impl Iterator<Item = (usize, &Seat)> {
        let seats = self.seats.iter().enumerate();
        seats.filter(|&(index, _)| index != self.player.index())
    }

    /// How many more tiles they draw after this turn, if nobody calls.
    pub fn draws_left(&self) -> u8 {
        self.wall / self.seats.len() as u8
    }

    /// The player's tiles.
    pub fn hand(&self) -> Result<Hand, Error> {
        Hand::new(&self.closed, &self.own().calls)
    }

    /// Their winds and kita, the indicators, the honba, and the sticks that are now on the table.
    pub fn situation(&self) -> Situation {
        let counters = |count: u64| count.min(Situation::MOST_COUNTERS.into()) as u8;
        let riichi = self.seats.iter().filter_map(Seat::riichi).count();
        Situation {
            seat: self.deal.seat(self.player),
            round: self.deal.round(),
            dora: self.indicators.clone(),
            honba: counters(self.deal.honba()),
            sticks: counters(self.deal.sticks() + riichi as u64),
            kita: self.own().kita,
            ..Situation::default()
        }
    }

    /// Every tile on the table, each once, with the rivers of the players in riichi apart.
    pub fn seen(&self) -> Seen {
        self.seen_against(|seat| seat.riichi().map(|declaring| declaring + 1))
    }

    /// `ready_after` says after how many discards an opponent is taken to be ready, if they are.
    pub(crate) fn seen_against(&self, ready_after: impl Fn(&Seat) -> Option<usize>) -> Seen {
        let mut seen = Seen::default();
        let lying = |river: &[Thrown]| {
            let uncalled = river.iter().filter(|thrown| !thrown.is_called);
            Vec::from_iter(uncalled.map(|thrown| thrown.tile))
        };
        for (_, seat) in self.others() {
            let ready_after = ready_after(seat);
            let (before, after) = seat.river.split_at(ready_after.unwrap_or(0));
            if ready_after.is_some() {
                let called = before.iter().filter(|thrown| thrown.is_called);
                let since = seat.passed.without(TileSet::of_all(lying(before)));
                let passed = since.union(TileSet::of_all(called.map(|thrown| thrown.tile)));
                seen.against.push(lying(before));
                seen.passed.push(passed.iter().collect());
            }
            seen.tiles.extend(lying(after));
            seen.tiles.extend(seat.calls.iter().flat_map(Call::tiles));
            seen.tiles
                .extend(std::iter::repeat_n(Tile::NORTH, seat.kita.into()));
        }
        // A called discard still makes its player furiten, so it is counted in their river.
        let river = &self.own().river;
        for thrown in river.iter().filter(|thrown| thrown.is_called) {
            if let Some(at) = seen.tiles.iter().rposition(|&tile| tile == thrown.tile) {
                seen.tiles.remove(at);
            }
        }
        seen.river = Some(river.iter().map(|thrown| thrown.tile).collect());
        seen
    }
}

pub(super) fn label_of(deal: &Deal) -> Label {
    Label {
        round: deal.round(),
        number: deal.number(),
        honba: deal.honba(),
    }
}
