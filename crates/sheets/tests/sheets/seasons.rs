//! A made-up season, in every layout and with the changes that people and spreadsheets make.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};
use scorekeep_bowling::Game;
use scorekeep_sheets::Reader;

use crate::{Found, read};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    OneCell,
    Frames,
    Balls,
    TwoRowBalls,
    Total,
    Series,
    NoHeader,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Change {
    Title,
    RepeatedHeader,
    EmptyRows,
    Dashes,
    Summary,
    Standings,
    Vacancy,
    NameOnce,
    RunningTotals,
    NoTotals,
    DroppedZeros,
    StrikesAsTen,
    Reversed,
    Quoted,
    Semicolons,
}

use Change::*;
use Layout::*;

const LAYOUTS: [Layout; 7] = [OneCell, Frames, Balls, TwoRowBalls, Total, Series, NoHeader];
const CHANGES: [Change; 15] = [
    Title,
    RepeatedHeader,
    EmptyRows,
    Dashes,
    Summary,
    Standings,
    Vacancy,
    NameOnce,
    RunningTotals,
    NoTotals,
    DroppedZeros,
    StrikesAsTen,
    Reversed,
    Quoted,
    Semicolons,
];
const BOWLERS: [&str; 3] = ["Ana Reyes", "Zoë", "Average Joe"];

fn game() -> impl Strategy<Value = Game> {
    vec(1..14u8, 21).prop_map(|balls| {
        let mut game = Game::new();
        for pins in balls {
            if let Some(turn) = game.turn() {
                let pins = if pins == 1 && turn.frame() > 1 {
                    0
                } else {
                    pins
                };
                game.roll(pins.min(turn.standing())).unwrap();
            }
        }
        game
    })
}

fn boxes() -> impl Iterator<Item = (usize, usize)> {
    (1..=10).flat_map(|frame| (1..=2 + frame / 10).map(move |ball| (frame, ball)))
}

fn row(
    first: &str,
    cells: impl IntoIterator<Item = impl ToString>,
    last: impl ToString,
) -> Vec<String> {
    let cells = cells.into_iter().map(|cell| cell.to_string());
    [first.into()]
        .into_iter()
        .chain(cells)
        .chain([last.to_string()])
        .collect()
}

fn header(layout: Layout) -> Vec<Vec<String>> {
    match layout {
        OneCell => vec![row("Bowler", ["Game"], "Score")],
        Frames => vec![row("Name", 1..=10, "Total")],
        Balls => vec![row(
            "player",
            boxes().map(|(frame, ball)| format!("f{frame}_t{ball}")),
            "score",
        )],
        TwoRowBalls => vec![
            row(
                "Name",
                boxes().map(|(frame, ball)| {
                    if ball == 1 {
                        format!("Frame {frame}")
                    } else {
                        String::new()
                    }
                }),
                "Total",
            ),
            row("", boxes().map(|(_, ball)| ball), ""),
        ],
        Total => vec![row("Jugador", ["Pista"], "Puntos")],
        Series => vec![row("Name", ["-1-", "-2-"], "Series")],
        NoHeader => Vec::new(),
    }
}

fn cells(layout: Layout, game: &Game, changes: &[Change]) -> Vec<String> {
    let frames: Vec<_> = game.frames().collect();
    let changed = |marks: String| match marks.as_bytes() {
        b"X" if changes.contains(&StrikesAsTen) => "10".into(),
        [b'-', digit @ b'1'..=b'9'] if changes.contains(&DroppedZeros) => char::from(*digit).into(),
        _ => marks,
    };
    let ball = |(frame, ball): (usize, usize)| {
        frames[frame - 1]
            .balls()
            .get(ball - 1)
            .map_or(String::new(), |ball| ball.pins().to_string())
    };
    match layout {
        OneCell => vec![game.to_string()],
        Frames => frames
            .iter()
            .map(|frame| changed(frame.to_string()))
            .collect(),
        Balls | TwoRowBalls => boxes().map(ball).collect(),
        NoHeader => game
            .balls()
            .iter()
            .map(|ball| ball.pins().to_string())
            .collect(),
        Total | Series => vec!["7".into()],
    }
}

