//! What a hand is counted as, to show a player why it has its shanten.

use std::cmp::Reverse;

use scorekeep_core::Error;

use super::plain::{Search, distances_of};
use super::profile::{Target, goal, splits};
use super::tally::Tally;
use crate::Tile;
use crate::riichi::hand::{Call, Group, GroupKind, Hand};
use crate::riichi::rules::Rules;
use crate::riichi::tiles::{Pile, TileSet};

/// The hand in the groups that make it nearest to winning: its sets and their beginnings, the
/// tiles to spare, and then its called sets. Other groupings may be as near.
///
/// ```
/// use scorekeep_mahjong::riichi::{self, Rules};
///
/// let shapes = riichi::shapes(&"123m 46p 789s 11z 57z 9m".parse()?, &Rules::TENHOU)?;
/// let written: Vec<String> = shapes.iter().map(|group| group.to_string()).collect();
/// assert_eq!(written[..2], ["123m", "789s"]);
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
pub fn shapes(hand: &Hand, rules: &Rules) -> Result<Vec<Group>, Error> {
    let tally = Tally::new(hand, rules)?;
    let shanten = tally.shanten();
    let wanted = match shanten.best() {
        best if best == shanten.regular() => nearest_sets(&tally.search()),
        best if Some(best) == shanten.seven_pairs() => nearest_pairs(hand.closed),
        _ => nearest_orphans(hand.closed),
    };
    let (mut parts, spare) = share_out(hand.closed, wanted);
    parts.sort_by_key(|(_, tiles)| (Reverse(tiles.len()), tiles.first().map(|tile| tile.place())));
    parts.push((GroupKind::Spare, spare.tiles().collect()));
    parts.retain(|(_, tiles)| !tiles.is_empty());

    let mut reds = hand.closed_reds;
    let groups = parts.into_iter().map(|(kind, tiles)| {
        let painted = tiles.into_iter().map(|tile| reds.spend_on(tile));
        Group::new(kind, painted, false)
    });
    Ok(groups.chain(hand.calls().iter().map(Call::group)).collect())
}

/// The tiles of each group of a complete hand.
type Wanted = Vec<Vec<Tile>>;

fn nearest_pairs(closed: Pile) -> Wanted {
    let kinds = closed.at_least(2).iter().chain(closed.singles().iter());
    kinds.take(7).map(|tile| vec![tile; 2]).collect()
}

fn nearest_orphans(closed: Pile) -> Wanted {
    let pair = closed
        .at_least(2)
        .intersection(TileSet::ORPHANS)
        .only_lowest();
    let mut wanted = vec![TileSet::ORPHANS.without(pair).iter().collect()];
    wanted.extend(pair.iter().map(|tile| vec![tile; 2]));
    wanted
}

/// The sets and the pair of one of the nearest targets, suit by suit.
fn nearest_sets(search: &Search) -> Wanted {
    // Whole sets are easier to read than the same tiles spread thinly.
    let wholeness = |wanted: &Wanted| -> usize {
        let (parts, _) = share_out(search.closed, wanted.clone());
        parts.iter().map(|(_, tiles)| tiles.len().pow(2)).sum()
    };
    let profiles = search.profiles();
    let mut remaining = goal(search.sets, true);
    let mut wanted = Vec::new();
    for (suit, own) in profiles.iter().enumerate() {
        let later = distances_of(profiles[suit + 1..].iter());
        let Some((part, rest)) =
            splits(remaining).min_by_key(|&(part, rest)| own.distances[part] + later[rest])
        else {
            break;
        };
        let held = search.held(suit);
        let mut nearest = Vec::new();
        search
            .supply(suit)
            .for_each_target(search.sets, &mut |target| {
                if target.goal() == part
                    && target.copies.beyond(held).total() == own.distances[part]
                {
                    nearest.push(groups_of(&target, suit));
                }
            });
        wanted.extend(
            nearest
                .into_iter()
                .max_by_key(wholeness)
                .unwrap_or_default(),
        );
        remaining = rest;
    }
    wanted
}

fn groups_of(target: &Target, suit: usize) -> Wanted {
    let tile = |rank| Tile::at(suit, rank);
    let sets = target.sets.iter().map(|ranks| ranks.map(tile).to_vec());
    sets.chain(target.pair.map(|rank| vec![tile(rank); 2]))
        .collect()
}

/// Takes out those tiles of `group` that are there.
fn take(from: &mut Pile, group: &[Tile]) -> Vec<Tile> {
    let mut taken = Vec::new();
    for &tile in group {
        if from.kinds().contains(tile) {
            from.remove(tile);
            taken.push(tile);
        }
    }
    taken
}

/// Gives `tiles` to the groups that want them, the most nearly whole first, and returns the rest too.
fn share_out(mut tiles: Pile, mut wanted: Wanted) -> (Vec<(GroupKind, Vec<Tile>)>, Pile) {
    let lacking = |mut tiles: Pile, group: &[Tile]| group.len() - take(&mut tiles, group).len();
    let mut parts = Vec::new();
    while let Some(at) = (0..wanted.len()).min_by_key(|&at| lacking(tiles, &wanted[at])) {
        let group = wanted.remove(at);
        let found = take(&mut tiles, &group);
        let kind = match found[..] {
            _ if group.len() > 3 => GroupKind::Orphans,
            [a, b, _] if a == b => GroupKind::Triplet,
            [_, _, _] => GroupKind::Sequence,
            [a, b] if a == b => GroupKind::Pair,
            [_, _] => GroupKind::Partial,
            _ => GroupKind::Single,
        };
        parts.push((kind, found));
    }
    (parts, tiles)
}
