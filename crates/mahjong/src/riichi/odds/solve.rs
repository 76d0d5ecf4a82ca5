//! Works out every hand's figures, from the last draw back to the first.

use super::graph::{Graph, Link, Waiting};
use super::lanes::Lanes;
use super::outset::Outset;
use super::processor::with_best_instructions;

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
    now: Lanes,
    /// The sum, over the copies that matter, of the best that each leads to.
    drawn: Lanes,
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
    unseen: u8,
    cells: Vec<Cell>,
    /// For each of the graph's waiting hands.
    declared: Vec<Declared>,
}

impl<'a> Solver<'a> {
    /// With no draw to come.
    pub(super) fn new(graph: &'a Graph, outset: &Outset) -> Self {
        let cells = graph.hands.iter().map(|hand| Cell {
            now: Lanes([f64::from(u8::from(hand.shanten == 0)), 0.0, 0.0, 1.0]),
            drawn: Lanes::all(0.0),
        });
        Self {
            graph,
            unseen: outset.all_unseen,
            cells: cells.collect(),
            declared: vec![Declared::default(); graph.waiting.len()],
        }
    }

    pub(super) fn figures(&self, hand: usize) -> Figures {
        let [ready, win, points, _] = self.cells[hand].now.0;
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
        with_best_instructions(
            #[inline(always)]
            || self.add_draw(made),
        );
    }

    #[inline(always)]
    fn add_draw(&mut self, made: u8) {
        let extent = self.graph.extent(made);
        let waiting = &self.graph.waiting[..extent.waiting];
        let cells = &mut self.cells[..];
        for (size, links) in self.graph.forks_within(extent) {
            // The common sizes get loops of their own.
            match size {
                2 => choose(cells, links, 2),
                3 => choose(cells, links, 3),
                4 => choose(cells, links, 4),
                5 => choose(cells, links, 5),
                6 => choose(cells, links, 6),
                _ => choose(cells, links, size),
            }
        }
        for each in waiting {
            let winners = f64::from(each.winners);
            cells[each.hand].drawn += Lanes([winners, winners, each.prize.quiet, winners]);
        }

        let pool = f64::from(self.unseen - made);
        for cell in &mut cells[..extent.hands] {
            let mattering = cell.drawn.0[COUNT];
            let chance = Lanes::all(chance_of_each(mattering, pool));
            cell.now += (cell.drawn - cell.now * Lanes::all(mattering)) * chance;
            cell.drawn = Lanes::all(0.0);
        }

        for (
            &Waiting {
                hand,
                winners,
                prize,
            },
            declared,
        ) in waiting.iter().zip(&mut self.declared)
        {
            let chance = chance_of_each(winners.into(), pool);
            let later = (1.0 - chance * f64::from(winners)) * declared.points;
            let by_riichi = chance * prize.ippatsu + later;
            let points = &mut cells[hand].now.0[POINTS];
            *declared = Declared {
                points: chance * prize.riichi + later,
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
fn choose(cells: &mut [Cell], links: &[Link], size: usize) {
    static COPIES: [Lanes; 8] = {
        let mut copies = [Lanes::all(0.0); 8];
        let mut count = 0;
        while count < copies.len() {
            copies[count] = Lanes::all(count as f64);
            count += 1;
        }
        copies
    };
    for fork in links.chunks_exact(size) {
        let first = cells[fork[0].hand()].now;
        let best = fork[1..]
            .iter()
            .fold(first, |best, link| best.max(cells[link.hand()].now));
        for link in fork {
            cells[link.hand()].drawn += best * COPIES[usize::from(link.copies())];
        }
    }
}
