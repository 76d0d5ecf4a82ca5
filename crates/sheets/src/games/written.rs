//! What a row says of its game beside the balls, held against the balls.

use scorekeep_bowling::{Card, Code, Error, Game, Leave};
use scorekeep_core::text::Piece;

use super::dates;
use crate::cells::{CellError, Row};
use crate::columns::{ByBall, Layout, words};

pub fn is_dash(cell: &str) -> bool {
    matches!(cell, "-" | "–" | "—")
}

/// Whether the first number in `cell` is below zero, as in `-3` and `Week -3` but not `Week-3`.
pub fn has_minus(cell: &str) -> bool {
    let (before, _) = cell.split_once(char::is_numeric).unwrap_or_default();
    let before = before.strip_suffix(['-', '−', '–', '－']);
    before.is_some_and(|before| before.is_empty() || before.ends_with(' '))
}

/// A whole number, which a spreadsheet may show with a fraction of zero, as `1,100` or as `1.6E2`.
#[inline(always)]
pub fn as_number(cell: &str) -> Option<u32> {
    match cell.as_bytes() {
        [] => None,
        bytes if let Some(number) = short_number(bytes) => Some(number),
        // Most cells that are no number start with a mark.
        [first, ..] if first.is_ascii() && !first.is_ascii_digit() => None,
        _ => as_any_number(cell),
    }
}

/// One to three digits, without a branch on how many, which chance would make hard to predict.
#[inline(always)]
pub fn short_number(cell: &[u8]) -> Option<u32> {
    let length @ 1..=3 = cell.len() else {
        return None;
    };
    let digit = |at: usize| u32::from(cell[at]).wrapping_sub(b'0'.into());
    let (first, middle, last) = (digit(0), digit(length / 2), digit(length - 1));
    if first.max(middle).max(last) > 9 {
        return None;
    }
    // In a shorter number, some of the three are the same digit.
    static WEIGHTS: [[u32; 2]; 3] = [[0, 0], [10, 0], [100, 10]];
    let [of_first, of_middle] = WEIGHTS[length - 1];
    Some(of_first * first + of_middle * middle + last)
}

#[inline(never)]
fn as_any_number(cell: &str) -> Option<u32> {
    let number = |digits: &str| u32::try_from(Piece::new(digits).number()?).ok();
    if cell.contains(['E', 'e']) {
        let number: f64 = cell.replace(',', ".").parse().ok()?;
        return Some(number as u32).filter(|&whole| f64::from(whole) == number);
    }
    match cell.split_once(['.', ',', '\'', '\u{A0}', '\u{202F}']) {
        Some((whole, "0" | "00")) => number(whole),
        Some((thousands, rest))
            if rest.len() == 3 && thousands.len() < 3 && !thousands.starts_with('0') =>
        {
            Some(1000 * number(thousands)? + number(rest)?)
        }
        _ => number(cell),
    }
}

#[cold]
pub fn not_a_score(row: Row, column: usize) -> CellError {
    let message = format!("{} is not a score", Piece::new(row.cell(column)).quoted());
    CellError::new(
        column,
        Code::Syntax,
        message,
        match words::stand_in(row.cell(column)) {
            Some(None) => "leave the cell empty, and write yes in a column named Forfeit",
            _ => "write a whole number, or leave the cell empty",
        },
    )
}

/// An entering average, perhaps with a fraction or marked as in `bk150`. A 0 stands for none.
pub fn entering(row: Row, column: Option<usize>) -> Result<Option<u16>, CellError> {
    let (Some(column), cell) = (column, row.cell_in(column)) else {
        return Ok(None);
    };
    if cell.is_empty() || is_dash(cell) {
        return Ok(None);
    }
    let unmarked = cell.trim_start_matches(['b', 'k', 'e', 'B', 'K', 'E', ' ']);
    let (whole, fraction) = unmarked.split_once(['.', ',']).unwrap_or((unmarked, "0"));
    let average = Piece::new(fraction).number().and(as_number(whole));
    match average.and_then(|average| u16::try_from(average).ok()) {
        Some(average) => Ok(Some(average).filter(|&average| average > 0)),
        None => Err(CellError::new(
            column,
            Code::Syntax,
            format!("{} is not an average", Piece::new(cell).quoted()),
            "write a number, or leave the cell empty for a newcomer",
        )),
    }
}

/// A number, with its column.
pub type Figure = (usize, u32);

/// The score in a cell, unless it is empty or a dash.
#[inline(always)]
pub fn figure(row: Row, column: Option<usize>) -> Result<Option<Figure>, CellError> {
    let Some(column) = column else {
        return Ok(None);
    };
    if let Some(number) = short_number(row.bytes(column)) {
        return Ok(Some((column, number)));
    }
    Ok(any_figure(row, column)?.map(|number| (column, number)))
}

#[inline(never)]
fn any_figure(row: Row, column: usize) -> Result<Option<u32>, CellError> {
    match row.cell(column) {
        "" => Ok(None),
        cell if let Some(number) = as_number(cell) => Ok(Some(number)),
        cell if is_dash(cell) => Ok(None),
        _ => Err(not_a_score(row, column)),
    }
}

