//! Bowlers' figures as one table, for a spreadsheet.

use std::iter::once;

use scorekeep_bowling::Handicap;
use scorekeep_sheets::{Bowler, Figures};

use super::statistics::missed_in_words;
use crate::csv;
use crate::document::{Cell, Column};

/// A field of the JSON, and its cell.
type Number = (&'static str, fn(&Figures) -> Cell);

const NUMBERS: [Number; 17] = [
    ("games", |of| Cell::of(of.games)),
    ("pins", |of| Cell::of(of.pins)),
    ("average", |of| Cell::maybe(of.average)),
    ("high", |of| Cell::maybe(of.high)),
    ("low", |of| Cell::maybe(of.low)),
    ("handicap", |of| Cell::maybe(of.handicap)),
    ("best_series", |of| Cell::maybe(of.best_series)),
    ("strike_rate", |of| decimal(of.strike_rate)),
    ("spare_rate", |of| decimal(of.spare_rate)),
    ("single_pin_rate", |of| decimal(of.single_pin_rate)),
    ("split_rate", |of| decimal(of.split_rate)),
    ("split_conversion_rate", |of| {
        decimal(of.split_conversion_rate)
    }),
    ("open_frame_rate", |of| decimal(of.open_frame_rate)),
    ("first_ball_average", |of| decimal(of.first_ball_average)),
    ("clean_games", |of| Cell::maybe(of.clean_games)),
    ("longest_run", |of| Cell::maybe(of.longest_run)),
    ("unfinished", |of| Cell::of(of.unfinished)),
];

/// As JSON writes it, so that a whole one is `1.0`.
fn decimal(number: Option<f64>) -> Cell {
    Cell::maybe(number.and_then(serde_json::Number::from_f64))
}

/// A CSV file with a row for each bowler, with the fields of their JSON.
pub fn figures(bowlers: &[Bowler], handicap: Option<Handicap>) -> String {
    let numbers = NUMBERS.iter().map(|(field, _)| Column::figures(field));
    let columns = once(Column::words("bowler"))
        .chain(numbers)
        .chain([Column::words("missed_leaves")]);
    let row = |bowler: &Bowler| {
        let figures = bowler.figures(handicap);
        once(bowler.name().into())
            .chain(NUMBERS.iter().map(|(_, cell)| cell(&figures)))
            .chain([missed_in_words(bowler).into()])
            .collect()
    };
    csv::long_file(&Vec::from_iter(columns), bowlers.iter().map(row))
}
