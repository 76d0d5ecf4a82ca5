//! The second stage: from a sheet's rows to its tables.

mod bowlers;
mod context;
mod header;
mod roster;
mod skipped;
mod sums;
mod table;

use std::ops::RangeInclusive;

use scorekeep_bowling::Rules;
use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

use self::bowlers::Who;
use self::context::{Context, Outcome};
use self::roster::RosterTable;
use self::skipped::Skipped;
use self::table::Table;
use crate::cells::{Cells, Progress, Row};
use crate::columns::words::Role;
use crate::columns::{Given, Meaning, NoLayout, Roster, unclear_columns};
use crate::finding::{Flow, Listener, Stop};
use crate::games::headerless;
use crate::{Columns, Fault, Finding, Reason};

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub rules: Rules,
    pub strict: bool,
    pub is_for_league: bool,
    pub columns: Option<Columns>,
}

/// What the last header said of the rows below it.
enum Below {
    /// There has been none, or it named no games.
    Unknown,
    Games(Vec<Table>),
    /// Standings, a header that was refused, or a roster, in which games see only empty rows.
    Skipped(Reason),
}

pub struct Tables<'a> {
    context: Context<'a>,
    below: Below,
    /// Those under the last header, perhaps beside games.
    rosters: Vec<RosterTable>,
    are_columns_given: bool,
    /// How many columns the last header has.
    width: usize,
    /// Whether any row has been read as a game, well or not: at all, and since the last header.
    has_games: bool,
    is_among_games: bool,
    /// The last title or header.
    words_above: Cells,
    /// The title with the most cells, to show if no layout is found.
    widest: Cells,
    skipped: Skipped,
    last_row: u64,
}

fn unknown_layout(row: u64, message: String) -> Fault {
    Fault::in_row(row, unclear_columns(message))
}

impl<'a> Tables<'a> {
    pub fn new(settings: &Settings, block: &'a mut u64) -> Self {
        let no_header = Cells::default();
        let columns = |meanings: &[(usize, Meaning)]| {
            0..meanings
                .iter()
                .map(|&(column, _)| column + 1)
                .max()
                .unwrap_or(0)
        };
        let (below, rosters) = match settings.columns.clone() {
            None => (Below::Unknown, Vec::new()),
            Some(Columns(Given::Games(layout))) => {
                let columns = columns(&layout.meanings);
                let table = Table::new(*layout, columns, no_header.row());
                (Below::Games(vec![table]), Vec::new())
            }
            Some(Columns(Given::Roster(roster))) if settings.is_for_league => {
                let columns = columns(&roster.meanings);
                let table = RosterTable::new(roster, columns, no_header.row());
                (Below::Skipped(Reason::Empty), vec![table])
            }
            Some(Columns(Given::Roster(_))) => (Below::Skipped(Reason::Standings), Vec::new()),
        };
        Self {
            context: Context::new(settings, block),
            below,
            rosters,
            are_columns_given: settings.columns.is_some(),
            width: usize::MAX,
            has_games: false,
            is_among_games: false,
            words_above: Cells::default(),
            widest: Cells::default(),
            skipped: Skipped::default(),
            last_row: 0,
        }
    }

    pub fn progress(&self) -> Progress {
        Progress {
            has_header: matches!(self.below, Below::Games(_)),
            has_games: self.is_among_games,
        }
    }

    /// Takes the next row. Any rows that were passed over are empty.
    pub fn take(&mut self, row: Row, listener: &mut Listener) -> Flow {
        self.reach(row.number, listener)?;
        let mut outcome = self.read(row, listener)?;
        if outcome != Outcome::Skipped(Reason::Header) {
            for roster in &mut self.rosters {
                outcome = outcome.or(roster.take(row, &mut self.context, listener)?);
            }
        }
        match outcome {
            Outcome::Skipped(reason) => {
                if matches!(reason, Reason::Title | Reason::Header) {
                    self.words_above = row.into();
                }
                self.has_games |= reason == Reason::NotBowled;
                self.skip(row.number..=row.number, reason, listener)
            }
            Outcome::Answered => {
                (self.has_games, self.is_among_games) = (true, true);
                Ok(())
            }
        }
    }

    /// Takes a row that could not be cut into cells.
    pub fn refuse(&mut self, fault: Fault, listener: &mut Listener) -> Flow {
        self.reach(fault.row, listener)?;
        self.settle(listener)?;
        self.has_games = true;
        listener.tell(Finding::Fault(fault))
    }

    #[inline]
    fn reach(&mut self, row: u64, listener: &mut Listener) -> Flow {
        match std::mem::replace(&mut self.last_row, row) + 1 {
            next if next < row => self.skip(next..=row - 1, Reason::Empty, listener),
            _ => Ok(()),
        }
    }

    fn skip(&mut self, rows: RangeInclusive<u64>, reason: Reason, listener: &mut Listener) -> Flow {
        self.skipped.add(rows.clone(), reason);
        listener.tell(Finding::Skipped(rows, reason))
    }