/// A running total for each frame.
pub type Running = [Option<Figure>; 10];

/// The scores that are written down for a game.
#[derive(Default)]
pub struct Written {
    pub total: Option<Figure>,
    /// What a total may have on top of the balls.
    pub handicap: u32,
    pub running: Option<Box<Running>>,
}

impl Written {
    #[inline(always)]
    pub fn in_row(row: Row, layout: &Layout) -> Result<Self, CellError> {
        let mut written = Self {
            total: figure(row, layout.total)?,
            ..Self::default()
        };
        if layout.handicap.is_some() && !layout.is_total_a_score {
            written.handicap = as_number(row.cell_in(layout.handicap)).unwrap_or(0);
        }
        if let Some(columns) = &layout.running {
            written.running = Some(running_totals(row, **columns)?.into());
        }
        Ok(written)
    }

    pub fn is_empty(&self) -> bool {
        self.total.is_none()
            && self
                .running
                .iter()
                .all(|running| running.iter().all(Option::is_none))
    }

    #[inline(always)]
    pub fn mismatch(&self, game: &Game) -> Option<CellError> {
        let agrees = self
            .total
            .is_none_or(|(_, total)| total == u32::from(game.total()));
        match agrees && self.running.is_none() {
            true => None,
            false => self.find_mismatch(game),
        }
    }

    #[inline(never)]
    fn find_mismatch(&self, game: &Game) -> Option<CellError> {
        let real = u32::from(game.total());
        let wrong_total = self.total.filter(|&(_, written)| {
            written != real && written != real.saturating_add(self.handicap)
        });
        let total = wrong_total.map(|(column, written)| {
            (
                column,
                format!("the written total is {written}, but the balls make {real}"),
            )
        });
        let frame = self
            .running
            .as_ref()
            .and_then(|running| first_wrong_frame(running, game));
        let (column, message) = match (total, frame) {
            (Some((_, total)), Some((column, frame))) => (column, format!("{total}; {frame}")),
            (total, frame) => total.or(frame)?,
        };
        Some(CellError {
            column,
            error: Error::new(Code::Mismatch, message),
        })
    }
}

pub fn running_totals(row: Row, columns: [Option<usize>; 10]) -> Result<Running, CellError> {
    let mut running = Running::default();
    for (total, column) in running.iter_mut().zip(columns) {
        *total = figure(row, column)?;
    }
    Ok(running)
}

fn first_wrong_frame(running: &Running, game: &Game) -> Option<(usize, String)> {
    game.frames().zip(running).find_map(|(frame, written)| {
        let ((column, written), real) = ((*written)?, frame.running_total()?);
        let message = || {
            format!(
                "the running total first goes wrong in frame {}, with {written} for {real}",
                frame.number()
            )
        };
        (written != u32::from(real)).then(|| (column, message()))
    })
}

/// Gives `card` the leaves in the row. Returns the first that can't be so.
pub fn add_leaves(
    card: &mut Card,
    row: Row,
    columns: &ByBall,
) -> Result<Option<CellError>, CellError> {
    let mut mismatch = None;
    for index in 0..card.game().balls().len() {
        let turn = card.game().balls()[index].turn();
        let column = columns[usize::from(turn.frame() - 1)][usize::from(turn.ball() - 1)];
        let Some(column) =
            column.filter(|&column| !matches!(row.cell(column), "" | "0" | "-" | "X" | "x" | "/"))
        else {
            continue;
        };
        let cell = super::balls::whole(row, column)?;
        // A date has the same numbers whichever of them was taken for the month.
        let leave = cell
            .parse()
            .or_else(|error| dates::numbers_in(cell).map_or(Err(error), Leave::from_pins));
        let leave: Leave = leave.map_err(|error| CellError { column, error })?;
        if let Err(error) = card.set_leave(index, leave)
            && is_reported(card, index, leave)
        {
            mismatch.get_or_insert(CellError { column, error });
        }
    }
    Ok(mismatch)
}

/// A leave that the card refuses is a mismatch if its own ball or the leave just before it rules
/// it out. A third ball's that is at odds only with the first ball's is just left out.
fn is_reported(card: &Card, index: usize, leave: Leave) -> bool {
    let follows_a_leave = matches!(card.balls().take(index).last(), Some((_, Some(_))));
    let mut without_leaves = Card::from(card.game().clone());
    follows_a_leave || without_leaves.set_leave(index, leave).is_err()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_number_is_what_the_plain_reader_finds() {
        let symbols = ["", "0", "1", "7", "9", "/", ":", "X", "é"];
        for one in symbols {
            for two in symbols {
                for cell in symbols.map(|three| [one, two, three].concat()) {
                    assert_eq!(
                        short_number(cell.as_bytes()),
                        as_any_number(&cell),
                        "{cell}"
                    );
                }
            }
        }
    }
}
