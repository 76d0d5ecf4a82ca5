//! `scorekeep.riichi.standings` and `seating`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};
use scorekeep_core::Name;
use scorekeep_core::text::counted;
use scorekeep_explain::document::Report;
use scorekeep_explain::riichi::club::{self as explain, SeatingSheet};
use scorekeep_mahjong::riichi::club::{self, Counting, Entrant, Season, Tournament};
use scorekeep_mahjong::riichi::table::TableRules;
use scorekeep_sheets::club::{ClubFiles, read_players};

use super::rules::chosen_for_table;
use crate::answer::{field, loaded};
use crate::argument;
use crate::fault::{self, Fault, out_of_range};
use crate::sheets::{self, Note};

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Standings>()?;
    module.add_class::<Seating>()?;
    module.add_function(wrap_pyfunction!(standings, module)?)?;
    module.add_function(wrap_pyfunction!(seating, module)?)
}

/// Everyone's place. `games` and `players` are those of the command's JSON.
#[pyclass(frozen, module = "scorekeep.riichi")]
struct Standings {
    files: ClubFiles,
    rules: TableRules,
    notes: Vec<Note>,
}

#[pymethods]
impl Standings {
    /// What was assumed or skipped, and what looks like a slip.
    #[getter]
    fn notes<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        sheets::as_dataclasses(py, self.notes.clone())
    }

    /// The figures as the `scorekeep` command's JSON has them.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        loaded(py, &self.files.season().standings())
    }

    /// The standings, as plain text of 80 columns.
    #[pyo3(signature = (title = ""))]
    fn sheet(&self, title: &str) -> String {
        as_text(explain::standings(self.files.season(), title))
    }

    /// The standings, as a web page to print.
    #[pyo3(signature = (title = ""))]
    fn html(&self, title: &str) -> String {
        explain::standings(self.files.season(), title).html()
    }

    /// The players' figures, as CSV.
    fn csv(&self) -> String {
        explain::figures(self.files.season()).csv()
    }

    /// How each sum comes about: everyone's, or one player's.
    #[pyo3(signature = (name = None))]
    fn explain(&self, name: Option<&str>) -> PyResult<String> {
        let working = match name {
            Some(name) => explain::working_for(self.files.season(), name).map_err(Fault::from)?,
            None => explain::working(self.files.season()),
        };
        Ok(as_text(working.into()))
    }

    fn __getattr__<'py>(&self, name: &Bound<'py, PyString>) -> PyResult<Bound<'py, PyAny>> {
        field(&self.files.season().standings(), "Standings", name)
    }

    fn __repr__(&self) -> String {
        let season = self.files.season();
        let players = counted(season.players().len() as u64, "player");
        format!(
            "<Standings {}, {players}>",
            counted(season.count_of_games(), "game")
        )
    }
}

/// Who sits where in some rounds.
#[pyclass(frozen, module = "scorekeep.riichi")]
struct Seating {
    tournament: Tournament,
    rules: TableRules,
}

#[pymethods]
impl Seating {
    /// Each round as the command's JSON has it, with its tables from east to north.
    #[getter]
    fn rounds<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        loaded(py, &Vec::from_iter(self.tournament.named_rounds()))
    }

    /// How many times two players meet who have met before.
    #[getter]
    fn repeats(&self) -> usize {
        self.tournament.repeats
    }

    /// Each round's tables, as plain text.
    #[pyo3(signature = (title = ""))]
    fn sheet(&self, title: &str) -> String {
        as_text(self.called(title).rounds())
    }

    /// The tables, a card for each player and a score form for each table, as a web page to print.
    #[pyo3(signature = (title = ""))]
    fn html(&self, title: &str) -> String {
        self.called(title).papers().html()
    }

    /// A row for each seat. With the scores filled in, it is a file for `standings`.
    fn csv(&self) -> String {
        self.called("").csv()
    }

    fn __repr__(&self) -> String {
        let Tournament {
            players, rounds, ..
        } = &self.tournament;
        format!(
            "<Seating {} players, {}>",
            players.len(),
            counted(rounds.len() as u64, "round")
        )
    }
}

impl Seating {
    fn called<'a>(&'a self, name: &'a str) -> SeatingSheet<'a> {
        SeatingSheet {
            name,
            tournament: &self.tournament,
            rules: &self.rules,
        }
    }
}

fn as_text(report: Report) -> String {
    report.into_text(false).trim_end().into()
}

