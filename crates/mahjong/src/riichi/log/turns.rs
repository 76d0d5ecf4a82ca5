//! A log's hands as one player saw them, a discard at a time.

use super::audit::Log;
use super::board::Board;
use super::record::Deed;
use super::view::View;
use crate::Tile;
use crate::riichi::table::Player;

/// One of a player's discards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Which of the log's hands it is in, from 0.
    pub hand: usize,
    /// What they saw as they chose it.
    pub view: View,
    /// The tile that they threw.
    pub tile: Tile,
    /// Whether it declared riichi.
    pub is_riichi: bool,
    /// The discard that they had just called for their last set, if they had not drawn.
    pub called: Option<Tile>,
}

impl Turn {
    /// Which of their discards in the hand it is, from 1.
    pub fn number(&self) -> usize {
        self.view.own().river.len() + 1
    }
}

impl Log {
    /// Each of `player`'s discards, in order.
    pub fn turns(&self, player: Player) -> Vec<Turn> {
        let mut turns = Vec::new();
        for hand in 0..self.hands.len() {
            let mut called = None;
            self.replay_hand(hand, |board, actor, deed| match *deed {
                Deed::Call { tile, .. } => called = Some(tile),
                Deed::Draw(_) => called = None,
                Deed::Discard(named) if actor == player.index() => {
                    turns.extend(named.or(board.drawn(actor)).map(|tile| Turn {
                        hand,
                        view: view(board, player),
                        tile,
                        is_riichi: board.is_declaring_riichi,
                        called,
                    }));
                }
                _ => {}
            });
        }
        turns
    }

    /// What `player` saw at the end of each hand. There is one more than the game has hands if the
    /// log stops in the middle of one.
    pub fn last_views(&self, player: Player) -> Vec<View> {
        let last_view = |hand| view(&self.replay_hand(hand, |_, _, _| {}), player);
        (0..self.hands.len()).map(last_view).collect()
    }

    /// Shows `before` each move, with who makes it.
    fn replay_hand(&self, hand: usize, mut before: impl FnMut(&Board, usize, &Deed)) -> Board<'_> {
        const AUDITED: &str = "the audit has played this hand";
        let (deal, record) = &self.hands[hand];
        let mut board = Board::deal(record, *deal, self.game()).expect(AUDITED);
        for each in &record.moves {
            before(&board, each.player, &each.deed);
            board.play(each).expect(AUDITED);
        }
        board
    }
}

fn view(board: &Board, player: Player) -> View {
    let drawn = board.drawn(player.index());
    let mut closed = board.held[player.index()].closed.clone();
    let kept = closed.len() - usize::from(drawn.is_some());
    closed[..kept].sort_by_key(|tile| (tile.place(), !tile.is_red()));
    View {
        deal: board.deal,
        player,
        closed,
        drawn,
        seats: board.seats.clone(),
        indicators: board.wall.indicators_in_sight(),
        wall: board.wall.left(),
    }
}
