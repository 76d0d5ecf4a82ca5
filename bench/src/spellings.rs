//! Part of `bench/run tasks`: the same records in other spellings, and with `--json`.
//!
//! The C++ can read none of these, so its time is for the clean form of the same records.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use scorekeep_bowling::{Ball, Game};

use crate::inputs::{self, commands, games, winning_hands};
use crate::process::{Run, all_cores_heading, medians};
use crate::report::Report;
use crate::tasks::{Generator, RECORDS, compile_baseline};
use crate::{SCOREKEEP, SCRATCH};

const ROUNDS: usize = 5;
/// How many times as fast as the C++ they must be.
const LEAST_FOR_SPELLINGS: f64 = 5.0;
const LEAST_FOR_JSON: f64 = 2.0;

struct Task {
    name: &'static str,
    command: &'static str,
    clean: Generator,
    spellings: &'static [Spelling],
}

type Spelling = (&'static str, Generator);

const TASKS: [Task; 3] = [
    Task {
        name: "Bowling",
        command: "bowling",
        clean: inputs::counted_games,
        spellings: &[
            ("marks with splits", |records, out| {
                lines(games(records), out, with_splits)
            }),
            ("marks with a comment", |records, out| {
                lines(games(records), out, |game| format!("{game} # lane 7"))
            }),
            ("counted, with a comment", |records, out| {
                lines(games(records), out, |game| {
                    format!("{}\n{} # lane 7", game.balls().len(), pins(game, " "))
                })
            }),
            ("counted, with CR line ends", |records, out| {
                games(records).try_for_each(|game| {
                    write!(out, "{}\r{}\r", game.balls().len(), pins(&game, " "))
                })
            }),
            ("pins in brackets", |records, out| {
                lines(games(records), out, |game| {
                    format!("[{}]", pins(game, ", "))
                })
            }),
            ("one ball to a line", |records, out| {
                lines(games(records), out, |game| pins(game, "\n"))
            }),
        ],
    },
    Task {
        name: "Mahjong",
        command: "mahjong",
        clean: inputs::hands,
        spellings: &[
            ("a list in brackets", |records, out| {
                lines(winning_hands(records), out, |hand| {
                    format!("[{}]", joined(hand.chars(), ", "))
                })
            }),
            ("with a comment", |records, out| {
                lines(winning_hands(records), out, |hand| format!("{hand} # east"))
            }),
            ("with CR line ends", |records, out| {
                winning_hands(records).try_for_each(|hand| write!(out, "{hand}\r"))
            }),
        ],
    },
    Task {
        name: "Shelf",
        command: "shelf",
        clean: inputs::shelf,
        spellings: &[
            ("a command to a line", |records, out| {
                shelf(records, "\n", out)
            }),
            ("with a comment on each command", |records, out| {
                shelf(records, " # a book\n", out)
            }),
            ("with CR line ends", |records, out| {
                shelf(records, "\r", out)
            }),
            ("with no-break spaces", |records, out| {
                shelf(records, "\u{A0}", out)
            }),
        ],
    },
];

pub fn run(report: &mut Report) -> Result<()> {
    let table = report.table(
        "A million records in other spellings: median times, and how many times as fast as the C++",
        [
            "Input",
            "C++ on the clean form, one core",
            "scorekeep, one core",
            &all_cores_heading()?,
        ],
    );
    let expected = Path::new(SCRATCH).join("expected");
    for task in &TASKS {
        let clean = inputs::write_file("clean.txt", |file| (task.clean)(RECORDS, file))?;
        let baseline = Run::new(&compile_baseline(task.command)?, &clean).on_one_core();
        baseline.cost(&expected)?;

        let mut measure = |name: &str, options: &str, input: &Path, least: f64| {
            let name = format!("{}, {name}", task.name);
            let all_cores = Run::new(&format!("{SCOREKEEP} {}{options}", task.command), input);
            let one_core = all_cores.on_one_core();
            for run in [&one_core, &all_cores] {
                let agrees = gives_answers(run, &expected)?;
                ensure!(agrees, "{name}: the answers differ from the baseline's");
            }
            let [baseline, one_core, all_cores] =
                medians([&baseline, &one_core, &all_cores], ROUNDS)?;
            let ratio = baseline / one_core;
            table.row([
                &name,
                &format!("{baseline:.0} ms"),
                &format!("{one_core:.0} ms ({ratio:.1}×)"),
                &format!("{all_cores:.0} ms"),
            ]);
            report.target(
                format!("{name}: {least}× the C++, on one core"),
                ratio >= least,
            );
            Ok(())
        };
        for (name, spell) in task.spellings {
            let input = inputs::write_file("spelt.txt", |file| spell(RECORDS, file))?;
            measure(name, "", &input, LEAST_FOR_SPELLINGS)?;
        }
        measure("clean, with `--json`", " --json", &clean, LEAST_FOR_JSON)?;
    }
    Ok(fs::remove_file(expected)?)
}

fn gives_answers(run: &Run, expected: &Path) -> Result<bool> {
    let found = Path::new(SCRATCH).join("found");
    run.cost(&found)?;
    let lines_of = |path| File::open(path).map(|file| BufReader::new(file).lines());
    let answers = lines_of(&*found)?
        .map_while(io::Result::ok)
        .map(bare_answer);
    let agrees = answers.eq(lines_of(expected)?.map_while(io::Result::ok));
    fs::remove_file(&found)?;
    Ok(agrees)
}

/// In JSON, each task's first field is its answer: a number, or a list of them.
fn bare_answer(line: String) -> String {
    let Some((_, fields)) = line.split_once(':') else {
        return line;
    };
    let first = fields.split('"').next().unwrap_or_default();
    first.trim_matches(['[', ']', ',']).replace(',', " ")
}

fn lines<T>(
    mut records: impl Iterator<Item = T>,
    out: &mut dyn Write,
    spell: impl Fn(&T) -> String,
) -> io::Result<()> {
    records.try_for_each(|record| writeln!(out, "{}", spell(&record)))
}

fn joined(items: impl Iterator<Item = impl ToString>, gap: &str) -> String {
    let items: Vec<String> = items.map(|item| item.to_string()).collect();
    items.join(gap)
}

fn pins(game: &Game, gap: &str) -> String {
    joined(game.balls().iter().map(|ball| ball.pins()), gap)
}

/// Every first ball of 6, 7 or 8 is marked as a split.
fn with_splits(game: &Game) -> String {
    let mark = |ball: &Ball| match ball.pins() {
        6..=8 if ball.can_leave_split() => format!("({ball})"),
        _ => ball.to_string(),
    };
    let frames = game.frames();
    joined(
        frames.map(|frame| joined(frame.balls().iter().map(mark), "")),
        " ",
    )
}

fn shelf(records: usize, gap: &str, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{records}")?;
    commands(records).try_for_each(|command| write!(out, "{command}{gap}"))
}
