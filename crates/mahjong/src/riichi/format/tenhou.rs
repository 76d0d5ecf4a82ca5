//! Tenhou's JSON, in which a hand is a list: its start, three lists for each player, and its end.

use scorekeep_core::{Code, Error};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::log_json::{next_value_start, second_game, value_at};
use super::tenhou_moves::{Source, tile_of};
use super::tenhou_order::{Lists, in_order};
use crate::Tile;
use crate::riichi::log::record::{Close, HandRecord, Label, LoggedWin, Place, Record};
use crate::riichi::tiles::Wind;

const WIN: &str = "和了";
/// What the site's editor writes for a hand that has no end.
const UNKNOWN: &str = "不明";
/// Three rons and four kans, for which a hand may be given up on its very last discard.
const ABORTS_AT_THE_END: [&str; 2] = ["三家和了", "四槓散了"];
/// Hands are counted in fours, even in a game of three.
const HANDS_IN_A_ROUND: usize = 4;

#[derive(Deserialize)]
struct Document<'a> {
    #[serde(default)]
    name: Vec<Option<String>>,
    rule: Option<Rule>,
    #[serde(borrow)]
    log: Vec<&'a RawValue>,
    /// The final scores, which only a whole game has.
    sc: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Rule {
    /// The room and the rules, such as `般東喰赤` for an East-only game.
    disp: Option<String>,
}

/// Whether the object that starts `text` is Tenhou's. An mjai event has a `type`.
pub(super) fn is_at(text: &str) -> bool {
    let key = |name| text.find(name).unwrap_or(usize::MAX);
    let first_end = text.find('}').unwrap_or(text.len());
    key("\"type\"") > first_end && ["\"log\"", "\"title\"", "\"name\""].map(key) != [usize::MAX; 3]
}

/// A game may be in several documents, as when each hand has its own link.
pub(super) fn read(text: &str) -> Result<Record, Error> {
    let mut record = Record {
        may_omit_a_ron: true,
        ..Record::default()
    };
    let mut at = 0;
    while let Some(start) = next_value_start(text, at) {
        let (document, span) =
            value_at::<Document>(text, start).map_err(|error| in_hand(error, text))?;
        at = span.end;
        for (index, hand) in document.log.iter().enumerate() {
            let hand = read_hand(Source(text), hand, record.hands.len() + 1)?;
            if index == 0 && !record.hands.is_empty() && hand.label == Label::FIRST {
                return Err(second_game().at(hand.place.span));
            }
            record.hands.push(hand);
        }
        if record.names.is_empty() {
            record
                .names
                .extend(document.name.into_iter().map(Option::unwrap_or_default));
        }
        let disp = document.rule.and_then(|rule| rule.disp);
        record.may_end_after_east |=
            document.sc.is_some() || disp.is_some_and(|disp| disp.contains('東'));
    }
    Ok(record)
}

/// A fault in the JSON itself, led by the number of the hand that it lies in.
fn in_hand(error: Error, text: &str) -> Error {
    let span = error.span().unwrap_or_default();
    let Some((_, hands)) = text[..span.start].split_once("\"log\"") else {
        return error;
    };
    let (mut depth, mut count) = (0, 0);
    for bracket in hands.matches(['[', ']']) {
        depth += if bracket == "[" { 1 } else { -1 };
        count += usize::from(bracket == "[" && depth == 2);
    }
    match depth {
        2.. => error.within(format_args!("hand {count}")).at(span),
        _ => error,
    }
}

fn read_hand(source: Source, raw: &RawValue, number: usize) -> Result<HandRecord, Error> {
    let led_by = |name: String| {
        move |error: Error| {
            let span = error.span().unwrap_or(source.span(raw));
            error.within(&name).at(span)
        }
    };
    let unlabelled = led_by(format!("hand {number}"));
    let parts: Vec<&RawValue> = source.read(raw).map_err(&unlabelled)?;
    let mut hand = read_start(source, &parts).map_err(&unlabelled)?;
    read_play(source, &parts, &mut hand).map_err(led_by(hand.label.to_string()))?;
    Ok(hand)
}

