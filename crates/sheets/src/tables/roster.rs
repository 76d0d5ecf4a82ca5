//! The rows of a roster.

use std::ops::Range;

use scorekeep_core::Code;
use scorekeep_core::text::Piece;

use super::{Context, Outcome, header};
use crate::cells::{CellError, Row};
use crate::columns::words::Role;
use crate::columns::{Layout, Roster, described};
use crate::finding::{Flow, Listener, Stop};
use crate::games::written::{self, figure};
use crate::names::Name;
use crate::{Finding, Reason, RosterEntry};

pub struct RosterTable {
    roster: Roster,
    /// What to tell of the table, once its first row shows that the header was one.
    description: Option<crate::Table>,
}

impl RosterTable {
    pub fn new(roster: Roster, columns: Range<usize>, header: Row) -> Self {
        Self {
            description: Some(crate::Table {
                row: header.number,
                layout: "a roster, without games",
                columns: described(&roster.meanings, columns, header),
            }),
            roster,
        }
    }

    pub fn take(
        &mut self,
        row: Row,
        context: &mut Context,
        listener: &mut Listener,
    ) -> Result<Outcome, Stop> {
        let roster = &self.roster;
        let name = context.names.in_columns(row, &roster.name);
        let mut cells = roster.meanings.iter().map(|&(column, _)| row.cell(column));
        let reason = match name.role {
            _ if cells.all(|cell| !cell.contains(char::is_alphanumeric)) => Some(Reason::Empty),
            Role::Summary => Some(Reason::Summary),
            Role::Vacancy => Some(Reason::NotBowled),
            Role::Heading if self.description.is_some() => Some(Reason::Header),
            _ if name.shown.is_empty() => Some(Reason::NoGame),
            _ if header::week_in(&name.shown).is_some() => Some(Reason::Title),
            _ => None,
        };
        if let Some(reason) = reason {
            return Ok(Outcome::Skipped(reason));
        }
        if let Some(description) = self.description.take() {
            let ignored = description
                .columns
                .iter()
                .filter(|column| column.name == "-");
            let ignored = Vec::from_iter(ignored.map(|column| Piece::new(&column.header).quoted()));
            let header_row = description.row;
            listener.tell(Finding::Table(description))?;
            if !ignored.is_empty() {
                let message = format!(
                    "the table is taken for a roster, without games, and {} is ignored",
                    ignored.join(", ")
                );
                listener.note(Some(header_row), message, None)?;
            }
        }
        tell(row, entry(row, &name, roster), listener).map(|()| Outcome::Answered)
    }
}

fn entry<'a>(row: Row<'a>, name: &'a Name, roster: &Roster) -> Result<RosterEntry<'a>, CellError> {
    let number = |column| {
        let not_a_number = |refused: CellError| {
            let message = format!(
                "{} is not a whole number",
                Piece::new(row.cell(refused.column)).quoted()
            );
            CellError::new(
                refused.column,
                Code::Syntax,
                message,
                "leave the cell empty if nothing is carried in",
            )
        };
        Ok(figure(row, column)
            .map_err(not_a_number)?
            .map_or(0, |(_, number)| number))
    };
    Ok(RosterEntry {
        row: row.number,
        bowler: &name.shown,
        team: row.cell_in(roster.team),
        entering: written::entering(row, roster.entering)?,
        games: number(roster.games)?,
        pins: number(roster.pins)?,
    })
}

/// A row of a table of games may have none, and still give an entering average.
pub fn read_among_games(row: Row, name: &Name, layout: &Layout, listener: &mut Listener) -> Flow {
    if row.cell_in(layout.entering).is_empty()
        || name.shown.is_empty()
        || name.role == Role::Vacancy
    {
        return Ok(());
    }
    let entry = written::entering(row, layout.entering).map(|entering| RosterEntry {
        row: row.number,
        bowler: &name.shown,
        team: "",
        entering,
        games: 0,
        pins: 0,
    });
    tell(row, entry, listener)
}

fn tell(row: Row, entry: Result<RosterEntry, CellError>, listener: &mut Listener) -> Flow {
    match entry {
        Ok(entry) => listener.tell(Finding::Member(&entry)),
        Err(error) => listener.tell(Finding::Fault(row.locate(error))),
    }
}
