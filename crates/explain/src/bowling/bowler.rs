//! One bowler's figures over many games.

use scorekeep_bowling::Stats;

use crate::document::{Cell, Column, Table};

const MOST_LEAVES: usize = 3;

/// A row for each figure that the games give.
pub fn figures_table(stats: &Stats) -> Table {
    let whole = |figure: Option<u64>| figure.map(|figure| figure.to_string());
    let percent = |rate: Option<f64>| rate.map(|rate| format!("{}%", (100.0 * rate).round()));
    let first_ball = stats.first_ball_average().map(|pins| format!("{pins:.1}"));
    let figures = [
        ("Games", whole(Some(stats.games()))),
        ("Average", whole(stats.average().map(u64::from))),
        ("High game", whole(stats.high().map(u64::from))),
        ("Low game", whole(stats.low().map(u64::from))),
        (
            "Best series of three",
            whole(stats.best_series().map(u64::from)),
        ),
        ("Strikes", percent(stats.strike_rate())),
        ("Spares made", percent(stats.spare_rate())),
        ("Single pins made", percent(stats.single_pin_rate())),
        ("Splits left", percent(stats.split_rate())),
        ("Splits made", percent(stats.split_conversion_rate())),
        ("Open frames", percent(stats.open_frame_rate())),
        ("First ball", first_ball),
        ("Clean games", whole(stats.clean_games())),
        (
            "Most strikes in a row",
            whole(stats.longest_run().map(u64::from)),
        ),
    ];
    let known = figures
        .into_iter()
        .filter_map(|(name, figure)| Some(vec![Cell::of(name), Cell::of(figure?)]));
    let missed = stats.missed_leaves().into_iter().take(MOST_LEAVES);
    let missed =
        missed.map(|(leave, times)| vec![Cell::of(format!("Missed the {leave}")), Cell::of(times)]);
    Table::new(
        [Column::words(""), Column::figures("")],
        known.chain(missed),
    )
}
