//! `bench/run sheets`: a million-row CSV file.
//!
//! No peer scores such a file. The `csv` crate only reads its fields, which shows what the file
//! costs before any bowling is done.

use anyhow::{Result, ensure};
use scorekeep_bowling::{Ball, Game};

use crate::process::{Run, medians};
use crate::report::Report;
use crate::{SCOREKEEP, inputs};

const ROWS: usize = 1_000_000;
const ROUNDS: usize = 3;
const FIELD_READER: &str = "target/bench/release/csv-fields";
/// Scoring the file may take this many times as long as reading its fields.
const MOST_RATIO: f64 = 3.0;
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
    Total,
    Series,
    NoHeader,
}

pub fn run(report: &mut Report) -> Result<()> {
    let table = report.table(
        "A million rows, on one core: median times, and how many times as long as the `csv` crate",
        [
            "Layout",
            "Names",
            "The `csv` crate, only reading the fields",
            "`bowling sheet`",
            "`bowling stats`",
        ],
    );
    let games: Vec<Game> = inputs::games(ROWS)
        .filter(|game| game.total() > 0)
        .collect();
    for layout in Layout::ALL {
        for (names, quote) in [("Plain", ""), ("Quoted", "\"")] {
            let name = layout.name();
            let mut totals = String::new();
            let rows = games
                .iter()
                .cycle()
                .zip(games.iter().cycle().skip(1))
                .take(ROWS);
            for (game, next) in rows.clone() {
                totals.extend(
                    layout
                        .totals(game, next)
                        .iter()
                        .map(|total| format!("{total}\n")),
                );
            }
            let input = inputs::write_file("sheet.csv", |file| {
                if !matches!(layout, Layout::NoHeader) {
                    writeln!(file, "Bowler,Date,{}", layout.headers().join(","))?;
                }
                for (row, (game, next)) in rows.clone().enumerate() {
                    let (bowler, day) = (BOWLERS[row % BOWLERS.len()], row / BOWLERS.len());
                    write!(file, "{quote}{bowler}{quote},")?;
                    if !matches!(layout, Layout::NoHeader) {
                        write!(
                            file,
                            "{}-{:02}-{:02},",
                            2000 + day / 336,
                            day / 28 % 12 + 1,
                            day % 28 + 1
                        )?;
                    }
                    writeln!(file, "{}", layout.cells(game, next).join(","))?;
                }
                Ok(())
            })?;
            let on_one_core = |line: &str| Run::new(line, &input).on_one_core();
            let sheet = on_one_core(&format!("{SCOREKEEP} bowling sheet --strict"));
            let stats = on_one_core(&format!("{SCOREKEEP} bowling stats --strict"));
            ensure!(sheet.output()? == totals, "{name}: the totals are wrong");
            let [fields, sheet, stats] =
                medians([&on_one_core(FIELD_READER), &sheet, &stats], ROUNDS)?;
            let against_fields = |time: f64| format!("{time:.0} ms ({:.1}×)", time / fields);
            table.row([
                name,
                names,
                &format!("{fields:.0} ms"),
                &against_fields(sheet),
                &against_fields(stats),
            ]);
            report.target(
                format!("{name}, {names}: `sheet` and `stats` within {MOST_RATIO}× the time to read the fields"),
                sheet.max(stats) <= MOST_RATIO * fields,
            );
        }
    }
    Ok(())
}

impl Layout {
    const ALL: [Self; 6] = [
        Self::Balls,
        Self::Frames,
        Self::OneCell,
        Self::Total,
        Self::Series,
        Self::NoHeader,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Balls => "A column for each ball",
            Self::Frames => "A column for each frame",
            Self::OneCell => "A game in one cell",
            Self::Total => "Only a total",
            Self::Series => "Three totals and their sum",
            Self::NoHeader => "No header",
        }
    }

    /// The totals of a row's games.
    fn totals(self, game: &Game, next: &Game) -> Vec<u16> {
        match self {
            Self::Series => vec![game.total(), next.total(), game.total()],
            _ => vec![game.total()],
        }
    }

    fn headers(self) -> Vec<String> {
        let balls = |frame| (1..=most_balls(frame)).map(move |ball| format!("f{frame}_t{ball}"));
        let mut headers = match self {
            Self::Balls => (1..=10).flat_map(balls).collect(),
            Self::Frames => (1..=10).map(|frame| frame.to_string()).collect(),
            Self::OneCell => vec!["Game".into()],
            Self::Series => (1..=3).map(|game| format!("Game {game}")).collect(),
            Self::Total | Self::NoHeader => Vec::new(),
        };
        headers.push("Score".into());
        headers
    }

    fn cells(self, game: &Game, next: &Game) -> Vec<String> {
        let pins = |ball: &Ball| ball.pins().to_string();
        let totals = self.totals(game, next);
        let mut cells = Vec::new();
        match self {
            Self::Balls => {
                for frame in game.frames() {
                    let end = cells.len() + most_balls(frame.number());
                    cells.extend(frame.balls().iter().map(pins));
                    cells.resize(end, String::new());
                }
            }
            Self::Frames => cells.extend(game.frames().map(|frame| frame.to_string())),
            Self::OneCell => cells.push(game.to_string()),
            Self::Series => cells.extend(totals.iter().map(u16::to_string)),
            Self::Total => {}
            Self::NoHeader => {
                cells.extend(game.balls().iter().map(pins));
                // A spreadsheet saves every row at the width of the widest.
                cells.resize((1..=10).map(most_balls).sum(), String::new());
                return cells;
            }
        }
        cells.push(totals.iter().sum::<u16>().to_string());
        cells
    }
}

fn most_balls(frame: u8) -> usize {
    if frame < 10 { 2 } else { 3 }
}
