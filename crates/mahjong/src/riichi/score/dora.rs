use crate::Tile;
use crate::riichi::hand::Hand;
use crate::riichi::rules::{Rules, Situation, Yaku, YakuSet};
use crate::riichi::tiles::Indicators;

/// The han of each of the four kinds of dora.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Dora([u8; 4]);

impl Dora {
    const KINDS: [Yaku; 4] = [Yaku::Dora, Yaku::UraDora, Yaku::AkaDora, Yaku::Kita];
    pub(super) const NONE: Self = Self([0; 4]);

    #[inline(always)]
    pub(super) fn count(hand: &Hand, situation: &Situation, rules: &Rules) -> Self {
        let shown_by = |indicators: &Indicators| {
            let mut han = 0;
            for &indicator in indicators.tiles() {
                let dora = rules.dora_of(indicator);
                han += hand.count(dora) + situation.kita * u8::from(dora == Tile::NORTH);
            }
            han
        };
        let ura = shown_by(&situation.ura) * u8::from(situation.has_riichi());
        Self([
            shown_by(&situation.dora),
            ura,
            hand.all_reds.total(),
            situation.kita,
        ])
    }

    #[inline(always)]
    pub(super) fn total(self) -> u8 {
        self.0.iter().sum()
    }

    /// The han of one kind of dora.
    pub(super) fn of(self, kind: Yaku) -> u8 {
        self.0[kind as usize - Self::KINDS[0] as usize]
    }

    /// `yaku`, and each kind of dora that the hand has.
    #[inline(always)]
    pub(super) fn listed_with(self, yaku: YakuSet) -> YakuSet {
        let kinds = Self::KINDS.into_iter().zip(self.0);
        kinds.fold(yaku, |listed, (kind, han)| listed.with_if(kind, han > 0))
    }
}
