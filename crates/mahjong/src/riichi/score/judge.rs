//! Weighs the readings of a hand, and finds the best.

use super::dora::Dora;
use super::find_yaku::Found;
use super::fu;
use super::worth::Worth;
use crate::Tile;
use crate::riichi::hand::split::{self, Sets};
use crate::riichi::hand::{Hand, Shape, Wait};
use crate::riichi::rules::{Flag, Renhou, Rules, Situation, Yaku, YakuSet};
use crate::riichi::tiles::TileSet;

/// What one reading scores. Without a yaku, it has no worth but its fu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Verdict {
    pub(super) yaku: YakuSet,
    pub(super) worth: Worth,
}

/// A reading that has been judged.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) shape: Shape,
    pub(super) win: Tile,
    pub(super) wait: Wait,
    pub(super) verdict: Verdict,
}

impl Candidate {
    pub(super) fn has_yaku(&self) -> bool {
        !self.verdict.yaku.is_empty()
    }
}

pub(super) struct Judge<'a> {
    hand: &'a Hand,
    situation: &'a Situation,
    rules: &'a Rules,
    in_every_reading: Found,
    pub(super) dora: Dora,
}

impl<'a> Judge<'a> {
    #[inline(always)]
    pub(super) fn new(hand: &'a Hand, situation: &'a Situation, rules: &'a Rules) -> Self {
        Self {
            hand,
            situation,
            rules,
            in_every_reading: Found::in_every_reading(hand, situation, rules),
            dora: Dora::count(hand, situation, rules),
        }
    }

    /// The best reading, if the hand is complete.
    #[inline(always)]
    pub(super) fn best(&self) -> Option<Candidate> {
        // In a hand that wins as it is dealt, any tile may be taken as the last. A non-dealer
        // does draw one, and may name it.
        let flags = self.situation.flags;
        let is_unnamed_chiihou = flags.contains(Flag::Chiihou) & self.situation.win.is_none();
        let wins = match flags.contains(Flag::Tenhou) | is_unnamed_chiihou {
            true => self.hand.closed.kinds(),
            false => TileSet::of(self.hand.last),
        };
        self.best_won_on(wins)
    }

    /// The best reading in which one of `wins` is the winning tile.
    #[inline(always)]
    pub(super) fn best_won_on(&self, wins: TileSet) -> Option<Candidate> {
        let mut best: Option<Candidate> = None;
        self.for_each_won_on(wins, |candidate| {
            let worth = candidate.verdict.worth;
            if best.as_ref().is_none_or(|best| worth > best.verdict.worth) {
                best = Some(candidate);
            }
        });
        best
    }

    /// Visits each reading in which one of `wins` is the winning tile.
    #[inline(always)]
    pub(super) fn for_each_won_on(&self, wins: TileSet, mut visit: impl FnMut(Candidate)) {
        let mut consider = |shape: Shape| {
            for win in wins.iter() {
                for wait in shape.waits(win) {
                    visit(Candidate {
                        shape,
                        win,
                        wait,
                        verdict: self.verdict(&shape, win, wait),
                    });
                }
            }
        };
        split::for_each(self.hand.closed, |sets| consider(Shape::Sets(sets)));
        if let Some(shape) = Shape::irregular(self.hand) {
            consider(shape);
        }
    }

    /// Every reading that the last tile completes, by the plain search.
    pub(super) fn all(&self) -> impl Iterator<Item = Candidate> {
        let win = self.hand.last.plain();
        let regular = split::all(self.hand.closed).into_iter().map(Shape::Sets);
        regular
            .chain(Shape::irregular(self.hand))
            .flat_map(move |shape| {
                shape.waits(win).map(move |wait| Candidate {
                    shape,
                    win,
                    wait,
                    verdict: self.verdict(&shape, win, wait),
                })
            })
    }

    #[inline(always)]
    fn verdict(&self, shape: &Shape, win: Tile, wait: Wait) -> Verdict {
        let mut found = self.in_every_reading;
        let fu = match shape {
            Shape::Sets(sets) => self.judge_sets(&mut found, sets, win, wait),
            Shape::SevenPairs => {
                found.add(Yaku::Chiitoitsu, true);
                fu::SEVEN_PAIRS
            }
            Shape::ThirteenOrphans => {
                found.add_thirteen_orphans(self.hand, win);
                0
            }
        };
        let yakuman = found.yaku.only_yakuman();
        if !yakuman.is_empty() {
            return Verdict {
                yaku: yakuman,
                worth: Worth::of_yakuman(self.rules.yakuman_total(yakuman.iter())),
            };
        }
        // Dora count only beside a yaku.
        let han = (found.han + self.dora.total()) * u8::from(!found.yaku.is_empty());
        let verdict = Verdict {
            yaku: found.yaku,
            worth: Worth::new(han, fu, self.rules),
        };
        if self.situation.flags.contains(Flag::Renhou) && self.rules.renhou == Renhou::Mangan {
            let worth = Worth::new(Yaku::Renhou.han(false), fu, self.rules);
            if worth > verdict.worth {
                return Verdict {
                    yaku: YakuSet::of(Yaku::Renhou),
                    worth,
                };
            }
        }
        verdict
    }

    /// Adds the yaku that depend on the sets, and returns the fu.
    #[inline(always)]
    fn judge_sets(&self, found: &mut Found, sets: &Sets, win: Tile, wait: Wait) -> u8 {
        let tsumo = self.situation.tsumo;
        // A triplet that a ron completes was made with a discard.
        let opened = TileSet::of(win).only_if((wait == Wait::TwoPairs) & !tsumo);
        let set_fu = self.hand.called.fu + fu::of_closed_triplets(sets.triplets, opened);
        let pair_fu = fu::of_pair(sets.pair, self.situation, self.rules);
        let hand_fu = set_fu + pair_fu + fu::of_wait(wait);
        // Pinfu is the hand whose sets, pair and wait earn no fu.
        found.add(Yaku::Pinfu, hand_fu == 0);
        found.add_from_sets(self.hand, sets, win, opened);

        let by_tsumo = tsumo & !found.yaku.contains(Yaku::Pinfu);
        let by_closed_ron = !tsumo & !found.is_open;
        let total = fu::BASE
            + hand_fu
            + fu::TSUMO * u8::from(by_tsumo)
            + fu::CLOSED_RON * u8::from(by_closed_ron);
        fu::rounded(total).max(fu::LEAST_IF_OPEN * u8::from(found.is_open))
    }
}
