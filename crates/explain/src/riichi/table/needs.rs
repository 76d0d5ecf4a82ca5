//! What it takes to move up, and for the leader to end the game.

use scorekeep_mahjong::riichi::Size;
use scorekeep_mahjong::riichi::table::{Enough, Game, Need, Outlook};

use super::draws::what_a_draw_does;
use super::words::ordinal;
use crate::document::{Block, Cell, Column, Section, Table, Text};

/// What each player needs and what a draw would do, under one heading. A finished game has none.
pub fn what_it_takes(game: &Game, outlook: &Outlook) -> Option<Section> {
    game.next_deal()?;
    let mut blocks = Vec::from_iter(outlook.leads.iter().map(|need| lead(game, need)));
    if !game.is_in_last_hand() {
        blocks.push(before_last_hand(game, outlook).into());
    }
    let by_player = outlook
        .needs
        .chunk_by(|one, next| one.player == next.player);
    blocks.extend(by_player.flat_map(|own| climb(game, own)));
    blocks.extend(what_a_draw_does(game, outlook).into_iter().map(Block::from));
    let heading = Some(Text::strong("What it takes").then(": any honba and sticks come on top"));
    Some(Section { heading, blocks })
}

fn before_last_hand(game: &Game, outlook: &Outlook) -> &'static str {
    match (outlook.needs.is_empty(), game.rules().busting) {
        (true, _) => "They all share first place, and any win takes it alone. The game goes on.",
        (_, true) => "The game goes on after this hand, unless someone falls below 0.",
        (_, false) => "The game goes on after this hand.",
    }
}

fn lead(game: &Game, need: &Need) -> Block {
    let name = game.name(need.player);
    let is_any = wins(need).filter(|win| win.is_any).count() == 1 + need.rons.len();
    match wins(need).next() {
        None => format!("{name} is first, but the game goes on after a win by {name}.").into(),
        Some(_) if is_any => format!("{name} is first, and ends the game with any win.").into(),
        Some(_) => table(&format!("{name} to end it in 1st"), ways(game, need, false)),
    }
}

/// One player's `needs`, for each place above theirs.
fn climb(game: &Game, needs: &[Need]) -> Vec<Block> {
    let name = game.name(needs[0].player);
    let wins = || needs.iter().flat_map(wins);
    let may_go_on = game.is_in_last_hand() && wins().any(|win| !goes_on(&win).is_empty());
    let always_goes_on = may_go_on && wins().all(|win| win.ends_from.is_none() && !win.ends);
    let tells_end = may_go_on && !always_goes_on;
    let tables = needs.iter().map(|need| {
        let (place, rival) = (ordinal(need.place), game.name(need.rival));
        table(
            &format!("{name} to be {place} ({rival})"),
            ways(game, need, tells_end),
        )
    });
    let remark = always_goes_on.then(|| format!("The game goes on after a win by {name}.").into());
    tables.chain(remark).collect()
}

fn wins(need: &Need) -> impl Iterator<Item = Enough> {
    let rons = need.rons.iter().map(|&(_, ron)| ron);
    [need.tsumo].into_iter().chain(rons).flatten()
}

fn table(heading: &str, ways: Vec<(String, Said)>) -> Block {
    // Wide enough for most names and any payment, so that the tables line up.
    let mut columns = vec![
        Column::words(heading).at_least(24),
        Column::words("Needs").at_least(17),
    ];
    let tells_end = ways[0].1.goes_on.is_some();
    columns.extend(tells_end.then(|| Column::words("The game goes on")));
    let row = |(way, said): (String, Said)| {
        let way = Cell::from(format!("by {way}"));
        [way].into_iter().chain(said.cells()).collect()
    };
    let table = Table::new(columns, ways.into_iter().map(row));
    table.with_short_notes().into()
}

/// Each way to win, with what it needs. Ways that need the same are one.
fn ways(game: &Game, need: &Need, tells_end: bool) -> Vec<(String, Said)> {
    let from = |&(from, ron)| {
        (
            format!("ron from {}", game.name(from)),
            Said::of(ron, tells_end),
        )
    };
    let mut ways = Vec::from_iter(need.rons.iter().map(from));
    let are_alike = |ways: &[(_, Said)]| ways.iter().all(|(_, said)| *said == ways[0].1);
    if are_alike(&ways) {
        ways = vec![("ron".into(), ways.remove(0).1)];
    } else if ways.len() > 2 && are_alike(&ways[1..]) {
        ways.truncate(2);
        ways[1].0 = "another ron".into();
    }
    let tsumo = Said::of(need.tsumo, tells_end);
    match &mut ways[..] {
        [(way, ron)] if *ron == tsumo => *way = "tsumo or ron".into(),
        _ => ways.insert(0, ("tsumo".into(), tsumo)),
    }
    ways
}

/// A win as a player would say it.
#[derive(PartialEq)]
struct Said {
    payment: String,
    remarks: Vec<String>,
    goes_on: Option<String>,
}

impl Said {
    fn of(enough: Option<Enough>, tells_end: bool) -> Self {
        Self {
            payment: match enough {
                None => "no hand".into(),
                Some(enough) if enough.is_any => "any win".into(),
                Some(enough) => format!("{} or more", enough.payment),
            },
            remarks: enough.as_ref().map(remarks).unwrap_or_default(),
            goes_on: tells_end.then(|| enough.as_ref().map(goes_on).unwrap_or_default()),
        }
    }

    fn cells(self) -> impl Iterator<Item = Cell> {
        let mut payment = Cell::from(self.payment);
        if !self.remarks.is_empty() {
            payment = payment.noted(self.remarks.join("; "));
        }
        [payment].into_iter().chain(self.goes_on.map(Cell::from))
    }
}

fn remarks(enough: &Enough) -> Vec<String> {
    let rarer = |(payment, size): (_, Size)| {
        Some(format!("or {payment} with {} fu", size.han_and_fu()?.1?))
    };
    let remarks = [
        (!enough.is_any).then(|| size(enough.size)),
        (enough.is_by_seat).then(|| format!("{} ties, ahead by seat", enough.payment)),
        enough.rarer.and_then(rarer),
        enough.tie.map(|payment| format!("{payment} only ties")),
    ];
    remarks.into_iter().flatten().collect()
}

/// After which of these wins the game goes on. It is empty if they all end it.
fn goes_on(enough: &Enough) -> String {
    match (enough.ends, enough.ends_from) {
        (true, Some(from)) if from == enough.payment => String::new(),
        // A larger ron may take the goal from the discarder.
        (true, Some(from)) => format!("after some below {from}"),
        (true, None) => "after some larger wins".into(),
        (false, Some(from)) => format!("below {from}"),
        (false, None) => "after any".into(),
    }
}

fn size(size: Size) -> String {
    match size.han_and_fu() {
        Some((han, Some(fu))) => format!("{han} han {fu} fu"),
        _ => size.to_string(),
    }
}
