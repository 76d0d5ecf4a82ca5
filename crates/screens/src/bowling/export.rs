//! Games as a CSV file that `bowling sheet` reads.

use scorekeep_bowling::{Ball, Card, Rules};
use scorekeep_core::csv::{self, Field};
use serde::Deserialize;

use super::played::{Throw, replay};
use super::series::{self, Place};
use super::variant;
use crate::Fault;

/// The highest number that `bowling sheet` takes for a game's.
const MOST_GAMES: usize = 30;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Export {
    pub(super) variant: String,
    /// The oldest first.
    pub(super) games: Vec<ExportedGame>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ExportedGame {
    pub(super) name: String,
    /// When it started: by the device's calendar, and in milliseconds since 1970.
    pub(super) date: String,
    pub(super) started: f64,
    pub(super) balls: Vec<Throw>,
}

/// Each ball has a column, since a spreadsheet would take a frame's `7/` for a date.
pub fn export(Export { variant, games }: Export) -> Result<String, Fault> {
    let rules = variant::named(&variant)?.rules;
    let boxes = boxes(rules);
    let mut rows = vec![header(&boxes)];
    for (game, place) in games.iter().zip(series::places(&games)) {
        rows.push(row(&game.name, place, &replay(rules, &game.balls)?, &boxes));
    }
    Ok(csv::file(rows))
}

fn header(boxes: &[(u8, u8)]) -> Vec<Field> {
    let mut headings = Vec::from(["Bowler", "Date", "Score"].map(Field::text));
    for suffix in ["", "Pins"] {
        for (frame, ball) in boxes {
            headings.push(Field::text(&format!("Frame{frame}Ball{ball}{suffix}")));
        }
    }
    // These keep a morning's series from the evening's, two like games from passing for one, and a
    // bowler named Blind or Vacant from being read as nobody.
    headings.extend(["Session", "Game No", "In person"].map(Field::text));
    headings
}

fn row(name: &str, place: Place, card: &Card, boxes: &[(u8, u8)]) -> Vec<Field> {
    let mut marks = Vec::new();
    let mut leaves = Vec::new();
    for &its_box in boxes {
        let is_here = |ball: Ball| (ball.turn().frame(), ball.turn().ball()) == its_box;
        let thrown = card.balls().find(|&(ball, _)| is_here(ball));
        let leave = thrown.and_then(|(_, leave)| leave);
        marks.push(thrown.map(|(ball, _)| mark(ball)).unwrap_or_default());
        leaves.push(leave.map(Field::figure).unwrap_or_default());
    }
    let first = vec![
        Field::text(name),
        Field::text(place.date),
        Field::figure(card.game().total()),
    ];
    let last = vec![
        Field::figure(place.series),
        Field::figure((place.game - 1) % MOST_GAMES + 1),
        Field::figure("yes"),
    ];
    [first, marks, leaves, last].concat()
}

/// The frame and the ball of each box of the score sheet.
fn boxes(rules: Rules) -> Vec<(u8, u8)> {
    let balls_in = |frame| match frame {
        // A variant without extra balls keeps their column, so that its files look like ten-pin's.
        10 => Rules::TENPIN
            .balls_in_last_frame()
            .max(rules.balls_in_last_frame()),
        _ => rules.balls_in_a_frame(),
    };
    (1..=10)
        .flat_map(|frame| (1..=balls_in(frame)).map(move |ball| (frame, ball)))
        .collect()
}

fn mark(ball: Ball) -> Field {
    match ball.to_string().as_str() {
        "X" | "/" | "-" => Field::figure(ball.pins()),
        // A spreadsheet would read `(8)` as -8.
        split if split.starts_with('(') => Field::figure(format_args!("S{}", ball.pins())),
        mark => Field::figure(mark),
    }
}
