//! The date, the round and the table that a row is in.

use scorekeep_core::text::folded;

use super::header::KeyColumn;
use super::intake::WrittenGame;
use super::words::{Key, is_summary_label};
use crate::cells::Row;
use crate::columns::words::{is_ditto, is_sum};
use crate::games::dates::day_of;
use crate::games::written::as_number;
use crate::hash::hash;

/// The columns that tell one game from another, each with what it said last.
pub struct Keys(Vec<Latest>);

struct Latest {
    column: KeyColumn,
    cell: String,
    /// The same for each way to write the cell, such as `1` and `01`.
    print: u64,
}

impl Keys {
    pub fn new(columns: Vec<KeyColumn>) -> Self {
        let blank = |column| Latest {
            column,
            cell: String::new(),
            print: 0,
        };
        Self(columns.into_iter().map(blank).collect())
    }

    pub fn columns(&self) -> impl Iterator<Item = usize> + Clone {
        self.0.iter().map(|latest| latest.column.column)
    }

    fn find(&self, key: Key) -> Option<&Latest> {
        self.0.iter().find(|latest| latest.column.key == key)
    }

    /// Whether no two games have the same.
    pub fn tell_games_apart(&self) -> bool {
        let has = |key| self.find(key).is_some();
        has(Key::Game) || has(Key::Round) && has(Key::Table)
    }

    pub fn are_empty_in(&self, row: Row) -> bool {
        self.columns().all(|column| row.cell(column).is_empty())
    }

    pub fn are_numbered_in(&self, row: Row) -> bool {
        let is_numbered = |column| row.cell(column).starts_with(char::is_numeric);
        self.columns().any(is_numbered)
    }

    /// Whether one of them says `Total` or the like.
    pub fn name_a_summary(&self, row: Row) -> bool {
        self.0.iter().any(|latest| {
            let cell = row.cell(latest.column.column);
            // An event may be called a series, but then its rows have more keys.
            let mut others = self
                .columns()
                .filter(|&column| column != latest.column.column);
            cell != latest.cell
                && is_summary_label(cell)
                && (latest.column.key != Key::Occasion
                    || is_sum(cell)
                    || others.all(|column| row.cell(column).is_empty()))
        })
    }

    /// Moves on to `row`, in which an empty cell is the same as the one above.
    pub fn follow(&mut self, row: Row) {
        for latest in &mut self.0 {
            let cell = row.cell(latest.column.column);
            if cell.is_empty() || cell == latest.cell || is_ditto(cell) {
                continue;
            }
            cell.clone_into(&mut latest.cell);
            latest.print = match (as_number(cell), latest.column.key) {
                (Some(number), _) => hash(number),
                (None, Key::Occasion) => hash(day_of(cell)),
                (None, _) => hash(folded(cell).to_lowercase()),
            };
        }
    }

    /// A hash of them all.
    pub fn of_game(&self) -> u64 {
        self.0
            .iter()
            .fold(0, |print, latest| hash((print, latest.print)))
    }

    /// A game without its players yet.
    pub fn start_game(&self, occasion: u64) -> WrittenGame {
        // Where several tables have one `Game`, that is their round.
        let round = self
            .find(Key::Round)
            .or(self.find(Key::Table).and(self.find(Key::Game)));
        let occasions = self
            .0
            .iter()
            .filter(|latest| latest.column.key == Key::Occasion);
        let occasion = occasions.fold(occasion, |print, latest| hash((print, latest.print)));
        let mut label = String::new();
        for latest in self.0.iter().filter(|latest| !latest.cell.is_empty()) {
            let gap = if label.is_empty() { "" } else { ", " };
            match latest.cell.chars().count() <= 3 || as_number(&latest.cell).is_some() {
                true => label.extend([gap, &latest.column.header, " ", &latest.cell]),
                false => label.extend([gap, &latest.cell]),
            }
        }
        WrittenGame {
            seats: Vec::new(),
            lacks_seats: false,
            label,
            round_number: round.and_then(|round| as_number(&round.cell)),
            round: round
                .filter(|round| !round.cell.is_empty())
                .map(|round| hash((occasion, round.print))),
        }
    }
}
