//! `bench/run tasks`: the three tasks against a contestant's C++.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::process::{Run, all_cores_heading, medians};
use crate::report::Report;
use crate::{EMPTY_PROGRAM, MOST_START_UP, SCOREKEEP, SCRATCH, inputs};

pub const RECORDS: usize = 1_000_000;
const SPEED_ROUNDS: usize = 21;
const START_UP_ROUNDS: usize = 501;
const MOST_MEMORY_MIB: f64 = 32.0;
/// How many times as fast as the C++ bowling must be on the portable path.
const LEAST_PORTABLE_RATIO: f64 = 15.0;

pub type Generator = fn(usize, &mut dyn Write) -> io::Result<()>;

struct Task {
    name: &'static str,
    command: &'static str,
    input: Generator,
    baseline: Baseline,
}

enum Baseline {
    /// It reads the same file, and scorekeep must be this many times as fast with AVX2.
    Timed { least_ratio: f64 },
    /// It can't read the file. It checks the answers from the same records in this other form.
    ChecksOnly { input: Generator },
}

const TASKS: [Task; 4] = [
    Task {
        name: "Shelf",
        command: "shelf",
        input: inputs::shelf,
        baseline: Baseline::Timed { least_ratio: 24.0 },
    },
    Task {
        name: "Bowling",
        command: "bowling",
        input: inputs::counted_games,
        baseline: Baseline::Timed { least_ratio: 42.0 },
    },
    Task {
        name: "Bowling in marks",
        command: "bowling",
        input: inputs::marked_games,
        baseline: Baseline::ChecksOnly {
            input: inputs::counted_games,
        },
    },
    Task {
        name: "Mahjong",
        command: "mahjong",
        input: inputs::hands,
        baseline: Baseline::Timed { least_ratio: 70.0 },
    },
];

pub fn run(report: &mut Report) -> Result<()> {
    speed(report)?;
    start_up_and_memory(report)
}

fn speed(report: &mut Report) -> Result<()> {
    let table = report.table(
        "A million records: median times, and how many times as fast as the C++",
        [
            "Task",
            "C++, one core",
            "scorekeep, one core",
            "One core, AVX2",
            "One core, portable",
            &all_cores_heading()?,
            "`cat`, one core",
        ],
    );
    for task in &TASKS {
        let input = task.write(task.input, RECORDS, "million")?;
        let all_cores = task.scorekeep(&input);
        let one_core = all_cores.on_one_core();
        let avx2 = one_core.with_simd("avx2");
        let portable = one_core.with_simd("portable");
        let cat = Run::new("cat", &input).on_one_core();
        let baseline = task.build_baseline(&input)?.on_one_core();
        task.confirm_answers(&baseline, [&one_core, &avx2, &portable, &all_cores])?;

        let runs = [&baseline, &one_core, &avx2, &portable, &all_cores, &cat];
        let [baseline, one_core, avx2, portable, all_cores, cat] = medians(runs, SPEED_ROUNDS)?;
        let alone = |time: f64| format!("{time:.1} ms");
        let compared = |time: f64| match task.baseline {
            Baseline::Timed { .. } => format!("{time:.1} ms ({:.0}×)", baseline / time),
            Baseline::ChecksOnly { .. } => alone(time),
        };
        table.row([
            task.name,
            &match task.baseline {
                Baseline::Timed { .. } => format!("{baseline:.0} ms"),
                Baseline::ChecksOnly { .. } => "can't read it".into(),
            },
            &compared(one_core),
            &compared(avx2),
            &compared(portable),
            &alone(all_cores),
            &alone(cat),
        ]);
        if let Baseline::Timed { least_ratio } = task.baseline {
            report.target(
                format!(
                    "{}: {least_ratio}× the C++, on one core with AVX2",
                    task.name
                ),
                baseline / avx2 >= least_ratio,
            );
            if task.command == "bowling" {
                report.target(
                    format!("Bowling, portable: {LEAST_PORTABLE_RATIO}× the C++, on one core"),
                    baseline / portable >= LEAST_PORTABLE_RATIO,
                );
            }
        }
    }
    Ok(())
}

fn start_up_and_memory(report: &mut Report) -> Result<()> {
    let table = report.table(
        "The median time for one record, and the peak memory for many",
        [
            "Task",
            "One record",
            "An empty program",
            "Memory for ten million records",
        ],
    );
    for task in &TASKS {
        let one = task.write(task.input, 1, "one")?;
        let runs = [&task.scorekeep(&one), &Run::new(EMPTY_PROGRAM, &one)];
        let [ours, empty] = medians(runs, START_UP_ROUNDS)?;

        let large = task.write(task.input, 10 * RECORDS, "large")?;
        let peak_bytes = task.scorekeep(&large).cost_without_output()?.peak_bytes;
        let peak_mib = peak_bytes as f64 / f64::from(1 << 20);
        fs::remove_file(large)?;

        let name = task.name;
        table.row([
            name,
            &format!("{ours:.2} ms"),
            &format!("{empty:.2} ms"),
            &format!("{peak_mib:.1} MiB"),
        ]);
        report.target(
            format!("{name}: one record within {MOST_START_UP}× the empty program's time"),
            ours <= MOST_START_UP * empty,
        );
        report.target(
            format!("{name}: under {MOST_MEMORY_MIB} MiB"),
            peak_mib < MOST_MEMORY_MIB,
        );
    }
    Ok(())
}

/// Builds the C++ for scorekeep's `command`, and gives the program's path.
pub fn compile_baseline(command: &str) -> Result<String> {
    let source = format!("bench/baselines/{command}.cpp");
    let program = format!("{SCRATCH}/{command}");
    let built = Command::new("g++")
        .args(["-O2", &source, "-o", &program])
        .status()
        .context("can't run g++")?;
    ensure!(built.success(), "g++ can't build {source}");
    Ok(program)
}

impl Task {
    fn write(&self, input: Generator, records: usize, label: &str) -> Result<PathBuf> {
        let name = format!("{}-{label}.txt", self.name.replace(' ', "-"));
        inputs::write_file(&name, |file| input(records, file))
    }

    fn scorekeep(&self, input: &Path) -> Run {
        Run::new(&format!("{SCOREKEEP} {}", self.command), input)
    }

    fn build_baseline(&self, input: &Path) -> Result<Run> {
        let program = compile_baseline(self.command)?;
        Ok(match self.baseline {
            Baseline::Timed { .. } => Run::new(&program, input),
            Baseline::ChecksOnly { input } => {
                Run::new(&program, &self.write(input, RECORDS, "baseline")?)
            }
        })
    }

    fn confirm_answers(&self, baseline: &Run, ours: [&Run; 4]) -> Result<()> {
        let expected = Path::new(SCRATCH).join("expected");
        let found = Path::new(SCRATCH).join("found");
        baseline.cost(&expected)?;
        for run in ours {
            run.cost(&found)?;
            // A child's peak memory starts from this process's, so the files are not read here.
            let compared = Command::new("cmp").args([&expected, &found]).status()?;
            ensure!(
                compared.success(),
                "{}: the answers differ from the baseline's",
                self.name
            );
        }
        fs::remove_file(expected)?;
        Ok(fs::remove_file(found)?)
    }
}
