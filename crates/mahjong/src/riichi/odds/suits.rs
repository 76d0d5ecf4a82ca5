//! The hands of a search, each as four suits. Many hands share a suit, so each is studied once.

use rustc_hash::FxHashMap;

use super::horizon::LIMIT;
use super::kinds::{ByKind, Kind, KindSet, SLOTS};
use super::outset::Outset;
use crate::Tile;
use crate::riichi::hand::{Hand, WINNING_SIZE};
use crate::riichi::shanten::{Aim, Outline, Prospect, SuitTally};
use crate::riichi::tiles::RedFives;
use crate::tile::COPIES;

/// Closed tiles, as the number of each suit among the [`Suits`].
#[derive(Clone, Copy)]
pub(super) struct Closed([u32; 4]);

/// Tells apart any two hands in reach. It is the sum of a weight for each tile.
///
/// Each given tile has a bit. Each new one adds the first five powers of its kind's number, modulo
/// a prime, in a byte each. By Newton's identities, no other five or fewer have the same sums.
pub(super) type Key = u64;

fn weights(given: &ByKind<u8>) -> ByKind<[Key; COPIES as usize]> {
    const PRIME: u64 = 41;
    let mut weights = ByKind::default();
    let mut next_bit = 1;
    for (kind, number) in KindSet::ALL.zip(1..PRIME) {
        let mut power = 1;
        let mut as_new = 0;
        for _ in 0..LIMIT {
            power = power * number % PRIME;
            as_new = as_new << 8 | power;
        }
        weights[kind] = [as_new << WINNING_SIZE; COPIES as usize];
        for weight in &mut weights[kind][..given[kind].into()] {
            *weight = next_bit;
            next_bit <<= 1;
        }
    }
    weights
}

/// How some tiles stand to the given ones.
#[derive(Clone, Copy, Default)]
pub(super) struct Standing {
    pub(super) held: KindSet,
    /// The kinds of which there is a new tile.
    pub(super) new: KindSet,
    /// The kinds of which a given tile is gone, so that the next copy is not new.
    pub(super) gone: KindSet,
    /// The kinds of which any copy is left to draw.
    pub(super) drawable: KindSet,
}

impl Standing {
    #[inline(always)]
    fn with(self, other: Self) -> Self {
        Self {
            held: self.held | other.held,
            new: self.new | other.new,
            gone: self.gone | other.gone,
            drawable: self.drawable | other.drawable,
        }
    }
}

const UNKNOWN: u32 = u32::MAX;
const USUAL_SUITS: usize = 2048;

struct Suit {
    key: Key,
    new_tiles: i8,
    counts: [u8; SLOTS],
    left: [u8; SLOTS],
    standing: Standing,
    tally: SuitTally,
    reds: RedFives,
    /// The suit with one more of each kind, and with one fewer, once that has been asked for.
    more: [u32; SLOTS],
    fewer: [u32; SLOTS],
}

impl Suit {
    fn empty(suit: usize, outset: &Outset) -> Self {
        let mut empty = Self {
            key: 0,
            new_tiles: 0,
            counts: [0; SLOTS],
            left: [0; SLOTS],
            standing: Standing::default(),
            tally: SuitTally::empty(suit, outset.aim()),
            reds: RedFives::default(),
            more: [UNKNOWN; SLOTS],
            fewer: [UNKNOWN; SLOTS],
        };
        for kind in KindSet::in_suit(suit) {
            empty.set_count(kind, 0, outset);
        }
        empty
    }

    /// Changes all that follows from the count of `kind`, but for the key, the tally and the reds.
    #[inline(always)]
    fn set_count(&mut self, kind: Kind, count: u8, outset: &Outset) {
        let given = outset.given[kind];
        let new = count.saturating_sub(given);
        let left = outset.unseen[kind] - new;
        self.new_tiles += new as i8 - self.counts[kind.slot()].saturating_sub(given) as i8;
        self.counts[kind.slot()] = count;
        self.left[kind.slot()] = left;
        self.standing.held.set(kind, count > 0);
        self.standing.new.set(kind, count > given);
        self.standing.gone.set(kind, count < given);
        self.standing.drawable.set(kind, left > 0);
    }
}

pub(super) struct Suits<'a> {
    outset: &'a Outset,
    aim: Aim,
    weights: ByKind<[Key; COPIES as usize]>,
    all: Vec<Suit>,
    numbers: [FxHashMap<Key, u32>; 4],
}

impl<'a> Suits<'a> {
    pub(super) fn new(outset: &'a Outset) -> Self {
        let mut all = Vec::with_capacity(USUAL_SUITS);
        all.extend((0..4).map(|suit| Suit::empty(suit, outset)));
        Self {
            outset,
            aim: outset.aim(),
            weights: weights(&outset.given),
            all,
            numbers: [0, 1, 2, 3].map(|empty| FxHashMap::from_iter([(0, empty)])),
        }
    }

    /// The given hand, less any `discard`.
    pub(super) fn given(&mut self, discard: Option<Kind>) -> Closed {
        let empty = Closed([0, 1, 2, 3]);
        let tiles = self.outset.hand.closed_tiles();
        let given = tiles.fold(empty, |closed, tile| self.with(closed, Kind::of(tile)));
        discard.map_or(given, |kind| self.without(given, kind))
    }

    #[inline(always)]
    fn suit(&self, closed: Closed, suit: usize) -> &Suit {
        &self.all[closed.0[suit] as usize]
    }

    #[inline(always)]
    fn each(&self, closed: Closed) -> [&Suit; 4] {
        [
            self.suit(closed, 0),
            self.suit(closed, 1),
            self.suit(closed, 2),
            self.suit(closed, 3),
        ]
    }

