//! A hand that nobody wins: who was ready, or why it was given up.

use scorekeep_core::text::counted;
use scorekeep_core::{Code, Error};

use super::board::{Board, Last, impossible};
use super::record::Close;
use super::view::Seat;
use super::wall::MOST_KANS;
use crate::riichi::hand::{GroupKind, Hand};
use crate::riichi::rules::Rules;
use crate::riichi::table::{Ending, Player};
use crate::riichi::tiles::TileSet;

/// A first hand with so many different terminals and honours may be given up.
const NINE_KINDS: usize = 9;
/// Those under which a hand that holds every copy of its waits is not ready. On the two sites it is.
const RULE_BOOKS: [Rules; 3] = [Rules::EMA_2025, Rules::WRC_2025, Rules::M_LEAGUE];

pub(super) fn drawn(board: &Board, close: &Close) -> Result<Ending, Error> {
    let is_exhausted = board.wall.left() == 0 && matches!(board.last, Last::Discard(_));
    if is_exhausted && !close.is_abortive {
        return exhausted(board, close);
    }
    let causes = [
        has_nine_kinds,
        has_four_winds,
        has_four_riichi,
        has_four_kans,
        has_three_rons,
    ];
    if causes.iter().any(|applies| applies(board)) {
        return Ok(Ending::Abort);
    }
    Err(impossible(format!(
        "the hand is drawn with {} in the wall, and no cause for an abortive draw",
        counted(board.wall.left(), "tile")
    )))
}

fn exhausted(board: &Board, close: &Close) -> Result<Ending, Error> {
    let mut ready = Vec::new();
    for player in board.game.players() {
        let is_ready = is_ready(board, player.index())?;
        // A player may keep a ready hand hidden.
        let shown = close.shown.as_ref().and_then(|all| all.get(player.index()));
        match (is_ready, shown) {
            (true, None | Some(true)) => ready.push(player),
            (false, Some(true)) => {
                let name = board.game.name(player);
                let message = format!("the log says that {name} is ready, but their tiles are not");
                return Err(Error::new(Code::Mismatch, message));
            }
            _ => {}
        }
    }
    let has_nagashi = |player: &Player| {
        let river = &board.seats[player.index()].river;
        let tiles = TileSet::of_all(river.iter().map(|thrown| thrown.tile));
        board.game.rules().nagashi
            && tiles.has_only(TileSet::ORPHANS)
            && river.iter().all(|thrown| !thrown.is_called)
    };
    let nagashi = board.game.players().filter(has_nagashi).collect();
    Ok(Ending::Draw { ready, nagashi })
}

fn is_ready(board: &Board, player: usize) -> Result<bool, Error> {
    let hand = Hand::new(&board.held[player].closed, &board.seats[player].calls)?;
    let all_held = hand
        .all
        .at_least(4)
        .only_if(RULE_BOOKS.contains(board.rules()));
    Ok(!board.waits(player)?.without(all_held).is_empty())
}

fn has_nine_kinds(board: &Board) -> bool {
    let kinds = TileSet::of_all(board.held[board.actor].closed.iter().copied());
    board.drawn(board.actor).is_some()
        && board.seats[board.actor].river.is_empty()
        && !board.is_interrupted
        && kinds.intersection(TileSet::ORPHANS).len() >= NINE_KINDS
}

fn has_four_winds(board: &Board) -> bool {
    let Last::Discard(wind) = board.last else {
        return false;
    };
    let threw_only_it = |seat: &Seat| seat.river.iter().map(|thrown| thrown.tile).eq([wind]);
    TileSet::WINDS.contains(wind)
        && !board.is_interrupted
        && board
            .seats
            .iter()
            .filter(|seat| threw_only_it(seat))
            .count()
            == 4
}

fn has_four_riichi(board: &Board) -> bool {
    board.seats.iter().filter_map(Seat::riichi).count() == 4
}

fn has_four_kans(board: &Board) -> bool {
    let has_a_kan = |seat: &&Seat| seat.calls.iter().any(|call| call.kind() == GroupKind::Kan);
    board.wall.kans() == MOST_KANS && board.seats.iter().filter(has_a_kan).count() > 1
}

pub(super) fn has_three_rons(board: &Board) -> bool {
    let (Last::Discard(tile) | Last::AddedKan(tile)) = board.last else {
        return false;
    };
    let waits_on_it = |&player: &usize| {
        player != board.actor && board.waits(player).is_ok_and(|waits| waits.contains(tile))
    };
    (0..board.seats.len()).filter(waits_on_it).count() == 3
}
