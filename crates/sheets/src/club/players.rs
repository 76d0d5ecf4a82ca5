//! A list of players: a name on each line, or a spreadsheet with a column of them.

use std::collections::HashMap;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::rc::Rc;

use scorekeep_core::{Code, Error, Name};
use scorekeep_mahjong::riichi::club::Seating;

use super::header::name_columns;
use super::seat_cells::player;
use super::words::heading;
use crate::cells::{Cells, Progress, Row, refuse_error_values};
use crate::columns::words::{Role, is_sum};
use crate::finding::{Flow, Listener, Stop};
use crate::games::written::as_number;
use crate::names::{Label, Names};
use crate::walk::{Rows, Sheets, Walk};
use crate::{Encoding, Fault, Finding};

/// Room for titles and notes, beside the most players that can be seated.
const MOST_ROWS: usize = 2 * Seating::MOST_PLAYERS;

/// The players in a file that has a name on each line, or all in one line, or a column of them under
/// a header such as `Name`. Its notes and faults go to `take`, until that breaks off.
///
/// ```
/// use std::ops::ControlFlow;
///
/// let file = "No,Name,Club\n1,Ana,Leeds\n2,\"Reyes, Ben\",York\n";
/// let names = scorekeep_sheets::club::read_players(file.as_bytes(), None, |_| ControlFlow::Continue(()))?;
/// assert!(names.iter().map(|name| name.as_str()).eq(["Ana", "Reyes, Ben"]));
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
///
/// As for [`Reader::read`](crate::Reader::read).
pub fn read_players(
    file: impl Read,
    encoding: Option<Encoding>,
    mut take: impl FnMut(Finding) -> ControlFlow<()>,
) -> io::Result<Vec<Name>> {
    let walk = Walk {
        encoding,
        ..Walk::default()
    };
    let mut players = Players::default();
    walk.read(file, &mut players, &mut Listener(&mut take))?;
    Ok(players.0)
}

#[derive(Default)]
struct Players(Vec<Name>);

struct List<'a> {
    players: &'a mut Vec<Name>,
    /// The columns of the names, once a header has shown them.
    columns: Option<Vec<usize>>,
    rows: Vec<Cells>,
}

impl Sheets for Players {
    fn start(&mut self, _: Option<&str>) -> impl Rows {
        List {
            players: &mut self.0,
            columns: None,
            rows: Vec::new(),
        }
    }
}

impl Rows for List<'_> {
    /// As under a header, a line without a delimiter is one cell.
    fn progress(&self) -> Progress {
        Progress {
            has_header: true,
            has_games: self.columns.is_some(),
        }
    }

    fn take(&mut self, row: Row, _: &mut Listener) -> Flow {
        let headings = || Vec::from_iter(row.filled().map(|(at, cell)| (at, heading(cell))));
        if self.columns.is_none()
            && let Some(columns) = name_columns(row, &headings())
        {
            self.columns = Some(columns);
            self.rows.clear();
        } else if row.filled().next().is_some() && !row.cell(0).starts_with("# ") {
            self.rows.push(row.into());
        }
        match self.rows.len() > MOST_ROWS {
            true => Err(io::Error::other(format!(
                "a seating is for {} players at most",
                Seating::MOST_PLAYERS
            ))
            .into()),
            false => Ok(()),
        }
    }

    fn refuse(&mut self, fault: Fault, listener: &mut Listener) -> Flow {
        listener.tell(Finding::Fault(fault))
    }

    fn finish(mut self, listener: &mut Listener) -> Result<Result<u64, Fault>, Stop> {
        if !self.players.is_empty() {
            let error = Error::new(Code::Syntax, "the players are those of an earlier sheet");
            return Ok(Err(Fault::in_row(1, error)));
        }
        if self.columns.is_none() && self.starts_with_a_title() {
            let title = self.rows.remove(0);
            listener.note(
                Some(title.number),
                "it is taken for a title, and not a name".into(),
                None,
            )?;
        }
        let (mut names, mut rows_of, mut players) = (Names::default(), HashMap::new(), Vec::new());
        for row in self.rows.iter().map(Cells::row) {
            let found = self.names_in(row, &mut names).and_then(|found| {
                for player in found.iter().filter(|player| !player.name.is_empty()) {
                    if let Some(earlier) = rows_of.insert(player.name.clone(), row.number) {
                        return Err(Fault::in_row(
                            row.number,
                            listed_twice(&player.name, earlier),
                        ));
                    }
                }
                Ok(found)
            });
            match found {
                Ok(found) => players.extend(found.iter().map(|player| player.name.clone())),
                Err(fault) => listener.tell(Finding::Fault(fault))?,
            }
        }
        self.players
            .extend(players.into_iter().filter(|name| !name.is_empty()));
        Ok(match self.players.len() {
            0 => Err(Fault::in_row(
                1,
                Error::new(Code::Syntax, "no names were found"),
            )),
            count => Ok(count as u64),
        })
    }
}

impl List<'_> {
    /// The first row alone lacks a number, or it has a year and stands apart.
    fn starts_with_a_title(&self) -> bool {
        let [first, second, ..] = &self.rows[..] else {
            return false;
        };
        let is_numbered = |row: &Cells| row.row().cell(0).starts_with(char::is_numeric);
        let is_year = |word: &str| word.len() == "2026".len() && as_number(word).is_some();
        let has_year = first
            .row()
            .cells()
            .flat_map(|cell| cell.split(' '))
            .any(is_year);
        !is_numbered(first) && self.rows[1..].iter().all(is_numbered)
            || has_year && first.number + 1 < second.number
    }

    fn names_in(&self, row: Row, names: &mut Names) -> Result<Vec<Rc<Label>>, Fault> {
        let filled = Vec::from_iter(row.filled().map(|(column, _)| column));
        let columns = self.columns.as_ref().unwrap_or(&filled);
        refuse_error_values(row, columns.iter().copied()).map_err(|error| row.locate(error))?;
        if self.columns.is_some() {
            let found = Some(player(row, columns, names));
            let is_person =
                |found: &Rc<Label>| found.role != Role::Heading && !is_sum(found.name.as_str());
            return Ok(found.into_iter().filter(is_person).collect());
        }
        match filled[..] {
            _ if self.rows.len() == 1 => {
                Ok(filled.iter().map(|&at| player(row, &[at], names)).collect())
            }
            [column] if let Some(name) = after_number(row.cell(column)) => {
                Ok(vec![names.get(name)])
            }
            [column] => Ok(vec![player(row, &[column], names)]),
            [number, column] if as_number(row.cell(number)).is_some() => {
                Ok(vec![player(row, &[column], names)])
            }
            [last, first] => Ok(vec![names.get(&format!(
                "{}, {}",
                row.cell(last),
                row.cell(first)
            ))]),
            _ => {
                let error = Error::new(
                    Code::Syntax,
                    "it is not clear which part of the line is the name",
                )
                .with_help("write one name on each line, or put `Name` above their column");
                Err(Fault::in_row(row.number, error))
            }
        }
    }
}

/// The name in `4. Dee` or `4) Dee`.
fn after_number(line: &str) -> Option<&str> {
    let (number, name) = line.split_once(['.', ')'])?;
    as_number(number)
        .filter(|_| name.contains(char::is_alphabetic))
        .map(|_| name)
}

fn listed_twice(name: &Name, earlier: u64) -> Error {
    let message = format!(
        "{} is listed twice: here, and in row {earlier}",
        name.quoted()
    );
    Error::new(Code::Illegal, message).with_help("add an initial if they are two players")
}
