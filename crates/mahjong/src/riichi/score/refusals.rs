//! Why a legal hand does not win, and what would have won.

use scorekeep_core::{Code, Error, Hint};

use super::judge::Judge;
use crate::riichi::hand::Hand;
use crate::riichi::rules::{Flag, Rules, Situation};
use crate::riichi::tiles::TileSet;

#[cold]
pub(super) fn not_winning(hand: &Hand) -> Error {
    let closed = hand.closed;
    let is_all_pairs = closed.singles().is_empty() && closed.at_least(3) == closed.at_least(4);
    let error = Error::new(Code::NotWinning, "the hand is not complete");
    if is_all_pairs && hand.calls().is_empty() {
        return error
            .with_help("seven pairs must all be different: four of a kind is not two pairs");
    }
    let shapes = "it takes four sets and a pair, seven pairs, or thirteen orphans";
    error
        .with_help(format!("{shapes}; see what to throw"))
        .with_hint(Hint::RiichiDiscards)
}

#[cold]
pub(super) fn no_yaku(hand: &Hand, situation: &Situation, rules: &Rules, has_dora: bool) -> Error {
    let has_orphans = hand.all.kinds().overlaps(TileSet::ORPHANS);
    let mut ways: Vec<String> = Vec::new();
    if !hand.is_open() {
        ways.extend(["riichi".into(), "a win by tsumo".into()]);
    } else if !has_orphans {
        ways.push("rules that allow open tanyao".into());
    }
    if situation.flags.contains(Flag::Renhou) {
        ways.push("rules that have renhou".into());
    }
    let wind_triplets = hand.all.at_least(3).intersection(TileSet::WINDS);
    let winds = wind_triplets.iter().filter_map(|wind| wind.honour_name());
    ways.extend(winds.map(|wind| format!("{wind} as the seat or round wind")));
    let judge = Judge::new(hand, situation, rules);
    let other_win = hand.closed.kinds().iter().find_map(|win| {
        let best = judge.best_won_on(TileSet::of(win))?;
        let yaku = best.verdict.yaku.iter().next()?;
        Some((win, yaku))
    });
    ways.extend(other_win.map(|(win, yaku)| format!("a win on {win} ({})", yaku.id())));
    if hand.is_open() {
        ways.push("a triplet of dragons".into());
        if has_orphans && rules.open_tanyao {
            ways.push("having no 1, 9 or honour (tanyao)".into());
        }
        ways.push("staying closed to declare riichi".into());
    }
    let last = ways.pop().unwrap_or_default();
    let dora = if has_dora {
        ", and dora alone can't win"
    } else {
        ""
    };
    let error = Error::new(
        Code::NoYaku,
        format!("the hand is complete, but has no yaku{dora}"),
    )
    .with_help(format!(
        "it would get one from {} or {last}",
        ways.join(", ")
    ));
    match other_win {
        Some((win, _)) => error.with_hint(Hint::RiichiOtherWinningTile).with_tile(win),
        None => error,
    }
}
