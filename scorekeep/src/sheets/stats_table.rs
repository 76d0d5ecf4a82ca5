//! The statistics, as tables for a terminal.

use std::iter::once;

use scorekeep_bowling::Handicap;
use scorekeep_explain::document::{Cell, Column, Document, Table, Text, Tone};
use scorekeep_explain::terminal;
use scorekeep_sheets::Bowler;
use unicode_width::UnicodeWidthStr;

use super::stats::missed_in_words;

const WIDEST_NAME: usize = 16;

pub fn tables(bowlers: &[Bowler], handicap: Option<Handicap>) -> Document {
    let totals = || bowlers.iter().flat_map(Bowler::latest);
    let (low, high) = (totals().min().unwrap_or(0), totals().max().unwrap_or(0));
    let bar = |total: u16| {
        ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█']
            [usize::from(total - low) * 8 / usize::from(high - low + 1)]
    };
    let headings = ["Games", "Pins", "Avg", "High", "Low", "Series", "Hdcp"];
    let headings = &headings[..6 + usize::from(handicap.is_some())];
    let scores = table(bowlers, headings, "Latest games", |bowler| {
        let stats = bowler.stats();
        let handicap = handicap
            .zip(stats.average())
            .map(|(handicap, average)| handicap.of(average));
        let figures = [
            stats.games().to_string(),
            stats.pins().to_string(),
            or_dash(stats.average()),
            or_dash(stats.high()),
            or_dash(stats.low()),
            or_dash(stats.best_series()),
            or_dash(handicap),
        ];
        Some((figures.into(), bowler.latest().map(bar).collect()))
    });

    let headings = [
        "Strike", "Spare", "1-pin", "Split", "Made", "Open", "First", "Clean", "Run",
    ];
    let rates = table(bowlers, &headings, "", |bowler| {
        let stats = bowler.stats();
        let rates = [
            stats.strike_rate(),
            stats.spare_rate(),
            stats.single_pin_rate(),
            stats.split_rate(),
            stats.split_conversion_rate(),
            stats.open_frame_rate(),
        ];
        let rates = rates.map(|rate| or_dash(rate.map(|rate| format!("{:.0}%", 100.0 * rate))));
        let others = [
            format!("{:.1}", stats.first_ball_average()?),
            or_dash(stats.clean_games()),
            or_dash(stats.longest_run()),
        ];
        Some(([&rates[..], &others].concat(), String::new()))
    });

    let leaves = table(bowlers, &[], "Leaves missed most", |bowler| {
        Some((Vec::new(), missed_in_words(bowler))).filter(|(_, leaves)| !leaves.is_empty())
    });
    Document::default().with_all([scores, rates, leaves].into_iter().flatten())
}

fn or_dash(figure: Option<impl ToString>) -> String {
    figure.map_or("-".into(), |figure| figure.to_string())
}

/// A row for each bowler who has one: the name, figures under `headings`, and text under `last`.
fn table(
    bowlers: &[Bowler],
    headings: &[&str],
    last: &str,
    row: impl Fn(&Bowler) -> Option<(Vec<String>, String)>,
) -> Option<Table> {
    let names = bowlers
        .iter()
        .map(|bowler| shortened(bowler.name()).width());
    let columns = once(Column::words("Bowler").at_least(names.max()?))
        .chain(headings.iter().copied().map(Column::figures))
        .chain([Column::words(last)]);
    let rows = bowlers.iter().filter_map(|bowler| {
        let (figures, text) = row(bowler)?;
        let cells = once(shortened(bowler.name()))
            .chain(figures)
            .take(1 + headings.len());
        let last = Text::new(Tone::Notable, text).into();
        Some(cells.map(Cell::from).chain([last]).collect())
    });
    Some(Table::new(columns, rows)).filter(|table| !table.rows.is_empty())
}

fn shortened(name: &str) -> String {
    match name {
        "" => "(no name)".into(),
        _ => terminal::shortened(name, WIDEST_NAME),
    }
}
