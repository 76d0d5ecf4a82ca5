//! Open hands against closed ones. The peers take no called sets, and have nothing like a `Tally`.

use anyhow::{Context, Result};
use fastrand::Rng;
use scorekeep_mahjong::riichi::{Hand, Rules, Tally};
use scorekeep_mahjong::{Error, Tile};

use super::counts::{Counts, KINDS, tile_of, tiles_of};
use super::speed::consume;
use crate::process::{median, medians_of, nanoseconds_each};
use crate::report::Report;

const RULES: Rules = Rules::TENHOU;
const ROUNDS: usize = 15;
/// Enough that an interruption does not make some hand seem the slowest.
const ROUNDS_ALONE: usize = 7;
const MOST_SLOWDOWN: f64 = 4.0;
const MOST_FOR_THE_SLOWEST: f64 = 20.0;
/// Every nearest target of the tables needs a fifth 1p.
const HARD_HAND: &str = "14566778899p (111p)";

/// A hand of 14, with a discard and a draw that it can make.
struct Case {
    hand: Hand,
    tally: Tally,
    discard: Tile,
    draw: Tile,
}

impl Case {
    fn new(hand: Hand, rng: &mut Rng) -> Result<Self> {
        let drawable = (0..KINDS).map(tile_of).filter(|&tile| hand.count(tile) < 4);
        Ok(Self {
            tally: Tally::new(&hand, &RULES)?,
            discard: rng
                .choice(Vec::from_iter(hand.closed_tiles()))
                .context("no tile is held")?,
            draw: rng
                .choice(Vec::from_iter(drawable))
                .context("no tile is left")?,
            hand,
        })
    }

    fn after_a_turn(&self) -> Result<Tally, Error> {
        let mut tally = self.tally;
        tally.discard(self.discard)?;
        tally.draw(self.draw)?;
        Ok(tally)
    }
}

fn time_discards<'a>(cases: impl ExactSizeIterator<Item = &'a Case>) -> f64 {
    nanoseconds_each(cases, |case| case.tally.discards().map(consume))
}

/// Its name, whether it has a target, and what times it.
type Job = (&'static str, bool, fn(&[Case]) -> f64);

const JOBS: [Job; 4] = [
    (
        "Shanten of a `Hand`, with building its `Tally`",
        true,
        |cases| {
            nanoseconds_each(cases.iter(), |case| {
                Tally::new(&case.hand, &RULES).map(|tally| tally.shanten().best())
            })
        },
    ),
    ("Shanten of a `Tally`", true, |cases| {
        nanoseconds_each(cases.iter(), |case| case.tally.shanten().best())
    }),
    (
        "Helping tiles for every discard of a `Tally`",
        true,
        |cases| time_discards(cases.iter()),
    ),
    (
        "Copy a `Tally`, discard one tile and draw one",
        false,
        |cases| nanoseconds_each(cases.iter(), Case::after_a_turn),
    ),
];

pub fn run(closed: &[Counts], open: &[Hand], report: &mut Report) -> Result<()> {
    let mut rng = Rng::with_seed(1);
    let closed = closed
        .iter()
        .map(|counts| Case::new(Hand::new(&tiles_of(counts), &[])?, &mut rng));
    let closed: Vec<Case> = closed.collect::<Result<_>>()?;
    let open = open.iter().cloned().chain([HARD_HAND.parse()?]);
    let open: Vec<Case> = open
        .map(|hand| Case::new(hand, &mut rng))
        .collect::<Result<_>>()?;

    let table = report.table(
        "Closed hands, and hands with 1 to 3 called sets, on one core: medians",
        ["Work", "Closed, ns", "Open, ns", "Open ÷ closed"],
    );
    for (name, has_target, time) in JOBS {
        let [closed, open] = medians_of([&|| Ok(time(&closed)), &|| Ok(time(&open))], ROUNDS)?;
        let ratio = open / closed;
        table.row([
            name,
            &format!("{closed:.0}"),
            &format!("{open:.0}"),
            &format!("{ratio:.1}"),
        ]);
        if has_target {
            let target = format!("{name}: open hands {MOST_SLOWDOWN}× slower at most");
            report.target(target, ratio <= MOST_SLOWDOWN);
        }
    }
    slowest(&closed, &open, report)
}

fn slowest(closed: &[Case], open: &[Case], report: &mut Report) -> Result<()> {
    let time_of =
        |case: &Case| median((0..ROUNDS_ALONE).map(|_| time_discards([case; 4].into_iter())));
    let times = Vec::from_iter(
        closed
            .iter()
            .chain(open)
            .map(|case| (time_of(case), &case.hand)),
    );
    let mean = times.iter().map(|(time, _)| time).sum::<f64>() / times.len() as f64;
    let slowest = times.iter().max_by(|one, other| one.0.total_cmp(&other.0));
    let (slowest, hard) = slowest.zip(times.last()).context("there are no hands")?;

    let table = report.table(
        "Helping tiles for every discard, with each of those hands timed alone: medians",
        ["Hand", "ns", "Time ÷ the mean"],
    );
    for (name, time) in [
        ("The mean".into(), mean),
        (format!("The slowest, `{}`", slowest.1), slowest.0),
        (format!("`{HARD_HAND}`"), hard.0),
    ] {
        table.row([&name, &format!("{time:.0}"), &format!("{:.1}", time / mean)]);
    }
    report.target(
        format!("The slowest hand's discards: {MOST_FOR_THE_SLOWEST}× the mean at most"),
        slowest.0 / mean <= MOST_FOR_THE_SLOWEST,
    );
    Ok(())
}
