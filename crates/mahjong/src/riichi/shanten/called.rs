//! Hands with called sets, which count on no more copies of a tile than those leave.

use std::array;
use std::cell::OnceCell;

use fearless_simd::prelude::*;

use super::allowed::{Allowed, Nearness, Ranks};
use super::answers::Regular;
use super::profile::UNREACHABLE;
use super::tables::{Key, tiles_in};
use super::vectors::I16x8;
use crate::Tile;
use crate::riichi::tiles::{Pile, TileSet};
use crate::tile::COPIES;

/// The tiles that a hand holds, closed or called.
#[derive(Clone, Copy)]
pub(super) struct Held {
    all: Pile,
    called: TileSet,
}

impl Held {
    #[inline(always)]
    pub(super) fn new(closed: Pile, called: Pile) -> Self {
        let mut all = closed;
        for layer in called.layers() {
            all.add_each(layer);
        }
        Self {
            all,
            called: called.kinds(),
        }
    }

    #[inline(always)]
    pub(super) fn without(mut self, tile: Tile) -> Self {
        self.all.remove(tile);
        self
    }

    /// The called tiles of which so many `more` would make a fifth copy.
    #[inline(always)]
    pub(super) fn scarce(&self, more: u8) -> TileSet {
        let copies = (COPIES + 1).saturating_sub(more).clamp(1, COPIES);
        let scarce = self.all.at_least(copies.into()).intersection(self.called);
        scarce.only_if(more > 0)
    }

    /// How many more of `tile` would make a fifth copy.
    #[inline(always)]
    pub(super) fn too_many(&self, tile: Tile) -> u8 {
        COPIES + 1 - self.all.count(tile)
    }
}

/// A hand whose suits with calls are worked out without the tables.
pub(super) struct OpenHand {
    keys: [Key; 4],
    /// For the suits that have a called tile.
    ranks: [Option<Ranks>; 4],
    suits: [OnceCell<Allowed>; 4],
    sets: usize,
}

impl OpenHand {
    /// The closed tiles have these `keys`, and are to make so many `sets` of tiles `in_play`.
    pub(super) fn new(
        keys: [Key; 4],
        closed: Pile,
        called: Pile,
        sets: usize,
        in_play: TileSet,
    ) -> Self {
        let ranks = array::from_fn(|suit| {
            (called.kinds().ranks_in(suit) != 0).then(|| {
                let exists = |rank| in_play.contains(Tile::at(suit, rank));
                let called = called.counts_in(suit);
                Ranks {
                    held: closed.counts_in(suit),
                    supply: array::from_fn(|rank| COPIES * u8::from(exists(rank)) - called[rank]),
                    has_sequences: in_play.sequence_starts().ranks_in(suit) != 0,
                }
            })
        });
        Self {
            keys,
            ranks,
            suits: Default::default(),
            sets,
        }
    }

    fn suit(&self, suit: usize) -> Allowed {
        *self.suits[suit].get_or_init(|| match &self.ranks[suit] {
            Some(ranks) => Allowed::new(ranks),
            None => Allowed::by_tables(&self.keys[suit].entry()),
        })
    }

    pub(super) fn distance(&self) -> u8 {
        let [m, p, s, z] = [0, 1, 2, 3].map(|suit| self.suit(suit).nearness);
        distance_of(m.with(p).in_hand(s.with(z), self.sets).reduce_max())
    }

    pub(super) fn regular(&self) -> Regular {
        Others::than(0, self).with(&self.suit(0))
    }

    /// How the hand stands without each of `tiles`, in order.
    pub(super) fn without_each(&self, tiles: TileSet) -> impl Iterator<Item = Regular> {
        let mut known: Option<Others> = None;
        tiles.iter().map(move |tile| {
            let suit = tile.suit_index();
            let smaller = match self.ranks[suit] {
                Some(mut ranks) => {
                    ranks.held[tile.rank_index()] -= 1;
                    Allowed::new(&ranks)
                }
                None => Allowed::by_tables(&self.keys[suit].plus(tile.rank_index(), -1).entry()),
            };
            known.take_if(|others| others.fourth != suit);
            known
                .get_or_insert_with(|| Others::than(suit, self))
                .with(&smaller)
        })
    }
}

fn distance_of(in_hand: i16) -> u8 {
    2 * UNREACHABLE - in_hand as u8
}

/// The three suits after a fourth, going round, combined as far as they can be without it.
struct Others {
    suits: [Allowed; 3],
    /// For each, the other two together.
    pairs: [Nearness; 3],
    together: Nearness,
    fourth: usize,
    sets: usize,
}

impl Others {
    fn than(fourth: usize, hand: &OpenHand) -> Self {
        let suits = [1, 2, 3].map(|step| hand.suit((fourth + step) % 4));
        let [a, b, c] = suits.map(|suit| suit.nearness);
        let pairs = [b.with(c), a.with(c), a.with(b)];
        Self {
            suits,
            pairs,
            together: a.with(pairs[0]),
            fourth,
            sets: hand.sets,
        }
    }

    fn with(&self, fourth: &Allowed) -> Regular {
        let own = fourth.nearness.in_hand(self.together, self.sets);
        let nearest = own.reduce_max();
        let helps = |suit: &Allowed, in_hand: I16x8| {
            suit.helps & in_hand.simd_eq(nearest).to_vector().cast_unsigned()
        };
        let helping = |at: usize| {
            let rest = self.pairs[at].with(fourth.nearness);
            helps(
                &self.suits[at],
                self.suits[at].nearness.in_hand(rest, self.sets),
            )
        };
        let tiles = tiles_in([helps(fourth, own), helping(0), helping(1), helping(2)]);
        Regular {
            distance: distance_of(nearest),
            helping: TileSet::from_places(
                tiles.rotate_left((Tile::SUIT_PLACES * self.fourth) as u32),
            ),
        }
    }
}
