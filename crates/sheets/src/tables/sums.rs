//! The sums of a table's columns, by which a summary without a name is known.

use crate::cells::Row;
use crate::columns::Layout;
use crate::games::written::{as_number, short_number};

/// A summary sums the rows of the last bowler, those since the last summary, or the whole table.
#[derive(Clone, Copy)]
enum Span {
    Bowler,
    Block,
}

pub struct Sums {
    columns: Vec<(usize, Sum)>,
    rows: Sum,
}

#[derive(Default)]
struct Sum {
    so_far: u64,
    /// What it was when each span began, and last when the table did.
    starts: [u64; 3],
}

impl Sum {
    #[inline(always)]
    fn start(&mut self, span: Span) {
        self.starts[span as usize] = self.so_far;
    }

    fn since(&self, start: usize) -> u64 {
        self.so_far - self.starts[start]
    }
}

impl Sums {
    pub fn new(layout: &Layout) -> Self {
        let has_balls = layout.has_a_column_for_each_ball_or_frame();
        let games = layout
            .game_columns
            .iter()
            .copied()
            .filter(|&column| !has_balls && Some(column) != layout.total);
        let columns = games.chain(layout.total);
        Self {
            columns: columns.map(|column| (column, Sum::default())).collect(),
            rows: Sum::default(),
        }
    }

    #[inline(always)]
    pub fn add(&mut self, row: Row, is_new_bowler: bool) {
        let add = |sum: &mut Sum, number: u32| {
            if is_new_bowler {
                sum.start(Span::Bowler);
            }
            sum.so_far += u64::from(number);
        };
        for (column, sum) in &mut self.columns {
            let cell = row.bytes(*column);
            add(sum, short_number(cell).unwrap_or_else(|| digits_in(cell)));
        }
        add(&mut self.rows, 1);
    }

    pub fn start_block(&mut self) {
        let sums = self.columns.iter_mut().map(|(_, sum)| sum);
        sums.chain([&mut self.rows])
            .for_each(|sum| sum.start(Span::Block));
    }

    /// Whether each number in `row` is its column's sum. One number that repeats one row proves nothing.
    pub fn are_in(&self, row: Row) -> bool {
        let numbers = self
            .columns
            .iter()
            .filter_map(|(column, sum)| Some((sum, as_number(row.cell(*column))?)));
        (0..self.rows.starts.len()).any(|start| {
            let evidence = self.rows.since(start) * numbers.clone().count() as u64;
            evidence > 1
                && numbers
                    .clone()
                    .all(|(sum, number)| sum.since(start) == u64::from(number))
        })
    }
}

/// An absentee's `a150` counts too, and a game's marks don't.
#[inline(never)]
fn digits_in(cell: &[u8]) -> u32 {
    let cell = if cell.len() < 9 { cell } else { &[] };
    let digits = cell.iter().filter(|byte| byte.is_ascii_digit());
    digits.fold(0, |number, digit| 10 * number + u32::from(digit - b'0'))
}
