use std::fmt;

use arrayvec::ArrayVec;
use scorekeep_core::text::counted;
use scorekeep_core::{Code, Error, Hint};

use super::call::Call;
use super::group::{GroupKind, triplet_fu};
use crate::riichi::tiles::{Few, Pile, RedFives, TileSet};
use crate::{Tile, notation};

/// The size of a winning hand, in which a kan counts as three.
pub(crate) const WINNING_SIZE: usize = 14;

/// Closed tiles and called sets that one player could hold. It need not win.
///
/// It parses from the players' notation, and prints in it with its last tile last.
///
/// ```
/// use scorekeep_mahjong::riichi::Hand;
///
/// let hand: Hand = "(789s) 77z 432m [1111p] 0s 46s".parse()?;
/// assert_eq!(hand.to_string(), "234m40s77z6s (789s) [1111p]");
/// assert_eq!((hand.last_tile().to_string(), hand.is_open()), ("6s".into(), true));
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hand {
    pub(crate) closed: Pile,
    pub(crate) closed_reds: RedFives,
    /// The closed tiles and the called ones.
    pub(crate) all: Pile,
    pub(crate) all_reds: RedFives,
    pub(crate) called: Called,
    pub(crate) size: u8,
    pub(crate) last: Tile,
    calls: Few<Call, 4>,
}

/// The called sets, each by its lowest tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Called {
    pub(crate) sequences: TileSet,
    /// With the kans.
    pub(crate) triplets: TileSet,
    pub(crate) kans: TileSet,
    pub(crate) closed_kans: TileSet,
    pub(crate) fu: u8,
}

impl Called {
    fn add(&mut self, call: Call) {
        let lowest = TileSet::of(call.tiles()[0]);
        if call.kind() == GroupKind::Sequence {
            self.sequences = self.sequences.union(lowest);
            return;
        }
        let is_kan = call.kind() == GroupKind::Kan;
        self.triplets = self.triplets.union(lowest);
        self.kans = self.kans.union(lowest.only_if(is_kan));
        self.closed_kans = self.closed_kans.union(lowest.only_if(!call.is_open()));
        self.fu += triplet_fu(lowest.overlaps(TileSet::ORPHANS), !call.is_open(), is_kan);
    }
}

impl Hand {
    /// The hand of these tiles. It has 14 at most, and is a pair or one tile more than whole sets.
    pub fn new(closed: &[Tile], calls: &[Call]) -> Result<Self, Error> {
        let size = closed.len() + 3 * calls.len();
        let Some(&last) = closed
            .last()
            .filter(|_| size <= WINNING_SIZE && !size.is_multiple_of(3))
        else {
            let message = format!(
                "the hand has {}, but a whole hand has 13, or 14 after a draw",
                counted(size as u64, "tile")
            );
            return Err(Error::new(Code::Illegal, message).with_help(size_help(closed, calls)));
        };
        let mut hand = Self::empty(last);
        closed.iter().try_for_each(|&tile| hand.draw(tile))?;
        hand.size += 3 * calls.len() as u8;
        calls.iter().try_for_each(|&call| hand.lay_down(call))?;
        Ok(hand)
    }

    pub(crate) fn empty(last: Tile) -> Self {
        Self {
            closed: Pile::default(),
            closed_reds: RedFives::default(),
            all: Pile::default(),
            all_reds: RedFives::default(),
            called: Called::default(),
            size: 0,
            last,
            calls: Few::empty(Call::FILLER),
        }
    }

    pub(crate) fn draw(&mut self, tile: Tile) -> Result<(), Error> {
        self.hold(tile)?;
        self.closed.add(tile);
        self.closed_reds.add(tile);
        self.size += 1;
        self.last = tile;
        Ok(())
    }

    pub(crate) fn lay_down(&mut self, call: Call) -> Result<(), Error> {
        call.tiles().iter().try_for_each(|&tile| self.hold(tile))?;
        self.called.add(call);
        self.calls.push(call);
        Ok(())
    }

