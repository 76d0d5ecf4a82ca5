//! What each yaku takes, but for pinfu, which is found with the fu. The tests hold this to a
//! scorer that is written from the rule book.
//!
//! Conditions are joined by `&` and `|`, not `&&` and `||`: hands are too varied to branch on.

use crate::Tile;
use crate::riichi::hand::Hand;
use crate::riichi::hand::split::Sets;
use crate::riichi::rules::{Flag, Rules, Situation, Yaku, YakuSet};
use crate::riichi::tiles::TileSet;

/// The yaku found so far, among them any that the hand is too open for.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub(super) yaku: YakuSet,
    pub(super) is_open: bool,
}

impl Found {
    /// The yaku that `hand` has however it is read.
    #[inline(always)]
    pub(super) fn in_every_reading(hand: &Hand, situation: &Situation, rules: &Rules) -> Self {
        let mut found = Self {
            yaku: YakuSet::EMPTY,
            is_open: hand.is_open(),
        };
        found.add_from_play(situation);
        found.add_from_tiles(hand, situation, rules);
        found
    }

    #[inline(always)]
    pub(super) fn add(&mut self, yaku: Yaku, holds: bool) {
        self.yaku = self.yaku.with_if(yaku, holds);
    }

    #[inline(always)]
    fn add_from_play(&mut self, situation: &Situation) {
        const RARE: [Flag; 7] = [
            Flag::DoubleRiichi,
            Flag::Chankan,
            Flag::Rinshan,
            Flag::Haitei,
            Flag::Houtei,
            Flag::Tenhou,
            Flag::Chiihou,
        ];
        let has = |flag| situation.flags.contains(flag);
        self.add(Yaku::MenzenTsumo, situation.tsumo);
        self.add(Yaku::Riichi, has(Flag::Riichi) & !has(Flag::DoubleRiichi));
        self.add(Yaku::Ippatsu, has(Flag::Ippatsu));
        if situation.flags.has_any(&RARE) {
            for flag in RARE {
                self.add(flag.yaku(), has(flag));
            }
        }
    }

    #[inline(always)]
    fn add_from_tiles(&mut self, hand: &Hand, situation: &Situation, rules: &Rules) {
        // Three of an honour can only be a triplet.
        let triplets = hand.all.at_least(3);
        self.add(Yaku::Jikaze, triplets.contains(situation.seat.tile()));
        self.add(Yaku::Bakaze, triplets.contains(situation.round.tile()));
        self.add(Yaku::Haku, triplets.contains(Tile::WHITE_DRAGON));
        self.add(Yaku::Hatsu, triplets.contains(Tile::GREEN_DRAGON));
        self.add(Yaku::Chun, triplets.contains(Tile::RED_DRAGON));

        let tiles = hand.all.kinds();
        let has_honours = tiles.overlaps(TileSet::HONOURS);
        let is_one_suit = tiles.without(TileSet::HONOURS).is_one_suit();
        let allows_tanyao = rules.open_tanyao | !self.is_open;
        self.add(
            Yaku::Tanyao,
            !tiles.overlaps(TileSet::ORPHANS) & allows_tanyao,
        );
        self.add(Yaku::Honitsu, is_one_suit & has_honours);
        self.add(Yaku::Chinitsu, is_one_suit & !has_honours);
        if tiles.has_only(TileSet::GREEN.union(TileSet::ORPHANS)) {
            self.add(Yaku::Ryuuiisou, tiles.has_only(TileSet::GREEN));
            self.add(Yaku::Honroutou, tiles.has_only(TileSet::ORPHANS));
            self.add(Yaku::Chinroutou, tiles.has_only(TileSet::TERMINALS));
            self.add(Yaku::Tsuuiisou, tiles.has_only(TileSet::HONOURS));
        }
    }

