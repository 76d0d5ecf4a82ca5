//! A score's fu, line by line, to show a player where they come from.

use super::fu::{BASE, CLOSED_RON, LEAST_IF_OPEN, SEVEN_PAIRS, TSUMO, of_pair, of_wait};
use super::scoring::Score;
use crate::riichi::hand::{Group, GroupKind, Wait, triplet_fu};
use crate::riichi::rules::Yaku;
use crate::riichi::tiles::TileSet;

/// Something that earns fu.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FuSource {
    /// Every hand of four sets and a pair.
    Base,
    /// Seven pairs, which earn no other fu and are not rounded.
    SevenPairs,
    /// A ron with a closed hand.
    ClosedRon,
    /// A tsumo, unless the hand has pinfu.
    Tsumo,
    /// A triplet or a kan.
    Set(Group),
    /// A pair of dragons, or of the seat or round wind.
    Pair(Group),
    /// A wait for one kind of tile.
    Wait(Wait),
    /// What brings an open hand with no other fu up to 30.
    OpenMinimum,
}

impl FuSource {
    /// Its name in JSON, such as `closed_ron`.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Base => "base",
            Self::SevenPairs => "seven_pairs",
            Self::ClosedRon => "closed_ron",
            Self::Tsumo => "tsumo",
            Self::Set(set) => match (set.kind(), set.is_open()) {
                (GroupKind::Kan, true) => "open_kan",
                (GroupKind::Kan, false) => "closed_kan",
                (_, true) => "open_triplet",
                (_, false) => "closed_triplet",
            },
            Self::Pair(_) => "pair",
            Self::Wait(_) => "wait",
            Self::OpenMinimum => "open_minimum",
        }
    }
}

/// One line in the count of a hand's fu.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FuItem {
    source: FuSource,
    fu: u8,
}

impl FuItem {
    /// What earns the fu.
    pub fn source(&self) -> &FuSource {
        &self.source
    }

    /// How many it earns.
    pub fn fu(&self) -> u8 {
        self.fu
    }
}

impl Score {
    /// Each source of fu, before their sum is rounded up to tens. A yakuman has none.
    ///
    /// ```
    /// use scorekeep_mahjong::riichi::{self, Rules, Situation};
    ///
    /// let score = riichi::score(&"234m567p777z11p79s8s".parse()?, &Situation::default(), &Rules::TENHOU)?;
    /// let items = score.fu_items().map(|item| (item.source().id(), item.fu()));
    /// assert!(items.eq([("base", 20), ("closed_ron", 10), ("closed_triplet", 8), ("wait", 2)]));
    /// # Ok::<(), scorekeep_mahjong::Error>(())
    /// ```
    pub fn fu_items(&self) -> impl Iterator<Item = FuItem> + use<> {
        let items = match self.value().fu() {
            None => Vec::new(),
            Some(SEVEN_PAIRS) => vec![(FuSource::SevenPairs, SEVEN_PAIRS)],
            Some(_) => self.fu_of_sets(),
        };
        items
            .into_iter()
            .filter(|&(_, fu)| fu > 0)
            .map(|(source, fu)| FuItem { source, fu })
    }

    fn fu_of_sets(&self) -> Vec<(FuSource, u8)> {
        let situation = self.situation();
        let reading = self.reading();
        let is_open = self.hand().is_open();
        let mut items = vec![(FuSource::Base, BASE)];
        match situation.tsumo {
            true if !self.has(Yaku::Pinfu) => items.push((FuSource::Tsumo, TSUMO)),
            false if !is_open => items.push((FuSource::ClosedRon, CLOSED_RON)),
            _ => {}
        }
        for group in reading.groups() {
            let tile = group.tiles()[0];
            match group.kind() {
                GroupKind::Pair => items.push((
                    FuSource::Pair(group.clone()),
                    of_pair(tile, situation, self.rules()),
                )),
                kind @ (GroupKind::Triplet | GroupKind::Kan) => {
                    let fu = triplet_fu(
                        TileSet::ORPHANS.contains(tile),
                        !group.is_open(),
                        kind == GroupKind::Kan,
                    );
                    items.push((FuSource::Set(group.clone()), fu));
                }
                _ => {}
            }
        }
        items.push((FuSource::Wait(reading.wait()), of_wait(reading.wait())));
        if is_open && items.iter().map(|(_, fu)| fu).sum::<u8>() == BASE {
            items.push((FuSource::OpenMinimum, LEAST_IF_OPEN - BASE));
        }
        items
    }
}
