//! The hands in reach and the draws between them, in flat arrays.

use super::suits::Closed;
use crate::riichi::hand::WINNING_SIZE;

/// A hand of 13, as one of the discards from a hand of 14, with the copies left to it of the tile
/// that was discarded. Those are the draws that lead it back to that hand of 14.
#[derive(Clone, Copy, Default)]
pub(super) struct Link(u32);

impl Link {
    /// At this place, a mask turns the hand into the offset of its figures in the solver.
    const HAND_PLACE: u32 = 6;

    #[inline(always)]
    pub(super) fn new(hand: usize, copies: u8) -> Self {
        Self((hand as u32) << Self::HAND_PLACE | u32::from(copies))
    }

    #[inline(always)]
    pub(super) fn hand(self) -> usize {
        (self.0 >> Self::HAND_PLACE) as usize
    }

    #[inline(always)]
    pub(super) fn copies(self) -> u8 {
        self.0 as u8 % 8
    }
}

/// The points of a win, each way. Those with riichi are means over the ura dora.
#[derive(Clone, Copy, Default)]
pub(super) struct Prize {
    pub(super) quiet: f64,
    pub(super) riichi: f64,
    pub(super) ippatsu: f64,
}

/// A hand that has a winning draw.
pub(super) struct Waiting {
    pub(super) hand: usize,
    /// The copies left that win.
    pub(super) winners: u8,
    /// Summed over those copies.
    pub(super) prize: Prize,
}

pub(super) struct Node {
    pub(super) closed: Closed,
    pub(super) shanten: i8,
}

/// How much of each array the play can have come to after so many draws.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub(super) hands: usize,
    pub(super) waiting: usize,
    forks: [usize; WINNING_SIZE + 1],
}

/// Every array is in the order of the fewest draws that reach an item.
#[derive(Default)]
pub(super) struct Graph {
    pub(super) hands: Vec<Node>,
    pub(super) waiting: Vec<Waiting>,
    /// A *fork* is a hand of 14 with two or more discards in reach, and is stored once as their
    /// links. Forks of one size lie together, so that a loop over them has no surprising branch.
    pub(super) forks: [Vec<Link>; WINNING_SIZE + 1],
    extents: Vec<Extent>,
}

impl Graph {
    /// Notes that all that follows from the first `hands` has been added.
    pub(super) fn end_draw(&mut self, hands: usize) {
        self.extents.push(Extent {
            hands,
            waiting: self.waiting.len(),
            forks: self.forks.each_ref().map(Vec::len),
        });
    }

    /// What has a part in the next draw, once so many are `made`.
    pub(super) fn extent(&self, made: u8) -> &Extent {
        &self.extents[usize::from(made)]
    }

    /// The links of the forks within `extent`, with the size of those forks.
    pub(super) fn forks_within(&self, extent: &Extent) -> impl Iterator<Item = (usize, &[Link])> {
        (2..=WINNING_SIZE).map(|size| (size, &self.forks[size][..extent.forks[size]]))
    }
}
