//! `bench/run league`: a season's standings, against the statistics of the same file.

use std::io::Write;

use anyhow::{Result, ensure};
use scorekeep_bowling::league::Schedule;

use crate::process::{Run, medians};
use crate::report::Report;
use crate::{SCOREKEEP, SCRATCH, inputs};

const ROUNDS: usize = 21;
const TEAM_SIZE: usize = 5;
/// The teams and the weeks: a large league, and ten times that in each direction.
const SIZES: [(usize, u16); 3] = [(48, 36), (480, 36), (48, 360)];
/// The sheet may take this many times as long as the statistics.
const MOST_RATIO: f64 = 2.0;
const RULES: &str = "handicap = '90%220'\nkeep_entering_for = 9\nhalves = [18]\n";
const SYLLABLES: [&str; 16] = [
    "ba", "ce", "di", "fo", "gu", "hal", "jen", "kir", "los", "mun", "nat", "pex", "riv", "soy",
    "tuz", "wam",
];

pub fn run(report: &mut Report) -> Result<()> {
    let table = report.table(
        "A season of teams of five, on one core: median times, and how many times as long as `stats`",
        ["Teams", "Weeks", "Rows", "`bowling stats`", "`bowling league`", "With `--html`", "Peak memory"],
    );
    let rules = format!("{SCRATCH}/league.toml");
    std::fs::write(&rules, RULES)?;
    for (teams, weeks) in SIZES {
        let schedule = Schedule::new(teams)?;
        let input = inputs::write_file("league.csv", |file| write_season(file, &schedule, weeks))?;
        let command = |words: &str| {
            Run::new(&format!("{SCOREKEEP} bowling {words} --strict"), &input).on_one_core()
        };
        let stats = command("stats --handicap 90%220");
        let league = command(&format!("league --rules {rules}"));
        let html = command(&format!("league --rules {rules} --html"));
        ensure!(
            league
                .output()?
                .contains(&format!("RESULTS OF WEEK {weeks}")),
            "the sheet is not whole"
        );
        let peak = league.cost_without_output()?.peak_bytes as f64 / f64::from(1 << 20);
        let [stats, league, html] = medians([&stats, &league, &html], ROUNDS)?;
        let against_stats = |time: f64| format!("{time:.1} ms ({:.2}×)", time / stats);
        table.row([
            &teams.to_string(),
            &weeks.to_string(),
            &(teams * TEAM_SIZE * usize::from(weeks)).to_string(),
            &format!("{stats:.1} ms"),
            &against_stats(league),
            &against_stats(html),
            &format!("{peak:.0} MiB"),
        ]);
        report.target(
            format!(
                "{teams} teams, {weeks} weeks: `league` within {MOST_RATIO}× the time of `stats`"
            ),
            league <= MOST_RATIO * stats,
        );
    }
    Ok(())
}

/// One row in 23 is an absentee's, and one in 47 a substitute's.
fn write_season(file: &mut dyn Write, schedule: &Schedule, weeks: u16) -> std::io::Result<()> {
    let totals = Vec::from_iter(inputs::games(5000).map(|game| game.total().max(1)));
    let (mut totals, mut row) = (totals.iter().cycle(), 0);
    writeln!(file, "Week,Lane,Team,Bowler,Entering,Game 1,Game 2,Game 3")?;
    for week in 1..=weeks {
        let pairs = schedule.round(week).pairs.into_iter();
        for (lane, team) in pairs.flat_map(|pair| pair.lanes.into_iter().zip(pair.teams)) {
            for place in 0..TEAM_SIZE {
                row += 1;
                let bowler = 8 * team + if row % 47 == 0 { TEAM_SIZE } else { place };
                write!(file, "{week},{lane},The {}s,", word(team))?;
                write!(
                    file,
                    "{} {},{}",
                    word(7 * bowler),
                    word(bowler),
                    130 + bowler % 80
                )?;
                for total in totals.by_ref().take(3) {
                    match row % 23 {
                        0 => write!(file, ",a")?,
                        _ => write!(file, ",{total}")?,
                    }
                }
                writeln!(file)?;
            }
        }
    }
    Ok(())
}

fn word(number: usize) -> String {
    [0, 4, 8]
        .map(|shift| SYLLABLES[(number >> shift) % SYLLABLES.len()])
        .concat()
}
