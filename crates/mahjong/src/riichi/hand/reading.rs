use std::fmt;

use arrayvec::ArrayVec;

use super::call::Call;
use super::checked::Hand;
use super::group::{Group, GroupKind};
use super::shape::{Shape, Wait};
use crate::Tile;
use crate::riichi::tiles::{Pile, TileSet};

/// One way to lay out a winning hand, with the place of its winning tile.
///
/// ```
/// use scorekeep_mahjong::riichi::{self, Rules, Situation, Wait};
///
/// let score = riichi::score(&"11m 234567p 46s 0s (777z)".parse()?, &Situation::default(), &Rules::TENHOU)?;
/// assert_eq!(score.reading().to_string(), "234p 567p 406s 11m (777z)");
/// assert_eq!(score.reading().wait(), Wait::Closed);
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reading {
    groups: Vec<Group>,
    calls: ArrayVec<Call, 4>,
    wait: Wait,
}

impl Reading {
    /// Lays out `hand`, whose last tile won.
    pub(crate) fn new(hand: &Hand, shape: &Shape, wait: Wait, tsumo: bool) -> Self {
        let mut groups = closed_groups(hand.closed, shape);
        let win = hand.last_tile();
        let mut reds = hand.closed_reds;
        if let Some((group, at)) = groups
            .iter_mut()
            .find_map(|group| place_of_win(group, win, wait).map(|at| (group, at)))
        {
            group.winning = Some(at as u8);
            group.is_open = wait == Wait::TwoPairs && !tsumo;
            if win.is_red() {
                group.tiles[at] = reds.spend_on(win.plain());
            }
        }
        for group in &mut groups {
            let winning = group.winning_index();
            for (at, tile) in group.tiles.iter_mut().enumerate() {
                if winning != Some(at) {
                    *tile = reds.spend_on(*tile);
                }
            }
        }
        groups.extend(hand.calls().iter().map(Call::group));
        Self {
            groups,
            calls: hand.calls().iter().copied().collect(),
            wait,
        }
    }

    /// The closed sets, the pair or pairs, and then the called sets.
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// The gap that the winning tile filled.
    pub fn wait(&self) -> Wait {
        self.wait
    }

    /// Each group as it is written, with a called set in its brackets.
    ///
    /// ```
    /// use scorekeep_mahjong::riichi::{self, Rules, Situation};
    ///
    /// let score = riichi::score(&"11m 234567p 456s (777z)".parse()?, &Situation::default(), &Rules::TENHOU)?;
    /// assert!(score.reading().written().eq(["234p", "567p", "456s", "11m", "(777z)"]));
    /// # Ok::<(), scorekeep_mahjong::Error>(())
    /// ```
    pub fn written(&self) -> impl Iterator<Item = String> {
        let closed = &self.groups[..self.groups.len() - self.calls.len()];
        closed
            .iter()
            .map(Group::to_string)
            .chain(self.calls.iter().map(Call::to_string))
    }
}

fn closed_groups(closed: Pile, shape: &Shape) -> Vec<Group> {
    let pair = |tile| Group::new(GroupKind::Pair, [tile; 2].into_iter(), false);
    let triplet = |tile| Group::new(GroupKind::Triplet, [tile; 3].into_iter(), false);
    let sequence = |lowest| {
        Group::new(
            GroupKind::Sequence,
            TileSet::of(lowest).sequence().iter(),
            false,
        )
    };
    let pairs = closed.at_least(2).iter().map(pair);
    match shape {
        Shape::SevenPairs => pairs.collect(),
        Shape::ThirteenOrphans => {
            let singles = Group::new(GroupKind::Orphans, closed.singles().iter(), false);
            [singles].into_iter().chain(pairs).collect()
        }
        Shape::Sets(sets) => {
            let mut groups: Vec<Group> = sets.triplets.iter().map(triplet).collect();
            groups.extend(sets.sequences.tiles().map(sequence));
            groups.sort_by_key(|group| group.tiles[0].place());
            groups.push(pair(sets.pair));
            groups
        }
    }
}

/// Where in `group` the winning tile lies, if it completed the group by this wait.
fn place_of_win(group: &Group, win: Tile, wait: Wait) -> Option<usize> {
    let at = group.tiles.iter().rposition(|&tile| tile == win.plain())?;
    let found = match (group.kind(), at) {
        (GroupKind::Sequence, 1) => Wait::Closed,
        (GroupKind::Sequence, 0) if win.rank().get() == 7 => Wait::Edge,
        (GroupKind::Sequence, 2) if win.rank().get() == 3 => Wait::Edge,
        (GroupKind::Sequence, _) => Wait::TwoSided,
        (GroupKind::Triplet, _) => Wait::TwoPairs,
        _ => Wait::Single,
    };
    (found == wait).then_some(at)
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.written().collect::<Vec<_>>().join(" "))
    }
}
