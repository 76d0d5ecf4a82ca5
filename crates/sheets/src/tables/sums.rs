//! The sums of a table's columns, by which a summary without a name is known.

use crate::cells::Row;
use crate::columns::Layout;
use crate::games::written::as_number;

/// A summary sums the rows of the last bowler, those since the last summary, or the whole table.
#[derive(Clone, Copy)]
pub enum Span {
    Bowler,
    Block,
}

pub struct Sums {
    columns: Vec<usize>,
    /// Each column's sum so far, and last the number of rows.
    sums: Vec<u64>,
    /// What the sums were when each span began, and last when the table did.
    starts: [Vec<u64>; 3],
}

impl Sums {
    pub fn new(layout: &Layout) -> Self {
        let has_balls = layout.has_a_column_for_each_ball_or_frame();
        let games = layout
            .game_columns
            .iter()
            .copied()
            .filter(|&column| !has_balls && Some(column) != layout.total);
        let columns: Vec<usize> = games.chain(layout.total).collect();
        let sums = vec![0; columns.len() + 1];
        Self {
            columns,
            starts: [sums.clone(), sums.clone(), sums.clone()],
            sums,
        }
    }

    #[inline]
    pub fn add(&mut self, row: Row) {
        for (sum, &column) in self.sums.iter_mut().zip(&self.columns) {
            // An absentee's `a150` counts too, and a game's marks don't.
            let cell = Some(row.cell(column))
                .filter(|cell| cell.len() < 9)
                .unwrap_or_default();
            let digits = cell.bytes().filter(u8::is_ascii_digit);
            *sum += digits.fold(0, |number, digit| 10 * number + u64::from(digit - b'0'));
        }
        self.sums[self.columns.len()] += 1;
    }

    #[inline]
    pub fn start(&mut self, span: Span) {
        self.starts[span as usize].copy_from_slice(&self.sums);
    }

    /// Whether each number in `row` is its column's sum. One number that repeats one row proves nothing.
    pub fn are_in(&self, row: Row) -> bool {
        let numbers = self
            .columns
            .iter()
            .enumerate()
            .filter_map(|(at, &column)| Some((at, as_number(row.cell(column))?)));
        self.starts.iter().any(|start| {
            let since = |at: usize| self.sums[at] - start[at];
            let evidence = since(self.columns.len()) * numbers.clone().count() as u64;
            evidence > 1
                && numbers
                    .clone()
                    .all(|(at, number)| since(at) == u64::from(number))
        })
    }
}
