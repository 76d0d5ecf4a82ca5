use arrayvec::ArrayVec;
use scorekeep_core::text::counted;
use scorekeep_core::{Code, Error, Hint};

use super::answers::{Prospect, Regular, Shanten};
use super::irregular::{self, Kinds};
use super::packed_calls::PackedCalls;
use super::packed_counts::PackedCounts;
use super::plain::Search;
use super::tables::{Class, Entry, Key, Others};
use crate::Tile;
use crate::riichi::hand::Hand;
use crate::riichi::rules::{Rules, check_in_play, tiles_in_play};
use crate::riichi::tiles::{Pile, TileSet};
use crate::tile::COPIES;

/// A hand's tiles, kept ready for questions that a program asks millions of times.
///
/// It has 3n+1 closed tiles before a draw and 3n+2 after one, and does not tell red fives apart.
/// No answer relies on a fifth copy of a tile, and none allocates.
///
/// ```
/// use scorekeep_mahjong::riichi::{Rules, Tally};
///
/// let mut tally = Tally::new(&"123456789m1111p".parse()?, &Rules::TENHOU)?;
/// assert_eq!(tally.shanten().best(), 1);
///
/// tally.draw("7z".parse()?)?;
/// let (discard, then) = tally.discards()?.min_by_key(|(_, then)| then.shanten()).unwrap();
/// assert_eq!(format!("{discard} leaves {}", then.tiles()), "1p leaves 7z");
///
/// tally.discard(discard)?;
/// assert_eq!(tally.prospect()?, then);
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(64))]
pub struct Tally {
    closed: Pile,
    calls: PackedCalls,
    keys: [Key; 4],
    /// A draw or a discard changes one suit, so the others need no new look-up.
    classes: [Class; 4],
    kinds: Kinds,
    size: u8,
    three_players: bool,
}

impl Tally {
    /// The tally of `hand`, with its called sets. Of the rules, only the number of players matters.
    pub fn new(hand: &Hand, rules: &Rules) -> Result<Self, Error> {
        let mut counts = [0; 34];
        for tile in hand.closed.kinds().iter() {
            counts[9 * tile.suit_index() + tile.rank_index()] = hand.closed.count(tile);
        }
        let mut tally = Self::from_counts(&counts, rules)?;
        check_in_play(hand.all.kinds(), tally.three_players)?;
        tally.calls = PackedCalls::new(hand.calls());
        Ok(tally)
    }

    /// The tally of so many closed copies of each tile, from 1m to 7z.
    ///
    /// It has no called sets, so give an open hand to [`new`](Self::new).
    #[inline(always)]
    pub fn from_counts(counts: &[u8; 34], rules: &Rules) -> Result<Self, Error> {
        let counts = PackedCounts::new(counts)?;
        let three_players = rules.players() == 3;
        let characters = if three_players {
            Key::ONES_AND_NINES
        } else {
            Key::NUMBERED
        };
        if three_players {
            check_in_play(counts.pile().kinds(), three_players)?;
        }
        let keys = counts.keys([characters, Key::NUMBERED, Key::NUMBERED, Key::HONOURS]);
        Ok(Self {
            closed: counts.pile(),
            calls: PackedCalls::default(),
            keys,
            classes: [
                keys[0].class(),
                keys[1].class(),
                keys[2].class(),
                keys[3].class(),
            ],
            kinds: counts.kinds(),
            size: counts.size,
            three_players,
        })
    }

    pub(super) fn search(&self) -> Search {
        Search {
            closed: self.closed,
            called: self.calls.tiles(),
            keys: self.keys,
            sets: self.sets(),
            three_players: self.three_players,
        }
    }

    /// Refuses a hand that is not `after_draw`, or not before it, as the question needs.
    #[inline]
    fn require(&self, after_draw: bool) -> Result<(), Error> {
        if (self.size % 3 == 2) == after_draw {
            Ok(())
        } else {
            Err(wrong_turn(self.size))
        }
    }

