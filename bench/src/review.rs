//! `bench/run review`: how fast logs are audited, and how long one player's review takes.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::process::{Run, all_cores_heading, medians};
use crate::report::Report;
use crate::{SCOREKEEP, SCRATCH};

/// Games that programs played against themselves.
const LOGS: [(&str, &str); 3] = [
    ("Tenhou's JSON, the example", "examples/game.json"),
    (
        "Tenhou's JSON, four players",
        "crates/mahjong/tests/log/four.json",
    ),
    (
        "mjai, three players",
        "crates/mahjong/tests/log/three.jsonl",
    ),
];
const COPIES: usize = 200;
const ROUNDS: usize = 3;
const LEAST_HANDS_A_SECOND: f64 = 2000.0;
const MOST_MILLISECONDS: f64 = 2000.0;

pub fn run(report: &mut Report) -> Result<()> {
    audits(report)?;
    reviews(report)
}

fn command(arguments: &str) -> Run {
    Run::new(
        &format!("{SCOREKEEP} riichi {arguments}"),
        Path::new("/dev/null"),
    )
}

fn game_in(log: &str) -> Result<Value> {
    Ok(serde_json::from_str(
        &command(&format!("table --json {log}")).output()?,
    )?)
}

fn audits(report: &mut Report) -> Result<()> {
    let table = report.table(
        &format!("`riichi table --json` on {COPIES} copies of a log, on one core: medians"),
        ["Log", "Hands a second"],
    );
    for (name, log) in LOGS {
        let copies = Vec::from_iter((0..COPIES).map(|copy| format!("{SCRATCH}/game-{copy}.log")));
        copies
            .iter()
            .try_for_each(|copy| fs::copy(log, copy).map(drop))?;
        let hands = game_in(log)?["hands"].as_array().context("no hands")?.len() * COPIES;
        let run = command(&format!("table --json {}", copies.join(" "))).on_one_core();
        let [milliseconds] = medians([&run], ROUNDS)?;
        let rate = 1000.0 * hands as f64 / milliseconds;
        table.row([name, &format!("{rate:.0}")]);
        report.target(
            format!("An audit of {name}: {LEAST_HANDS_A_SECOND} hands a second"),
            rate >= LEAST_HANDS_A_SECOND,
        );
    }
    Ok(())
}

fn reviews(report: &mut Report) -> Result<()> {
    let table = report.table(
        "`riichi review --player`, for the player whose game takes longest: medians",
        [
            "Log",
            "Their discards",
            &format!("{}, ms", all_cores_heading()?),
        ],
    );
    for (name, log) in LOGS {
        let mut slowest = (0.0, Value::Null);
        for review in command(&format!("review --json {log}")).output()?.lines() {
            let review: Value = serde_json::from_str(review)?;
            let player = review["player"].as_str().context("no player")?;
            // A run's words are parted by spaces, and a name matches with any kind of space.
            let run = command(&format!(
                "review {log} --player {}",
                player.replace(' ', "\t")
            ));
            let [milliseconds] = medians([&run], ROUNDS)?;
            if milliseconds > slowest.0 {
                slowest = (milliseconds, review["discards"].clone());
            }
        }
        let (milliseconds, discards) = slowest;
        table.row([name, &discards.to_string(), &format!("{milliseconds:.0}")]);
        report.target(
            format!("One player's review of {name}: within {MOST_MILLISECONDS} ms"),
            milliseconds <= MOST_MILLISECONDS,
        );
    }
    Ok(())
}
