//! How a replayed hand ends, worked out from its tiles and put as a table takes it.

use scorekeep_core::Error;

use super::board::{Board, Last};
use super::draws::{drawn, has_three_rons};
use super::record::{Close, LoggedWin};
use crate::Tile;
use crate::riichi::hand::Hand;
use crate::riichi::rules::{Flag, Flags, Renhou, Situation};
use crate::riichi::table::{Claim, Ending, Outcome, Player, Win};
use crate::riichi::tiles::{Indicators, TileSet};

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
