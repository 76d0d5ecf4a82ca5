//! Works out every hand's figures, from the last draw back to the first.
//!
//! Each step works on one vector of `f64` for a hand, and only on the hands that so many draws reach.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f64x4};

use super::graph::{Extent, Graph, Link};
use super::outset::Outset;

/// What the draws to come hold. Each figure is the best that can be had by playing for it alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figures {
    pub(super) ready: f64,
    pub(super) win: f64,
    pub(super) points: f64,
}

impl Figures {
    /// The chance of having been ready at some time, from 0 to 1.
    pub fn ready(self) -> f64 {
        self.ready
    }

    /// The chance of winning by tsumo, from 0 to 1.
    pub fn win(self) -> f64 {
        self.win
    }

    /// The mean points, with honba and sticks, where no win counts as 0.
    pub fn points(self) -> f64 {
        self.points
    }
}

const POINTS: usize = 2;
const COUNT: usize = 3;

/// The three figures are in one vector, in their order. The last lane is 1, so that a sum over some
/// copies counts them too.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Cell {
    now: [f64; 4],
    /// The sum, over the copies that matter, of the best that each leads to.
    drawn: [f64; 4],
}

impl Cell {
    #[inline(always)]
    fn now<S: Simd>(&self, simd: S) -> f64x4<S> {
        self.now.simd_into(simd)
    }

    #[inline(always)]
    fn add_drawn<S: Simd>(&mut self, more: f64x4<S>) {
        self.drawn = (f64x4::simd_from(more.simd, self.drawn) + more).into();
    }
}

/// A hand under riichi.
#[derive(Clone, Copy, Default)]
struct Declared {
    /// The mean points, if ippatsu is gone.
    points: f64,
    /// Whether to declare it before the next draw.
    is_best: bool,
}

/// The figures of every hand, with some of the draws still to come.
pub(super) struct Solver<'a> {
    graph: &'a Graph,
    level: Level,
    unseen: u8,
    cells: Vec<Cell>,
    /// For each of the graph's waiting hands.
    declared: Vec<Declared>,
}

impl<'a> Solver<'a> {
    /// With no draw to come.
    pub(super) fn new(graph: &'a Graph, outset: &Outset) -> Self {
        let cells = graph.hands.iter().map(|hand| Cell {
            now: [f64::from(u8::from(hand.shanten == 0)), 0.0, 0.0, 1.0],
            drawn: [0.0; 4],
        });
        Self {
            graph,
            level: Level::new(),
            unseen: outset.all_unseen,
            cells: cells.collect(),
            declared: vec![Declared::default(); graph.waiting.len()],
        }
    }

    pub(super) fn figures(&self, hand: usize) -> Figures {
        let [ready, win, points, _] = self.cells[hand].now;
        // Rounding can carry a certainty a last digit over 1.
        Figures {
            ready: ready.min(1.0),
            win: win.min(1.0),
            points,
        }
    }

    /// Whether the most points come by declaring riichi now, for one of the waiting hands.
    pub(super) fn declares(&self, waiting: usize) -> bool {
        self.declared[waiting].is_best
    }

    /// Goes back to when so many draws are `made`, from when one more is. Hands that the play
    /// can't have reached by then are left behind.
    pub(super) fn step_back_to(&mut self, made: u8) {
        let extent = self.graph.extent(made);
        let pool = f64::from(self.unseen - made);
        dispatch!(self.level, simd => {
            self.keep_the_best_hands(simd, extent);
            self.take_the_wins(simd, extent);
            self.weigh_by_chances(simd, extent, pool);
            self.choose_riichi(extent, pool);
        });
    }

    /// After a draw that does not win, the player keeps the best hand in reach.
    #[inline(always)]
    fn keep_the_best_hands(&mut self, simd: impl Simd, extent: &Extent) {
        let cells = &mut self.cells[..];
        for (size, links) in self.graph.forks_within(extent) {
            // The common sizes get loops of their own.
            match size {
                2 => choose(simd, cells, links, 2),
                3 => choose(simd, cells, links, 3),
                4 => choose(simd, cells, links, 4),
                5 => choose(simd, cells, links, 5),
                6 => choose(simd, cells, links, 6),
                _ => choose(simd, cells, links, size),
            }
        }
    }

