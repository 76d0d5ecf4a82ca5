//! `bench/run sheets`: a million-row CSV file.
//!
//! No peer scores such a file. The `csv` crate only reads its fields, which shows what the file
//! costs before any bowling is done.

use anyhow::{Result, ensure};
use scorekeep_bowling::Game;

use crate::process::{Run, medians};
use crate::report::Report;
use crate::{SCOREKEEP, inputs};

const ROWS: usize = 1_000_000;
const ROUNDS: usize = 9;
const FIELD_READER: &str = "target/bench/release/csv-fields";
/// Scoring the file may take this many times as long as reading its fields.
const MOST_RATIO: f64 = 2.0;
const BOWLERS: [&str; 6] = [
    "Ana Reyes",
    "Ben Okafor",
    "Zoë Martin",
    "Li Wei",
    "José Silva",
    "Priya Nair",
];

#[derive(Clone, Copy)]
enum Layout {
    Balls,
    Frames,
    OneCell,
}

pub fn run(report: &mut Report) -> Result<()> {
    let table = report.table(
        "A million rows, on one core: median times",
        [
            "Layout",
            "`bowling sheet`",
            "`bowling stats`, one run",
            "The `csv` crate, only reading the fields",
        ],
    );
    let totals: String = inputs::games(ROWS)
        .map(|game| format!("{}\n", game.total()))
        .collect();
    for layout in [Layout::Balls, Layout::Frames, Layout::OneCell] {
        let name = layout.name();
        let input = inputs::write_file("sheet.csv", |file| {
            writeln!(file, "Bowler,Date,{},Score", layout.headers().join(","))?;
            for (game, bowler) in inputs::games(ROWS).zip(BOWLERS.iter().cycle()) {
                let cells = layout.cells(&game).join(",");
                writeln!(file, "{bowler},2026-03-14,{cells},{}", game.total())?;
            }
            Ok(())
        })?;
        let on_one_core = |line: &str| Run::new(line, &input).on_one_core();
        let sheet = on_one_core(&format!("{SCOREKEEP} bowling sheet --strict"));
        let stats = on_one_core(&format!("{SCOREKEEP} bowling stats"));
        ensure!(sheet.output()? == totals, "{name}: the totals are wrong");

        let [sheet, fields] = medians([&sheet, &on_one_core(FIELD_READER)], ROUNDS)?;
        let stats = stats.cost_without_output()?.milliseconds;
        table.row([
            name,
            &format!("{sheet:.0} ms"),
            &format!("{stats:.0} ms"),
            &format!("{fields:.0} ms"),
        ]);
        report.target(
            format!("{name}: `bowling sheet` within {MOST_RATIO}× the time to read the fields"),
            sheet <= MOST_RATIO * fields,
        );
    }
    Ok(())
}

impl Layout {
    fn name(self) -> &'static str {
        match self {
            Self::Balls => "A column for each ball",
            Self::Frames => "A column for each frame",
            Self::OneCell => "A game in one cell",
        }
    }

    fn headers(self) -> Vec<String> {
        match self {
            Self::Balls => (1..=10)
                .flat_map(|frame| {
                    (1..=most_balls(frame)).map(move |ball| format!("f{frame}_t{ball}"))
                })
                .collect(),
            Self::Frames => (1..=10).map(|frame| frame.to_string()).collect(),
            Self::OneCell => vec!["Game".into()],
        }
    }

    fn cells(self, game: &Game) -> Vec<String> {
        match self {
            Self::Balls => {
                let mut cells = Vec::new();
                for frame in game.frames() {
                    let end = cells.len() + most_balls(frame.number());
                    cells.extend(frame.balls().iter().map(|ball| ball.pins().to_string()));
                    cells.resize(end, String::new());
                }
                cells
            }
            Self::Frames => game.frames().map(|frame| frame.to_string()).collect(),
            Self::OneCell => vec![game.to_string()],
        }
    }
}

fn most_balls(frame: u8) -> usize {
    if frame < 10 { 2 } else { 3 }
}
