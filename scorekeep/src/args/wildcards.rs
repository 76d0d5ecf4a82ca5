//! Expands file names such as `week*.csv`, which the shells of Windows leave to the program.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};

use clap::{ArgMatches, CommandFactory};
use glob::{MatchOptions, Pattern};
use same_file::Handle;

use super::Cli;
use crate::output::Stop;

/// No name on Windows can have these, so they are wildcards even in quotes. A name can have `[`.
const WILDCARDS: [char; 2] = ['*', '?'];

/// Puts its files in the place of each pattern that is given where a command takes a `PathBuf`.
pub fn expand_wildcards(arguments: Vec<OsString>) -> Result<Vec<OsString>, Stop> {
    if arguments.iter().all(|argument| pattern(argument).is_none()) {
        return Ok(arguments);
    }
    // Wrong usage is reported when the arguments are read in earnest.
    let Ok(matches) = Cli::command().try_get_matches_from(&arguments) else {
        return Ok(arguments);
    };
    let paths = paths_in(&matches);
    let mut expanded = Vec::new();
    for argument in arguments {
        match pattern(&argument).filter(|&pattern| paths.contains(&Path::new(pattern))) {
            Some(pattern) => expanded.extend(files_like(pattern)?),
            None => expanded.push(argument),
        }
    }
    Ok(expanded)
}

fn pattern(argument: &OsStr) -> Option<&str> {
    // That is how Windows starts a long path.
    let has_wildcard = |text: &&str| text.trim_start_matches(r"\\?\").contains(WILDCARDS);
    argument.to_str().filter(has_wildcard)
}

fn paths_in(matches: &ArgMatches) -> Vec<&Path> {
    let own = matches
        .ids()
        .filter_map(|id| matches.try_get_many::<PathBuf>(id.as_str()).ok()?)
        .flatten()
        .map(PathBuf::as_path);
    let inner = matches.subcommand().map(|(_, inner)| paths_in(inner));
    own.chain(inner.into_iter().flatten()).collect()
}

/// In the order of the alphabet. No file at all is an error.
fn files_like(pattern: &str) -> Result<Vec<OsString>, Stop> {
    let unreadable = |cause| Stop::Read {
        source: pattern.into(),
        cause,
    };
    let mut files = matching(pattern).map_err(unreadable)?;
    files.retain(|path| path.is_file() && !is_hidden(path) && !is_the_output(path));
    if files.is_empty() {
        return Err(unreadable(io::Error::other("no file has such a name")));
    }
    files.sort_by_cached_key(|path| path.to_string_lossy().to_lowercase());
    Ok(files.into_iter().map(OsString::from).collect())
}

fn matching(pattern: &str) -> io::Result<Vec<PathBuf>> {
    let in_any_case = MatchOptions {
        case_sensitive: false,
        ..MatchOptions::new()
    };
    glob::glob_with(&pattern.replace('[', &Pattern::escape("[")), in_any_case)
        .map_err(|error| io::Error::other(error.msg))?
        .map(|path| path.map_err(io::Error::from))
        .collect()
}

/// Such as the `~$scores.xlsx` that Excel keeps beside an open workbook, or a Mac's `._scores.xlsx`.
fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || name.starts_with("~$")
}

/// In `stats *.csv > all.csv`, the shell has made `all.csv` before the pattern is seen.
fn is_the_output(path: &Path) -> bool {
    matches!((Handle::stdout(), Handle::from_path(path)), (Ok(output), Ok(file)) if output == file)
}
