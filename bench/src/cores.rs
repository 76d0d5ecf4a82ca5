//! The end of `bench/run tasks`: what the other cores add to a stream of records.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::SCOREKEEP;
use crate::inputs::{self, winning_hands};
use crate::process::{Run, all_cores_heading, medians};
use crate::report::Report;
use crate::tasks::Generator;

const ROUNDS: usize = 5;
const LEAST_GAIN: f64 = 1.5;

/// A command, its records, and enough of them to take a few tenths of a second.
const STREAMS: [(&str, Generator, usize); 5] = [
    ("bowling --json", inputs::counted_games, 400_000),
    ("mahjong --explain", inputs::hands, 20_000),
    ("riichi", in_circles, 400_000),
    ("riichi discard", in_circles, 50_000),
    ("riichi odds", in_circles, 1000),
];

fn in_circles(records: usize, out: &mut dyn Write) -> std::io::Result<()> {
    winning_hands(records).try_for_each(|hand| writeln!(out, "{hand}p"))
}

pub fn run(report: &mut Report) -> Result<()> {
    let table = report.table(
        "Streams on every core: median times, and how many times as fast as on one",
        [
            "Command",
            "Records",
            "From",
            "One core",
            &all_cores_heading()?,
        ],
    );
    for (command, generate, records) in STREAMS {
        let input = inputs::write_file("stream.txt", |file| generate(records, file))?;
        for (source, all_cores) in sources(command, &input) {
            let one_core = all_cores.on_one_core();
            ensure!(
                all_cores.output()? == one_core.output()?,
                "`{command}` answers differently on one core"
            );
            let [one_core, all_cores] = medians([&one_core, &all_cores], ROUNDS)?;
            let gain = one_core / all_cores;
            table.row([
                &format!("`{command}`"),
                &records.to_string(),
                source,
                &format!("{one_core:.0} ms"),
                &format!("{all_cores:.0} ms ({gain:.1}×)"),
            ]);
            report.target(
                format!("`{command}` from {source}: {LEAST_GAIN}× as fast as on one core"),
                gain >= LEAST_GAIN,
            );
        }
    }
    Ok(())
}

fn sources(command: &str, input: &Path) -> [(&'static str, Run); 2] {
    let line = format!("{SCOREKEEP} {command}");
    [
        ("a file", Run::new(&line, input)),
        ("a pipe", Run::through_a_pipe(&line, input)),
    ]
}
