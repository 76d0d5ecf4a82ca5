//! `scorekeep bowling sheet` and `stats`: a file → rows → a layout → games → a [`Sink`].

mod cells;
mod checks;
mod dates;
mod file;
mod games;
mod header;
mod headerless;
mod ods;
mod quick;
mod row;
mod sink;
mod skipped;
mod stats;
mod stats_table;
mod summary;
mod table;
mod text;
mod workbook;

use std::path::PathBuf;

use scorekeep_bowling::Rules;

pub use self::header::Layout;
pub use self::sink::Sink;
pub use self::stats::League;
#[cfg(any(test, feature = "twins"))]
pub use self::text::Text;
use crate::output::{Flow, Report};

/// How to read every sheet, and where its games go.
pub struct Reader {
    pub rules: Rules,
    pub strict: bool,
    /// From `--columns`.
    pub layout: Option<Layout>,
    /// Whether clean rows may skip the plain reader.
    pub is_quick: bool,
    pub sink: Sink,
}

impl Reader {
    /// Reads `files`, or standard input if there are none.
    pub fn answer(&mut self, files: &[PathBuf], report: &mut Report) -> Flow {
        report.count_in_rows(matches!(self.sink, Sink::Games));
        match files {
            [] => file::read(self, "-".as_ref(), report)?,
            files => files
                .iter()
                .try_for_each(|path| file::read(self, path, report))?,
        }
        self.sink.finish(report)
    }
}
