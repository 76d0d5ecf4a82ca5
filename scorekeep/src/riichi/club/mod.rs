//! `scorekeep riichi standings` and `seating`.

mod job;
mod seating;
mod standings;

use std::path::PathBuf;

use scorekeep_sheets::club::ClubFiles;

pub use self::job::{seating, standings};
use crate::output::{Flow, Output, Stop};
use crate::sheets::{each_file, tell_each};

/// How an answer is printed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Sheet,
    Working,
    Json,
    Csv,
    Html,
}

/// The files of a club's games.
struct Games {
    paths: Vec<PathBuf>,
    files: ClubFiles,
}

impl Games {
    /// Whether all could be read. Without a game that was refused, an answer would be wrong and look whole.
    fn read(&mut self, output: &mut Output) -> Result<bool, Stop> {
        let prompt = "Type a header such as Round,Table,Player,Score, and its rows.";
        each_file(&self.paths, prompt, output, |file, output| {
            let name = output.source().to_owned();
            tell_each(output, |take| self.files.read(&name, file, take))
        })?;
        if output.has_refused() {
            output.mention("there are no standings until every error is mended")?;
            return Ok(false);
        }
        let mut doubts = self.files.doubtful_names().into_iter();
        doubts.try_for_each(|doubt| output.mention(&doubt.to_string()))?;
        Ok(true)
    }
}

fn print(text: String, output: &mut Output) -> Flow {
    output.answers().push(text.as_bytes());
    Ok(())
}
