//! Reports each column that is not read, unless it is known to be harmless.

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error, Hint};

use super::context::Context;
use crate::cells::{Row, letters};
use crate::columns::{Games, Layout, Meaning, Numbering, words};
use crate::finding::{Flow, Listener, Stop, some_of};
use crate::{Column, Fault, Finding, TableLayout};

/// Reports the headers of a table of games, each once in a sheet.
pub fn report_headers(
    table: &TableLayout,
    layout: &Layout,
    context: &mut Context,
    listener: &mut Listener,
) -> Flow {
    report_gap(table, layout, context, listener)?;
    let mut unread = Vec::new();
    for column in &table.columns {
        let meaning = words::heading(&column.header).map(|(meaning, _)| meaning);
        let is_harmless = match meaning {
            // These are read, but for only one of the answers.
            Some(Meaning::Entering) => context.is_for_league,
            Some(Meaning::Forfeit | Meaning::Bowled | Meaning::LeftAfter) => {
                context.is_for_league && !column.is_ignored()
            }
            Some(Meaning::Division | Meaning::Group) => {
                !context.is_for_league || !column.is_ignored()
            }
            Some(Meaning::Season) => !context.is_for_league,
            _ if !column.is_ignored() => true,
            Some(meaning) => is_harmless(meaning, layout),
            None => words::is_harmless(&column.header),
        };
        if !is_harmless
            && context.reported_headers.insert(column.header.clone())
            && !report_slip(table, column, &layout.meanings, context, listener)?
        {
            unread.push(Piece::new(&column.header).quoted());
        }
    }
    let message = match unread.len() {
        0 => return Ok(()),
        1 => format!(
            "the column {} is ignored, whatever it says of the scores",
            unread[0]
        ),
        _ => format!(
            "the columns {} are ignored, whatever they say of the scores",
            some_of(unread.into_iter())
        ),
    };
    listener.note(Some(table.row), message, None)
}

/// A slip in a game's number, as in `Game 11, Game 2`, makes another known header.
fn report_gap(
    table: &TableLayout,
    layout: &Layout,
    context: &mut Context,
    listener: &mut Listener,
) -> Flow {
    let Games::Several(games, Numbering::Games) = &layout.games else {
        return Ok(());
    };
    let numbers = Vec::from_iter(
        games
            .iter()
            .filter_map(|(_, number)| number.parse::<u8>().ok()),
    );
    if numbers.windows(2).all(|two| two[0] + 1 == two[1]) {
        return Ok(());
    }
    let numbers = some_of(numbers.iter().map(u8::to_string));
    let message = format!("the games' numbers have a gap, and are read in the order {numbers}");
    match context.reported_headers.insert(numbers) {
        true => listener.note(Some(table.row), message, None),
        false => Ok(()),
    }
}

/// Whether a known heading can go unused, because another column says the same or more.
fn is_harmless(meaning: Meaning, layout: &Layout) -> bool {
    use Meaning::*;
    let has_several = matches!(layout.games, Games::Several(..));
    match meaning {
        // Of `Score` and `Scratch`, the one that is read may have a handicap in it.
        Score => has_several || layout.has_a_column_for_each_ball_or_frame(),
        Game => !has_several,
        Frame(_) | Number(_) => matches!(layout.games, Games::Balls(_)),
        NumberedGame(_) | NumberedWeek(_) | Ball(..) | AbsentIn(_) | GameCount => false,
        _ => true,
    }
}

/// Reports an unknown header that is one slip from a heading which the table lacks, and returns
/// whether it is one.
pub fn report_slip(
    table: &TableLayout,
    column: &Column,
    meanings: &[(usize, Meaning)],
    context: &Context,
    listener: &mut Listener,
) -> Result<bool, Stop> {
    let is_lacking = |meaning| {
        meaning != Meaning::Standing && meanings.iter().all(|&(_, known)| known != meaning)
    };
    let mut near = words::near_headings(&column.header).into_iter();
    let near = near.find(|&(meaning, _)| is_lacking(meaning));
    let Some((_, mended)) = near.filter(|_| words::heading(&column.header).is_none()) else {
        return Ok(false);
    };
    let header = Piece::new(&column.header).quoted();
    let message =
        format!("the column {header} is not read, but its header may be a slip for `{mended}`");
    if context.strict {
        let error = Error::new(Code::Syntax, message)
            .within(format!("cell {}{}", column.column, table.row));
        let error = error
            .with_help("mend the header, or name each column")
            .with_hint(Hint::SheetColumns);
        listener.tell(Finding::Fault(Fault {
            error: error.at(0..column.header.len()),
            row: table.row,
            column: column.index as u64 + 1,
            text: column.header.clone(),
        }))?;
    } else {
        listener.note(Some(table.row), message, Some(Hint::SheetColumns))?;
    }
    Ok(true)
}

/// The columns of which only the cells can tell whether they matter, until each has been reported.
pub struct Watched {
    without_header: Vec<usize>,
    /// Each with its header.
    statuses: Vec<(usize, String)>,
    /// Those of presence, each with whether it has had a yes, and an empty cell.
    presences: Vec<(usize, bool, bool)>,
}

impl Watched {
    pub fn new(layout: &Layout, header: Row) -> Self {
        let ignored = layout.ignored.iter().copied();
        let presences = layout.flags.iter().filter(|flag| flag.is_reversed);
        Self {
            presences: presences.map(|flag| (flag.column, false, false)).collect(),
            without_header: ignored
                .filter(|&column| header.cell(column).is_empty())
                .collect(),
            statuses: layout
                .statuses
                .iter()
                .map(|&column| (column, header.cell(column).into()))
                .collect(),
        }
    }

    #[inline(always)]
    pub fn check(&mut self, row: Row, notes: &mut Vec<String>) {
        if self.without_header.len() + self.presences.len() + self.statuses.len() > 0 {
            self.report(row, notes);
        }
    }

    #[inline(never)]
    fn report(&mut self, row: Row, notes: &mut Vec<String>) {
        let quoted = |column| Piece::new(row.cell(column)).quoted();
        if row
            .cells_in(&self.without_header)
            .any(|(_, cell)| !cell.is_empty())
        {
            let filled = self
                .without_header
                .extract_if(.., |column| !row.cell(*column).is_empty());
            notes.extend(filled.map(|column| {
                format!(
                    "column {} has no header, so {} and the cells below it are not read",
                    letters(column),
                    quoted(column)
                )
            }));
        }
        if !self.presences.is_empty() {
            // Where only those present are ticked, an empty cell may mean a no.
            let is_mixed = |(column, has_yes, has_empty): &mut (usize, bool, bool)| {
                *has_yes |= words::yes_or_no(row.cell(*column)) == Some(true);
                *has_empty |= row.cell(*column).is_empty();
                *has_yes && *has_empty
            };
            notes.extend(self.presences.extract_if(.., is_mixed).map(|(column, ..)| {
                let column = letters(column);
                format!("column {column} marks some bowlers as present, but games count where it is empty too")
            }));
        }
        if !self.statuses.is_empty() {
            let is_unknown =
                |(column, _): &mut (usize, String)| words::status(row.cell(*column)).is_none();
            for (column, header) in self.statuses.extract_if(.., is_unknown) {
                let (status, header) = (quoted(column), Piece::new(&header).quoted());
                notes.push(format!(
                    "{status} is not known under {header}, so the games count here, and wherever else it has such a word"
                ));
            }
        }
    }
}
