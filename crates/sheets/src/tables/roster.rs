//! The rows of a roster.

use std::ops::Range;

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Name};

use super::context::{Context, Verdict};
use super::unread;
use crate::cells::{CellError, Row, refuse_error_values};
use crate::columns::words::{self, Role};
use crate::columns::{Roster, described};
use crate::finding::{Listener, Stop};
use crate::games::written::{self, figure};
use crate::season::extras;
use crate::{Finding, Reason, RosterEntry};

pub struct RosterTable {
    roster: Roster,
    /// What to tell of the table, once its first row shows that the header was one.
    description: Option<crate::TableLayout>,
    /// The last that was written out, which a ditto mark stands for.
    team: String,
}

impl RosterTable {
    pub fn new(roster: Roster, columns: Range<usize>, header: Row) -> Self {
        Self {
            description: Some(crate::TableLayout {
                row: header.number,
                layout: "a roster, without games",
                columns: described(&roster.meanings, columns, header),
            }),
            roster,
            team: String::new(),
        }
    }

    pub fn take(
        &mut self,
        row: Row,
        context: &mut Context,
        listener: &mut Listener,
    ) -> Result<Verdict, Stop> {
        if row.filled().count() == 1 && row.filled().any(|(_, title)| context.titled.follow(title))
        {
            return Ok(Verdict::Skipped(Reason::Title));
        }
        let roster = &self.roster;
        let label = context.names.in_columns(row, &roster.name);
        let mut cells = roster.meanings.iter().map(|&(column, _)| row.cell(column));
        let is_in_person = words::yes_or_no(row.cell_in(roster.in_person)) == Some(true);
        let gives_division = [roster.team, roster.division].map(|column| row.cell_in(column));
        let reason = match label.role {
            _ if cells.all(|cell| !cell.contains(char::is_alphanumeric)) => Some(Reason::Empty),
            _ if is_in_person && !label.name.is_empty() => None,
            Role::Summary => Some(Reason::Summary),
            Role::Vacancy => Some(Reason::NotBowled),
            Role::Heading if self.description.is_some() => Some(Reason::Header),
            _ if label.name.is_empty() && gives_division.contains(&"") => Some(Reason::NoGame),
            _ => None,
        };
        if let Some(reason) = reason {
            return Ok(Verdict::Skipped(reason));
        }
        if let Some(description) = self.description.take() {
            let mut ignored = Vec::new();
            for column in description
                .columns
                .iter()
                .filter(|column| column.is_ignored())
            {
                if words::is_harmless(&column.header)
                    || !unread::report_slip(
                        &description,
                        column,
                        &roster.meanings,
                        context,
                        listener,
                    )?
                {
                    ignored.push(Piece::new(&column.header).quoted());
                }
            }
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
        if !words::is_ditto(row.cell_in(roster.team)) {
            row.cell_in(roster.team).clone_into(&mut self.team);
        }
        match entry(row, &label.name, &self.team, roster) {
            Ok(entry) => listener.tell(Finding::Member(&entry))?,
            Err(error) => listener.tell(Finding::Fault(row.locate(error)))?,
        }
        Ok(Verdict::Answered)
    }
}

fn entry<'a>(
    row: Row<'a>,
    name: &'a Name,
    team: &'a str,
    roster: &Roster,
) -> Result<RosterEntry<'a>, CellError> {
    refuse_error_values(row, roster.meanings.iter().map(|&(column, _)| column))?;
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
        bowler: name.as_str(),
        team,
        entering: written::entering(row, roster.entering)?,
        games: number(roster.games)?,
        pins: number(roster.pins)?,
        division: row.cell_in(roster.division),
        group: row.cell_in(roster.group),
        left: extras::read(row, roster.left, extras::week_after_which)?,
    })
}