    /// Adds a tile to a hand of 3n+1. An error changes nothing.
    #[inline]
    pub fn draw(&mut self, tile: Tile) -> Result<(), Error> {
        self.require(false)?;
        check_in_play(TileSet::of(tile), self.three_players)?;
        let is_used_up_with_calls =
            || self.closed.count(tile) + self.calls.tiles().count(tile) == COPIES;
        if self.closed.has_all_four(tile) || !self.calls.is_empty() && is_used_up_with_calls() {
            return Err(impossible("the hand has all four", tile));
        }
        self.kinds.count(tile, self.closed, 1);
        self.closed.add(tile);
        self.count_in_key(tile, 1);
        Ok(())
    }

    /// Takes a closed tile from a hand of 3n+2. An error changes nothing.
    #[inline]
    pub fn discard(&mut self, tile: Tile) -> Result<(), Error> {
        self.require(true)?;
        if !self.closed.kinds().contains(tile) {
            return Err(impossible("the closed tiles have no", tile));
        }
        self.remove(tile);
        Ok(())
    }

    #[inline(always)]
    fn remove(&mut self, tile: Tile) {
        self.closed.remove(tile);
        self.kinds.count(tile, self.closed, -1);
        self.count_in_key(tile, -1);
    }

    #[inline(always)]
    fn count_in_key(&mut self, tile: Tile, copies: i8) {
        let suit = tile.suit_index();
        self.keys[suit] = self.key_with(tile, copies.into());
        self.classes[suit] = self.keys[suit].class();
        self.size = self.size.wrapping_add_signed(copies);
    }

    /// The key of `tile`'s suit, with so many more copies of it.
    #[inline(always)]
    fn key_with(&self, tile: Tile, copies: i32) -> Key {
        self.keys[tile.suit_index()].plus(tile.rank_index(), copies)
    }

    /// How many sets the closed tiles must make.
    #[inline]
    fn sets(&self) -> usize {
        usize::from(self.size / 3).min(4)
    }

    /// Whether it has the tiles for seven pairs and thirteen orphans.
    #[inline]
    fn is_whole(&self) -> bool {
        self.size >= 13
    }

    #[inline]
    fn with_regular(&self, distance: u8) -> Shanten {
        let is_whole = self.is_whole();
        Shanten {
            regular: distance as i8 - 1,
            seven_pairs: is_whole.then_some(self.kinds.seven_pairs()),
            thirteen_orphans: is_whole.then_some(self.kinds.thirteen_orphans()),
        }
    }

    /// How far the hand is from ready.
    #[inline(always)]
    pub fn shanten(&self) -> Shanten {
        let distance = distance(self.classes, self.sets());
        match !self.calls.is_empty() && self.counts_on_called_tiles(distance) {
            true => self.with_regular(self.by_search(distance).distance),
            false => self.with_regular(distance),
        }
    }

    /// The tables don't know of called tiles. They are right unless one of the nearest targets has
    /// more copies than the calls leave, which shows when that many bring the hand as much closer.
    fn counts_on_called_tiles(&self, nearest: u8) -> bool {
        let called = self.calls.tiles();
        called.kinds().iter().any(|tile| {
            let too_many = COPIES + 1 - called.count(tile) - self.closed.count(tile);
            let mut keys = self.keys;
            keys[tile.suit_index()] = self.key_with(tile, too_many.into());
            too_many <= nearest && distance(keys.map(Key::class), self.sets()) == nearest - too_many
        })
    }

    #[cold]
    fn by_search(&self, at_least: u8) -> Regular {
        self.search().regular(at_least)
    }

    /// The shanten and the helping tiles of a hand of 3n+1.
    pub fn prospect(&self) -> Result<Prospect, Error> {
        self.require(false)?;
        let entries = self.keys.map(Key::entry);
        let regular = Others::than(0, &entries).with(&entries[0], self.sets());
        Ok(self.prospect_from(regular))
    }

