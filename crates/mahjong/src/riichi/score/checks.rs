//! Hands that can't be held under the rules, or can't have won in the situation.

use scorekeep_core::text::counted;
use scorekeep_core::{Code, Error, Hint};

use crate::riichi::hand::{Hand, WINNING_SIZE};
use crate::riichi::rules::legality::illegal;
use crate::riichi::rules::{Flag, Rules, Situation, check_in_play};
use crate::riichi::tiles::{Pile, RedFives, TileSet};
use crate::tile::COPIES;
use crate::{Suit, Tile};

/// Whether `hand` is already as [`with_winning_tile`] would make it.
#[inline(always)]
pub(super) fn is_complete(hand: &Hand, win: Option<Tile>) -> bool {
    win.is_none() && usize::from(hand.size) == WINNING_SIZE
}

/// `hand` with all 14 tiles, and the winning one last.
#[inline(never)]
pub(super) fn with_winning_tile(hand: &Hand, win: Option<Tile>) -> Result<Hand, Error> {
    let size = usize::from(hand.size);
    let mut hand = hand.clone();
    match win {
        None if size == WINNING_SIZE => {}
        Some(win) if size == WINNING_SIZE - 1 => hand.draw(win)?,
        Some(win) if size == WINNING_SIZE => {
            let copies = hand.closed.count(win);
            let reds = hand.closed_reds.of(win);
            if (copies == 0) | (win.is_red() & (reds == 0)) {
                let help = "the winning tile is never in a called set; write that set among the closed tiles";
                return Err(illegal(
                    format!("the winning tile {win} is not among the closed tiles"),
                    help,
                ));
            }
            hand.last = if copies == reds { win.painted() } else { win };
        }
        _ if size == WINNING_SIZE - 1 => {
            return Err(wrong_size(size)
                .with_help("write the winning tile last, or see what these 13 need")
                .with_hint(Hint::RiichiWaits));
        }
        _ => {
            return Err(wrong_size(size)
                .with_help("write the called sets too, as in `(123m)` or `[1111m]`"));
        }
    }
    Ok(hand)
}

fn wrong_size(size: usize) -> Error {
    let message = format!(
        "the hand has {}, but a winning hand has {WINNING_SIZE}",
        counted(size as u64, "tile")
    );
    Error::new(Code::Illegal, message)
}

/// The checks of a hand whose last tile won.
#[inline(always)]
pub(crate) fn check_hand(hand: &Hand, situation: &Situation, rules: &Rules) -> Result<(), Error> {
    let (seen, _) = check_tiles(hand, situation, rules)?;
    if situation.has_riichi() & hand.is_open() {
        return Err(illegal(
            "riichi needs a closed hand",
            "leave out riichi, or write a closed kan in square brackets",
        )
        .with_hint(Hint::RiichiClosedHand));
    }
    if hand
        .called
        .sequences
        .overlaps(TileSet::ALL.only_if(rules.players() == 3))
    {
        return Err(illegal(
            "a game of three has no open sequences",
            "write the sequence among the closed tiles",
        )
        .with_hint(Hint::RiichiFourPlayers));
    }
    let flags = situation.flags;
    if flags.contains(Flag::Rinshan) && hand.called.kans.is_empty() && situation.kita == 0 {
        return Err(illegal(
            "rinshan needs a kan or a kita",
            "write the kan as `[1111m]` if it is closed, or as `(1111m)`",
        )
        .with_hint(Hint::RiichiKan));
    }
    if flags.contains(Flag::Chankan) && seen.count(hand.last) > 1 {
        let message = format!(
            "chankan robs the fourth {}, but there is another in the hand or among the indicators",
            hand.last.plain()
        );
        return Err(illegal(
            message,
            "make the robbed tile the winning one, or leave out chankan",
        )
        .with_hint(Hint::RiichiOtherWinningTile)
        .with_tile(hand.last.plain()));
    }
    if flags.has_any(&[Flag::Tenhou, Flag::Chiihou, Flag::Renhou]) && !hand.calls().is_empty() {
        return Err(illegal(
            "tenhou, chiihou and renhou come before any call or kan",
            "leave out the yaku, or write the set among the closed tiles",
        )
        .with_hint(Hint::RiichiNoCalls));
    }
    Ok(())
}

/// Holds all the tiles in sight to what the rules have, and returns those of hand and indicators.
#[inline(always)]
pub(crate) fn check_tiles(
    hand: &Hand,
    situation: &Situation,
    rules: &Rules,
) -> Result<(Pile, RedFives), Error> {
    let mut seen = hand.all;
    let mut reds = hand.all_reds;
    let mut fifth_copies = TileSet::EMPTY;
    for indicators in [&situation.dora, &situation.ura] {
        for &tile in indicators.tiles() {
            fifth_copies = fifth_copies.union(seen.add_each(TileSet::of(tile)));
            reds.add(tile);
        }
    }
    if let Some(tile) = fifth_copies.lowest() {
        return Err(fifth_among_indicators(tile, rules));
    }
    if situation.kita > 0 && seen.count(Tile::NORTH) + situation.kita > COPIES {
        return Err(illegal(
            "the hand, the indicators and the kita have a fifth 4z",
            "a north that is set aside is not written in the hand",
        )
        .with_hint(Hint::RiichiFewerCopies)
        .with_tile(Tile::NORTH));
    }
    check_in_play(seen.kinds(), rules.three_players)?;
    check_red_fives(reds, rules)?;
    Ok((seen, reds))
}

#[inline(always)]
pub(crate) fn check_red_fives(reds: RedFives, rules: &Rules) -> Result<(), Error> {
    for ((suit, count), most) in Suit::NUMBERED
        .into_iter()
        .zip(reds.by_suit())
        .zip(rules.red_fives)
    {
        if count > most {
            let message = format!(
                "0{suit} is written {}, but these rules have {most} of it",
                counted(count, "time")
            );
            return Err(illegal(
                message,
                format!("write a plain five as 5{suit}, or choose other rules"),
            )
            .with_hint(Hint::RiichiPlainFive)
            .with_tile(format_args!("0{suit}")));
        }
    }
    Ok(())
}

#[cold]
fn fifth_among_indicators(tile: Tile, rules: &Rules) -> Error {
    let help = match rules.indicator_of(tile) {
        Some(indicator) => {
            format!("give the indicator, not the dora: for the dora {tile} it is {indicator}")
        }
        None => "there are four of each tile".into(),
    };
    illegal(
        format!("the hand and the indicators have a fifth {tile}"),
        help,
    )
    .with_hint(Hint::RiichiFewerCopies)
    .with_tile(tile)
}
