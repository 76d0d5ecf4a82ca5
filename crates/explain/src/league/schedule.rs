//! A schedule as a grid of weeks and lanes.

use scorekeep_bowling::league::Round;

use crate::document::{Cell, Column, Document, Table, Text};
use crate::terminal::{GAP, SCREEN};

/// A row for each week and a column for each pair of lanes, in as many tables as a terminal needs.
pub fn schedule(rounds: &[Round]) -> Document {
    let Some(first) = rounds.first() else {
        return Document::default();
    };
    let teams = 2 * first.pairs.len() + usize::from(first.bye.is_some());
    let digits = teams.to_string().len();
    let joined =
        |[left, right]: [usize; 2], between| format!("{left:>digits$}{between}{right:<digits$}");
    let headings = first.pairs.iter().map(|pair| joined(pair.lanes, " - "));
    let headings = Vec::from_iter(headings.chain(first.bye.map(|_| "Bye".into())));
    let cell = |round: &Round, at: usize| match round.pairs.get(at) {
        Some(pair) => Cell::of(joined(pair.teams, " v ")),
        None => Cell::maybe(round.bye),
    };
    let corner = "Week \\ Lanes";
    let room = (SCREEN - corner.len()) / (headings[0].len() + GAP.len());
    let per_table = headings.len().div_ceil(headings.len().div_ceil(room));
    let tables = headings
        .chunks(per_table)
        .enumerate()
        .map(|(table, headings)| {
            let columns = std::iter::once(Column::figures(corner))
                .chain(headings.iter().map(|heading| Column::words(heading)));
            let rows = rounds.iter().map(|round| {
                let cells = (0..headings.len()).map(|at| cell(round, table * per_table + at));
                std::iter::once(Text::strong(round.week).into())
                    .chain(cells)
                    .collect()
            });
            Table::new(columns, rows)
        });
    Document::default().with_all(tables)
}