    fn hold(&mut self, tile: Tile) -> Result<(), Error> {
        if self.all.has_all_four(tile) {
            let error = Error::new(
                Code::Illegal,
                format!("the hand has a fifth {}", tile.plain()),
            )
            .with_hint(Hint::RiichiFewerCopies)
            .with_tile(tile.plain());
            return Err(error.with_help(
                "there are four of each tile, and a called set's tiles are written only once",
            ));
        }
        self.all.add(tile);
        self.all_reds.add(tile);
        Ok(())
    }

    /// A hand of 13 with the same called sets and other closed tiles, which must leave no fifth
    /// copy. Its last tile means nothing until it draws.
    #[inline(always)]
    pub(crate) fn before_draw_with(&self, closed: Pile, reds: RedFives) -> Self {
        let mut hand = Self {
            closed,
            closed_reds: reds,
            all: closed,
            all_reds: reds,
            size: WINNING_SIZE as u8 - 1,
            ..self.clone()
        };
        for &tile in self.calls.iter().flat_map(Call::tiles) {
            hand.all.add(tile);
            hand.all_reds.add(tile);
        }
        hand
    }

    /// Takes out a closed copy of `kind`, which is red only if none is plain. The hand must have
    /// one, and have drawn. Returns that copy and the hand that is left.
    pub(crate) fn without(&self, kind: Tile) -> Result<(Tile, Self), Error> {
        let mut closed: ArrayVec<Tile, WINNING_SIZE> = self.closed_tiles().collect();
        // Red fives come first among their kind, so the last copy is plain if any is.
        let last_copy = closed.iter().rposition(|tile| tile.plain() == kind.plain());
        let tile = closed.remove(last_copy.unwrap_or_default());
        Ok((tile, Self::new(&closed, &self.calls)?))
    }

    /// The tiles that are in no called set, in order.
    pub fn closed_tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let mut reds = self.closed_reds;
        self.closed.tiles().map(move |tile| reds.spend_on(tile))
    }

    /// The called sets, closed kans among them.
    pub fn calls(&self) -> &[Call] {
        &self.calls
    }

    /// The closed tile that was given last. It is the winning tile unless another is named.
    pub fn last_tile(&self) -> Tile {
        self.last
    }

    /// Whether any set was made with another player's discard.
    pub fn is_open(&self) -> bool {
        self.called.sequences.union(self.called.triplets) != self.called.closed_kans
    }

    /// How many copies of `tile` it holds, red or not, called or not.
    pub fn count(&self, tile: Tile) -> u8 {
        self.all.count(tile)
    }
}

fn size_help(closed: &[Tile], calls: &[Call]) -> &'static str {
    let copies = |tiles: &[Tile], tile: &Tile| {
        tiles
            .iter()
            .filter(|other| other.plain() == tile.plain())
            .count()
    };
    let is_repeated = |call: &Call| {
        call.tiles()
            .iter()
            .all(|tile| copies(closed, tile) >= copies(call.tiles(), tile))
    };
    match closed.len() + 3 * calls.len() {
        17..=30 if calls.iter().any(is_repeated) => {
            "write a called set's tiles only inside its brackets, not again among the others"
        }
        15..=18 if closed.iter().any(|tile| copies(closed, tile) == 4) => {
            "a kan counts as three tiles if it is in brackets: `[1111m]` closed, or `(1111m)` open"
        }
        _ => "count the called sets too, with a kan as three tiles",
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut closed: ArrayVec<Tile, WINNING_SIZE> = self.closed_tiles().collect();
        let last = closed
            .iter()
            .rposition(|&tile| tile == self.last)
            .unwrap_or_default();
        closed[last..].rotate_left(1);
        notation::write(f, closed)?;
        self.calls.iter().try_for_each(|call| write!(f, " {call}"))
    }
}
