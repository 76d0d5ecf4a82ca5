//! What it takes to move up.

use scorekeep_mahjong::riichi::table::{Enough, Game, Need};

use super::words::{name, ordinal};
use crate::document::{Cell, Column, Section, Table, Text};

/// A table for each player who has a place to gain, under one heading. A finished game has none.
pub fn what_it_takes(game: &Game, needs: &[Need]) -> Option<Section> {
    let mut blocks = Vec::new();
    for own in needs.chunk_by(|one, other| one.player == other.player) {
        let columns = [
            Column::words(&format!("{} to be", name(game, own[0].player))).at_least(12),
            Column::words("Tsumo").at_least(19),
            Column::words("Ron from that rival").at_least(19),
            Column::words("Ron from another"),
        ];
        blocks.push(Table::new(columns, own.iter().map(|need| row(game, need))).into());
    }
    let gloss = match blocks.is_empty() {
        true => ": all share first place, and any win takes it alone",
        false => ": the cheapest win for each place, with the honba and sticks",
    };
    let heading = Some(Text::strong("What it takes").then(gloss));
    game.end().is_none().then_some(Section { heading, blocks })
}

fn row(game: &Game, need: &Need) -> Vec<Cell> {
    let target = Text::strong(ordinal(need.place)).then(format!(" ({})", name(game, need.rival)));
    let ((_, direct), others) = need.rons.split_first().expect("there are other players");
    let from_another = match others {
        [(one, first), (other, second)] if first != second => {
            let from = |&player, &enough| format!("{}: {}", name(game, player), win(enough));
            let mut cell = Cell::from(from(one, first));
            cell.notes.push(from(other, second).into());
            cell
        }
        _ => win(others[0].1).into(),
    };
    vec![
        target.into(),
        win(need.tsumo).into(),
        win(*direct).into(),
        from_another,
    ]
}

fn win(enough: Option<Enough>) -> String {
    let Some(Enough {
        size,
        points,
        is_any,
        ..
    }) = enough
    else {
        return "no hand".into();
    };
    match size.han_and_fu() {
        _ if is_any => "any win".into(),
        Some((han, Some(fu))) => format!("{points} ({han} han {fu} fu)"),
        _ => format!("{points} ({size})"),
    }
}
