//! What a row says of its game beside the balls, held against the balls.

use scorekeep_bowling::{Card, Code, Error, Game, Leave};
use scorekeep_core::text::Piece;

use super::dates;
use super::header::Layout;
use super::row::{Fault, Row};

/// The score in a cell, unless it is empty or a dash.
pub fn number(row: Row, column: Option<usize>) -> Result<Option<u32>, Fault> {
    let Some((column, cell)) = column
        .map(|column| (column, row.cell(column)))
        .filter(|(_, cell)| !matches!(*cell, "" | "-" | "–"))
    else {
        return Ok(None);
    };
    match as_number(cell) {
        Some(number) => Ok(Some(number)),
        None => Err(Fault {
            column,
            error: Error::new(
                Code::Syntax,
                format!("{} is not a score", Piece::new(cell).quoted()),
            )
            .with_help("write a whole number, or leave the cell empty"),
        }),
    }
}

/// A whole number, which a spreadsheet may show with a fraction of zero.
pub fn as_number(cell: &str) -> Option<u32> {
    let whole = match cell.split_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => cell,
    };
    u32::try_from(Piece::new(whole).number()?).ok()
}

/// The scores that a row has written down, each with its column.
#[derive(Default)]
pub struct Written {
    pub total: Option<(usize, u32)>,
    running: [Option<(usize, u32)>; 10],
}

impl Written {
    pub fn total_in(row: Row, column: Option<usize>) -> Result<Self, Fault> {
        Ok(Self {
            total: column.zip(number(row, column)?),
            ..Self::default()
        })
    }

    pub fn in_row(row: Row, layout: &Layout) -> Result<Self, Fault> {
        let mut written = Self::total_in(row, layout.total)?;
        for (running, column) in written.running.iter_mut().zip(layout.running) {
            *running = column.zip(number(row, column)?);
        }
        Ok(written)
    }

    pub fn is_empty(&self) -> bool {
        self.total.is_none() && self.running.iter().all(Option::is_none)
    }

    pub fn mismatch(&self, game: &Game) -> Option<Fault> {
        let differs = |written: Option<(usize, u32)>, real: u16| {
            written
                .filter(|&(_, written)| written != u32::from(real))
                .map(|(column, written)| (column, written, real))
        };
        let total = differs(self.total, game.total()).map(|(column, written, real)| {
            (
                column,
                format!("the written total is {written}, but the balls make {real}"),
            )
        });
        let frame = game
            .frames()
            .zip(self.running)
            .find_map(|(frame, written)| {
                let (column, written, real) = differs(written, frame.running_total()?)?;
                Some((
                    column,
                    format!(
                        "the running total first goes wrong in frame {}, with {written} for {real}",
                        frame.number()
                    ),
                ))
            });
        let (column, message) = total
            .into_iter()
            .chain(frame)
            .reduce(|(_, total), (column, frame)| (column, format!("{total}; {frame}")))?;
        Some(Fault {
            column,
            error: Error::new(Code::Mismatch, message),
        })
    }
}

/// `game` with the leaves that the row gives. The first that can't be so is added to `mismatches`.
pub fn card(
    row: Row,
    layout: &Layout,
    game: &Game,
    mismatches: &mut Vec<Fault>,
) -> Result<Card, Fault> {
    let mut card = Card::from(game.clone());
    let mut mismatch = None;
    for (index, ball) in game.balls().iter().enumerate() {
        let turn = ball.turn();
        let column = layout.leaves[usize::from(turn.frame() - 1)][usize::from(turn.ball() - 1)];
        let Some(column) =
            column.filter(|&column| !matches!(row.cell(column), "" | "0" | "-" | "X" | "x" | "/"))
        else {
            continue;
        };
        let cell = super::cells::whole(row, column)?;
        // A date has the same numbers whichever of them was taken for the month.
        let leave = cell
            .parse()
            .or_else(|error| dates::numbers_in(cell).map_or(Err(error), Leave::from_pins));
        let leave: Leave = leave.map_err(|error| Fault { column, error })?;
        if let Err(error) = card.set_leave(index, leave)
            && is_reported(&card, index, leave)
        {
            mismatch.get_or_insert(Fault { column, error });
        }
    }
    mismatches.extend(mismatch);
    Ok(card)
}

/// A leave that the card refuses is a mismatch if its own ball or the leave just before it rules
/// it out. A third ball's that is at odds only with the first ball's is just left out.
fn is_reported(card: &Card, index: usize, leave: Leave) -> bool {
    let follows_a_leave = matches!(card.balls().take(index).last(), Some((_, Some(_))));
    let mut without_leaves = Card::from(card.game().clone());
    follows_a_leave || without_leaves.set_leave(index, leave).is_err()
}
