//! A schedule as a grid of weeks and lanes.

use std::ops::Range;

use scorekeep_bowling::league::Schedule;

use crate::document::{Cell, Column, Document, Table, Text};
use crate::terminal::{GAP, SCREEN};

const CORNER: &str = "Week \\ Lanes";

/// A row for each week and a column for each pair of lanes, in as many tables as a terminal needs.
/// They come one at a time, since all of a large schedule's would take a gigabyte.
pub fn schedule(schedule: Schedule, weeks: u16) -> impl Iterator<Item = Document> {
    let first = schedule.round(1);
    let teams = 2 * first.pairs.len() + usize::from(first.bye.is_some());
    let digits = teams.to_string().len();
    let joined = move |[left, right]: [usize; 2], between| {
        format!("{left:>digits$}{between}{right:<digits$}")
    };
    let headings = first.pairs.iter().map(|pair| joined(pair.lanes, " - "));
    let headings = Vec::from_iter(headings.chain(first.bye.map(|_| "Bye".into())));
    let room = (SCREEN - CORNER.len()) / (headings[0].len() + GAP.len());
    in_even_parts(headings.len(), room).map(move |part| {
        let cell = |week, at| match schedule.pair(week, at) {
            Some(pair) => Cell::of(joined(pair.teams, " v ")),
            None => Cell::maybe(schedule.bye(week)),
        };
        let rows = (1..=weeks).map(|week| {
            let cells = part.clone().map(|at| cell(week, at));
            std::iter::once(Text::strong(week).into())
                .chain(cells)
                .collect()
        });
        let lanes = headings[part.clone()]
            .iter()
            .map(|heading| Column::words(heading));
        let columns = std::iter::once(Column::figures(CORNER)).chain(lanes);
        Document::default().with(Table::new(columns, rows))
    })
}

/// So many `columns`, in as few parts as have `room` for them.
fn in_even_parts(columns: usize, room: usize) -> impl Iterator<Item = Range<usize>> {
    let per_part = columns.div_ceil(columns.div_ceil(room));
    let starts = (0..columns).step_by(per_part);
    starts.map(move |start| start..columns.min(start + per_part))
}
