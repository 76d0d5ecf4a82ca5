//! The benchmarks behind `bench/run`, which builds what they time. They need Linux.
//!
//! A ratio sets the same input, the same work and one core against each other. Where the two sides
//! can't be made equal, the table says how they differ, or gives the time without a ratio.

mod advice;
mod club;
mod cores;
mod danger;
mod inputs;
mod league;
mod module;
mod odds;
mod process;
mod report;
mod review;
mod riichi;
mod sheets;
mod spellings;
mod tasks;

use std::process::ExitCode;

use anyhow::{Result, bail};

use report::Report;

const SCOREKEEP: &str = "target/release/scorekeep";
const EMPTY_PROGRAM: &str = "target/bench/release/empty";
const SCRATCH: &str = "target/bench/scratch";

/// Answering one record may take this many times as long as the empty program.
const MOST_START_UP: f64 = 2.0;
/// A peer is timed only if it gives scorekeep's answer for this share of the hands.
const LEAST_AGREEMENT: f64 = 0.99;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let mut report = Report::default();
    if let Err(error) = run_suite(&arguments, &mut report) {
        eprintln!("{error:#}");
        return ExitCode::from(2);
    }
    report.print_targets();
    if report.meets_all_targets() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

fn run_suite(arguments: &[&str], report: &mut Report) -> Result<()> {
    std::fs::create_dir_all(SCRATCH)?;
    match arguments {
        ["tasks"] => tasks::run(report)
            .and_then(|()| spellings::run(report))
            .and_then(|()| cores::run(report)),
        ["sheets"] => sheets::run(report),
        ["league"] => league::run(report),
        ["club"] => club::run(report),
        ["riichi"] => riichi::speed::run(report),
        ["compare-riichi"] => riichi::compare::run(riichi::compare::WINS, report),
        ["compare-riichi", count] if let Ok(count @ 1..) = count.parse() => {
            riichi::compare::run(count, report)
        }
        ["advice"] => advice::speed::run(report),
        ["compare-advice"] => advice::compare::run(advice::compare::HANDS, report),
        ["compare-advice", count] if let Ok(count @ 1..) = count.parse() => {
            advice::compare::run(count, report)
        }
        ["odds"] => odds::speed::run(report),
        ["walls"] => odds::walls::run(100, report),
        ["walls", percent] if let Ok(percent @ 1..) = percent.parse() => {
            odds::walls::run(percent, report)
        }
        ["review"] => review::run(report),
        ["danger"] => danger::run(danger::GAMES, report),
        ["danger", folder] => danger::run(folder, report),
        ["python"] => module::run(report),
        _ => bail!(
            "usage: bench/run tasks | sheets | league | club | riichi | compare-riichi [COUNT] | advice | compare-advice [COUNT] | odds | walls [PERCENT] | review | danger [FOLDER] | python"
        ),
    }
}