fn read_start(source: Source, parts: &[&RawValue]) -> Result<HandRecord, Error> {
    let [counters, scores, ..] = parts else {
        return Err(Error::new(Code::Syntax, "it has no round or no scores"));
    };
    let (index, honba, sticks): (u8, u64, u64) = source.read(counters)?;
    let round = Wind::ALL.get(usize::from(index) / HANDS_IN_A_ROUND);
    let round = round.ok_or_else(|| source.is_not(counters, "a round"))?;
    Ok(HandRecord {
        label: Label {
            round: *round,
            number: usize::from(index) % HANDS_IN_A_ROUND + 1,
            honba,
        },
        place: Place {
            event: None,
            span: source.span(counters).start..source.span(scores).end,
        },
        sticks: Some(sticks),
        scores: Some(source.read(scores)?),
        dealt: Vec::new(),
        indicators: Vec::new(),
        moves: Vec::new(),
        close: None,
    })
}

fn read_play(source: Source, parts: &[&RawValue], hand: &mut HandRecord) -> Result<(), Error> {
    let rest = parts.get(4..).unwrap_or_default();
    let (players, end) = rest.as_chunks::<3>();
    if !(3..=4).contains(&players.len()) || end.len() > 1 {
        let message = format!("it has {} lists, and a hand has 17", parts.len());
        return Err(Error::new(Code::Syntax, message));
    }
    hand.indicators = read_tiles(source, parts[2])?;
    for [dealt, ..] in players {
        hand.dealt.push(read_tiles(source, dealt)?);
    }
    hand.drop_empty_seat();
    let seats = hand.dealt.len();
    let lists = |(player, [_, takes, discards]): (usize, &[&RawValue; 3])| {
        Ok(Lists {
            takes: source.takes(takes, player, seats)?,
            discards: source.discards(discards, player)?,
        })
    };
    let lists: Result<Vec<_>, Error> = players.iter().take(seats).enumerate().map(lists).collect();
    hand.moves = in_order(&lists?, (hand.label.number - 1) % seats);
    if let [end] = end {
        let place = Place {
            event: Some(hand.moves.len() + 1),
            span: source.span(end),
        };
        let mut close = Close::at(place);
        close.ura = read_tiles(source, parts[3])?;
        hand.close = read_end(source, end, close)?;
    }
    Ok(())
}

fn read_tiles(source: Source, list: &RawValue) -> Result<Vec<Tile>, Error> {
    let tile = |raw: &RawValue| tile_of(raw.get()).ok_or_else(|| source.is_not(raw, "a tile"));
    source
        .read::<Vec<&RawValue>>(list)?
        .into_iter()
        .map(tile)
        .collect()
}

/// A name, and then the payments of a draw, or those of each win with who won it from whom.
fn read_end(source: Source, end: &RawValue, mut close: Close) -> Result<Option<Close>, Error> {
    let parts: Vec<&RawValue> = source.read(end)?;
    let Some((name, details)) = parts.split_first() else {
        return Ok(None);
    };
    match &*source.read::<String>(name)? {
        UNKNOWN => return Ok(None),
        WIN => {
            let (wins @ [_, ..], []) = details.as_chunks() else {
                return Err(source.is_not(end, "a win with its payments and its winner"));
            };
            for [deltas, win] in wins {
                close.add_deltas(&source.read::<Vec<i32>>(deltas)?);
                close.wins.push(read_win(source, win)?);
            }
        }
        draw => {
            close.is_abortive = ABORTS_AT_THE_END.contains(&draw);
            if let Some(deltas) = details.first() {
                close.add_deltas(&source.read::<Vec<i32>>(deltas)?);
            }
        }
    }
    Ok(Some(close))
}

fn read_win(source: Source, win: &RawValue) -> Result<LoggedWin, Error> {
    let [winner, from, ..] = source.read::<Vec<&RawValue>>(win)?[..] else {
        return Err(source.is_not(win, "a winner and who paid them"));
    };
    Ok(LoggedWin {
        winner: source.read(winner)?,
        from: source.read(from)?,
        tile: None,
    })
}
