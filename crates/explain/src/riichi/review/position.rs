//! A moment of a hand, drawn as its player saw it.

use scorekeep_core::text::counted;
use scorekeep_mahjong::Tile;
use scorekeep_mahjong::riichi::log::{Seat, Turn, View};
use scorekeep_mahjong::riichi::review::{Judged, Verdict};
use scorekeep_mahjong::riichi::table::{Game, Played, Player};
use scorekeep_mahjong::riichi::{Call, GroupKind};

use super::words::verdict;
use crate::document::{Block, Section, Text, TileGroup, Tone};
use crate::riichi::groups;
use crate::riichi::table::told;

/// The hand with its verdict, and then everyone's river and calls.
pub fn turn(game: &Game, judged: &Judged) -> Section {
    let tone = match judged.verdict {
        Verdict::Slip(_) => Tone::Bad,
        _ => Tone::Strong,
    };
    let Judged { turn, .. } = judged;
    let heading = Text::new(tone, format_args!("Turn {}", turn.number()));
    let said = verdict(judged).into_iter().map(Block::from);
    Section {
        heading: Some(heading.then(setting(game, &turn.view))),
        blocks: [hand(turn)]
            .into_iter()
            .chain(said)
            .chain(table(game, &turn.view))
            .collect(),
    }
}

/// The end of a hand, with the winners' tiles. One that the log cuts short has not been `played`.
pub fn ending(game: &Game, view: &View, played: Option<&Played>) -> Section {
    let result = played.map_or("The log stops here".into(), |played| told(game, played));
    let wins = played.into_iter().flat_map(Played::wins);
    let won = wins.filter_map(|win| Some(groups::tiles(win.score()?.reading().groups())));
    let mut section = Section::titled("End", &format!(": {result}"), own_tiles(view, None));
    let has_won =
        played.is_some_and(|played| played.wins().iter().any(|win| win.winner() == view.player));
    if has_won {
        section.blocks.clear();
    }
    section.blocks.extend(won);
    section.blocks.extend(table(game, view));
    section
}

/// The player's tiles, with a mark on the one that they threw.
pub(super) fn hand(turn: &Turn) -> Block {
    own_tiles(&turn.view, Some(turn.tile))
}

/// `: south seat, dora 2z (indicator 1z), 43 in the wall`.
pub(super) fn setting(game: &Game, view: &View) -> Text {
    let indicators = view.indicators.tiles().iter();
    let dora = indicators.map(|&tile| Text::tile(game.rules().scoring.dora_of(tile)));
    Text::plain(format_args!(
        ": {} seat, dora ",
        view.deal.seat(view.player).name()
    ))
    .then(Text::joined(dora, &" ".into()))
    .then(" (indicator ")
    .then(Text::tiles(&view.indicators, view.indicators.tiles()))
    .then(format!("), {} in the wall", view.wall))
}

/// A line for each player who `is_shown`, with their river and their calls.
pub(super) fn rivers(game: &Game, view: &View, is_shown: impl Fn(&Seat) -> bool) -> Vec<Text> {
    let line = |(player, seat): (Player, &Seat)| {
        let river = seat.river.iter().map(|thrown| {
            Text::tile(thrown.tile).then(if thrown.is_riichi { " (riichi)" } else { "" })
        });
        let calls = seat.calls.iter().map(Text::plain);
        let tiles = Text::joined(river.chain(calls), &" ".into());
        about(game, view, player).then(": ").then(tiles)
    };
    let seats = game.players().zip(&view.seats);
    seats.filter(|(_, seat)| is_shown(seat)).map(line).collect()
}

fn own_tiles(view: &View, thrown: Option<Tile>) -> Block {
    let (kept, drawn) = view
        .closed
        .split_at(view.closed.len() - usize::from(view.drawn.is_some()));
    let marked = |tiles: &[Tile]| tiles.iter().position(|&tile| Some(tile) == thrown);
    let kept = TileGroup {
        winning: marked(kept).filter(|_| view.drawn != thrown),
        ..group(kept, &[])
    };
    let drawn = (!drawn.is_empty()).then(|| TileGroup {
        winning: marked(drawn),
        ..group(drawn, &[])
    });
    let calls = view.own().calls.iter().map(call);
    Block::Tiles([kept].into_iter().chain(drawn).chain(calls).collect())
}

/// Each player's name over their river and calls.
fn table(game: &Game, view: &View) -> Vec<Block> {
    let blocks = |(player, seat): (Player, &Seat)| {
        let river = seat.river.iter().map(|thrown| {
            let marks = [(thrown.is_riichi, "riichi"), (thrown.is_called, "called")];
            let caption = marks
                .into_iter()
                .filter_map(|(applies, word)| applies.then_some(word));
            group(&[thrown.tile], &Vec::from_iter(caption))
        });
        let calls = seat
            .calls
            .iter()
            .filter(|_| player != view.player)
            .map(call);
        let tiles = Vec::from_iter(river.chain(calls));
        let tiles = (!tiles.is_empty()).then_some(Block::Tiles(tiles));
        [about(game, view, player).into()].into_iter().chain(tiles)
    };
    game.players().zip(&view.seats).flat_map(blocks).collect()
}

/// `Ben, south, in riichi`.
fn about(game: &Game, view: &View, player: Player) -> Text {
    let seat = &view.seats[player.index()];
    let kita = (seat.kita > 0).then(|| format!(", {} aside", counted(seat.kita, "north")));
    let riichi = seat
        .riichi()
        .map(|_| Text::plain(", ").then(Text::new(Tone::Bad, "in riichi")));
    Text::strong(game.name(player))
        .then(format!(", {}", view.deal.seat(player).name()))
        .then(kita.unwrap_or_default())
        .then(riichi.unwrap_or_default())
}

fn call(call: &Call) -> TileGroup {
    let caption: &[_] = match call.kind() {
        GroupKind::Sequence => &["chi"],
        GroupKind::Triplet => &["pon"],
        _ if call.is_open() => &["kan"],
        _ => &["closed", "kan"],
    };
    group(call.tiles(), caption)
}

fn group(tiles: &[Tile], caption: &[&'static str]) -> TileGroup {
    TileGroup {
        tiles: tiles.iter().map(Tile::to_string).collect(),
        winning: None,
        caption: caption.to_vec(),
    }
}
