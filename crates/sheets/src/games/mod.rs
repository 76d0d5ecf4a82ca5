//! The last stage: from a row to its scores.

mod balls;
mod cards;
mod clean;
pub mod dates;
mod frames;
pub mod headerless;
pub mod marks;
mod one_game;
mod stand_ins;
mod totals;
pub mod written;

use scorekeep_bowling::{Code, Rules};

pub use self::cards::Cards;
pub use self::totals::MOST_GAMES;
use self::written::{Figure, Running, Written, as_number, is_dash};
use crate::Kind;
use crate::cells::{CellError, Cells, Row, refuse_error_values};
use crate::columns::{Games, Layout, Meaning, words};

pub struct Score {
    /// The column in which it starts.
    pub column: usize,
    pub kind: Kind,
    pub total: Option<u16>,
    pub written: Option<u32>,
    /// Its place among the row's cards, if it has balls.
    pub card: Option<usize>,
}

/// What a row holds.
pub struct Scores {
    pub rules: Rules,
    is_for_league: bool,
    pub scores: Vec<Score>,
    pub cards: Cards,
    /// What is wrong or assumed. Each is a note, or a fault for a strict reader.
    pub doubts: Vec<CellError>,
    /// What is assumed, and a note for any reader.
    pub notes: Vec<String>,
}

impl Scores {
    pub fn under(rules: Rules, is_for_league: bool) -> Self {
        Self {
            rules,
            is_for_league,
            scores: Vec::new(),
            cards: Cards::default(),
            doubts: Vec::new(),
            notes: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.scores.clear();
        self.cards.clear();
        if self.has_remarks() {
            self.doubts.clear();
            self.notes.clear();
        }
    }

    #[inline(always)]
    pub fn has_remarks(&self) -> bool {
        !self.doubts.is_empty() || !self.notes.is_empty()
    }

    #[inline]
    pub fn has_whole_game(&self) -> bool {
        let first = self.cards.first();
        first.is_some_and(|card| card.game().is_complete())
    }

    /// Reads `row`, which may have `running` totals in the row below it.
    #[inline(always)]
    pub fn read(
        &mut self,
        row: &Row,
        layout: &Layout,
        running: Option<&Running>,
    ) -> Result<(), CellError> {
        self.clear();
        let is_read = |meaning: Meaning| {
            self.is_for_league
                || !matches!(meaning, Meaning::Entering | Meaning::Opponent)
                    && !meaning.is_a_leagues_extra()
        };
        let read = layout
            .meanings
            .iter()
            .filter(|&&(_, meaning)| is_read(meaning));
        refuse_error_values(*row, read.map(|&(column, _)| column))?;
        match row.quirks.merges.is_empty() {
            true => self.read_games(row, layout, running)?,
            false => self.read_merged(*row, layout, running)?,
        }
        self.read_stand_ins(*row, layout)
    }

    /// A word such as `absent` stands in each game that it is merged over. A number can't.
    #[cold]
    fn read_merged(
        &mut self,
        row: Row,
        layout: &Layout,
        running: Option<&Running>,
    ) -> Result<(), CellError> {
        let (mut cells, games) = (Cells::from(row), layout.first_columns());
        let mut stretched_score = None;
        for merge in &row.quirks.merges {
            let cell = row.cell(merge.start);
            let is_word = is_dash(cell) || words::is_marked_score(cell);
            for &game in games
                .iter()
                .filter(|&&game| merge.contains(&game) && game > merge.start)
            {
                if is_word {
                    cells.copy(merge.start, game);
                } else if games.contains(&merge.start) {
                    stretched_score = Some(merge.start);
                }
            }
        }
        self.read_games(&cells.row(), layout, running)?;
        if let Some(column) = stretched_score {
            let assumption =
                "a score is merged over several games, and is taken for the first alone";
            self.assume(
                column,
                assumption.into(),
                "write each game's score in its own cell",
            );
        }
        Ok(())
    }

    #[inline(always)]
    fn read_games(
        &mut self,
        row: &Row,
        layout: &Layout,
        running: Option<&Running>,
    ) -> Result<(), CellError> {
        if let Games::Several(columns, numbering) = &layout.games {
            return self.read_several(*row, columns, *numbering, layout);
        }
        let outcome = match Written::in_row(*row, layout) {
            Ok(mut written) => {
                if let (None, Some(running)) = (&written.running, running) {
                    written.running = Some(Box::new(*running));
                }
                self.read_one(row, layout, &written)
            }
            Err(error) => Err(error),
        };
        outcome.or_else(|error| self.read_word(*row, layout, error))
    }

    /// A word such as `absent` may stand in the first cell of the game, or in place of its total.
    #[cold]
    fn read_word(&mut self, row: Row, layout: &Layout, error: CellError) -> Result<(), CellError> {
        let columns = &layout.game_columns;
        let filled = columns
            .iter()
            .filter(|&&column| !row.cell(column).is_empty());
        let is_only_cell = (error.column == columns[0] || Some(error.column) == layout.total)
            && filled.count() <= 1;
        self.clear();
        match is_only_cell && self.add_marked(row, error.column)? {
            true => Ok(()),
            false => Err(error),
        }
    }

    #[inline(always)]
    fn add_total(&mut self, (column, total): Figure) -> Result<(), CellError> {
        match self.possible(column, total)? {
            0 => {
                self.add_uncounted(column, Kind::NotBowled, None);
                self.assume(
                    column,
                    "a total of 0 without balls is taken for a game not bowled".into(),
                    "write `-` if it was not, or its balls if it was",
                );
            }
            possible => self.scores.push(Score {
                column,
                kind: Kind::Bowled,
                total: Some(possible),
                written: Some(total),
                card: None,
            }),
        }
        Ok(())
    }

    /// Adds a score such as `absent` or `i173`, if the cell holds one.
    #[inline(never)]
    fn add_marked(&mut self, row: Row, column: usize) -> Result<bool, CellError> {
        let cell = row.cell(column);
        let number = cell.trim_matches(|symbol: char| !symbol.is_numeric());
        let Some(kind) = words::kind_of(&cell.replacen(number, "", 1)) else {
            return Ok(false);
        };
        let total = match as_number(number) {
            Some(total) => Some(self.possible(column, total)?),
            None if number.is_empty() && kind != Kind::TeamOnly => None,
            None => return Ok(false),
        };
        self.add_uncounted(column, kind, total);
        Ok(true)
    }

    pub fn add_uncounted(&mut self, column: usize, kind: Kind, total: Option<u16>) {
        self.scores.push(Score {
            column,
            kind,
            total,
            written: total.map(u32::from),
            card: None,
        });
    }

    #[inline(always)]
    fn possible(&self, column: usize, total: u32) -> Result<u16, CellError> {
        let best = self.rules.best_game();
        u16::try_from(total)
            .ok()
            .filter(|&total| total <= best)
            .ok_or_else(move || beyond_perfect(column, total, best))
    }

    #[cold]
    pub fn assume(&mut self, column: usize, assumption: String, help: &str) {
        self.doubts
            .push(CellError::new(column, Code::Syntax, assumption, help));
    }
}

#[cold]
fn beyond_perfect(column: usize, total: u32, best: u16) -> CellError {
    CellError::new(
        column,
        Code::Illegal,
        format!("{total} is more than the {best} of a perfect game"),
        "a row that sums up others is skipped if it is named total or series",
    )
}
