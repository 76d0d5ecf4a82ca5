//! Finds the hands in reach, breadth first.
//!
//! The tables say at one look which tiles make a stem a hand in reach, so no draw is tried in vain.

use arrayvec::ArrayVec;
use fearless_simd::{Level, dispatch};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::graph::{Graph, Link, Node, Prize, Waiting};
use super::kinds::{ByKind, Kind, KindSet};
use super::outset::Outset;
use super::prize::Prizes;
use super::stems::{Place, Stems};
use super::suits::{Closed, Key, Standing, Suits};
use crate::Tile;
use crate::riichi::hand::WINNING_SIZE;
use crate::riichi::shanten::Tally;

/// Most searches have so many hands at least, and need not grow to that.
const USUAL_HANDS: usize = 3000;
/// The number of a hand that the tables put in reach, and its called tiles do not.
const OUT_OF_REACH: u32 = u32::MAX;

/// A discard in reach after some draw, and the hand that it leaves.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Exchange {
    link: Link,
    discard: Kind,
}

/// The exchanges of one hand, for each draw.
#[derive(Default)]
struct Exchanges {
    counts: ByKind<u8>,
    each: ByKind<[Exchange; WINNING_SIZE.next_power_of_two()]>,
}

impl Exchanges {
    #[inline(always)]
    fn push(&mut self, draw: Kind, exchange: Exchange) {
        let count = &mut self.counts[draw];
        let each = &mut self.each[draw];
        each[usize::from(*count) % each.len()] = exchange;
        *count += 1;
    }

    #[inline(always)]
    fn after(&self, draw: Kind) -> &[Exchange] {
        &self.each[draw][..self.counts[draw].into()]
    }
}

pub(super) struct Search<'a> {
    outset: &'a Outset,
    pub(super) suits: Suits<'a>,
    pub(super) graph: Graph,
    prizes: Prizes<'a>,
    numbers: FxHashMap<Key, u32>,
    stems: Stems,
    /// For each hand, the draws whose forks have been stored.
    forked: Vec<KindSet>,
}

impl<'a> Search<'a> {
    pub(super) fn new(outset: &'a Outset) -> Self {
        Self {
            outset,
            suits: Suits::new(outset),
            graph: Graph::default(),
            prizes: Prizes::new(outset),
            numbers: FxHashMap::with_capacity_and_hasher(USUAL_HANDS, FxBuildHasher),
            stems: Stems::default(),
            forked: Vec::new(),
        }
    }

    /// Starts from the given hand less any `discard`, which has `shanten`. Returns its number.
    pub(super) fn start(&mut self, discard: Option<Kind>, shanten: i8) -> usize {
        let closed = self.suits.given(discard);
        self.add(closed, self.suits.key(closed), shanten) as usize
    }

    /// Adds all that the draws can lead to.
    pub(super) fn run(&mut self) {
        let mut exchanges = Exchanges::default();
        let mut followed = 0;
        for _ in 0..self.outset.draws {
            let found = self.graph.hands.len();
            // What is inlined here gains the processor's instructions for counting bits.
            dispatch!(Level::new(), _ => {
                for hand in followed..found {
                    self.follow(hand, &mut exchanges);
                }
            });
            self.graph.end_draw(found);
            followed = found;
        }
        // What only the search needs makes room for the figures.
        self.numbers = FxHashMap::default();
        self.stems = Stems::default();
    }

    /// Stores the wins of `hand`, and those of its forks that no earlier hand had.
    #[inline(always)]
    fn follow(&mut self, hand: usize, exchanges: &mut Exchanges) {
        let Node { closed, shanten } = self.graph.hands[hand];
        let standing = self.suits.standing(closed);
        let mut draws = standing.drawable & !self.forked[hand];
        if shanten == 0 {
            draws = draws & !self.add_wins(hand, closed, draws);
        }
        let discards = self.discards_to_try(closed, standing, draws);
        let mattering =
            self.find_hands_in_reach(hand, closed, standing, draws, discards, exchanges);
        for draw in mattering {
            self.add_fork(hand, closed, draw, exchanges);
        }
    }

    /// The discards that may leave a hand in reach after one of `draws`.
    #[inline(always)]
    fn discards_to_try(&mut self, closed: Closed, standing: Standing, draws: KindSet) -> KindSet {
        // Without a given tile that it needs, a hand is in reach only by drawing another one back.
        if !(draws & standing.gone).is_empty() {
            return standing.held;
        }
        let most_shanten = self.outset.reach() - self.suits.new_tiles(closed);
        let given = standing.held & !standing.new;
        standing.new | self.suits.spare(closed, given, most_shanten)
    }

