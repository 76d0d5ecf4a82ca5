//! `bench/run riichi`: the library and the command against the peers.

use std::hint::black_box;
use std::path::Path;

use anyhow::{Result, ensure};
use riichienv_core::hand_evaluator::HandEvaluator;
use scorekeep_bench::wins::{self, Mix, RULES, Win};
use scorekeep_mahjong::riichi::{self, Flag, Situation};

use super::{agari, riichienv};
use crate::process::{OneCore, Run, all_cores_heading, medians, medians_of, nanoseconds_each};
use crate::report::Report;
use crate::{EMPTY_PROGRAM, LEAST_AGREEMENT, MOST_START_UP, SCOREKEEP, inputs};

const ALLOCATION_COUNTER: &str = "target/bench/release/allocations";
const NO_INPUT: &str = "/dev/null";
const STREAMED_HANDS: usize = 1_000_000;
const LIBRARY_ROUNDS: usize = 9;
const COMMAND_ROUNDS: usize = 7;
const START_UP_ROUNDS: usize = 501;
/// How many times as fast as riichienv-core's `calc` the library and the command must be.
const LEAST_LIBRARY_RATIO: f64 = 18.0;
const LEAST_COMMAND_RATIO: f64 = 5.0;

pub fn run(report: &mut Report) -> Result<()> {
    libraries(report)?;
    command(report)?;
    start_up(report)
}

fn libraries(report: &mut Report) -> Result<()> {
    let wins = wins::timed();
    let calc = Calc::new(&wins);
    let for_agari = wins
        .iter()
        .map(agari::Prepared::new)
        .collect::<Result<Vec<_>>>()?;

    let points = wins
        .iter()
        .map(|win| Ok(win.score(&RULES)?.value().points()))
        .collect::<Result<Vec<_>>>()?;
    let riichienv_agrees = agreement("riichienv-core", &points, wins.iter().map(riichienv_points))?;
    let agari_agrees = agreement(
        "agari",
        &points,
        for_agari.iter().map(agari::Prepared::points),
    )?;

    let _pin = OneCore::pin()?;
    let score = |win: &Win| riichi::score(&win.hand, &win.situation, black_box(&RULES));
    let [ours, riichienv, agari] = medians_of(
        [
            &|| Ok(nanoseconds_each(wins.iter(), score)),
            &|| Ok(calc.nanoseconds_a_hand()),
            &|| Ok(nanoseconds_each(for_agari.iter(), agari::Prepared::points)),
        ],
        LIBRARY_ROUNDS,
    )?;

    let table = report.table(
        &format!(
            "{} different wins ({} open), each library from its own parsed hand, on one core: medians",
            wins.len(),
            wins.iter().filter(|win| win.hand.is_open()).count(),
        ),
        ["Library", "ns a hand", "Time ÷ scorekeep's", "Same points"],
    );
    table.row(["scorekeep", &format!("{ours:.0}"), "", ""]);
    for (peer, time, agrees) in [
        ("riichienv-core 0.4.11", riichienv, riichienv_agrees),
        ("agari 0.27.0", agari, agari_agrees),
    ] {
        let ratio = time / ours;
        table.row([peer, &format!("{time:.0}"), &format!("{ratio:.1}"), &agrees]);
    }
    report.target(
        format!("The library: {LEAST_LIBRARY_RATIO}× riichienv-core"),
        riichienv / ours >= LEAST_LIBRARY_RATIO,
    );
    let allocations = allocations()?;
    report.target(
        format!("The library: no heap allocation (it made {allocations})"),
        allocations == 0,
    );
    Ok(())
}

