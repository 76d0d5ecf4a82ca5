//! What a header says of the rows below it.

use scorekeep_core::{Code, Error};

use super::game_table::GameTable;
use super::roster::RosterTable;
use crate::cells::{Cells, Row};
use crate::columns::header::{self, Part};
use crate::columns::{Given, Meaning, NoLayout, Roster, unclear_columns};
use crate::{Columns, Fault, Reason};

/// The tables that stand side by side under the last header. Without one there are none.
#[derive(Default)]
pub struct Below {
    pub tables: Vec<GameTable>,
    pub rosters: Vec<RosterTable>,
    /// Why rows are skipped if no table has games. A roster's rows are empty of games.
    pub skipped_as: Option<Reason>,
    /// How many columns the header has.
    pub width: Option<usize>,
}

impl Below {
    /// The table that the user's own `columns` make.
    pub fn given(Columns(columns): Columns, is_for_league: bool) -> Self {
        let (mut below, no_header) = (Self::default(), Cells::default());
        let span = |meanings: &[(usize, Meaning)]| {
            0..meanings
                .iter()
                .map(|&(column, _)| column + 1)
                .max()
                .unwrap_or(0)
        };
        match columns {
            Given::Games(layout) => {
                let columns = span(&layout.meanings);
                below
                    .tables
                    .push(GameTable::new(*layout, columns, no_header.row()));
            }
            Given::Roster(roster) if is_for_league => {
                let columns = span(&roster.meanings);
                below.add_roster(RosterTable::new(roster, columns, no_header.row()));
            }
            Given::Roster(_) => below.skipped_as = Some(Reason::Standings),
        }
        below
    }

    /// The tables of a header's `parts`, and a fault for each part that could go either way.
    pub fn header(row: Row, parts: Vec<Part>, is_for_league: bool) -> (Self, Vec<Fault>) {
        let mut faults = Vec::new();
        let mut below = Self {
            width: Some(row.bounds.len()),
            ..Self::default()
        };
        for part in parts {
            let roster = is_for_league.then(|| Roster::of(&part.headings)).flatten();
            match (part.layout, roster) {
                (Ok(layout), _) => below.tables.push(GameTable::new(layout, part.columns, row)),
                (Err(NoLayout::Unclear(doubt)), _) | (_, Some(Err(doubt))) => {
                    below.skipped_as = Some(Reason::NoGame);
                    let columns = header::listed(row);
                    let message =
                        format!("the layout can't be told: {doubt}; the columns are {columns}");
                    faults.push(Fault::in_row(row.number, unclear_columns(message)));
                }
                (_, Some(Ok(roster))) => {
                    below.add_roster(RosterTable::new(roster, part.columns, row))
                }
                (Err(NoLayout::Standings), None) => below.skipped_as = Some(Reason::Standings),
                (Err(NoLayout::NoGames), None) => {}
            }
        }
        (below, faults)
    }

    fn add_roster(&mut self, roster: RosterTable) {
        self.rosters.push(roster);
        self.skipped_as = Some(Reason::Empty);
    }

    /// Whether the header named any column of games.
    pub fn has_games(&self) -> bool {
        !self.tables.is_empty()
    }

    /// The fault of a sheet that ends here without a game, and whose likeliest header is `header`.
    pub fn why_no_games(&self, header: Row) -> Fault {
        let columns = header::listed(header);
        let plain = |message: &str| Error::new(Code::Syntax, message);
        let error = match self.skipped_as {
            _ if self.has_games() => plain("there is no game under the header")
                .with_help("fill in the scores, or leave the file out until then"),
            Some(Reason::Empty) => plain("there is no bowler under the header"),
            Some(_) => unclear_columns(format!(
                "it holds standings, and games can't be told from the columns {columns}"
            )),
            None if columns.is_empty() => plain("it is empty"),
            None => unclear_columns(format!(
                "the layout can't be told from the columns {columns}"
            )),
        };
        Fault::in_row(header.number.max(1), error)
    }
}