fn bowlers_rows(
    name: &str,
    games: &[Game],
    layout: Layout,
    changes: &[Change],
) -> Vec<Vec<String>> {
    let has = |change| changes.contains(&change);
    let (totals, mut rows) = (games.iter().map(Game::total), Vec::new());
    if layout == Series {
        return vec![row(name, totals.clone(), totals.sum::<u16>())];
    }
    for (at, game) in games.iter().enumerate() {
        let name = if at > 0 && has(NameOnce) && layout != NoHeader {
            ""
        } else {
            name
        };
        let total = if has(NoTotals) && layout != Total {
            String::new()
        } else {
            game.total().to_string()
        };
        rows.push(row(name, cells(layout, game, changes), total));
        if layout == Frames && has(RunningTotals) {
            rows.push(row(
                "",
                game.frames().filter_map(|frame| frame.running_total()),
                "",
            ));
        }
    }
    rows
}

fn rows(season: &[Vec<Game>], layout: Layout, changes: &[Change]) -> Vec<Vec<String>> {
    let has = |change| changes.contains(&change);
    let width = header(layout).first().map_or(2, Vec::len);
    let named = |name, total| row(name, vec![""; width - 2], total);
    let mut rows = header(layout);
    for (name, games) in BOWLERS.into_iter().zip(season) {
        rows.extend(bowlers_rows(name, games, layout, changes));
        rows.extend(has(Summary).then(|| named("Team total", 290)));
        rows.extend(has(EmptyRows).then(Vec::new));
        rows.extend(has(Dashes).then(|| vec!["---".into(); width]));
        rows.extend(has(Vacancy).then(|| named("Vacant", 120)));
        rows.extend(header(layout).into_iter().filter(|_| has(RepeatedHeader)));
    }
    if has(Reversed) && matches!(layout, OneCell | Frames | Balls | Total | Series) {
        rows.iter_mut().for_each(|row| row.reverse());
    }
    rows.splice(..0, has(Title).then(|| vec!["Tuesday league".into()]));
    if has(Standings) {
        rows.extend([
            row("Name", ["Games", "Avg"], "Total"),
            row("Zoë", [2, 140], 280),
        ]);
    }
    rows
}

fn file(rows: &[Vec<String>], changes: &[Change]) -> String {
    let has = |change| changes.contains(&change);
    let (quote, delimiter) = (
        if has(Quoted) { "\"" } else { "" },
        if has(Semicolons) { ";" } else { "," },
    );
    let line = |row: &Vec<String>| {
        row.iter()
            .map(|cell| format!("{quote}{cell}{quote}"))
            .collect::<Vec<_>>()
            .join(delimiter)
            + "\r\n"
    };
    rows.iter().map(line).collect()
}

fn check<S: Strategy>(strategy: &S, test: impl Fn(S::Value) -> Result<(), TestCaseError>) {
    let config = ProptestConfig {
        rng_seed: RngSeed::Fixed(10),
        failure_persistence: None,
        ..ProptestConfig::with_cases(300)
    };
    let outcome = TestRunner::new(config).run(strategy, test);
    let start = |failure: String| failure.chars().take(3000).collect::<String>();
    outcome
        .map_err(|failure| start(failure.to_string()))
        .unwrap();
}

fn games_of(season: &[Vec<Game>]) -> Vec<String> {
    let own = |(name, games): (&&str, &Vec<Game>)| {
        Vec::from_iter(games.iter().map(|game| format!("{name} {}", game.total())))
    };
    BOWLERS.iter().zip(season).flat_map(own).collect()
}

#[test]
fn a_season_gives_its_own_games_or_a_fault() {
    let seasons = (vec(vec(game(), 2), 3), vec(select(&CHANGES[..]), 0..6));
    check(&seasons, |(season, changes)| {
        let games = games_of(&season);
        for layout in LAYOUTS {
            let file = file(&rows(&season, layout, &changes), &changes);
            let found = read(Reader::default(), &file);
            // Only a `10` that no total settles may be refused.
            if layout == Frames
                && changes.contains(&StrikesAsTen)
                && changes.contains(&NoTotals)
                && !found.faults.is_empty()
            {
                prop_assert!(
                    found.games.iter().all(|game| games.contains(game)),
                    "{file}{found:?}"
                );
            } else {
                prop_assert!(
                    found.games == games && found.faults.is_empty(),
                    "{file}{found:?}"
                );
            }
        }
        Ok(())
    });
}

