//! How a replayed hand ends, worked out from its tiles and put as a table takes it.

use scorekeep_core::{Code, Error};

use super::board::{Board, Last, impossible};
use super::record::{Close, LoggedWin};
use super::view::Seat;
use super::wall::MOST_KANS;
use crate::Tile;
use crate::riichi::hand::{GroupKind, Hand};
use crate::riichi::rules::{Flag, Flags, Renhou, Rules, Situation};
use crate::riichi::table::{Claim, Ending, Outcome, Player, Win};
use crate::riichi::tiles::{Indicators, TileSet};

/// A first hand with so many different terminals and honours may be given up.
const NINE_KINDS: usize = 9;
/// Those under which a hand that holds every copy of its waits is not ready. On the two sites it is.
const RULE_BOOKS: [Rules; 3] = [Rules::EMA_2025, Rules::WRC_2025, Rules::M_LEAGUE];

pub(super) fn outcome(board: &Board, close: &Close) -> Result<Outcome, Error> {
    let indicators = board.wall.clone().last_indicators(&close.ura)?;
    let ending = match close.wins[..] {
        [] => drawn(board, close)?,
        [only] if only.winner == only.from => Ending::Tsumo(win(board, only, &indicators)?),
        ref rons => {
            let wins = rons.iter().map(|&ron| win(board, ron, &indicators));
            Ending::Ron {
                wins: wins.collect::<Result<_, _>>()?,
                discarder: board.player(board.actor)?,
            }
        }
    };
    let is_won_on =
        ending.discarder().is_some() || ending == Ending::Abort && has_three_rons(board);
    let has_paid = |player: &Player| {
        let seat = &board.seats[player.index()];
        let has_just_declared = player.index() == board.actor
            && matches!(board.last, Last::Discard(_))
            && seat.river.last().is_some_and(|thrown| thrown.is_riichi);
        seat.riichi().is_some() && !(has_just_declared && is_won_on)
    };
    Ok(Outcome {
        riichi: board.game.players().filter(has_paid).collect(),
        ending,
    })
}

fn win(board: &Board, logged: LoggedWin, [dora, ura]: &[Indicators; 2]) -> Result<Win, Error> {
    let winner = board.player(logged.winner)?;
    let (seat, held) = (&board.seats[logged.winner], &board.held[logged.winner]);
    let is_tsumo = logged.from == logged.winner;
    let tile = winning_tile(board, logged)?;
    let mut closed = held.closed.clone();
    if !is_tsumo {
        check_ron(board, logged.winner, tile)?;
        closed.push(tile);
    }
    let flags = flags(board, winner, is_tsumo);
    let situation = Situation {
        // Without it a chiihou would be scored on whichever tile is best.
        win: flags.contains(Flag::Chiihou).then_some(tile),
        dora: dora.clone(),
        ura: seat.riichi().map(|_| ura.clone()).unwrap_or_default(),
        flags,
        kita: seat.kita,
        ..Situation::default()
    };
    let hand = Box::new(Hand::new(&closed, &seat.calls)?);
    let mut win = Win::new(winner, Claim::Tiles(hand, situation));
    win.liable = held.liable.map(|index| board.player(index)).transpose()?;
    Ok(win)
}

fn winning_tile(board: &Board, logged: LoggedWin) -> Result<Tile, Error> {
    let is_tsumo = logged.from == logged.winner;
    let offered = match board.last {
        _ if logged.from != board.actor => None,
        Last::Draw { tile, .. } if is_tsumo => Some(tile),
        Last::Discard(tile) | Last::AddedKan(tile) | Last::ClosedKan(tile) if !is_tsumo => {
            Some(tile)
        }
        Last::Kita if !is_tsumo => Some(Tile::NORTH),
        _ => None,
    };
    let deed = match (offered, logged.tile) {
        (Some(tile), Some(named)) if named.plain() != tile.plain() => {
            format!("wins on {named}, but the last tile is {tile}")
        }
        (Some(tile), _) => return Ok(tile),
        (None, _) if is_tsumo => "wins by tsumo without having just drawn".into(),
        (None, _) => "wins by ron from a player who has not just discarded".into(),
    };
    Err(board.fault(logged.winner, deed))
}

fn check_ron(board: &Board, winner: usize, tile: Tile) -> Result<(), Error> {
    let seat = &board.seats[winner];
    let waits = board.waits(winner)?;
    let river = TileSet::of_all(seat.river.iter().map(|thrown| thrown.tile));
    if waits.contains(tile) && waits.overlaps(river.union(seat.passed)) {
        return Err(board.fault(winner, format!("wins by ron on {tile} while furiten")));
    }
    let kinds = TileSet::of_all(board.held[winner].closed.iter().copied()).with(tile);
    if matches!(board.last, Last::ClosedKan(_)) && kinds != TileSet::ORPHANS {
        return Err(board.fault(winner, "robs a closed kan without thirteen orphans"));
    }
    Ok(())
}

/// The yaku that come from the play.
fn flags(board: &Board, winner: Player, is_tsumo: bool) -> Flags {
    let (seat, held) = (&board.seats[winner.index()], &board.held[winner.index()]);
    let is_dealer = winner == board.deal.dealer();
    let is_first_turn = seat.river.is_empty() && !board.is_interrupted;
    let has_renhou = board.rules().renhou != Renhou::Nothing;
    let by_tile = match board.last {
        Last::Draw { is_replacement, .. } if is_replacement => Some(Flag::Rinshan),
        Last::AddedKan(_) => Some(Flag::Chankan),
        Last::Draw { .. } if board.wall.left() == 0 => Some(Flag::Haitei),
        Last::Discard(_) if board.wall.left() == 0 => Some(Flag::Houtei),
        _ if !is_first_turn => None,
        _ if is_tsumo && is_dealer => Some(Flag::Tenhou),
        _ if is_tsumo => Some(Flag::Chiihou),
        _ => (has_renhou && !is_dealer).then_some(Flag::Renhou),
    };
    let double_riichi = held.has_double_riichi.then_some(Flag::DoubleRiichi);
    let ippatsu = held.has_ippatsu.then_some(Flag::Ippatsu);
    [by_tile, double_riichi, ippatsu]
        .into_iter()
        .flatten()
        .collect()
}

fn drawn(board: &Board, close: &Close) -> Result<Ending, Error> {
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
        board.wall.left()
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

fn has_three_rons(board: &Board) -> bool {
    let (Last::Discard(tile) | Last::AddedKan(tile)) = board.last else {
        return false;
    };
    let waits_on_it = |&player: &usize| {
        player != board.actor && board.waits(player).is_ok_and(|waits| waits.contains(tile))
    };
    (0..board.seats.len()).filter(waits_on_it).count() == 3
}