    #[inline(always)]
    pub(super) fn with(&mut self, mut closed: Closed, kind: Kind) -> Closed {
        let number = closed.0[kind.suit()];
        closed.0[kind.suit()] = match self.all[number as usize].more[kind.slot()] {
            UNKNOWN => self.find_more(number, kind),
            known => known,
        };
        closed
    }

    #[inline(always)]
    pub(super) fn without(&mut self, mut closed: Closed, kind: Kind) -> Closed {
        closed.0[kind.suit()] = self.fewer(closed.0[kind.suit()], kind);
        closed
    }

    #[inline(always)]
    fn fewer(&mut self, number: u32, kind: Kind) -> u32 {
        match self.all[number as usize].fewer[kind.slot()] {
            UNKNOWN => self.find_fewer(number, kind),
            known => known,
        }
    }

    #[cold]
    fn find_more(&mut self, smaller: u32, kind: Kind) -> u32 {
        let from = &self.all[smaller as usize];
        let count = from.counts[kind.slot()];
        let key = from.key + self.weights[kind][usize::from(count)];
        let larger = self.number(smaller, kind, key, |suit, outset| {
            suit.set_count(kind, count + 1, outset);
            suit.tally = suit.tally.with(kind.tile());
            suit.reds.add(kind.tile());
        });
        self.link(smaller, larger, kind);
        larger
    }

    #[cold]
    fn find_fewer(&mut self, larger: u32, kind: Kind) -> u32 {
        let from = &self.all[larger as usize];
        let count = from.counts[kind.slot()] - 1;
        let key = from.key - self.weights[kind][usize::from(count)];
        let smaller = self.number(larger, kind, key, |suit, outset| {
            suit.set_count(kind, count, outset);
            suit.tally = suit.tally.without(kind.tile());
            suit.reds.remove(kind.tile());
        });
        self.link(smaller, larger, kind);
        smaller
    }

    /// The suit of `key`. If it is not known yet, it is made by a `change` to one that is `like` it.
    #[inline(always)]
    fn number(
        &mut self,
        like: u32,
        kind: Kind,
        key: Key,
        change: impl FnOnce(&mut Suit, &Outset),
    ) -> u32 {
        *self.numbers[kind.suit()].entry(key).or_insert_with(|| {
            let mut suit = Suit {
                key,
                more: [UNKNOWN; SLOTS],
                fewer: [UNKNOWN; SLOTS],
                ..self.all[like as usize]
            };
            change(&mut suit, self.outset);
            self.all.push(suit);
            self.all.len() as u32 - 1
        })
    }

    fn link(&mut self, smaller: u32, larger: u32, kind: Kind) {
        self.all[smaller as usize].more[kind.slot()] = larger;
        self.all[larger as usize].fewer[kind.slot()] = smaller;
    }

    #[inline(always)]
    pub(super) fn key(&self, closed: Closed) -> Key {
        self.each(closed).iter().map(|suit| suit.key).sum()
    }

    /// What one more of `kind` adds to the key.
    #[inline(always)]
    pub(super) fn weight_of_next(&self, closed: Closed, kind: Kind) -> Key {
        let count = self.suit(closed, kind.suit()).counts[kind.slot()];
        self.weights[kind][usize::from(count % COPIES)]
    }

    #[inline(always)]
    pub(super) fn new_tiles(&self, closed: Closed) -> i8 {
        self.each(closed).iter().map(|suit| suit.new_tiles).sum()
    }

    #[inline(always)]
    pub(super) fn standing(&self, closed: Closed) -> Standing {
        let [m, p, s, z] = self.each(closed);
        m.standing
            .with(p.standing)
            .with(s.standing.with(z.standing))
    }

    #[inline(always)]
    pub(super) fn left(&self, closed: Closed, kind: Kind) -> u8 {
        self.suit(closed, kind.suit()).left[kind.slot()]
    }

    /// The copies left of `tile`, red or not.
    #[inline(always)]
    pub(super) fn left_of_any_colour(&self, closed: Closed, tile: Tile) -> u8 {
        let red = Kind::of(tile.painted());
        let is_five = red.tile().plain() == tile;
        self.left(closed, Kind::of(tile)) + self.left(closed, red) * u8::from(is_five)
    }

    #[inline(always)]
    pub(super) fn prospect(&self, closed: Closed) -> Prospect {
        SuitTally::prospect(self.each(closed).map(|suit| &suit.tally), self.aim)
    }

    /// Those of `kinds` without one of which the shanten is still `most` or less.
    #[inline(always)]
    pub(super) fn spare(&mut self, closed: Closed, kinds: KindSet, most: i8) -> KindSet {
        let [m, p, s, z] = self.each(closed).map(|suit| suit.tally.outline);
        let [first_two, last_two] = [m.with(p), s.with(z)];
        let others: [Outline; 4] = [
            p.with(last_two),
            m.with(last_two),
            first_two.with(z),
            first_two.with(s),
        ];
        let mut spare = KindSet::default();
        for kind in kinds {
            let smaller = self.fewer(closed.0[kind.suit()], kind);
            let rest = others[kind.suit()].with(self.all[smaller as usize].tally.outline);
            spare |= KindSet::of(kind).only_if(rest.shanten(self.aim) <= most);
        }
        spare
    }

    /// The hand of 13 that these tiles and the called sets make. Its last tile means nothing.
    #[inline(always)]
    pub(super) fn hand(&self, closed: Closed) -> Hand {
        let [m, p, s, z] = self.each(closed);
        let tiles =
            (m.tally.tiles.beside(p.tally.tiles)).beside(s.tally.tiles.beside(z.tally.tiles));
        let reds = m.reds.with(p.reds).with(s.reds);
        self.outset.hand.before_draw_with(tiles, reds)
    }
}