/// A header, a cell that leaves a row's games alone, and one by which they would not count as written.
const TELLING_COLUMNS: [[&str; 3]; 14] = [
    ["is_blind", "false", "true"],
    ["Absentee", "", "x"],
    ["Abwesend?", "nein", "ja"],
    ["Status", "Regular", "Blind"],
    ["Status", "Regular", "Void"],
    ["Notes", "lane 7", "absent"],
    ["Attendance", "P", "A"],
    ["Present", "yes", "no"],
    ["Vacancy", "0", "1"],
    ["Forfeit", "", "yes"],
    ["Adjustment", "0", "-10"],
    ["Practice", "no", "yes"],
    ["Blind Score", "", "140"],
    ["", "", "void"],
];
const WITH_ONE_HEADER_ROW: [Layout; 5] = [OneCell, Frames, Balls, Total, Series];

/// Whether there is a fault, or a note with any of these `words` in it.
fn speaks_of(found: &Found, words: &[&str]) -> bool {
    let is_said = |word: &&str| !word.is_empty() && found.notes.contains(&format!("`{word}`"));
    !found.faults.is_empty() || words.iter().any(is_said)
}

#[test]
fn a_column_that_changes_what_counts_is_read_or_reported() {
    let seasons = (
        vec(vec(game(), 2), 3),
        select(&TELLING_COLUMNS[..]),
        any::<Index>(),
    );
    check(&seasons, |(season, [header, plain, telling], place)| {
        for layout in WITH_ONE_HEADER_ROW {
            let mut rows = rows(&season, layout, &[]);
            let column = place.index(rows[0].len() + 1);
            for (at, row) in rows.iter_mut().enumerate() {
                let cell = if row[0] == BOWLERS[2] { telling } else { plain };
                row.insert(column, if at == 0 { header } else { cell }.into());
            }
            let file = file(&rows, &[]);
            let found = read(Reader::default(), &file);
            let is_right = found.games == games_of(&season[..2]);
            prop_assert!(
                is_right || speaks_of(&found, &[header, plain, telling]),
                "{file}{found:?}"
            );
        }
        Ok(())
    });
}

/// `header` with a letter dropped, doubled, changed, or swapped with the next.
fn misspelt(header: &str, place: Index, how: u8) -> String {
    let mut letters = Vec::from_iter(header.chars());
    let at = place.index(letters.len());
    match how {
        0 => drop(letters.remove(at)),
        1 => letters.insert(at, letters[at]),
        2 => letters[at] = 'q',
        _ => letters.swap(at, (at + 1).min(header.chars().count() - 1)),
    }
    String::from_iter(letters)
}

#[test]
fn a_misspelt_header_gives_the_same_games_or_is_reported() {
    let slips = (vec(vec(game(), 2), 3), any::<[Index; 2]>(), 0..4u8);
    check(&slips, |(season, [column, letter], how)| {
        for layout in WITH_ONE_HEADER_ROW {
            let mut rows = rows(&season, layout, &[]);
            if layout == Series {
                rows[0] = row("Name", ["Game 1", "Game 2"], "Blind");
                rows[1..].iter_mut().for_each(|row| row[3] = "no".into());
                rows.push(row("Cy", [140, 140], "yes"));
            }
            let header = column.get_mut(&mut rows[0]);
            *header = misspelt(header, letter, how);
            let slip = header.trim().to_string();
            let file = file(&rows, &[]);
            let found = read(Reader::default(), &file);
            let is_reported = speaks_of(&found, &[&slip])
                || ["has no header", "have a gap"]
                    .iter()
                    .any(|words| found.notes.contains(words));
            prop_assert!(
                found.games == games_of(&season) || is_reported,
                "{file}{found:?}"
            );
        }
        Ok(())
    });
}
