//! `bench/run compare-advice`: shanten and helping tiles against xiangting's.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::thread;

use anyhow::{Context, Result};
use fastrand::Rng;
use scorekeep_mahjong::riichi::{Rules, Tally};
use xiangting::PlayerCount;

use super::answer::{CommonProspect, Discards, xiangting_prospect, xiangting_shanten};
use super::counts::{Counts, notation};
use super::hands::{self, Theme};
use crate::report::Report;

pub const HANDS: usize = 100_000_000;

/// Each batch has its own seed, so the hands don't depend on the number of cores.
const BATCH: usize = 10_000;
/// How many sets a hand has room for. There are few different small hands, so
/// they come up less often.
const SETS: [usize; 16] = [0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4];
const DISCARDS_CHECKED_ONE_IN: u8 = 8;
const EXAMPLES: usize = 10;

/// How many hands there were of each kind, and which of them differ.
#[derive(Default)]
struct Findings {
    by_theme: [ThemeTotals; Theme::NAMED.len()],
    by_size: [usize; 15],
    prospects: usize,
    discard_tables: usize,
    /// By the hand's place in the run.
    examples: BTreeMap<usize, String>,
}

#[derive(Clone, Copy, Default)]
struct ThemeTotals {
    for_four: usize,
    for_three: usize,
    with_all_four_copies: usize,
    differing: usize,
}

pub fn run(count: usize, report: &mut Report) -> Result<()> {
    let cores = thread::available_parallelism()?.get();
    let share_of = |core| {
        let mut findings = Findings::default();
        for first in (0..count).step_by(BATCH).skip(core).step_by(cores) {
            let mut rng = Rng::with_seed(first as u64).fork();
            (first..count.min(first + BATCH))
                .try_for_each(|at| findings.deal_and_check(at, &mut rng))?;
        }
        anyhow::Ok(findings)
    };
    let findings = thread::scope(|scope| {
        let workers: Vec<_> = (0..cores)
            .map(|core| scope.spawn(move || share_of(core)))
            .collect();
        workers
            .into_iter()
            .try_fold(Findings::default(), |all, worker| {
                worker
                    .join()
                    .expect("a panic aborts")
                    .map(|share| all.merge(share))
            })
    })?;
    findings.print(report);
    report.target("No disagreement", findings.examples.is_empty());
    Ok(())
}

fn difference<T: PartialEq + Display>(command: &str, ours: T, theirs: T) -> Option<(&str, String)> {
    (ours != theirs).then(|| {
        (
            command,
            format!("    scorekeep: {ours}\n    xiangting: {theirs}"),
        )
    })
}

impl Findings {
    fn deal_and_check(&mut self, at: usize, rng: &mut Rng) -> Result<()> {
        let theme = rng.usize(..Theme::NAMED.len());
        let size = 3 * SETS[rng.usize(..SETS.len())] + rng.usize(1..=2);
        let totals = &mut self.by_theme[theme];
        let (rules, players, hands) = match rng.u8(..3) {
            0 => (&Rules::TENHOU_3P, PlayerCount::Three, &mut totals.for_three),
            _ => (&Rules::TENHOU, PlayerCount::Four, &mut totals.for_four),
        };
        let counts = hands::closed(Theme::NAMED[theme].0, size, rules.players(), rng);
        *hands += 1;
        totals.with_all_four_copies += usize::from(counts.contains(&4));
        self.by_size[size] += 1;

        let arguments = || format!("{} --rules {}", notation(&counts), rules.name());
        let found = self
            .check(&counts, rules, players, rng)
            .with_context(arguments)?;
        if let Some((command, answers)) = found {
            self.by_theme[theme].differing += 1;
            if self.examples.len() < EXAMPLES {
                let example = format!("    scorekeep riichi {command} {}\n{answers}", arguments());
                self.examples.insert(at, example);
            }
        }
        Ok(())
    }

    /// The command that shows a difference, if there is one, and both answers.
    fn check(
        &mut self,
        counts: &Counts,
        rules: &Rules,
        players: PlayerCount,
        rng: &mut Rng,
    ) -> Result<Option<(&'static str, String)>> {
        let tally = Tally::from_counts(counts, rules)?;
        let in_shanten = difference(
            "shanten",
            tally.shanten().best(),
            xiangting_shanten(counts, players)?,
        );
        let is_before_a_draw = counts.iter().sum::<u8>() % 3 == 1;
        let in_tiles = if is_before_a_draw {
            self.prospects += 1;
            difference(
                "waits",
                CommonProspect::from(tally.prospect()?),
                xiangting_prospect(counts, players)?,
            )
        } else if rng.u8(..DISCARDS_CHECKED_ONE_IN) == 0 {
            self.discard_tables += 1;
            difference(
                "discard",
                Discards::ours(&tally)?,
                Discards::xiangting(counts, players)?,
            )
        } else {
            None
        };
        Ok(in_shanten.or(in_tiles))
    }

    fn merge(mut self, other: Self) -> Self {
        for (totals, other) in self.by_theme.iter_mut().zip(other.by_theme) {
            totals.for_four += other.for_four;
            totals.for_three += other.for_three;
            totals.with_all_four_copies += other.with_all_four_copies;
            totals.differing += other.differing;
        }
        for (hands, other) in self.by_size.iter_mut().zip(other.by_size) {
            *hands += other;
        }
        self.prospects += other.prospects;
        self.discard_tables += other.discard_tables;
        self.examples.extend(other.examples);
        self
    }

    fn print(&self, report: &mut Report) {
        println!(
            "Against xiangting 6.0.2: the shanten of {} hands, the helping tiles of {} and every discard of {}. None has called sets, which xiangting doesn't take.",
            self.by_size.iter().sum::<usize>(),
            self.prospects,
            self.discard_tables,
        );
        let table = report.table(
            "The hands of each theme",
            [
                "Hands",
                "Four players",
                "Three players",
                "With four of a kind",
                "Differ",
            ],
        );
        for ((_, name), totals) in Theme::NAMED.iter().zip(&self.by_theme) {
            table.row([
                name,
                &totals.for_four.to_string(),
                &totals.for_three.to_string(),
                &totals.with_all_four_copies.to_string(),
                &totals.differing.to_string(),
            ]);
        }
        let sizes: Vec<_> = (self.by_size.iter().enumerate())
            .filter(|(size, _)| size % 3 != 0)
            .map(|(size, hands)| format!("{hands} of {size}"))
            .collect();
        println!("\nBy size: {}.", sizes.join(", "));
        for example in self.examples.values().take(EXAMPLES) {
            println!("\n{example}");
        }
    }
}