    /// A draw that wins is always taken.
    #[inline(always)]
    fn take_the_wins(&mut self, simd: impl Simd, extent: &Extent) {
        for waiting in &self.graph.waiting[..extent.waiting] {
            let winners = f64::from(waiting.winners);
            let won = [winners, winners, waiting.prize.quiet, winners];
            self.cells[waiting.hand].add_drawn(won.simd_into(simd));
        }
    }

    /// Each copy that matters comes with the same chance, and otherwise the hand stays.
    #[inline(always)]
    fn weigh_by_chances(&mut self, simd: impl Simd, extent: &Extent, pool: f64) {
        for cell in &mut self.cells[..extent.hands] {
            let mattering = cell.drawn[COUNT];
            let now = cell.now(simd);
            let gain = f64x4::simd_from(simd, cell.drawn) - now * mattering;
            cell.now = (now + gain * chance_of_each(mattering, pool)).into();
            cell.drawn = [0.0; 4];
        }
    }

    /// Before the draw, a ready hand declares riichi if that brings more points.
    #[inline(always)]
    fn choose_riichi(&mut self, extent: &Extent, pool: f64) {
        let waiting = &self.graph.waiting[..extent.waiting];
        for (waiting, declared) in waiting.iter().zip(&mut self.declared) {
            let winners = f64::from(waiting.winners);
            let chance = chance_of_each(winners, pool);
            let later = (1.0 - chance * winners) * declared.points;
            let by_riichi = chance * waiting.prize.ippatsu + later;
            let points = &mut self.cells[waiting.hand].now[POINTS];
            *declared = Declared {
                points: chance * waiting.prize.riichi + later,
                is_best: by_riichi > *points,
            };
            *points = if declared.is_best { by_riichi } else { *points };
        }
    }
}

/// The chance of drawing each of so many `copies`, with `pool` tiles unseen.
#[inline(always)]
pub(super) fn chance_of_each(copies: f64, pool: f64) -> f64 {
    1.0 / if copies > pool { copies } else { pool }
}

/// Gives each hand the best of each fork of `size` that it can draw.
#[inline(always)]
fn choose(simd: impl Simd, cells: &mut [Cell], links: &[Link], size: usize) {
    // A load is quicker than a conversion.
    static COPIES: [f64; 8] = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0];
    for fork in links.chunks_exact(size) {
        let mut best = cells[fork[0].hand()].now(simd);
        for link in &fork[1..] {
            best = larger(best, cells[link.hand()].now(simd));
        }
        for link in fork {
            cells[link.hand()].add_drawn(best * COPIES[usize::from(link.copies())]);
        }
    }
}

/// No lane is ever NaN. Without vectors, `max` would make a call to allow for it.
#[inline(always)]
fn larger<S: Simd>(one: f64x4<S>, other: f64x4<S>) -> f64x4<S> {
    match one.simd.level().is_fallback() {
        true => one.simd_gt(other).select(one, other),
        false => one.max(other),
    }
}

#[cfg(test)]
mod tests {
    use super::super::horizon::Horizon;
    use super::super::search::Search;
    use super::*;
    use crate::riichi::advice::Seen;
    use crate::riichi::rules::{Rules, Situation};

    /// The tests of the odds hold the best level to the plain model.
    #[test]
    fn the_lowest_level_gives_the_very_figures_of_the_best() {
        let hand = "2367m3458p22679s".parse().unwrap();
        let (situation, seen) = (Situation::default(), Seen::default());
        let (outset, tally) =
            Outset::new(&hand, &situation, &seen, &Rules::TENHOU, Horizon::default()).unwrap();
        let mut search = Search::new(&outset);
        let start = search.start(None, tally.shanten().best());
        search.run();
        let [lowest, best] = [Level::baseline(), Level::new()].map(|level| {
            let mut solver = Solver::new(&search.graph, &outset);
            solver.level = level;
            for made in (0..outset.draws).rev() {
                solver.step_back_to(made);
            }
            solver.figures(start)
        });
        assert!(best.points > 0.0);
        assert_eq!(lowest, best);
    }
}
