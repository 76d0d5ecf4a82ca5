use arrayvec::ArrayVec;
use scorekeep_core::text::counted;
use scorekeep_core::{Code, Error, Hint};

use super::answers::{Prospect, Regular, Shanten};
use super::called::{Held, OpenHand};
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
    /// How much further from winning the called tiles leave it than the tables say.
    hindrance: u8,
    size: u8,
    three_players: bool,
}

impl Tally {
    /// The tally of `hand`, with its called sets. Of the rules, only the number of players matters.
    pub fn new(hand: &Hand, rules: &Rules) -> Result<Self, Error> {
        let mut counts = [0; 34];
        for (suit, ranks) in counts.chunks_mut(9).enumerate() {
            ranks.copy_from_slice(&hand.closed.counts_in(suit)[..ranks.len()]);
        }
        let mut tally = Self::from_counts(&counts, rules)?;
        check_in_play(hand.all.kinds(), tally.three_players)?;
        tally.calls = PackedCalls::new(hand.calls());
        tally.weigh_calls();
        Ok(tally)
    }

    /// The tally of so many closed copies of each tile, from 1m to 7z.
    ///
    /// It has no called sets, so give an open hand to [`new`](Self::new).
    #[inline(always)]
    pub fn from_counts(counts: &[u8; 34], rules: &Rules) -> Result<Self, Error> {
        let counts = PackedCounts::new(counts)?;
        let three_players = rules.players() == 3;
        if three_players {
            check_in_play(counts.pile().kinds(), three_players)?;
        }
        let keys = counts.keys(Key::of_empty_suits(three_players));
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
            hindrance: 0,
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
        self.weigh_calls();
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
        self.weigh_calls();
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
        self.with_regular(distance(self.classes, self.sets()) + self.hindrance)
    }

    /// Brings the hindrance up to date.
    #[inline(always)]
    fn weigh_calls(&mut self) {
        if !self.calls.is_empty() {
            self.hindrance = self.hindrance_of_calls();
        }
    }

    #[inline(never)]
    fn hindrance_of_calls(&self) -> u8 {
        let by_tables = distance(self.classes, self.sets());
        let held = Held::new(self.closed, self.calls.tiles());
        match self.counts_on_a_fifth(held.scarce(by_tables), &held, by_tables) {
            true => self.open_hand().distance() - by_tables,
            false => 0,
        }
    }

    /// Whether one of the tables' nearest targets has more copies of one of these scarce `tiles`
    /// than the calls leave. That shows when so many bring the hand as much closer.
    #[inline(always)]
    fn counts_on_a_fifth(&self, tiles: TileSet, held: &Held, by_tables: u8) -> bool {
        tiles.iter().any(|tile| {
            let too_many = held.too_many(tile);
            let mut classes = self.classes;
            classes[tile.suit_index()] = self.key_with(tile, too_many.into()).class();
            distance(classes, self.sets()) == by_tables - too_many
        })
    }

    /// How an open hand stands, if that can be told from how it stands by the tables.
    #[inline(always)]
    fn told_by_tables(
        &self,
        held: &Held,
        Regular { distance, helping }: Regular,
    ) -> Option<Regular> {
        let scarce = helping.intersection(held.scarce(distance));
        if distance == 1 {
            // A target that lacks one tile is ruled out by that tile alone.
            let helping = helping.without(scarce);
            return (!helping.is_empty()).then_some(Regular { distance, helping });
        }
        (!self.counts_on_a_fifth(scarce, held, distance)).then_some(Regular { distance, helping })
    }

    fn open_hand(&self) -> OpenHand {
        let in_play = tiles_in_play(self.three_players);
        OpenHand::new(
            self.keys,
            self.closed,
            self.calls.tiles(),
            self.sets(),
            in_play,
        )
    }

    /// The shanten and the helping tiles of a hand of 3n+1.
    pub fn prospect(&self) -> Result<Prospect, Error> {
        self.require(false)?;
        let entries = self.keys.map(Key::entry);
        let regular = Others::than(0, &entries).with(&entries[0], self.sets());
        if self.calls.is_empty() {
            return Ok(self.or_irregular(regular));
        }
        let told = self.told_by_tables(&Held::new(self.closed, self.calls.tiles()), regular);
        Ok(told.unwrap_or_else(|| self.open_hand().regular()).into())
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
        let by_tables = (tiles.iter().zip(&changed))
            .map(|(tile, entry)| (tile, others[tile.suit_index()].with(entry, self.sets())));

        let mut prospects = ArrayVec::new();
        if !self.calls.is_empty() {
            self.add_with_calls(by_tables, &mut prospects);
            return Ok(tiles.iter().zip(prospects));
        }
        // No discard brings thirteen orphans nearer, and few hands are near them at all.
        let nearest_orphans = self.kinds.thirteen_orphans();
        for (tile, regular) in by_tables {
            let prospect = self.or_seven_pairs_without(tile, regular);
            prospects.push(match prospect.shanten() < nearest_orphans {
                true => prospect,
                false => self.prospect_without(tile, regular),
            });
        }
        Ok(tiles.iter().zip(prospects))
    }

    /// Adds each discard's prospect, from how it stands `by_tables`.
    #[inline(never)]
    fn add_with_calls(
        &self,
        by_tables: impl Iterator<Item = (Tile, Regular)>,
        prospects: &mut ArrayVec<Prospect, 14>,
    ) {
        let held = Held::new(self.closed, self.calls.tiles());
        let mut doubtful = TileSet::EMPTY;
        let mut places = ArrayVec::<usize, 14>::new();
        for (tile, regular) in by_tables {
            let mut rest = *self;
            rest.count_in_key(tile, -1);
            let told = rest.told_by_tables(&held.without(tile), regular);
            if told.is_none() {
                doubtful = doubtful.with(tile);
                places.push(prospects.len());
            }
            prospects.push(told.unwrap_or(regular).into());
        }
        if !doubtful.is_empty() {
            let hand = self.open_hand();
            for (place, regular) in places.into_iter().zip(hand.without_each(doubtful)) {
                prospects[place] = regular.into();
            }
        }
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
    fn prospect_without(&self, tile: Tile, regular: Regular) -> Prospect {
        let mut rest = *self;
        rest.remove(tile);
        rest.or_irregular(regular)
    }

    fn or_irregular(&self, regular: Regular) -> Prospect {
        let prospect = self.or_seven_pairs(regular);
        let orphans = self.kinds.thirteen_orphans();
        match self.is_whole() {
            true => prospect.or(orphans, irregular::helping_orphans(self.closed)),
            false => prospect,
        }
    }

    #[inline(always)]
    fn or_seven_pairs(&self, regular: Regular) -> Prospect {
        let regular = Prospect::from(regular);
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
