//! From a file's bytes to its findings.

use std::io::{self, Read};
use std::ops::ControlFlow;

use scorekeep_bowling::Rules;

use crate::cells::{Progress, Row};
use crate::finding::{Flow, Listener, Stop};
use crate::tables::{Memory, Settings, Tables};
use crate::walk::{Rows, Sheets, Walk};
use crate::{Columns, Encoding, Fault, Finding};

/// The note on a path that leads to a file which has been read. Only the caller can tell.
pub const GIVEN_TWICE: &str = "the file is given twice, and is read once";

/// Reads files of games. By default they are ten-pin, and the layout is found from the file.
///
/// Give one reader all the files that belong together, so that it can find a row that is in two.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    settings: Settings,
    walk: Walk,
    memory: Memory,
}

impl Reader {
    /// A reader of games bowled under `rules`.
    pub fn under(rules: Rules) -> Self {
        let mut reader = Self::default();
        reader.settings.rules = rules;
        reader
    }

    /// Makes a fault of a wrong written score, an unfinished game, and an assumption about whose
    /// game it is or whether it was bowled.
    pub fn strict(mut self, strict: bool) -> Self {
        self.settings.strict = strict;
        self
    }

    /// Also reads rosters, for [`SeasonFiles`](crate::SeasonFiles). Other readers skip them as
    /// standings. A row without games then gives one score that was not bowled.
    pub fn for_league(mut self) -> Self {
        self.settings.is_for_league = true;
        self
    }

    /// Reads every table by these columns, whatever its header says.
    pub fn columns(mut self, columns: Option<Columns>) -> Self {
        self.settings.columns = columns;
        self
    }

    /// Reads only the sheets of these names, hidden or not. With none, it reads all that are shown.
    pub fn sheets(mut self, names: Vec<String>) -> Self {
        self.walk.sheets = names;
        self
    }

    /// Reads text that has no byte order mark in this encoding.
    pub fn encoding(mut self, encoding: Option<Encoding>) -> Self {
        self.walk.encoding = encoding;
        self
    }

    /// Gives each finding to `take`, until the file ends or `take` breaks off. Text is streamed.
    ///
    /// # Errors
    ///
    /// If `file` fails, is no kind of sheet, lacks a sheet that was asked for, or is a workbook that
    /// is damaged, protected or too large.
    pub fn read(
        &mut self,
        file: impl Read,
        mut take: impl FnMut(Finding) -> ControlFlow<()>,
    ) -> io::Result<()> {
        let walk = self.walk.clone();
        walk.read(file, self, &mut Listener(&mut take))
    }
}

impl Sheets for Reader {
    fn start(&mut self, _: Option<&str>) -> impl Rows {
        Tables::new(&self.settings, &mut self.memory)
    }

    fn tells_of_no_games(&self) -> bool {
        !self.settings.is_for_league
    }
}

impl Rows for Tables<'_> {
    #[inline(always)]
    fn progress(&self) -> Progress {
        self.progress()
    }

    #[inline(always)]
    fn take(&mut self, row: Row, listener: &mut Listener) -> Flow {
        self.take(row, listener)
    }

    fn refuse(&mut self, fault: Fault, listener: &mut Listener) -> Flow {
        self.refuse(fault, listener)
    }

    fn finish(self, listener: &mut Listener) -> Result<Result<u64, Fault>, Stop> {
        self.finish(listener)
    }
}
