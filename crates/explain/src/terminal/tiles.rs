//! Mahjong tiles, drawn side by side.

use super::{GAP, SCREEN};
use crate::document::{Text, TileGroup, Tone, Wanted};

/// The widths of a tile's face. Its name takes two characters at most.
const WIDE_FACE: usize = 3;
const NARROW_FACE: usize = 2;

pub(super) fn groups(groups: &[TileGroup]) -> Vec<Text> {
    let wide = groups.iter().map(|group| group_width(group, WIDE_FACE));
    let fits = wide.map(|width| width + GAP.len()).sum::<usize>() <= SCREEN + GAP.len();
    let face = if fits { WIDE_FACE } else { NARROW_FACE };

    let line =
        |draw: &dyn Fn(&TileGroup) -> Text| Text::joined(groups.iter().map(draw), &GAP.into());
    let mut lines = vec![
        line(&|group| edge(group, face, ["╭", "┬", "╮"], None)),
        line(&|group| faces(group, face)),
        line(&|group| edge(group, face, ["╰", "┴", "╯"], group.winning)),
    ];
    let longest_caption = groups.iter().map(|group| group.caption.len()).max();
    for at in 0..longest_caption.unwrap_or(0) {
        lines.push(line(&|group| {
            let word = group.caption.get(at).unwrap_or(&"");
            format!("{word:^0$}", group_width(group, face)).into()
        }));
    }
    lines
}

fn group_width(group: &TileGroup, face: usize) -> usize {
    (face + 1) * group.tiles.len() + 1
}

fn edge(group: &TileGroup, face: usize, corners: [&str; 3], pointed_at: Option<usize>) -> Text {
    let [left, joint, right] = corners.map(Text::faint);
    let rule = |length| Text::faint("─".repeat(length));
    let sides = (0..group.tiles.len()).map(|at| match pointed_at == Some(at) {
        true => Text::from_iter([rule(1), Text::new(Tone::Notable, "▲"), rule(face - 2)]),
        false => rule(face),
    });
    left.then(Text::joined(sides, &joint)).then(right)
}

fn faces(group: &TileGroup, face: usize) -> Text {
    let side = Text::faint("│");
    let faces = group.tiles.iter().enumerate().map(|(at, tile)| {
        let tone = match group.winning == Some(at) {
            true => Tone::Notable,
            false => Tone::Strong,
        };
        let name = format!("{tile:<NARROW_FACE$}");
        Text::new(tone, format!("{name:>face$}")).then(side.clone())
    });
    side.clone().then(Text::from_iter(faces))
}

/// Tiles that win get a line each.
pub(super) fn wanted(tiles: &[Wanted]) -> Vec<Text> {
    let any_wins = tiles.iter().any(|wanted| wanted.worth.is_some());
    let item = |wanted: &Wanted| {
        let name = Text::plain(GAP).then(Text::strong(&wanted.tile));
        let counted = name.then(format!(" ×{}", wanted.left));
        match &wanted.worth {
            Some(worth) => counted.then(GAP).then(worth.clone()),
            None => counted,
        }
    };
    let lines = tiles.chunks(if any_wins { 1 } else { 9 });
    lines.map(|line| line.iter().map(item).collect()).collect()
}
