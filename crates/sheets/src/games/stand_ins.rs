//! What a row says beside its games that makes them no games of the bowler's.

use scorekeep_bowling::Code;
use scorekeep_core::text::Piece;

use super::Scores;
use crate::Kind;
use crate::cells::{CellError, Row};
use crate::columns::{Flag, Layout, Meaning, words};

impl Scores {
    /// Gives the scores that have been read the kind that the row's other cells call for.
    #[inline(always)]
    pub(super) fn read_stand_ins(&mut self, row: Row, layout: &Layout) -> Result<(), CellError> {
        match layout.flags.len() + layout.statuses.len() + layout.asides.len() {
            0 => Ok(()),
            _ => self.read_cells_beside(row, layout),
        }
    }

    #[inline(never)]
    fn read_cells_beside(&mut self, row: Row, layout: &Layout) -> Result<(), CellError> {
        for flag in &layout.flags {
            self.read_flag(row, flag, layout)?;
        }
        for &column in &layout.statuses {
            if let Some(kind) = words::status(row.cell(column)) {
                self.stand_in(kind, None, layout);
            }
        }
        for (column, cell) in row.cells_in(&layout.asides) {
            let word = cell.split(|symbol: char| !symbol.is_alphabetic()).next();
            if let Some(kind) = word.filter(|word| word.len() > 2).and_then(words::stand_in)
                && !(self.is_for_league && Some(column) == layout.league.forfeit)
            {
                self.read_aside(column, cell, kind.filter(|_| word == Some(cell)), layout);
            }
        }
        Ok(())
    }

    fn read_flag(&mut self, row: Row, flag: &Flag, layout: &Layout) -> Result<(), CellError> {
        let cell = row.cell(flag.column);
        let applies = words::yes_or_no(cell).map(|yes| yes != flag.is_reversed && !cell.is_empty());
        let kind = applies.map(|applies| if applies { flag.kind } else { Kind::Bowled });
        if let Some(kind) = kind.or_else(|| words::status(cell)) {
            self.stand_in(kind, flag.game, layout);
        } else if !self.scores.is_empty() {
            let message = format!("{} is neither yes nor no", Piece::new(cell).quoted());
            if flag.is_certain {
                let help = "write yes if the bowler was absent";
                return Err(CellError::new(flag.column, Code::Syntax, message, help));
            }
            self.assume(
                flag.column,
                format!(
                    "{message} as to {}, and is taken for a no",
                    Meaning::Flag(flag.kind)
                ),
                "write yes or no",
            );
        }
        Ok(())
    }

    /// A word such as `absent` under a header that does not say what it is about.
    fn read_aside(&mut self, column: usize, cell: &str, kind: Option<Kind>, layout: &Layout) {
        let has_own_game = self.scores.iter().any(|score| score.kind == Kind::Bowled);
        if let Some(kind) = kind {
            self.stand_in(kind, None, layout);
        }
        let cell = Piece::new(cell).quoted();
        let assumption = match kind {
            _ if !has_own_game => return,
            Some(_) => format!("{cell} is taken to say that the bowler did not bowl"),
            None => format!("the row says {cell}, but its games are counted"),
        };
        self.assume(
            column,
            assumption,
            "say whether they were bowled in a column named Status",
        );
    }

    /// Makes `kind` of the score in the column `game`, or else of all.
    fn stand_in(&mut self, kind: Kind, game: Option<usize>, layout: &Layout) {
        if kind == Kind::Bowled {
            return;
        }
        if kind != Kind::Baker {
            self.add_missing(kind, game, layout);
            // What was assumed about whether the games were bowled is now known.
            self.doubts.retain(|doubt| {
                doubt.error.code() != Code::Syntax || game.is_some_and(|game| game != doubt.column)
            });
        }
        for score in &mut self.scores {
            let is_open =
                score.kind == Kind::Bowled || score.kind == Kind::NotBowled && kind != Kind::Baker;
            if is_open && game.is_none_or(|game| game == score.column) {
                score.kind = kind;
            }
        }
    }

    /// An absentee's or a vacancy's cells may be left empty.
    fn add_missing(&mut self, kind: Kind, game: Option<usize>, layout: &Layout) {
        let columns = layout.first_columns();
        match game {
            None if self.scores.is_empty() => {
                columns
                    .iter()
                    .for_each(|&column| self.add_uncounted(column, kind, None));
            }
            Some(game) if self.scores.iter().all(|score| score.column != game) => {
                self.add_uncounted(game, kind, None);
                self.scores
                    .sort_by_key(|score| columns.iter().position(|&each| each == score.column));
            }
            _ => {}
        }
    }
}
