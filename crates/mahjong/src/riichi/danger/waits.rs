//! The waits that an opponent could hold, and in how many ways.

use crate::Tile;
use crate::riichi::advice::Position;
use crate::riichi::tiles::TileSet;

/// A kind of wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// Ryanmen: 45 waits on 3 and 6.
    TwoSided,
    /// Kanchan: 46 waits on 5.
    Closed,
    /// Penchan: 12 waits on 3.
    Edge,
    /// Shanpon: one of two pairs, which waits on a third copy.
    Pair,
    /// Tanki: one tile that waits on its pair, as in seven pairs.
    Single,
    /// Twelve of the orphans and a pair, which wait on the thirteenth.
    ThirteenOrphans,
}

/// A few tiles that a ready hand could be waiting with.
pub(super) struct PossibleWait {
    pub(super) shape: Shape,
    pub(super) held: TileSet,
    pub(super) winners: TileSet,
    /// 0 if all the copies of a tile that it needs are in sight.
    pub(super) ways: u8,
    /// The unseen copies of the scarcest tile that it needs.
    pub(super) scarcest: u8,
}

impl PossibleWait {
    /// Whether it can be held, and is not furiten for a player who has let the `safe` tiles go.
    pub(super) fn can_ron(&self, safe: TileSet) -> bool {
        self.ways > 0 && !self.winners.overlaps(safe)
    }
}

/// Every wait of the game, even those that can be held in no way.
pub(super) fn all_waits(position: &Position) -> Vec<PossibleWait> {
    let on_copies = TileSet::ALL
        .iter()
        .flat_map(|tile| on_a_copy(tile, position.unseen(tile)));
    let on_sequences = TileSet::NUMBERED
        .iter()
        .flat_map(|low| on_a_sequence(low, position));
    let on_orphans = TileSet::ORPHANS
        .iter()
        .map(|tile| on_the_last_orphan(tile, position));
    on_copies.chain(on_sequences).chain(on_orphans).collect()
}

fn on_a_copy(tile: Tile, unseen: u8) -> [PossibleWait; 2] {
    let pairs = unseen * unseen.saturating_sub(1) / 2;
    [(Shape::Single, unseen), (Shape::Pair, pairs)].map(|(shape, ways)| PossibleWait {
        shape,
        held: TileSet::of(tile),
        winners: TileSet::of(tile),
        ways,
        scarcest: unseen,
    })
}

/// The waits of `low` with the next tile up, and with the one after that.
fn on_a_sequence(low: Tile, position: &Position) -> impl Iterator<Item = PossibleWait> {
    let at = |step: i8| {
        let number = low.rank().get().checked_add_signed(step)?;
        Tile::new(number, low.suit()).filter(|_| number > 0)
    };
    let with = |high: Tile, shape, winners| {
        let (lows, highs) = (position.unseen(low), position.unseen(high));
        PossibleWait {
            shape,
            held: TileSet::of(low).with(high),
            winners,
            ways: lows * highs,
            scarcest: lows.min(highs),
        }
    };
    let ends = TileSet::of_all(at(-1).into_iter().chain(at(2)));
    let shape = match ends.len() {
        2 => Shape::TwoSided,
        _ => Shape::Edge,
    };
    let side_by_side = at(1).map(|high| with(high, shape, ends));
    let with_a_gap =
        (at(1).zip(at(2))).map(|(middle, high)| with(high, Shape::Closed, TileSet::of(middle)));
    side_by_side.into_iter().chain(with_a_gap)
}

/// It counts as one way, since it is too rare for more to be measured.
fn on_the_last_orphan(tile: Tile, position: &Position) -> PossibleWait {
    let others = TileSet::ORPHANS.without(TileSet::of(tile));
    let copies = || others.iter().map(|other| position.unseen(other));
    let scarcest = copies().min().unwrap_or(0);
    let has_a_pair = copies().any(|unseen| unseen >= 2);
    PossibleWait {
        shape: Shape::ThirteenOrphans,
        held: others,
        winners: TileSet::of(tile),
        ways: (scarcest > 0 && has_a_pair).into(),
        scarcest,
    }
}
