//! Bowlers' figures over many games.

use std::iter::once;

use scorekeep_bowling::{Handicap, Stats};
use scorekeep_core::text::percent;
use scorekeep_sheets::Bowler;

use crate::document::{Cell, Column, Document, Table, Text, Tone};
use crate::terminal::{shortened, widest};

/// A longer name would push a terminal's row of figures over its edge.
const WIDEST_NAME: usize = 16;
const BOWLERS_IN_A_TABLE: usize = 1000;
const MOST_LEAVES: usize = 3;

/// A figure's name, the heading for its narrow column, and its value where the games give one.
struct Figure(&'static str, &'static str, fn(&Stats) -> Option<String>);

const OF_TOTALS: [Figure; 6] = [
    Figure("Games", "Games", |of| whole(Some(of.games()))),
    Figure("Pins", "Pins", |of| whole(Some(of.pins()))),
    Figure("Average", "Avg", |of| whole(of.average())),
    Figure("High game", "High", |of| whole(of.high())),
    Figure("Low game", "Low", |of| whole(of.low())),
    Figure("Best series of three", "Series", |of| {
        whole(of.best_series())
    }),
];

const OF_BALLS: [Figure; 9] = [
    Figure("Strikes", "Strike", |of| of.strike_rate().map(percent)),
    Figure("Spares made", "Spare", |of| of.spare_rate().map(percent)),
    Figure("Single pins made", "1-pin", |of| {
        of.single_pin_rate().map(percent)
    }),
    Figure("Splits left", "Split", |of| of.split_rate().map(percent)),
    Figure("Splits made", "Made", |of| {
        of.split_conversion_rate().map(percent)
    }),
    Figure("Open frames", "Open", |of| {
        of.open_frame_rate().map(percent)
    }),
    Figure("First ball", "First", |of| {
        of.first_ball_average().map(|pins| format!("{pins:.1}"))
    }),
    Figure("Clean games", "Clean", |of| whole(of.clean_games())),
    Figure("Most strikes in a row", "Run", |of| whole(of.longest_run())),
];

fn whole(figure: Option<impl Into<u64>>) -> Option<String> {
    figure.map(|figure| figure.into().to_string())
}

/// One bowler's figures, with a row for each that the games give.
pub fn figures_table(stats: &Stats) -> Table {
    let figures = OF_TOTALS.iter().chain(&OF_BALLS);
    let known = figures
        .filter_map(|Figure(name, _, value)| Some(vec![Cell::of(name), value(stats)?.into()]));
    let missed = stats.missed_leaves().into_iter().take(MOST_LEAVES);
    let missed =
        missed.map(|(leave, times)| vec![Cell::of(format!("Missed the {leave}")), Cell::of(times)]);
    Table::new(
        [Column::words(""), Column::figures("")],
        known.chain(missed),
    )
}

/// Everyone's figures, with a row for each bowler: their totals, their balls and their leaves.
///
/// They come a thousand bowlers at a time, since a table takes far more memory than its figures.
pub fn statistics(
    bowlers: &[Bowler],
    handicap: Option<Handicap>,
) -> impl Iterator<Item = Document> {
    let chart = Chart::for_all(bowlers);
    bowlers
        .chunks(BOWLERS_IN_A_TABLE)
        .map(move |some| tables(some, handicap, &chart))
}

fn tables(bowlers: &[Bowler], handicap: Option<Handicap>, chart: &Chart) -> Document {
    let names = Vec::from_iter(bowlers.iter().map(|bowler| match bowler.name() {
        "" => "(no name)".into(),
        name => shortened(name, WIDEST_NAME),
    }));
    let name_column = Column::words("Bowler").at_least(widest(names.iter().map(String::as_str)));
    let table = |columns: Vec<Column>, cells: &dyn Fn(&Bowler) -> Option<Vec<Cell>>| {
        let rows = bowlers.iter().zip(&names).filter_map(|(bowler, name)| {
            let cells = cells(bowler)?;
            Some(once(name.as_str().into()).chain(cells).collect())
        });
        Table::new(once(name_column.clone()).chain(columns), rows).unless_empty()
    };

    let columns = headings(&OF_TOTALS)
        .chain(handicap.map(|_| Column::figures("Hdcp")))
        .chain([Column::words("Latest games")]);
    let totals = table(columns.collect(), &|bowler| {
        let average = bowler.stats().average();
        let handicap = handicap.map(|rule| or_dash(whole(average.map(|pins| rule.of(pins)))));
        let cells = values(&OF_TOTALS, bowler).chain(handicap);
        Some(cells.chain([chart.of(bowler).into()]).collect())
    });
    let balls = table(headings(&OF_BALLS).collect(), &|bowler| {
        let has_balls = bowler.stats().first_ball_average().is_some();
        has_balls.then(|| values(&OF_BALLS, bowler).collect())
    });
    let leaves = table(vec![Column::words("Leaves missed most")], &|bowler| {
        let missed = Text::new(Tone::Notable, missed_in_words(bowler));
        (!missed.is_empty()).then(|| vec![missed.into()])
    });
    Document::default().with_all([totals, balls, leaves].into_iter().flatten())
}

fn headings(figures: &[Figure]) -> impl Iterator<Item = Column> {
    let figures = figures.iter();
    figures.map(|Figure(_, heading, _)| Column::figures(heading))
}

fn values(figures: &[Figure], bowler: &Bowler) -> impl Iterator<Item = Cell> {
    let figures = figures.iter();
    figures.map(|Figure(.., value)| or_dash(value(bowler.stats())))
}

fn or_dash(value: Option<String>) -> Cell {
    value.unwrap_or_else(|| "-".into()).into()
}

/// Such as `10 ×4, 7-10 ×1`.
pub(super) fn missed_in_words(bowler: &Bowler) -> String {
    let missed = bowler.most_missed().into_iter();
    Vec::from_iter(missed.map(|missed| format!("{} ×{}", missed.leave, missed.times))).join(", ")
}

/// A bar for each of a bowler's latest games, on one scale for everyone.
struct Chart {
    low: u16,
    high: u16,
}

impl Chart {
    fn for_all(bowlers: &[Bowler]) -> Self {
        let totals = || bowlers.iter().flat_map(Bowler::latest);
        Self {
            low: totals().min().unwrap_or(0),
            high: totals().max().unwrap_or(0),
        }
    }

    fn of(&self, bowler: &Bowler) -> Text {
        const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
        let range = usize::from(self.high - self.low + 1);
        let bar = |total: u16| BARS[usize::from(total - self.low) * BARS.len() / range];
        Text::new(Tone::Notable, String::from_iter(bowler.latest().map(bar)))
    }
}