    /// Each different closed tile of a hand of 3n+2, in order, with the hand that it leaves.
    pub fn discards(&self) -> Result<impl Iterator<Item = (Tile, Prospect)> + use<>, Error> {
        self.require(true)?;
        // All the look-ups come first, so that their cache misses overlap.
        let tiles = self.closed.kinds();
        let entries = self.keys.map(Key::entry);
        let mut changed = ArrayVec::<Entry, 14>::new();
        changed.extend(tiles.iter().map(|tile| self.key_with(tile, -1).entry()));
        let others = [0, 1, 2, 3].map(|suit| Others::than(suit, &entries));

        // No discard brings thirteen orphans nearer, and few hands are near them at all.
        let nearest_orphans = self.kinds.thirteen_orphans();
        let mut prospects = ArrayVec::<_, 14>::new();
        for (tile, entry) in tiles.iter().zip(&changed) {
            let regular = others[tile.suit_index()].with(entry, self.sets());
            let prospect = self.or_seven_pairs_without(tile, regular);
            prospects.push(
                match self.calls.is_empty() && prospect.shanten() < nearest_orphans {
                    true => prospect,
                    false => self.prospect_without(tile, regular),
                },
            );
        }
        Ok(tiles.iter().zip(prospects))
    }

    /// The keys and classes of the smaller hand are not needed, so they are left as they are.
    #[inline(always)]
    fn or_seven_pairs_without(&self, tile: Tile, regular: Regular) -> Prospect {
        let mut rest = *self;
        rest.closed.remove(tile);
        rest.kinds.count(tile, rest.closed, -1);
        rest.or_seven_pairs(regular)
    }

    /// Out of line, to keep the loop over the discards small.
    #[inline(never)]
    fn prospect_without(&self, tile: Tile, by_tables: Regular) -> Prospect {
        let mut rest = *self;
        rest.remove(tile);
        rest.prospect_from(by_tables)
    }

    /// `by_tables` is how the hand would stand if nothing were called.
    fn prospect_from(&self, by_tables: Regular) -> Prospect {
        let regular =
            match !self.calls.is_empty() && self.counts_on_called_tiles(by_tables.distance) {
                true => self.by_search(by_tables.distance),
                false => by_tables,
            };
        let prospect = self.or_seven_pairs(regular);
        let orphans = self.kinds.thirteen_orphans();
        match self.is_whole() {
            true => prospect.or(orphans, irregular::helping_orphans(self.closed)),
            false => prospect,
        }
    }

    #[inline(always)]
    fn or_seven_pairs(&self, Regular { distance, helping }: Regular) -> Prospect {
        let regular = Prospect {
            shanten: distance as i8 - 1,
            tiles: helping,
        };
        let helping = self
            .kinds
            .helping_pairs(self.closed, tiles_in_play(self.three_players));
        match self.is_whole() {
            true => regular.or(self.kinds.seven_pairs(), helping),
            false => regular,
        }
    }
}

#[inline(always)]
fn distance([m, p, s, z]: [Class; 4], sets: usize) -> u8 {
    m.with(p).with(s.with(z)).distance(sets)
}

#[cold]
fn impossible(fault: &str, tile: Tile) -> Error {
    Error::new(Code::Illegal, format!("{fault} {}", tile.plain()))
}

#[cold]
fn wrong_turn(size: u8) -> Error {
    let (state, help, hint) = match size % 3 {
        1 => (
            format!("has yet to draw; a discard needs {}", size + 1),
            "see what it needs",
            Hint::RiichiWaits,
        ),
        _ => (
            format!("has to discard; a wait needs {}", size - 1),
            "see what to throw",
            Hint::RiichiDiscards,
        ),
    };
    Error::new(
        Code::Illegal,
        format!("the hand has {} and {state}", counted(size, "closed tile")),
    )
    .with_help(help)
    .with_hint(hint)
}
