//! Finds the weights under which the real waits are most likely, by Fisher's scoring.

use std::array;

use rayon::prelude::*;
use scorekeep_mahjong::riichi::Weights;

use super::positions::{Games, Position};
use crate::report::Report;

const COUNT: usize = 8;
const ROUNDS: usize = 6;
/// One riichi is met at many discards in a row, which tell little more than one does.
const EVERY: usize = 3;
/// The players of `majiang-ai` are most like people, but so slow that their games are few. Each
/// counts this many times, so that together they are about a seventh of the evidence.
const MAJIANG_EMPHASIS: f64 = 20.0;
/// Changes to a weight's logarithm: for measuring a slope, and the most in one round.
const NUDGE: f64 = 1e-5;
const LONGEST_STEP: f64 = 0.7;

type Vector = [f64; COUNT];

fn named(weights: &mut Weights) -> [(&'static str, &mut f64); COUNT] {
    [
        ("closed", &mut weights.closed),
        ("edge", &mut weights.edge),
        ("number_pair", &mut weights.number_pair),
        ("honour_pair", &mut weights.honour_pair),
        ("single", &mut weights.single),
        ("with_a_discard", &mut weights.with_a_discard),
        ("power_of_ways", &mut weights.power_of_ways),
        ("waits_in_a_hand", &mut weights.waits_in_a_hand),
    ]
}

/// With each weight's logarithm moved by its `step`, which keeps it above 0.
fn moved(mut weights: Weights, steps: Vector) -> Weights {
    for ((_, weight), step) in named(&mut weights).into_iter().zip(steps) {
        *weight *= step.exp();
    }
    weights
}

/// The slope of the log likelihood, and how fast that is expected to change.
#[derive(Default)]
struct Evidence {
    slope: Vector,
    information: [Vector; COUNT],
}

impl Evidence {
    /// From every tile in the hand, thrown or not.
    fn of(position: &Position, weights: Weights, emphasis: f64) -> Self {
        let danger = position.danger(&weights);
        let nudged: [_; COUNT] = array::from_fn(|at| {
            let steps = array::from_fn(|each| if each == at { NUDGE } else { 0.0 });
            position.danger(&moved(weights, steps))
        });
        let mut evidence = Self::default();
        for risk in danger.tiles() {
            for (opponent, winners) in position.winners.iter().enumerate() {
                let chance = risk.threats()[opponent].chance();
                let slopes = nudged.each_ref().map(|danger| {
                    let risk = danger.of(risk.tile()).expect("the hand is the same");
                    (risk.threats()[opponent].chance() - chance) / NUDGE
                });
                if 0.0 < chance && chance < 1.0 {
                    evidence.add(chance, winners.contains(risk.tile()), slopes, emphasis);
                }
            }
        }
        evidence
    }

    fn add(&mut self, chance: f64, deals_in: bool, slopes: Vector, emphasis: f64) {
        let precision = emphasis / (chance * (1.0 - chance));
        for (row, slope) in slopes.into_iter().enumerate() {
            self.slope[row] += precision * slope * (f64::from(deals_in) - chance);
            add_to(&mut self.information[row], precision * slope, slopes);
        }
    }

    fn with(mut self, other: Self) -> Self {
        add_to(&mut self.slope, 1.0, other.slope);
        for (row, others) in self.information.iter_mut().zip(other.information) {
            add_to(row, 1.0, others);
        }
        self
    }

    /// The step to where the slope would be 0, by Gauss-Jordan elimination.
    fn step(mut self) -> Vector {
        for pivot in 0..COUNT {
            let (pivots, slope) = (self.information[pivot], self.slope[pivot]);
            for row in (0..COUNT).filter(|&row| row != pivot) {
                let factor = -self.information[row][pivot] / pivots[pivot];
                add_to(&mut self.information[row], factor, pivots);
                self.slope[row] += factor * slope;
            }
        }
        let step = |at: usize| self.slope[at] / self.information[at][at];
        array::from_fn(|at| step(at).clamp(-LONGEST_STEP, LONGEST_STEP))
    }
}

fn add_to(sum: &mut Vector, factor: f64, terms: Vector) {
    for (sum, term) in sum.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}

fn fitted(kinds: &[Games]) -> Weights {
    let evidence = |games: &Games, weights| {
        let emphasis = if games.name == "majiang" {
            MAJIANG_EMPHASIS
        } else {
            1.0
        };
        let positions = games.for_fitting.par_iter().step_by(EVERY);
        positions
            .map(|position| Evidence::of(position, weights, emphasis))
            .reduce(Evidence::default, Evidence::with)
    };
    (0..ROUNDS).fold(Weights::FITTED, |weights, _| {
        let each = kinds.iter().map(|games| evidence(games, weights));
        moved(
            weights,
            each.fold(Evidence::default(), Evidence::with).step(),
        )
    })
}

pub fn run(kinds: &[Games], report: &mut Report) {
    let (mut found, mut in_use) = (fitted(kinds), Weights::FITTED);
    let table = report.table(
        "The weights",
        ["Weight", "Fitted now", "In `Weights::FITTED`"],
    );
    for ((name, found), (_, in_use)) in named(&mut found).into_iter().zip(named(&mut in_use)) {
        table.row([name, &format!("{found:.2}"), &format!("{in_use:.2}")]);
    }
}
