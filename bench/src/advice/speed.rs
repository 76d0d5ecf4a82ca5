//! `bench/run advice`: shanten and the table of discards against the fastest peer at each.

use std::hint::black_box;

use anyhow::{Result, ensure};
use fastrand::Rng;
use riichienv_core::shanten::calc_shanten_from_counts;
use scorekeep_mahjong::Error;
use scorekeep_mahjong::riichi::{Rules, Tally};
use xiangting::{PlayerCount, calculate_necessary_tiles, calculate_replacement_number};

use super::answer::{Discards, xiangting_shanten};
use super::counts::{Counts, after_each_discard};
use super::hands::{self, Theme};
use super::open;
use crate::LEAST_AGREEMENT;
use crate::process::{OneCore, medians_of, nanoseconds_each};
use crate::report::Report;

const RIICHIENV: &str = "riichienv-core 0.4.11, which checks nothing";
const XIANGTING: &str = "xiangting 6.0.2";
const HANDS: usize = 100_000;
const SEED: u64 = 14;
const RULES: Rules = Rules::TENHOU;
const PLAYERS: PlayerCount = PlayerCount::Four;
const SETS: u8 = 4;
/// How many times as fast as xiangting the discards must be.
const LEAST_DISCARDS_RATIO: f64 = 8.0;
/// And the shanten, as riichienv-core.
const LEAST_SHANTEN_RATIO: f64 = 2.0;
/// A pass that takes milliseconds needs more rounds for a steady median.
const QUICK_ROUNDS: usize = 51;
const SLOW_ROUNDS: usize = 9;

pub fn run(report: &mut Report) -> Result<()> {
    let mut rng = Rng::with_seed(SEED);
    let (themes, counts) = deal(&mut rng);
    let open = Vec::from_iter(themes.iter().map(|&theme| hands::open(theme, &mut rng)));

    let _pin = OneCore::pin()?;
    against_peers(&counts, report)?;
    open::run(&counts, &open, report)
}

/// The closed hands on which shanten is timed.
pub fn timed_hands() -> Vec<Counts> {
    deal(&mut Rng::with_seed(SEED)).1
}

fn deal(rng: &mut Rng) -> (Vec<Theme>, Vec<Counts>) {
    let mut themes: Vec<_> = Theme::TIMED.into_iter().cycle().take(HANDS).collect();
    rng.shuffle(&mut themes);
    let closed = |&theme| hands::closed(theme, 14, 4, rng);
    let counts = themes.iter().map(closed).collect();
    (themes, counts)
}

/// Every library starts from the same counts. So building a `Tally`, which checks the hand and looks
/// its suits up, is on the clock.
fn against_peers(hands: &[Counts], report: &mut Report) -> Result<()> {
    let same = Agreements::count(hands)?;
    let [our_shanten, riichienv, xiangting] = medians_of(
        [
            &|| Ok(time_shanten_from_counts(hands)),
            &|| Ok(time_riichienv_shanten(hands)),
            &|| Ok(time_xiangting_shanten(hands)),
        ],
        QUICK_ROUNDS,
    )?;
    let [our_discards, their_discards] = medians_of(
        [&|| Ok(time_discards_from_counts(hands)), &|| {
            Ok(time_xiangting_discards(hands))
        }],
        SLOW_ROUNDS,
    )?;

    let table = report.table(
        &format!("{HANDS} hands of 14 tiles, all from the same 34 counts, on one core: medians"),
        [
            "From 34 counts",
            "scorekeep, ns",
            "Peer",
            "Peer, ns",
            "Peer's time ÷ scorekeep's",
            "Same answers",
        ],
    );
    let row = |question, ours: f64, peer, theirs: f64, same: usize| {
        table.row([
            question,
            &format!("{ours:.1}"),
            peer,
            &format!("{theirs:.1}"),
            &format!("{:.2}", theirs / ours),
            &format!("{same} of {HANDS}"),
        ]);
    };
    row(
        "Shanten",
        our_shanten,
        RIICHIENV,
        riichienv,
        same.riichienv_shanten,
    );
    row(
        "Shanten",
        our_shanten,
        XIANGTING,
        xiangting,
        same.xiangting_shanten,
    );
    row(
        "Helping tiles for every discard",
        our_discards,
        XIANGTING,
        their_discards,
        same.xiangting_discards,
    );
    report.target(
        format!("Shanten from counts: {LEAST_SHANTEN_RATIO}× riichienv-core"),
        riichienv / our_shanten >= LEAST_SHANTEN_RATIO,
    );
    report.target(
        format!("Helping tiles for every discard, from counts: {LEAST_DISCARDS_RATIO}× xiangting"),
        their_discards / our_discards >= LEAST_DISCARDS_RATIO,
    );
    Ok(())
}