    /// The yaku of these `sets`, whichever tile completed them.
    #[inline(always)]
    pub(super) fn add_from_sets(&mut self, hand: &Hand, sets: &Sets) {
        // A sequence goes by its lowest tile, so these are 123 and 789.
        const OUTSIDE_SEQUENCES: TileSet = TileSet::numbered([1, 7]);
        let sequences = sets.sequences.kinds().union(hand.called.sequences);
        let triplets = sets.triplets.union(hand.called.triplets);
        let triplets_and_pair = triplets.with(sets.pair);

        let twins = sets.sequences.at_least(2);
        let has_two_twins = twins.has_at_least(2) | !sets.sequences.at_least(4).is_empty();
        self.add(Yaku::Iipeikou, !twins.is_empty() & !has_two_twins);
        self.add(Yaku::Ryanpeikou, has_two_twins);
        self.add(Yaku::Ittsu, sequences.in_one_suit([1, 4, 7]));
        self.add(Yaku::SanshokuDoujun, sequences.in_three_suits());

        let is_outside = !sequences.is_empty()
            & sequences.has_only(OUTSIDE_SEQUENCES)
            & triplets_and_pair.has_only(TileSet::ORPHANS);
        let has_honours = hand.all.kinds().overlaps(TileSet::HONOURS);
        self.add(Yaku::Chanta, is_outside & has_honours);
        self.add(Yaku::Junchan, is_outside & !has_honours);
        self.add(
            Yaku::Shousangen,
            triplets_and_pair.has_all(TileSet::DRAGONS),
        );
    }

    /// The yaku of `sets` that depend on the winning tile, which may have `opened` a triplet by ron.
    #[inline(always)]
    pub(super) fn add_from_win(&mut self, hand: &Hand, sets: &Sets, win: Tile, opened: TileSet) {
        if sets.triplets.union(hand.called.triplets).has_at_least(3) {
            self.add_from_triplets(hand, sets, win, opened);
        }
        let terminal_triplets = hand.closed.at_least(3).intersection(TileSet::TERMINALS);
        if terminal_triplets.has_at_least(2) {
            *self = self.with_nine_gates(hand, win);
        }
    }

    /// The yaku that take three triplets or more.
    #[inline(always)]
    fn add_from_triplets(&mut self, hand: &Hand, sets: &Sets, win: Tile, opened: TileSet) {
        let called = &hand.called;
        let triplets = sets.triplets.union(called.triplets);
        self.add(Yaku::Toitoi, triplets.has_at_least(4));
        self.add(Yaku::SanshokuDoukou, triplets.in_three_suits());
        self.add(Yaku::Sankantsu, called.kans.has_at_least(3));
        self.add(Yaku::Suukantsu, called.kans.has_at_least(4));
        self.add(Yaku::Daisangen, triplets.has_all(TileSet::DRAGONS));
        self.add(Yaku::Daisuushii, triplets.has_all(TileSet::WINDS));
        self.add(
            Yaku::Shousuushii,
            TileSet::WINDS.contains(sets.pair) & triplets.with(sets.pair).has_all(TileSet::WINDS),
        );

        let closed = sets.triplets.without(opened).union(called.closed_kans);
        let won_on_pair = sets.pair == win;
        self.add(Yaku::Sanankou, closed.has_at_least(3));
        self.add(Yaku::Suuankou, closed.has_at_least(4) & !won_on_pair);
        self.add(Yaku::SuuankouTanki, closed.has_at_least(4) & won_on_pair);
    }

    /// For a hand with two triplets of terminals: 1112345678999 in one suit, and one tile more.
    #[cold]
    fn with_nine_gates(mut self, hand: &Hand, win: Tile) -> Self {
        let closed = hand.closed;
        if self.yaku.contains(Yaku::Chinitsu) && closed.kinds().len() == 9 {
            let extra = closed
                .at_least(2)
                .without(TileSet::TERMINALS)
                .union(closed.at_least(4));
            self.add(Yaku::JunseiChuuren, extra.contains(win));
            self.add(Yaku::Chuuren, !extra.contains(win));
        }
        self
    }

    /// For a hand of thirteen orphans.
    #[inline(always)]
    pub(super) fn add_thirteen_orphans(&mut self, hand: &Hand, win: Tile) {
        let won_on_pair = hand.closed.at_least(2).contains(win);
        self.add(Yaku::KokushiJuusanmen, won_on_pair);
        self.add(Yaku::Kokushi, !won_on_pair);
    }
}
