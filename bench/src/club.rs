//! `bench/run club`: a riichi club's standings over many games, and its seatings.

use std::io::{self, Write};

use anyhow::{Result, ensure};

use crate::process::{Run, medians};
use crate::report::Report;
use crate::{SCOREKEEP, inputs};

const RUNS: usize = 5;
const GAMES: usize = 100_000;
const PLAYERS: usize = 40;
const MOST_STANDINGS_MS: f64 = 1000.0;
/// Five times the games may take this many times the memory.
const MOST_GROWTH: f64 = 1.2;
const MOST_SEATING_MS: f64 = 2000.0;
/// The players and the rounds at which nobody may meet twice.
const SIZES: [(usize, usize); 9] = [
    (16, 5),
    (20, 5),
    (24, 5),
    (28, 7),
    (32, 8),
    (40, 7),
    (48, 8),
    (100, 10),
    (400, 10),
];
/// Sizes that take a symmetry, or at which the search uses all its work.
const HARD_SIZES: [(usize, usize); 5] = [(24, 7), (12, 6), (36, 10), (48, 13), (1000, 100)];

type Layout = fn(&mut dyn Write, usize) -> io::Result<()>;
const LAYOUTS: [(&str, Layout); 4] = [
    ("A row for each player", row_for_each_player),
    ("A row for each game", row_for_each_game),
    ("A column for each player", column_for_each_player),
    ("A table's sheet of final scores", sheet),
];

pub fn run(report: &mut Report) -> Result<()> {
    standings(report)?;
    seating(report)
}

fn standings(report: &mut Report) -> Result<()> {
    let table = report.table(
        "`riichi standings` of 100,000 games among 40 players, on one core",
        [
            "File",
            "Median time",
            "Peak memory",
            "With five times the games",
        ],
    );
    for (name, layout) in LAYOUTS {
        let command = |games: usize| -> Result<(Run, f64)> {
            let input = inputs::write_file("club.csv", |file| layout(file, games))?;
            let run =
                Run::new(&format!("{SCOREKEEP} riichi standings --json"), &input).on_one_core();
            ensure!(
                run.output()?.contains(&format!("\"games\":{games},")),
                "not every game is counted"
            );
            let peak = run.cost_without_output()?.peak_bytes as f64 / f64::from(1 << 20);
            Ok((run, peak))
        };
        let (_, larger_peak) = command(5 * GAMES)?;
        let (run, peak) = command(GAMES)?;
        let [time] = medians([&run], RUNS)?;
        table.row([
            name,
            &format!("{time:.0} ms"),
            &format!("{peak:.1} MiB"),
            &format!("{larger_peak:.1} MiB"),
        ]);
        report.target(
            format!("{name}: 100,000 games within a second"),
            time <= MOST_STANDINGS_MS,
        );
        report.target(
            format!("{name}: memory does not follow the games"),
            larger_peak <= MOST_GROWTH * peak,
        );
    }
    Ok(())
}

fn seating(report: &mut Report) -> Result<()> {
    let table = report.table(
        "`riichi seating`, on one core",
        ["Players", "Rounds", "Median time", "Meetings"],
    );
    let nothing = inputs::write_file("nothing.txt", |_| Ok(()))?;
    for (players, rounds) in SIZES.into_iter().chain(HARD_SIZES) {
        let line = format!("{SCOREKEEP} riichi seating {players} --rounds {rounds}");
        let run = Run::new(&line, &nothing).on_one_core();
        let (output, [time]) = (run.output()?, medians([&run], RUNS)?);
        let verdict = output.lines().last().unwrap_or_default();
        table.row([
            &players.to_string(),
            &rounds.to_string(),
            &format!("{time:.0} ms"),
            verdict,
        ]);
        if SIZES.contains(&(players, rounds)) {
            report.target(
                format!("{players} players over {rounds} rounds: no repeat, within two seconds"),
                time <= MOST_SEATING_MS && verdict == "No two players meet twice.",
            );
        }
    }
    Ok(())
}

/// A game's round and table, and each of its players with their score. No two near it are alike.
fn game(number: usize) -> (usize, usize, [(usize, usize); 4]) {
    let (round, table) = (number / (PLAYERS / 4), number % (PLAYERS / 4));
    let [one, other] = [number % 199, number / 199 % 239].map(|hundreds| 100 * hundreds);
    let scores = [25_000 + one, 25_000 - other, 25_000 - one, 25_000 + other];
    let seat = |seat: usize| {
        (
            4 * ((table + seat * round) % (PLAYERS / 4)) + seat,
            scores[seat],
        )
    };
    (round + 1, table + 1, [0, 1, 2, 3].map(seat))
}

fn row_for_each_player(file: &mut dyn Write, games: usize) -> io::Result<()> {
    writeln!(file, "Round,Table,Player,Score")?;
    for (round, table, seats) in (0..games).map(game) {
        for (player, score) in seats {
            writeln!(file, "{round},{table},Member{player},{score}")?;
        }
    }
    Ok(())
}

fn row_for_each_game(file: &mut dyn Write, games: usize) -> io::Result<()> {
    writeln!(file, "Round,East,Score,South,Score,West,Score,North,Score")?;
    for (round, _, seats) in (0..games).map(game) {
        let seats = seats.map(|(player, score)| format!(",Member{player},{score}"));
        writeln!(file, "{round}{}", seats.concat())?;
    }
    Ok(())
}

fn column_for_each_player(file: &mut dyn Write, games: usize) -> io::Result<()> {
    let names = (0..PLAYERS).map(|player| format!(",Member{player}"));
    writeln!(file, "Game{}", String::from_iter(names))?;
    for number in 0..games {
        let mut cells = vec![String::new(); PLAYERS];
        for (player, score) in game(number).2 {
            cells[player] = format!("{:.1}", score as f64 / 1000.0);
        }
        writeln!(file, "{},{}", number + 1, cells.join(","))?;
    }
    Ok(())
}

fn sheet(file: &mut dyn Write, games: usize) -> io::Result<()> {
    for (_, _, seats) in (0..games).map(game) {
        let names = seats.map(|(player, _)| format!("Member{player}"));
        let scores = seats.map(|(_, score)| score.to_string());
        writeln!(
            file,
            "players {}\nscores {}",
            names.join(", "),
            scores.join(" ")
        )?;
    }
    Ok(())
}