    fn settle(&mut self, listener: &mut Listener) -> Flow {
        match &mut self.below {
            Below::Games(tables) => tables
                .iter_mut()
                .try_for_each(|table| table.settle(None, &mut self.context, listener)),
            _ => Ok(()),
        }
    }

    #[inline]
    fn read(&mut self, row: Row, listener: &mut Listener) -> Result<Outcome, Stop> {
        if row.cells().all(str::is_empty) {
            return Ok(Outcome::Skipped(Reason::Empty));
        }
        if self.words_above.number + 1 == row.number
            && !self.are_columns_given
            && let Some(joined) = header::joined(self.words_above.row(), row)
            && let Some(outcome) = self.read_header(joined.row(), listener)?
        {
            return Ok(outcome);
        }
        match &self.below {
            Below::Games(tables) if tables.iter().any(Table::has_rows) => {
                self.read_in_tables(row, listener)
            }
            Below::Unknown if self.is_among_games => self.read_without_header(row, listener),
            _ => match self.read_header(row, listener)? {
                Some(outcome) => Ok(outcome),
                None => self.read_before_games(row, listener),
            },
        }
    }

    fn read_before_games(&mut self, row: Row, listener: &mut Listener) -> Result<Outcome, Stop> {
        let layout = match &self.below {
            Below::Skipped(reason) => return Ok(Outcome::Skipped(*reason)),
            Below::Unknown => return self.read_without_header(row, listener),
            Below::Games(tables) => &tables[0].layout,
        };
        // A title such as `Game 1` passes for a header, until a row brings its own name and game.
        let is_lone_heading = !self.are_columns_given
            && layout.meanings.len() == 1
            && (layout.game_columns == [0] || row.bounds.len() > self.width + 1);
        if is_lone_heading
            && headerless::read(row, false, &mut self.context.scores)
                .is_some_and(|(name, _)| !name.is_empty())
        {
            self.below = Below::Unknown;
            return self.read_without_header(row, listener);
        }
        // With the columns given, the file's own header is still there, whatever it says.
        let is_words = |&column: &usize| {
            let cell = row.cell(column);
            !cell.contains(|symbol: char| symbol.is_numeric() || "Xx/-".contains(symbol))
                || cell.contains(['e', 'n', 'o', 't', 'u'])
        };
        match (is_lone_heading || self.are_columns_given)
            && layout.game_columns.iter().all(is_words)
        {
            true => Ok(self.title(row)),
            false => self.read_in_tables(row, listener),
        }
    }

    #[inline]
    fn read_in_tables(&mut self, row: Row, listener: &mut Listener) -> Result<Outcome, Stop> {
        let (mut outcome, mut next) = (Outcome::Skipped(Reason::Empty), 0);
        while let Below::Games(tables) = &mut self.below
            && let Some(table) = tables.get_mut(next)
        {
            let at = next;
            next += 1;
            let could_be_header = table.could_be_header(row);
            if !could_be_header && let Some(running) = table.running_totals(row) {
                table.check_running_totals(row, running, &mut self.context, listener)?;
                outcome = outcome.or(Outcome::Skipped(Reason::RunningTotals));
                continue;
            }
            table.settle(None, &mut self.context, listener)?;
            let reading = table.read(row, None, &mut self.context);
            let is_odd = could_be_header
                || reading.scores.is_err()
                || self.context.scores.scores.is_empty()
                || reading.name.role == Role::Heading;
            if at == 0
                && is_odd
                && let Some(outcome) = self.read_header(row, listener)?
            {
                return Ok(outcome);
            }
            if let Below::Games(tables) = &mut self.below {
                outcome = outcome.or(tables[at].take(row, reading, &mut self.context, listener)?);
            }
        }
        if let Some(cell) = (self.width..row.bounds.len())
            .map(|column| row.cell(column))
            .find(|cell| !cell.is_empty())
        {
            let message = format!(
                "{} lies beyond the header's last column, and is not read",
                Piece::new(cell).quoted()
            );
            listener.note(Some(row.number), message, None)?;
        }
        Ok(outcome)
    }

