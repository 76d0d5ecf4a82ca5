use scorekeep_core::Error;

use super::position::{Points, Position, Seen};
use crate::Tile;
use crate::riichi::hand::{Hand, WINNING_SIZE};
use crate::riichi::rules::{Rules, Situation};
use crate::riichi::shanten::{Prospect, Tally};
use crate::riichi::tiles::TileSet;

/// A wait with this many tiles left is a good one.
const GOOD_WAIT: u8 = 5;

/// A tile that would bring a hand closer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Draw {
    tile: Tile,
    left: u8,
    points: Option<Points>,
    red: Option<RedFive>,
}

/// The red copies of a five that a hand waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RedFive {
    left: u8,
    points: Points,
}

impl RedFive {
    /// How many are not in sight. They are among the [`Draw::left`] of their five.
    pub fn left(&self) -> u8 {
        self.left
    }

    /// The points by ron, with a yaku.
    pub fn ron(&self) -> Option<u32> {
        self.points.ron
    }

    /// The points by tsumo, with a yaku.
    pub fn tsumo(&self) -> Option<u32> {
        self.points.tsumo
    }
}

impl Draw {
    /// The tile.
    pub fn tile(&self) -> Tile {
        self.tile
    }

    /// How many of its copies are not in sight.
    pub fn left(&self) -> u8 {
        self.left
    }

    /// Whether it completes a whole hand, so that it has been scored.
    pub fn wins(&self) -> bool {
        self.points.is_some()
    }

    /// The points if it [`wins`](Self::wins) by ron with a yaku. Furiten is not held against it.
    pub fn ron(&self) -> Option<u32> {
        self.points?.ron
    }

    /// The points if it [`wins`](Self::wins) by tsumo with a yaku.
    pub fn tsumo(&self) -> Option<u32> {
        self.points?.tsumo
    }

    /// For a five that [`wins`](Self::wins): its red copies, if any is still unseen.
    pub fn red(&self) -> Option<RedFive> {
        self.red
    }
}

/// What a hand needs before its draw.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Waits {
    shanten: i8,
    draws: Vec<Draw>,
    furiten: Option<bool>,
    good: Option<u8>,
}

impl Waits {
    /// `discarded` is the tile that `hand` has just thrown, if it has.
    pub(super) fn new(
        hand: &Hand,
        tally: &Tally,
        prospect: Prospect,
        discarded: Option<Tile>,
        position: &Position,
    ) -> Self {
        let shanten = prospect.shanten();
        let tiles = prospect.tiles();
        let wins = shanten == 0 && usize::from(hand.size) == WINNING_SIZE - 1;
        let draw = |tile| Draw {
            tile,
            left: position.left(tile),
            points: wins.then(|| position.points(hand, tile)),
            red: (wins && position.reds_left(tile) > 0).then(|| RedFive {
                left: position.reds_left(tile),
                points: position.points(hand, tile.painted()),
            }),
        };
        let furiten = match position.river {
            _ if shanten > 0 => None,
            _ if discarded.is_some_and(|tile| tiles.contains(tile)) => Some(true),
            river => river.map(|river| tiles.overlaps(river)),
        };
        let good = tiles
            .iter()
            .filter(|&tile| position.left(tile) > 0 && leads_to_good_wait(*tally, tile, position));
        let good = (shanten == 1).then(|| good.map(|tile| position.left(tile)).sum());
        Self {
            shanten,
            draws: tiles.iter().map(draw).collect(),
            furiten,
            good,
        }
    }

    /// The hand's least shanten.
    pub fn shanten(&self) -> i8 {
        self.shanten
    }

    /// The tiles that lower it, in order, even those with none left.
    pub fn draws(&self) -> &[Draw] {
        &self.draws
    }

    /// The same tiles, as a set.
    pub fn tiles(&self) -> TileSet {
        TileSet::of_all(self.draws.iter().map(Draw::tile))
    }

    /// How many of those tiles are left.
    pub fn left(&self) -> u8 {
        self.draws.iter().map(Draw::left).sum()
    }

    /// Whether a ready hand has discarded one of its waits, and so can't ron. Without a river, it
    /// is known only when that is the discard being considered.
    pub fn furiten(&self) -> Option<bool> {
        self.furiten
    }

    /// One away from ready: how many of the tiles left lead to a wait with five or more left.
    pub fn good(&self) -> Option<u8> {
        self.good
    }
}

fn leads_to_good_wait(mut tally: Tally, drawn: Tile, position: &Position) -> bool {
    let left = |then: Prospect| {
        then.tiles()
            .iter()
            .map(|tile| position.left(tile) - u8::from(tile == drawn))
            .sum::<u8>()
    };
    if tally.draw(drawn).is_err() {
        return false;
    }
    tally.discards().is_ok_and(|mut discards| {
        discards.any(|(_, then)| then.shanten() == 0 && left(then) >= GOOD_WAIT)
    })
}

/// What a hand of 3n+1 closed tiles needs. Each wait is scored both by ron and by tsumo, with
/// those of the situation's flags that can come with that way.
///
/// ```
/// use scorekeep_mahjong::riichi::{self, Rules, Seen, Situation};
///
/// let hand = "234567m 22p 78s (345p)".parse()?;
/// let waits = riichi::waits(&hand, &Situation::default(), &Seen::default(), &Rules::TENHOU)?;
/// assert_eq!((waits.shanten(), waits.left()), (0, 8));
/// assert!(waits.draws().iter().map(|draw| draw.ron()).eq([Some(1000), None]));
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
pub fn waits(
    hand: &Hand,
    situation: &Situation,
    seen: &Seen,
    rules: &Rules,
) -> Result<Waits, Error> {
    let position = Position::new(hand, situation, seen, rules)?;
    let tally = &position.tally;
    Ok(Waits::new(hand, tally, tally.prospect()?, None, &position))
}
