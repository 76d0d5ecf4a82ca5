//! Groups of riichi tiles, drawn with their names.

use scorekeep_mahjong::Tile;
use scorekeep_mahjong::riichi::{self, Group, GroupKind, Hand, Rules};

use crate::document::{Block, TileGroup};

pub(super) fn tiles(groups: &[Group]) -> Block {
    let drawn = |group: &Group| TileGroup {
        tiles: group.tiles().iter().map(Tile::to_string).collect(),
        winning: group.winning_index(),
        caption: caption(group),
    };
    Block::Tiles(groups.iter().map(drawn).collect())
}

/// A hand in play, in the groups that it is counted as.
pub(super) fn shapes(hand: &Hand, rules: &Rules) -> Block {
    tiles(&riichi::shapes(hand, rules).unwrap_or_default())
}

/// The words that name a group, such as `open`, `east` and `triplet`.
fn caption(group: &Group) -> Vec<&'static str> {
    let ranks: Vec<u8> = group.tiles().iter().map(|tile| tile.rank().get()).collect();
    let kind = match (group.kind(), &ranks[..]) {
        (GroupKind::Sequence, _) => "sequence",
        (GroupKind::Triplet, _) => "triplet",
        (GroupKind::Kan, _) => "kan",
        (GroupKind::Pair, _) => "pair",
        (GroupKind::Orphans, _) => "orphans",
        (GroupKind::Partial, [1, 2] | [8, 9]) => "edge",
        (GroupKind::Partial, [low, high]) if high - low == 2 => "gap",
        (GroupKind::Partial, _) => "two-way",
        (GroupKind::Single, _) => "lone",
        _ => "spare",
    };
    let state = match group.kind() {
        _ if group.is_open() => Some("open"),
        GroupKind::Kan => Some("closed"),
        _ => None,
    };
    let is_one_kind = matches!(
        group.kind(),
        GroupKind::Triplet | GroupKind::Kan | GroupKind::Pair | GroupKind::Single
    );
    let honour = group.tiles()[0].honour_name().filter(|_| is_one_kind);
    [state, honour, Some(kind)].into_iter().flatten().collect()
}