    /// Starts the tables under `row`, if it is a header.
    fn read_header(&mut self, row: Row, listener: &mut Listener) -> Result<Option<Outcome>, Stop> {
        // Under a header, `1,2,…,10` is another only after the very word that the last one had.
        let has_header = matches!(self.below, Below::Games(_));
        let may_be_bare = !has_header && !self.is_among_games
            || self.width == 1
            || self.are_columns_given && !self.has_games
            || row.cell(0) == self.words_above.row().cell(0);
        let is_title = row.filled().count() == 1
            && (row.cells().any(|cell| header::week_in(cell).is_some())
                || has_header && self.width > 1);
        let Some(parts) = header::parts(row, may_be_bare).filter(|_| !is_title) else {
            return Ok(None);
        };
        if self.are_columns_given {
            return Ok(Some(Outcome::Skipped(Reason::Header)));
        }
        self.settle(listener)?;
        (self.width, self.is_among_games) = (row.bounds.len(), false);
        self.rosters.clear();
        let (mut tables, mut otherwise) = (Vec::new(), Below::Unknown);
        for mut part in parts {
            if self.context.is_for_league
                && let Err(NoLayout::Standings | NoLayout::NoGames) = part.layout
            {
                match Roster::of(&part.headings) {
                    Some(Ok(roster)) => {
                        self.rosters
                            .push(RosterTable::new(roster, part.columns, row));
                        otherwise = Below::Skipped(Reason::Empty);
                        continue;
                    }
                    Some(Err(doubt)) => part.layout = Err(NoLayout::Unclear(doubt)),
                    None => {}
                }
            }
            match part.layout {
                Ok(layout) => tables.push(Table::new(layout, part.columns, row)),
                Err(NoLayout::Standings) => otherwise = Below::Skipped(Reason::Standings),
                Err(NoLayout::NoGames) => {}
                Err(NoLayout::Unclear(doubt)) => {
                    (otherwise, self.has_games) = (Below::Skipped(Reason::NoGame), true);
                    let message = format!(
                        "the layout can't be told: {doubt}; the columns are {}",
                        header::listed(row)
                    );
                    listener.tell(Finding::Fault(unknown_layout(row.number, message)))?;
                }
            }
        }
        self.keep_if_widest(row);
        self.below = if tables.is_empty() {
            otherwise
        } else {
            Below::Games(tables)
        };
        Ok(Some(Outcome::Skipped(Reason::Header)))
    }

    #[inline]
    fn read_without_header(&mut self, row: Row, listener: &mut Listener) -> Result<Outcome, Stop> {
        self.context.scores.clear();
        let found = headerless::read(row, self.is_among_games, &mut self.context.scores);
        let found = found.map(|(name, read)| (self.context.names.get(&name), read));
        let is_odd = found
            .as_ref()
            .is_none_or(|(name, read)| read.is_err() || name.role == Role::Heading);
        if self.is_among_games
            && is_odd
            && let Some(outcome) = self.read_header(row, listener)?
        {
            return Ok(outcome);
        }
        let is_whole_game = self
            .context
            .scores
            .cards
            .first()
            .is_some_and(|card| card.game().is_complete());
        match found {
            Some((name, _)) if name.role == Role::Summary && !is_whole_game => {
                Ok(Outcome::Skipped(Reason::Summary))
            }
            Some((name, read)) if is_whole_game || !self.is_under_unknown_header(row) => {
                if !self.is_among_games {
                    listener.tell(Finding::Table(crate::Table {
                        row: row.number,
                        layout: "a name and a game, without a header",
                        columns: Vec::new(),
                    }))?;
                }
                match read {
                    Ok(()) => self.context.answer(row, &Who::named(name), None, listener),
                    Err(error) => self.context.refuse(row, error, listener),
                }
            }
            _ => Ok(self.title(row)),
        }
    }

    /// Under a header that is not understood, a lane and a score can look like frames.
    fn is_under_unknown_header(&self, row: Row) -> bool {
        let (header, width) = (self.widest.row(), row.bounds.len());
        !self.is_among_games
            && header.bounds.len() == width
            && (3..10).contains(&header.filled().count())
            && !row.text.contains(['X', '/'])
    }

    fn title(&mut self, row: Row) -> Outcome {
        self.keep_if_widest(row);
        match header::week_in(&row.cells().collect::<Vec<_>>().join(" ")) {
            Some(week) => self.context.week = week,
            None if self.has_games => return Outcome::Skipped(Reason::NoGame),
            None => {}
        }
        Outcome::Skipped(Reason::Title)
    }

    fn keep_if_widest(&mut self, row: Row) {
        if row.filled().count() > self.widest.row().filled().count() {
            self.widest = row.into();
        }
    }

    /// Accounts for the skipped rows. Returns the number of games, or why none was found.
    pub fn finish(mut self, listener: &mut Listener) -> Result<Result<u64, Fault>, Stop> {
        self.settle(listener)?;
        if self.has_games {
            self.skipped
                .account()
                .map(|account| listener.note(None, account, None))
                .transpose()?;
            return Ok(Ok(self.context.games));
        }
        let (row, columns) = (self.widest.number.max(1), header::listed(self.widest.row()));
        let fault = |message| Fault::in_row(row, Error::new(Code::Syntax, message));
        Ok(Err(match self.below {
            Below::Games(_) => fault("there is no game under the header"),
            Below::Skipped(Reason::Empty) => fault("there is no bowler under the header"),
            Below::Skipped(_) => unknown_layout(
                row,
                format!("it holds standings, and games can't be told from the columns {columns}"),
            ),
            Below::Unknown if columns.is_empty() => fault("it is empty"),
            Below::Unknown => unknown_layout(
                row,
                format!("the layout can't be told from the columns {columns}"),
            ),
        }))
    }
}
