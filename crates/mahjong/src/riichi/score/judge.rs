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

/// What a shape has earned, whichever tile completed it.
#[derive(Clone, Copy)]
struct Earned {
    found: Found,
    /// The fu of its sets and its pair.
    fu: u8,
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
        // All the shapes go through one loop, so that the judging is compiled once, and in place.
        let mut regular = split::each(self.hand.closed);
        let mut irregular = Shape::irregular(self.hand);
        while let Some(shape) = regular.next().map(Shape::Sets).or_else(|| irregular.take()) {
            let earned = self.earned_by(&shape);
            for win in wins.iter() {
                for wait in shape.waits(win) {
                    visit(Candidate {
                        shape,
                        win,
                        wait,
                        verdict: self.verdict(&shape, earned, win, wait),
                    });
                }
            }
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
                    verdict: self.verdict(&shape, self.earned_by(&shape), win, wait),
                })
            })
    }

    #[inline(always)]
    fn earned_by(&self, shape: &Shape) -> Earned {
        let mut found = self.in_every_reading;
        let Shape::Sets(sets) = shape else {
            return Earned { found, fu: 0 };
        };
        found.add_from_sets(self.hand, sets);
        let set_fu = self.hand.called.fu + fu::of_closed_triplets(sets.triplets);
        let pair_fu = fu::of_pair(sets.pair, self.situation, self.rules);
        Earned {
            found,
            fu: set_fu + pair_fu,
        }
    }

    #[inline(always)]
    fn verdict(&self, shape: &Shape, earned: Earned, win: Tile, wait: Wait) -> Verdict {
        let mut found = earned.found;
        let fu = match shape {
            Shape::Sets(sets) => self.judge_win(&mut found, earned.fu, sets, win, wait),
            Shape::SevenPairs => {
                found.add(Yaku::Chiitoitsu, true);
                fu::SEVEN_PAIRS
            }
            Shape::ThirteenOrphans => {
                found.add_thirteen_orphans(self.hand, win);
                0
            }
        };
        let yaku = found.yaku.allowed(found.is_open);
        let yakuman = yaku.only_yakuman();
        if !yakuman.is_empty() {
            return Verdict {
                yaku: yakuman,
                worth: Worth::of_yakuman(self.rules.yakuman_total(yakuman.iter())),
            };
        }
        // Dora count only beside a yaku.
        let han = (yaku.han(found.is_open) + self.dora.total()) * u8::from(!yaku.is_empty());
        let verdict = Verdict {
            yaku,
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

    /// Adds the yaku that depend on how the sets were completed, and returns the fu.
    #[inline(always)]
    fn judge_win(
        &self,
        found: &mut Found,
        earned_fu: u8,
        sets: &Sets,
        win: Tile,
        wait: Wait,
    ) -> u8 {
        let tsumo = self.situation.tsumo;
        // A triplet that a ron completes was made with a discard.
        let opened = TileSet::of(win).only_if((wait == Wait::TwoPairs) & !tsumo);
        let hand_fu = earned_fu - fu::lost_by(opened) + fu::of_wait(wait);
        // Pinfu is the closed hand whose sets, pair and wait earn no fu.
        let is_pinfu = (hand_fu == 0) & !found.is_open;
        found.add(Yaku::Pinfu, is_pinfu);
        found.add_from_win(self.hand, sets, win, opened);

        let by_tsumo = tsumo & !is_pinfu;
        let by_closed_ron = !tsumo & !found.is_open;
        let total = fu::BASE
            + hand_fu
            + fu::TSUMO * u8::from(by_tsumo)
            + fu::CLOSED_RON * u8::from(by_closed_ron);
        let is_below_least = (total == fu::BASE) & found.is_open;
        fu::rounded(total + (fu::LEAST_IF_OPEN - fu::BASE) * u8::from(is_below_least))
    }
}