/// For how many hands a peer gives scorekeep's answer.
#[derive(Default)]
struct Agreements {
    riichienv_shanten: usize,
    xiangting_shanten: usize,
    xiangting_discards: usize,
}

impl Agreements {
    /// Fails if they are too few: times mean nothing unless the contenders do the same work.
    fn count(hands: &[Counts]) -> Result<Self> {
        let mut same = Self::default();
        for counts in hands {
            let tally = build_tally(counts)?;
            let shanten = tally.shanten().best();
            let discards = Discards::ours(&tally)?;
            same.riichienv_shanten +=
                usize::from(shanten == calc_shanten_from_counts(counts, SETS));
            same.xiangting_shanten += usize::from(shanten == xiangting_shanten(counts, PLAYERS)?);
            same.xiangting_discards +=
                usize::from(discards == Discards::xiangting(counts, PLAYERS)?);
        }
        // riichienv-core may count on a fifth copy of a tile, so a few of its answers may differ.
        ensure!(
            same.riichienv_shanten as f64 >= LEAST_AGREEMENT * HANDS as f64,
            "riichienv-core gives the same shanten for only {} of {HANDS} hands",
            same.riichienv_shanten
        );
        ensure!(
            same.xiangting_shanten == HANDS && same.xiangting_discards == HANDS,
            "of {HANDS} hands, xiangting gives the same shanten for {} and the same discards for {}",
            same.xiangting_shanten,
            same.xiangting_discards
        );
        Ok(same)
    }
}

/// Inlined, as the peers' functions are free to be.
#[inline(always)]
fn build_tally(counts: &Counts) -> Result<Tally, Error> {
    Tally::from_counts(counts, black_box(&RULES))
}

fn time_shanten_from_counts(hands: &[Counts]) -> f64 {
    nanoseconds_each(hands.iter(), |counts| {
        build_tally(counts).map(|tally| tally.shanten().best())
    })
}

fn time_discards_from_counts(hands: &[Counts]) -> f64 {
    nanoseconds_each(hands.iter(), |counts| {
        build_tally(counts)?.discards().map(consume)
    })
}

fn time_riichienv_shanten(hands: &[Counts]) -> f64 {
    nanoseconds_each(hands.iter(), |counts| {
        calc_shanten_from_counts(counts, SETS)
    })
}

fn time_xiangting_shanten(hands: &[Counts]) -> f64 {
    nanoseconds_each(hands.iter(), |counts| {
        calculate_replacement_number(counts, PLAYERS)
    })
}

/// It has no one call for this, so it is asked about the hand that each discard leaves.
fn time_xiangting_discards(hands: &[Counts]) -> f64 {
    nanoseconds_each(hands.iter(), |counts| {
        consume(
            after_each_discard(counts)
                .map(|(kind, rest)| (kind, calculate_necessary_tiles(&rest, PLAYERS))),
        );
    })
}

/// Has every answer worked out, without the cost of collecting them.
pub fn consume<T>(answers: impl Iterator<Item = T>) {
    for answer in answers {
        black_box(&answer);
    }
}
