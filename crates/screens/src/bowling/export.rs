//! Games as a CSV file that `bowling sheet` reads.

use scorekeep_bowling::{Ball, Rules};
use scorekeep_core::text::inert;
use serde::Deserialize;

use super::played::{Throw, replay};
use super::variant;
use crate::Fault;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Export {
    pub(super) variant: String,
    pub(super) games: Vec<ExportedGame>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ExportedGame {
    pub(super) name: String,
    pub(super) date: String,
    pub(super) balls: Vec<Throw>,
}

/// Each ball has a column, since a spreadsheet would take a frame's `7/` for a date.
pub fn export(Export { variant, games }: Export) -> Result<String, Fault> {
    let rules = variant::named(&variant)?.rules;
    let boxes = boxes(rules);
    let headers = |suffix| {
        let header = move |(frame, ball): &_| format!("Frame{frame}Ball{ball}{suffix}");
        boxes.iter().map(header)
    };
    // The byte order mark tells Excel that the names are in UTF-8.
    let mut file = csv::Writer::from_writer(Vec::from("\u{feff}"));
    let mut write = |row: Vec<String>| file.write_record(row).map_err(Fault::unreadable);
    let first = ["Bowler", "Date", "Score"].map(String::from).into_iter();
    write(first.chain(headers("")).chain(headers("Pins")).collect())?;

    for ExportedGame { name, date, balls } in games {
        let card = replay(rules, &balls)?;
        let mut marks = Vec::new();
        let mut leaves = Vec::new();
        for &place in &boxes {
            let is_here = |ball: Ball| (ball.turn().frame(), ball.turn().ball()) == place;
            let thrown = card.balls().find(|&(ball, _)| is_here(ball));
            let leave = thrown.and_then(|(_, leave)| leave);
            marks.push(thrown.map_or(String::new(), |(ball, _)| cell(ball)));
            leaves.push(leave.map_or(String::new(), |leave| leave.to_string()));
        }
        let first = [inert(name), date, card.game().total().to_string()];
        write(first.into_iter().chain(marks).chain(leaves).collect())?;
    }
    let bytes = file.into_inner().map_err(Fault::unreadable)?;
    String::from_utf8(bytes).map_err(Fault::unreadable)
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

/// A spreadsheet would read `(8)` as -8.
fn cell(ball: Ball) -> String {
    let mark = ball.to_string();
    match mark.as_str() {
        "X" | "/" | "-" => ball.pins().to_string(),
        split if split.starts_with('(') => format!("S{}", ball.pins()),
        _ => mark,
    }
}
