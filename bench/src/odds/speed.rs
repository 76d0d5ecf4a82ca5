//! `bench/run odds`: the command's time for a hand, and its memory in the largest searches.
//!
//! The plain program checks the figures. No user would pick it, so its time only guards against a
//! slowdown on any machine.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::process::{Cost, Run, median, medians};
use crate::report::Report;
use crate::{SCOREKEEP, SCRATCH};

const HANDS: &str = "bench/baselines/odds/hands.txt";
const PLAIN: &str = "target/bench/plain-odds/release/plain-odds";
const ROUNDS: usize = 3;
const LEAST_RATIO: f64 = 40.0;
const MOST_MILLISECONDS: f64 = 700.0;
const MOST_MIB: f64 = 256.0;

/// The largest searches known, for each number of detours.
const LARGEST: [(&str, &str); 3] = [
    ("2345m34506p3456s7z", "--detours 2 --draws 18"),
    ("25m15678p1125678s", "--detours 1 --draws 18"),
    ("247m2568p1358s124z", "--detours 0 --draws 18"),
];

pub fn run(report: &mut Report) -> Result<()> {
    against_the_plain_program(report)?;
    largest_searches(report)
}

fn ours(input: &Path) -> Run {
    Run::new(&format!("{SCOREKEEP} riichi odds --json"), input).on_one_core()
}

fn answers(run: &Run) -> Result<Vec<Value>> {
    let output = run.output()?;
    output
        .lines()
        .map(|line| Ok(serde_json::from_str(line)?))
        .collect()
}

fn against_the_plain_program(report: &mut Report) -> Result<()> {
    let requests = fs::read_to_string(HANDS)?;
    let mut groups: BTreeMap<_, String> = BTreeMap::new();
    for (request, answer) in requests.lines().zip(answers(&ours(Path::new(HANDS)))?) {
        let group = [&answer["shanten"], &answer["detours"]].map(Value::to_string);
        groups.entry(group).or_default().extend([request, "\n"]);
    }

    let table = report.table(
        "Every discard's odds over 12 draws, as a whole process on one core: medians",
        [
            "Shanten",
            "Detours",
            "Hands",
            "ms a hand",
            "The plain program, ms a hand",
        ],
    );
    let input = Path::new(SCRATCH).join("odds.jsonl");
    for ([shanten, detours], requests) in groups {
        fs::write(&input, &requests)?;
        let plain = Run::new(PLAIN, &input).on_one_core();
        let ours = ours(&input);
        check_same(&answers(&ours)?, &answers(&plain)?)?;
        let hands = requests.lines().count();
        let [plain, ours] = medians([&plain, &ours], ROUNDS)?.map(|time| time / hands as f64);
        table.row([
            &shanten,
            &detours,
            &hands.to_string(),
            &format!("{ours:.1}"),
            &format!("{plain:.0}"),
        ]);
        report.target(
            format!("Odds at {shanten} shanten: {ours:.1} ms a hand, within 1/{LEAST_RATIO} of the plain program's time"),
            plain / ours >= LEAST_RATIO,
        );
    }
    Ok(())
}

/// Fails unless every figure of every discard agrees to ten digits.
fn check_same(ours: &[Value], plain: &[Value]) -> Result<()> {
    let by_tile = |answer: &Value| -> Option<BTreeMap<String, [f64; 3]>> {
        let discards = answer["discards"].as_array()?.iter();
        let figures = |each: &Value| {
            Some([
                each["ready"].as_f64()?,
                each["win"].as_f64()?,
                each["points"].as_f64()?,
            ])
        };
        discards
            .map(|each| Some((each["tile"].to_string(), figures(each)?)))
            .collect()
    };
    ensure!(
        ours.len() == plain.len(),
        "the two programs answer different numbers of hands"
    );
    for (ours, plain) in ours.iter().zip(plain) {
        let (ours, plain) = by_tile(ours)
            .zip(by_tile(plain))
            .context("an answer has no discards")?;
        let mut figures = ours.values().flatten().zip(plain.values().flatten());
        ensure!(
            ours.keys().eq(plain.keys())
                && figures.all(|(ours, plain)| (ours - plain).abs() <= 1e-10 * plain),
            "scorekeep has {ours:?}, and the plain program {plain:?}"
        );
    }
    Ok(())
}

fn largest_searches(report: &mut Report) -> Result<()> {
    let table = report.table(
        "The largest searches known, with the most draws and --explain, on every core: medians",
        ["Hand", "Options", "ms", "Peak memory, MiB"],
    );
    let (mut most, mut slowest): (f64, f64) = (0.0, 0.0);
    for (hand, options) in LARGEST {
        let line = format!("{SCOREKEEP} riichi odds {hand} {options} --explain");
        let run = Run::new(&line, Path::new("/dev/null"));
        let costs = (0..ROUNDS).map(|_| run.cost_without_output());
        let costs: Vec<Cost> = costs.collect::<Result<_>>()?;
        let milliseconds = median(costs.iter().map(|cost| cost.milliseconds));
        let mib = median(costs.iter().map(|cost| cost.peak_bytes as f64)) / f64::from(1 << 20);
        (most, slowest) = (most.max(mib), slowest.max(milliseconds));
        table.row([
            &format!("`{hand}`"),
            &format!("`{options}`"),
            &format!("{milliseconds:.0}"),
            &format!("{mib:.0}"),
        ]);
    }
    report.target(
        format!("The largest search: under {MOST_MIB} MiB"),
        most < MOST_MIB,
    );
    report.target(
        format!("The largest search: within {MOST_MILLISECONDS} ms"),
        slowest <= MOST_MILLISECONDS,
    );
    Ok(())
}
