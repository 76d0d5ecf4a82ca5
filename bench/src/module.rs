//! `bench/run python`: the Python module against the peers. bench/module/speed.py does the timing.

use std::fs;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use scorekeep_bench::wins::{self, RULES, Win};
use serde_json::{Value, json};

use crate::advice::speed::timed_hands;
use crate::process::OneCore;
use crate::report::Report;
use crate::riichi::numbered::Numbered;
use crate::{LEAST_AGREEMENT, SCRATCH};

const PYTHON: &str = "target/bench/venv/bin/python";
const SCRIPT: &str = "bench/module/speed.py";
const WINS: usize = 10_000;
/// How many times as fast as each peer `riichi.score` must be.
const LEAST_SCORING_RATIOS: [(&str, f64); 2] = [("riichienv", 5.0), ("mahjong", 50.0)];
/// Most of such a call goes into reading the list: 34 ints here, and 14 for the peer.
const LEAST_SHANTEN_RATIO: f64 = 0.75;

/// One way to ask a question of every hand.
struct Timing {
    library: String,
    call: String,
    starts_from: String,
    nanoseconds: f64,
    answers: Vec<i64>,
}

pub fn run(report: &mut Report) -> Result<()> {
    let [scoring, shanten, batches] = measure()?;
    let score = first_of("scorekeep", &scoring)?;
    call_for_call("Scoring", &scoring, report)?;
    for (peer, least) in LEAST_SCORING_RATIOS {
        report.target(
            format!("`riichi.score`: {least}× {peer}, though only scorekeep reads text"),
            first_of(peer, &scoring)?.nanoseconds / score.nanoseconds >= least,
        );
    }
    call_for_call("Shanten, call for call", &shanten, report)?;
    let [ours, theirs] = [
        first_of("scorekeep", &shanten)?,
        first_of("riichienv", &shanten)?,
    ];
    report.target(
        format!("`riichi.shanten`, call for call: {LEAST_SHANTEN_RATIO}× riichienv"),
        theirs.nanoseconds / ours.nanoseconds >= LEAST_SHANTEN_RATIO,
    );
    batches_against_a_loop(&batches, &shanten, report)
}

fn call_for_call(question: &str, timings: &[Timing], report: &mut Report) -> Result<()> {
    let ours = first_of("scorekeep", timings)?;
    let table = report.table(
        &format!("{question}, on one core: medians"),
        [
            "Library",
            "Call",
            "Starts from",
            "ns a hand",
            "Time ÷ the first row's",
            "Same answers",
        ],
    );
    for timing in timings {
        table.row([
            &timing.library,
            &timing.call,
            &timing.starts_from,
            &format!("{:.0}", timing.nanoseconds),
            &format!("{:.2}", timing.nanoseconds / ours.nanoseconds),
            &timing.agreement_with(ours)?,
        ]);
    }
    Ok(())
}

fn batches_against_a_loop(batches: &[Timing], loops: &[Timing], report: &mut Report) -> Result<()> {
    let our_loop = first_of("scorekeep", loops)?;
    let their_loop = first_of("riichienv", loops)?;
    let table = report.table(
        "Shanten of all the hands in one call, on one core: medians",
        [
            "Batch",
            "Starts from",
            "ns a hand",
            "A batch against a loop: riichienv's loop ÷ this",
        ],
    );
    for batch in batches {
        batch.agreement_with(our_loop)?;
        table.row([
            &batch.call,
            &batch.starts_from,
            &format!("{:.0}", batch.nanoseconds),
            &format!("{:.2}", their_loop.nanoseconds / batch.nanoseconds),
        ]);
    }
    Ok(())
}

fn first_of<'a>(library: &str, timings: &'a [Timing]) -> Result<&'a Timing> {
    let timing = timings.iter().find(|timing| timing.is_of(library));
    timing.with_context(|| format!("{library} was not timed"))
}

impl Timing {
    /// Whatever its version.
    fn is_of(&self, library: &str) -> bool {
        self.library.starts_with(library)
    }

    /// How many answers are the same. A peer may differ on a few hands, and scorekeep on none.
    fn agreement_with(&self, ours: &Self) -> Result<String> {
        let hands = ours.answers.len();
        let pairs = self.answers.iter().zip(&ours.answers);
        let same = pairs.filter(|(answer, ours)| answer == ours).count();
        let least = if self.is_of("scorekeep") {
            1.0
        } else {
            LEAST_AGREEMENT
        };
        ensure!(
            same as f64 >= least * hands as f64,
            "{}'s {} agrees on only {same} of {hands} hands",
            self.library,
            self.call
        );
        Ok(format!("{same} of {hands}"))
    }
}

/// The script's timings of scoring, of shanten call for call, and of shanten in batches.
fn measure() -> Result<[Vec<Timing>; 3]> {
    let wins = &wins::timed()[..WINS];
    let input = json!({
        "wins": wins.iter().map(for_peers).collect::<Value>(),
        "requests": wins.iter().map(request).collect::<Value>(),
        "counts": timed_hands().iter().map(|counts| &counts[..]).collect::<Value>(),
    });
    let file = format!("{SCRATCH}/module.json");
    fs::write(&file, input.to_string())?;

    let _pin = OneCore::pin()?;
    let output = Command::new(PYTHON)
        .args(["-B", SCRIPT, &file])
        .env("PYTHONPATH", "bench")
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("can't run {PYTHON}"))?;
    ensure!(
        output.status.success(),
        "{SCRIPT} failed: {}",
        output.status
    );

    let timing = |(library, call, starts_from, nanoseconds, answers)| Timing {
        library,
        call,
        starts_from,
        nanoseconds,
        answers,
    };
    let lists: [Vec<_>; 3] = serde_json::from_slice(&output.stdout)?;
    Ok(lists.map(|list| list.into_iter().map(timing).collect()))
}

/// The arguments of `riichi.score`.
fn request(win: &Win) -> Value {
    let situation = &win.situation;
    json!({
        "hand": win.hand.to_string(),
        "tsumo": situation.tsumo,
        "seat": situation.seat.name(),
        "round": situation.round.name(),
        "dora": situation.dora.to_string(),
        "ura": situation.ura.to_string(),
        "flags": win.flag_ids().collect::<Value>(),
        "honba": situation.honba,
        "rules": RULES.name(),
    })
}

/// The `Win` of bench/mahjong_peer.py.
fn for_peers(win: &Win) -> Value {
    let tiles = Numbered::new(win);
    let situation = &win.situation;
    let calls = win.hand.calls().iter().zip(&tiles.calls);
    json!({
        "closed": tiles.closed,
        "winning": tiles.winning,
        "calls": calls.map(|(call, tiles)| json!([tiles, call.is_open()])).collect::<Value>(),
        "dora": tiles.dora,
        "ura": tiles.ura,
        "flags": win.flag_ids().collect::<Value>(),
        "tsumo": situation.tsumo,
        "seat": situation.seat as u8,
        "round": situation.round as u8,
        "honba": situation.honba,
    })
}
