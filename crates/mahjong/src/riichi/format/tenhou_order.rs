//! Rebuilds the order of a hand's moves from each player's own lists.
//!
//! A call says which tile it took, but not when. If a player throws the same tile twice while the
//! caller's turn is skipped, only what follows tells which was called, so each way is tried.

use crate::Tile;
use crate::riichi::log::record::{Deed, Move};

/// More than any hand has, since a hand has 16 calls at most.
const MOST_TRIES: usize = 200;
/// More than any wall allows. The replay refuses a hand long before.
const MOST_MOVES: usize = 400;

pub(super) struct Lists {
    pub(super) takes: Vec<Move>,
    pub(super) discards: Vec<Move>,
}

/// An order, as far as it has got.
#[derive(Clone)]
struct Order<'a> {
    /// What each player has yet to take, and to discard.
    takes: Vec<&'a [Move]>,
    discards: Vec<&'a [Move]>,
    moves: Vec<&'a Move>,
    /// Who takes next.
    turn: usize,
    is_call: bool,
}

/// If no order uses up the lists, it is the longest, followed by the moves that are left. The
/// replay then says what is wrong with the first of those.
pub(super) fn in_order(lists: &[Lists], dealer: usize) -> Vec<Move> {
    let mut longest = Order {
        takes: lists.iter().map(|each| &each.takes[..]).collect(),
        discards: lists.iter().map(|each| &each.discards[..]).collect(),
        moves: Vec::new(),
        turn: dealer,
        is_call: false,
    };
    let mut untried = vec![longest.clone()];
    for _ in 0..MOST_TRIES {
        let Some(mut order) = untried.pop() else {
            break;
        };
        while order.moves.len() < MOST_MOVES && order.play_turn(&mut untried).is_some() {}
        if order.moves.len() > longest.moves.len() {
            longest = order;
        }
        if longest.left().next().is_none() {
            break;
        }
    }
    let moves = longest.moves.iter().copied().chain(longest.left());
    let numbered = moves.zip(1..).map(|(each, number)| {
        let mut each = each.clone();
        each.place.event = Some(number);
        each
    });
    numbered.collect()
}

impl<'a> Order<'a> {
    /// Plays a take and what follows it, unless it can't. Other ways to go on are left `untried`.
    fn play_turn(&mut self, untried: &mut Vec<Self>) -> Option<()> {
        let player = self.turn;
        let (take, later) = self.takes[player].split_first()?;
        if matches!(take.deed, Deed::Call { .. }) != std::mem::take(&mut self.is_call) {
            return None;
        }
        self.takes[player] = later;
        self.moves.push(take);
        let drawn = match &take.deed {
            Deed::Draw(tile) => Some(*tile),
            Deed::Call { own, .. } if own.len() == 3 => return Some(()),
            _ => None,
        };
        let mut deed = self.give_up(player)?;
        if matches!(deed, Deed::Riichi) {
            deed = self.give_up(player)?;
        }
        if let Deed::Discard(named) = deed {
            self.turn = (player + 1) % self.takes.len();
            for caller in self.callers(player, named.or(drawn)?) {
                untried.push(self.clone());
                (self.turn, self.is_call) = (caller, true);
            }
        }
        Some(())
    }

    fn give_up(&mut self, player: usize) -> Option<&'a Deed> {
        let next = self.discards[player].split_off_first()?;
        self.moves.push(next);
        Some(&next.deed)
    }

    /// Those whose next take is this discard. The likeliest is last: a pon goes before a chi.
    fn callers(&self, discarder: usize, discard: Tile) -> Vec<usize> {
        let seats = self.takes.len();
        let calls_it = |&player: &usize| match self.takes[player].first().map(|take| &take.deed) {
            Some(&Deed::Call { from, tile, .. }) => {
                tile == discard && from.is_none_or(|from| from == discarder)
            }
            _ => false,
        };
        let others = (1..seats).map(|turns| (discarder + turns) % seats);
        others.filter(calls_it).collect()
    }

    /// Starting with those of the player whose turn it is.
    fn left(&self) -> impl Iterator<Item = &'a Move> {
        let seats = self.takes.len();
        let players = (0..seats).map(move |turns| (self.turn + turns) % seats);
        players.flat_map(|player| self.takes[player].iter().chain(self.discards[player]))
    }
}
