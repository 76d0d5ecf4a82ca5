//! A double ron of which the log has only the second winner, as one converter writes it.

use super::board::Board;
use super::ending::outcome;
use super::record::{Close, HandRecord, LoggedWin};
use crate::riichi::score::Size;
use crate::riichi::table::{Claim, Ending, Outcome, Played};

/// The most that ura dora can add before any hand is a counted yakuman.
const MOST_URA: u32 = 12;

/// The hand with both winners, if the log adds up with them and does not with the one that it has.
/// That `single` ron `is_paid` as the log says, or is not.
pub(super) fn find(
    board: &Board,
    close: &Close,
    single: &Played,
    is_paid: bool,
    next: Option<&HandRecord>,
) -> Option<Played> {
    let leads_on = |played: &Played| match next {
        Some(next) => {
            next.scores()
                == Some(
                    board
                        .game
                        .players()
                        .map(|each| played.score(each))
                        .collect(),
                )
        }
        None => played.end().is_some(),
    };
    if is_paid && leads_on(single) {
        return None;
    }
    let both = with_a_nearer_winner(board, close)?;
    let first = both.wins()[0].winner();
    let lacks_ura = close.ura.is_empty() && both.outcome().riichi.contains(&first);
    match next {
        // Only the next hand's scores can tell what the lost indicators were worth.
        None if lacks_ura => None,
        None => (!is_paid || leads_on(&both)).then_some(both),
        Some(_) if lacks_ura && !leads_on(&both) => {
            let outcomes = (1..=MOST_URA).filter_map(|ura| with_ura(&both, ura));
            outcomes
                .filter_map(|outcome| board.game.preview(outcome).ok())
                .find(leads_on)
        }
        Some(_) => Some(both).filter(leads_on),
    }
}

/// The logged winner must still be paid just what the log says.
fn with_a_nearer_winner(board: &Board, close: &Close) -> Option<Played> {
    let [logged] = close.wins[..] else {
        return None;
    };
    board.game.players().find_map(|lost| {
        let mut both = close.clone();
        both.wins.push(LoggedWin {
            winner: lost.index(),
            ..logged
        });
        let played = board.game.preview(outcome(board, &both).ok()?).ok()?;
        let is_nearer = played.wins()[0].winner() == lost;
        (is_nearer && pays_second_as_logged(board, &played, close)).then_some(played)
    })
}

fn pays_second_as_logged(board: &Board, played: &Played, close: &Close) -> bool {
    let second = played.wins().last().map(|win| win.winner());
    let gain = |player| -> i64 {
        let to_second = played.transfers().iter().filter(|each| each.to == second);
        to_second.map(|each| each.gain(player)).sum()
    };
    let gains = Vec::from_iter(board.game.players().map(gain));
    close
        .deltas(gains.len())
        .is_none_or(|deltas| deltas == gains)
}

/// The outcome with so many more han for the first winner.
fn with_ura(played: &Played, ura: u32) -> Option<Outcome> {
    let first = &played.wins()[0];
    let (han, fu) = (first.value().han()?, first.value().fu()?);
    let mut outcome = played.outcome().clone();
    if let Ending::Ron { wins, .. } = &mut outcome.ending {
        let win = wins.iter_mut().find(|win| win.winner == first.winner())?;
        win.claim = Claim::Size(Size::counted(u32::from(han) + ura, Some(fu.into())));
    }
    Some(outcome)
}