/// The peer has no command, so only scorekeep reads and prints on the clock.
fn command(report: &mut Report) -> Result<()> {
    let mut situation = Situation::default();
    situation.flags.insert(Flag::Riichi);
    let wins: Vec<_> = wins::generate(Mix::Everyday, RULES)
        .filter(|win| !win.hand.is_open())
        .map(|Win { hand, .. }| Win {
            hand,
            situation: situation.clone(),
        })
        .take(STREAMED_HANDS)
        .collect();
    let input = inputs::write_file("riichi-million.txt", |file| {
        wins.iter()
            .try_for_each(|win| writeln!(file, "{}", win.hand))
    })?;

    let line = format!("{SCOREKEEP} riichi --riichi --rules {}", RULES.name());
    let all_cores = Run::new(&line, &input);
    let one_core = all_cores.on_one_core();
    let points = one_core
        .output()?
        .lines()
        .map(leading_number)
        .collect::<Result<Vec<_>>>()?;
    let agrees = agreement("riichienv-core", &points, wins.iter().map(riichienv_points))?;

    let calc = Calc::new(&wins);
    let time_calc = || {
        let _pin = OneCore::pin()?;
        Ok(calc.nanoseconds_a_hand())
    };
    let time = |run: &Run| Ok(run.cost_without_output()?.milliseconds * 1e6 / wins.len() as f64);
    let [one_core, all_cores, bare_call] = medians_of(
        [&|| time(&one_core), &|| time(&all_cores), &time_calc],
        COMMAND_ROUNDS,
    )?;

    let table = report.table(
        &format!("A million closed hands with riichi, with the same points for {agrees}: medians"),
        ["Program", "Work on the clock", "ns a hand"],
    );
    let whole = "Starts, reads text, checks, scores and prints";
    for (program, work, time) in [
        ("scorekeep, one core", whole, one_core),
        (&all_cores_heading()?, whole, all_cores),
        (
            "riichienv-core's `calc`, one core",
            "Only scores a parsed hand",
            bare_call,
        ),
    ] {
        table.row([program, work, &format!("{time:.0}")]);
    }
    let ratio = bare_call / one_core;
    report.target(
        format!("The whole command on one core: {LEAST_COMMAND_RATIO}× the bare `calc` (it is {ratio:.1}×)"),
        ratio >= LEAST_COMMAND_RATIO,
    );
    Ok(())
}

fn start_up(report: &mut Report) -> Result<()> {
    let line = format!("{SCOREKEEP} riichi 234567m22345p678s --riichi --dora 1m");
    let runs = [&line, EMPTY_PROGRAM].map(|line| Run::new(line, Path::new(NO_INPUT)));
    let [ours, empty] = medians(runs.each_ref(), START_UP_ROUNDS)?;
    let table = report.table(
        "The median time for a whole process",
        ["One hand as arguments", "An empty program"],
    );
    table.row([&format!("{ours:.2} ms"), &format!("{empty:.2} ms")]);
    report.target(
        format!("One hand within {MOST_START_UP}× the empty program's time"),
        ours <= MOST_START_UP * empty,
    );
    Ok(())
}

/// riichienv-core's bare `calc`, ready for each win.
struct Calc {
    evaluators: Vec<HandEvaluator>,
    arguments: Vec<riichienv::Arguments>,
}

impl Calc {
    fn new(wins: &[Win]) -> Self {
        let (evaluators, arguments) = wins.iter().map(riichienv::prepare).unzip();
        Self {
            evaluators,
            arguments,
        }
    }

    fn nanoseconds_a_hand(&self) -> f64 {
        // `calc` consumes its arguments. Copying them is not its work, so that is not timed.
        let mut arguments = self.arguments.clone();
        let calls = arguments.drain(..).zip(&self.evaluators);
        nanoseconds_each(calls, |(arguments, evaluator)| arguments.calc(evaluator))
    }
}

fn riichienv_points(win: &Win) -> Option<u32> {
    riichienv::answer(win, 4).map(|answer| answer.points)
}

/// Times mean nothing unless the contenders do the same work.
fn agreement(
    peer: &str,
    ours: &[u32],
    theirs: impl IntoIterator<Item = Option<u32>>,
) -> Result<String> {
    let theirs: Vec<_> = theirs.into_iter().collect();
    let same = ours
        .iter()
        .zip(&theirs)
        .filter(|&(&ours, &theirs)| Some(ours) == theirs)
        .count();
    let share = format!("{same} of {}", theirs.len());
    ensure!(
        ours.len() == theirs.len() && same as f64 >= LEAST_AGREEMENT * ours.len() as f64,
        "{peer} gives the same points for only {share} hands"
    );
    Ok(share)
}

fn allocations() -> Result<u32> {
    let counter = Run::new(ALLOCATION_COUNTER, Path::new(NO_INPUT));
    leading_number(&counter.output()?)
}

fn leading_number(line: &str) -> Result<u32> {
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    ensure!(digits > 0, "`{line}` doesn't start with a number");
    Ok(line[..digits].parse()?)
}
