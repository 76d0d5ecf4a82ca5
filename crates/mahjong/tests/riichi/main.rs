//! Riichi scoring, in the players' notation.

mod advice;
mod danger;
mod deal;
mod fu;
mod notation;
mod odds;
mod plain;
mod plain_odds;
mod properties;
mod refusals;
mod rules;
mod sizes;
#[path = "../space/mod.rs"]
mod space;
mod yaku;

use scorekeep_mahjong::riichi::{self, Hand, Rules, Score, Seen, Situation};
use scorekeep_mahjong::{Error, Tile};

/// Scores a hand written with its situation, as in `123m… | tsumo riichi seat=e dora=1m`.
fn try_under(rules: &Rules, win: &str) -> Result<Score, Error> {
    let (hand, situation, _, rules) = read(rules, win)?;
    riichi::score(&hand, &situation, &rules)
}

fn read(rules: &Rules, win: &str) -> Result<(Hand, Situation, Seen, Rules), Error> {
    let mut seen = Seen::default();
    let (hand, words) = win.split_once('|').unwrap_or((win, ""));
    let mut situation = Situation::default();
    let mut rules = *rules;
    for word in words.split_whitespace() {
        match word.split_once('=').unwrap_or((word, "")) {
            ("tsumo", _) => situation.tsumo = true,
            ("pao", _) => situation.pao = true,
            ("win", tile) => situation.win = Some(tile.parse()?),
            ("seat", wind) => situation.seat = wind.parse()?,
            ("round", wind) => situation.round = wind.parse()?,
            ("dora", tiles) => situation.dora = tiles.parse()?,
            ("ura", tiles) => situation.ura = tiles.parse()?,
            ("honba", count) => situation.honba = count.parse().unwrap(),
            ("sticks", count) => situation.sticks = count.parse().unwrap(),
            ("kita", count) => situation.kita = count.parse().unwrap(),
            ("seen", tiles) => seen.tiles = Tile::parse_all(tiles)?,
            ("river", tiles) => seen.river = Some(Tile::parse_all(tiles)?),
            ("against", tiles) => seen.against.push(Tile::parse_all(tiles)?),
            ("passed", tiles) => seen.passed.push(Tile::parse_all(tiles)?),
            ("rules", name) => rules = name.parse()?,
            (flag, _) => situation.flags.insert(flag.parse()?),
        }
    }
    Ok((hand.parse()?, situation, seen, rules))
}

fn try_score(win: &str) -> Result<Score, Error> {
    try_under(&Rules::TENHOU, win)
}

#[track_caller]
fn score(win: &str) -> Score {
    try_score(win).unwrap_or_else(|error| panic!("{win}: {error}"))
}

/// Such as `riichi 1, dora 2`.
fn listed(items: impl Iterator<Item = (&'static str, impl ToString)>) -> String {
    items
        .map(|(id, count)| format!("{id} {}", count.to_string()))
        .collect::<Vec<_>>()
        .join(", ")
}

fn yaku_of(score: &Score) -> String {
    listed(score.yaku().map(|(yaku, count)| (yaku.id(), count)))
}

fn payments_of(score: &Score) -> String {
    listed(
        score
            .value()
            .payments()
            .map(|payment| (payment.payer().id(), payment.points())),
    )
}
