//! A double ron of which the log has only the second winner, as one converter writes it.

use super::board::Board;
use super::ending::outcome;
use super::record::{Close, LoggedWin};
use crate::riichi::score::Size;
use crate::riichi::table::{Claim, Ending, Outcome, Played, Player};

/// The most that ura dora can add before any hand is a counted yakuman.
const MOST_URA: u32 = 12;

/// Each way that the hand may have ended with one more winner, who is given with it. In all of
/// them the logged winner is paid just what the log says.
pub(super) fn candidates(board: &Board, close: &Close) -> Vec<(Player, Played)> {
    let [logged] = close.wins[..] else {
        return Vec::new();
    };
    let mut found = Vec::new();
    for lost in board.game.players() {
        let mut both = close.clone();
        both.wins.push(LoggedWin {
            winner: lost.index(),
            ..logged
        });
        let preview = |outcome| board.game.preview(outcome).ok();
        let Some(played) = outcome(board, &both).ok().and_then(preview) else {
            continue;
        };
        if played.wins()[0].winner() == lost && pays_second_as_logged(board, &played, close) {
            let with_ura = with_lost_ura(&played).filter(|_| close.ura.is_empty());
            let with_ura = Vec::from_iter(with_ura.filter_map(preview));
            found.extend(
                [played]
                    .into_iter()
                    .chain(with_ura)
                    .map(|each| (lost, each)),
            );
        }
    }
    found
}

/// Whether the first winner's value rests on ura indicators that were lost with their ron.
pub(super) fn lacks_ura(played: &Played, close: &Close) -> bool {
    close.ura.is_empty() && played.outcome().riichi.contains(&played.wins()[0].winner())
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

/// The outcome with each number of han that ura could have added to the first winner's.
fn with_lost_ura(played: &Played) -> impl Iterator<Item = Outcome> {
    let first = &played.wins()[0];
    let has_riichi = played.outcome().riichi.contains(&first.winner());
    let size = first.value().han().zip(first.value().fu());
    (1..=MOST_URA).filter_map(move |ura| {
        let (han, fu) = size.filter(|_| has_riichi)?;
        let mut outcome = played.outcome().clone();
        if let Ending::Ron { wins, .. } = &mut outcome.ending {
            let win = wins.iter_mut().find(|win| win.winner == first.winner())?;
            win.claim = Claim::Size(Size::counted(u32::from(han) + ura, Some(fu.into())));
        }
        Some(outcome)
    })
}