    /// Lists in `exchanges` the other hands in reach that one of `draws` and one of `discards`
    /// lead to. Returns the draws that matter, which are those that lead to any.
    #[inline(always)]
    fn find_hands_in_reach(
        &mut self,
        hand: usize,
        closed: Closed,
        standing: Standing,
        draws: KindSet,
        discards: KindSet,
        exchanges: &mut Exchanges,
    ) -> KindSet {
        let mut mattering = KindSet::default();
        exchanges.counts = ByKind::default();
        for discard in discards {
            let place = match self.stems.find(hand, standing.held, discard) {
                Some(place) => place,
                None => {
                    let smaller = self.suits.without(closed, discard);
                    self.grow(smaller)
                }
            };
            let stem = self.stems.at(place);
            let leading = stem.kinds & draws & !KindSet::of(discard);
            if leading.is_empty() {
                continue;
            }
            mattering |= leading;
            // A new tile that is discarded counts as left again.
            let copies =
                self.suits.left(closed, discard) + u8::from(standing.new.contains(discard));
            for draw in leading {
                let link = Link::new(stem.with(draw), copies);
                exchanges.push(draw, Exchange { link, discard });
            }
        }
        mattering
    }

    /// Stores the hands that the player may keep after `draw`, among them the same one.
    #[inline(always)]
    fn add_fork(&mut self, hand: usize, closed: Closed, draw: Kind, exchanges: &mut Exchanges) {
        let link = Link::new(hand, self.suits.left(closed, draw));
        exchanges.push(
            draw,
            Exchange {
                link,
                discard: draw,
            },
        );
        let fork = exchanges.after(draw);
        let forked = &mut self.forked[..];
        self.graph.forks[fork.len()].extend(fork.iter().map(|&Exchange { link, discard }| {
            // Each of these hands comes to the same fork by drawing what was discarded.
            forked[link.hand()] |= KindSet::of(discard);
            link
        }));
    }

    /// Stores the `draws` that complete the hand with a yaku, and returns them.
    #[inline(always)]
    fn add_wins(&mut self, hand: usize, closed: Closed, draws: KindSet) -> KindSet {
        let mut winning = KindSet::default();
        let mut waiting = Waiting {
            hand,
            winners: 0,
            prize: Prize::default(),
        };
        for kind in draws & KindSet::from_tiles(self.suits.prospect(closed).tiles()) {
            let Some(prize) = self.prizes.of(&self.suits, closed, kind) else {
                continue;
            };
            let copies = self.suits.left(closed, kind);
            winning |= KindSet::of(kind);
            waiting.winners += copies;
            waiting.prize.quiet += f64::from(copies) * prize.quiet;
            waiting.prize.riichi += f64::from(copies) * prize.riichi;
            waiting.prize.ippatsu += f64::from(copies) * prize.ippatsu;
        }
        if waiting.winners > 0 {
            self.graph.waiting.push(waiting);
        }
        winning
    }

    /// Adds the stem of these twelve tiles, and finds or adds each hand in reach that has them.
    #[inline(always)]
    fn grow(&mut self, closed: Closed) -> Place {
        let key = self.suits.key(closed);
        let prospect = self.suits.prospect(closed);
        let helping = KindSet::from_tiles(prospect.tiles());
        let standing = self.suits.standing(closed);
        // A new tile takes one from the slack, and one that helps gives one back.
        let slack = self.outset.reach() - self.suits.new_tiles(closed) - prospect.shanten();
        let in_reach = match slack {
            1.. => KindSet::ALL,
            0 => helping | standing.gone,
            -1 => helping & standing.gone,
            _ => KindSet::default(),
        };
        let mut hands = ArrayVec::<u32, { Tile::PLACES }>::new();
        let mut kinds = KindSet::default();
        for kind in in_reach & (standing.drawable | standing.gone) {
            let key = key + self.suits.weight_of_next(closed, kind);
            let hand = match self.numbers.get(&key) {
                Some(&hand) => hand,
                None => {
                    let larger = self.suits.with(closed, kind);
                    self.add(
                        larger,
                        key,
                        prospect.shanten() - i8::from(helping.contains(kind)),
                    )
                }
            };
            if hand != OUT_OF_REACH {
                kinds |= KindSet::of(kind);
                hands.push(hand);
            }
        }
        self.stems.add(standing.held, kinds, &hands)
    }

    /// Numbers a hand that has `shanten` by the tables.
    #[inline(always)]
    fn add(&mut self, closed: Closed, key: Key, mut shanten: i8) -> u32 {
        if !self.outset.hand.calls().is_empty() {
            shanten = self.shanten_with_calls(closed);
            if self.suits.new_tiles(closed) + shanten > self.outset.reach() {
                self.numbers.insert(key, OUT_OF_REACH);
                return OUT_OF_REACH;
            }
        }
        let number = self.graph.hands.len() as u32;
        self.graph.hands.push(Node { closed, shanten });
        self.forked.push(KindSet::default());
        self.stems.add_hand();
        self.numbers.insert(key, number);
        number
    }

    #[inline(never)]
    fn shanten_with_calls(&self, closed: Closed) -> i8 {
        let tally = Tally::new(&self.suits.hand(closed), &self.outset.rules);
        tally
            .expect("only tiles in play are drawn")
            .shanten()
            .best()
    }
}