/// Ranks everyone in some spreadsheets, tables' sheets or logs: a path or bytes, or any number of them.
///
/// `best` counts only so many of each player's games. Those with fewer than `min_games` come last,
/// without a place. The other keywords are the options of `scorekeep riichi standings`.
#[pyfunction]
#[pyo3(signature = (files, *, rules = None, best = None, min_games = None, sheets = None, encoding = None, strict = false))]
fn standings(
    files: &Bound<'_, PyAny>,
    rules: Option<&Bound<'_, PyAny>>,
    best: Option<&Bound<'_, PyAny>>,
    min_games: Option<&Bound<'_, PyAny>>,
    sheets: Option<Vec<String>>,
    encoding: Option<&str>,
    strict: bool,
) -> PyResult<Standings> {
    let (has_rules, rules) = (rules.is_some(), chosen_for_table(rules)?);
    let min_games =
        min_games.map(|games| argument::narrow(games, "min_games", "a number of games"));
    let counting = Counting {
        best: best.map(as_best).transpose()?,
        min_games: min_games.transpose()?.unwrap_or(0),
    };
    let mut gathered = ClubFiles::new(
        Season::new(counting).keeping_games(),
        has_rules.then_some(rules),
    )
    .strict(strict)
    .sheets(sheets.unwrap_or_default())
    .encoding(sheets::keyword(encoding, "encoding")?);
    let mut notes = sheets::each_file(files, |file, name| {
        let file_name = name.clone().unwrap_or_default();
        sheets::read_with(
            file,
            name,
            |file, take| gathered.read(&file_name, file, take),
            |finding, _| Some(finding),
        )
    })?;
    notes.extend(gathered.doubtful_names().into_iter().map(sheets::as_note));
    Ok(Standings {
        files: gathered,
        rules,
        notes,
    })
}

fn as_best(value: &Bound<'_, PyAny>) -> PyResult<NonZeroUsize> {
    let games = NonZeroUsize::new(argument::narrow(value, "best", "a number of games")?);
    games.ok_or_else(|| Fault::within(out_of_range(0, "a number of games"), "best").into())
}

/// Seats a number of players, a list of names, or the names in a file, over so many `rounds`.
///
/// With the `Standings` so far as `after`, it seats one more round by them and under their rules.
/// The players are then all of theirs, unless they are given.
#[pyfunction]
#[pyo3(signature = (players = None, rounds = None, *, after = None, rules = None))]
fn seating(
    py: Python<'_>,
    players: Option<&Bound<'_, PyAny>>,
    rounds: Option<&Bound<'_, PyAny>>,
    after: Option<&Standings>,
    rules: Option<&Bound<'_, PyAny>>,
) -> PyResult<Seating> {
    let has_rules = rules.is_some();
    let rules = after.map_or_else(|| chosen_for_table(rules), |after| Ok(after.rules))?;
    let players = players
        .map(|players| entrants(players, &rules))
        .transpose()?;
    let seated = match (players, rounds, after) {
        (Some(players), Some(rounds), None) => {
            let rounds = argument::narrow(rounds, "rounds", "a number of rounds")?;
            py.detach(|| Tournament::new(players, rounds, &rules))
        }
        (players, None, Some(after)) if !has_rules => py.detach(|| after.files.next_round(players)),
        _ => {
            return Err(PyTypeError::new_err(
                "give players and rounds, or else `after` without rounds or rules",
            ));
        }
    };
    let tournament = seated.map_err(Fault::from)?;
    if let Some(after) = after {
        let mut notes = explain::comings_and_goings(&tournament, after.files.season()).into_iter();
        notes.try_for_each(|note| fault::warn(py, note))?;
    }
    Ok(Seating { tournament, rules })
}

fn entrants(players: &Bound<'_, PyAny>, rules: &TableRules) -> PyResult<Vec<Entrant>> {
    let mut names = Vec::new();
    if players.is_instance_of::<PyBytes>() || players.extract::<PathBuf>().is_ok() {
        let notes = sheets::each_file(players, |file, name| {
            sheets::read_with(
                file,
                name,
                |file, take| read_players(file, None, take).map(|read| names = read),
                |finding, _| Some(finding),
            )
        })?;
        notes
            .into_iter()
            .try_for_each(|note| fault::warn(players.py(), note.0))?;
    } else if let Ok(items) = players.try_iter() {
        for item in items.take(club::Seating::MOST_PLAYERS + 1) {
            names.push(Name::new(argument::text(&item?, "each player")?));
        }
    } else {
        let count = argument::narrow(players, "players", "a number of players")?;
        return Ok(Entrant::numbered(count, rules).map_err(Fault::from)?);
    }
    Ok(names.iter().map(Entrant::from).collect())
}
