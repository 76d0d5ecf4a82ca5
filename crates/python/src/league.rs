//! `scorekeep.bowling.league`, `league_rules` and `schedule`.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyList, PyString, PyTuple};
use scorekeep_bowling::league::{self as rule, Adjustment, RuleKey, Rules, Schedule, Series};
use scorekeep_core::{Code, Error};
use scorekeep_explain::document::Report;
use scorekeep_explain::league::{self as explain, Sheet};
use scorekeep_sheets::SeasonFiles;

use crate::answer::{field, loaded};
use crate::fault::{Fault, out_of_range, wrong_type};
use crate::sheets::{self, Note};
use crate::{argument, rules_file};

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Season>()?;
    module.add_function(wrap_pyfunction!(league, module)?)?;
    module.add_function(wrap_pyfunction!(league_rules, module)?)?;
    module.add_function(wrap_pyfunction!(schedule, module)?)
}

/// A league after a week. Each field of the command's JSON is an attribute, such as `teams`.
#[pyclass(frozen, module = "scorekeep.bowling")]
struct Season {
    season: rule::Season,
    notes: Vec<Note>,
}

#[pymethods]
impl Season {
    /// What was assumed or skipped, and what looks like a slip.
    #[getter]
    fn notes<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        sheets::as_dataclasses(py, self.notes.clone())
    }

    /// The figures as the `scorekeep` command's JSON has them.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        loaded(py, &self.season)
    }

    /// A sheet as plain text of 80 columns. Its `kind` is `standings`, `recaps`, `season_end`, or
    /// `record` with a `bowler`.
    #[pyo3(signature = (kind = "standings", *, bowler = None))]
    fn sheet(&self, kind: &str, bowler: Option<String>) -> PyResult<String> {
        Ok(self
            .report(kind, bowler)?
            .into_text(false)
            .trim_end()
            .into())
    }

    /// A sheet as a web page to print.
    #[pyo3(signature = (kind = "standings", *, bowler = None))]
    fn html(&self, kind: &str, bowler: Option<String>) -> PyResult<String> {
        Ok(self.report(kind, bowler)?.html())
    }

    /// A sheet's figures as CSV. That of `recaps` is next week's file to fill in, and that of
    /// `season_end` is next season's roster.
    #[pyo3(signature = (kind = "standings", *, bowler = None))]
    fn csv(&self, kind: &str, bowler: Option<String>) -> PyResult<String> {
        Ok(sheet_of(kind, bowler)?
            .csv(&self.season)
            .map_err(Fault::from)?)
    }

    /// A sheet as the bytes of an Excel workbook.
    #[pyo3(signature = (kind = "standings", *, bowler = None))]
    fn xlsx(&self, kind: &str, bowler: Option<String>) -> PyResult<Vec<u8>> {
        Ok(self.report(kind, bowler)?.xlsx().map_err(Fault::from)?)
    }

    /// How the last week's points and the handicaps come about: all, or one bowler's or team's.
    #[pyo3(signature = (name = None))]
    fn explain(&self, name: Option<&str>) -> PyResult<String> {
        let working = match name {
            Some(name) => explain::working_for(&self.season, name).map_err(Fault::from)?,
            None => explain::working(&self.season),
        };
        Ok(Report::from(working).into_text(false).trim_end().into())
    }

    fn __getattr__<'py>(&self, name: &Bound<'py, PyString>) -> PyResult<Bound<'py, PyAny>> {
        field(&self.season, "Season", name)
    }

    fn __repr__(&self) -> String {
        let (week, teams) = (self.season.last_week().week, self.season.teams.len());
        format!("<Season week {week}, {teams} teams>")
    }
}

impl Season {
    fn report(&self, kind: &str, bowler: Option<String>) -> Result<Report, Fault> {
        Ok(sheet_of(kind, bowler)?.report(&self.season)?)
    }
}

fn sheet_of(kind: &str, bowler: Option<String>) -> Result<Sheet, Fault> {
    match (kind, bowler) {
        ("standings", None) => Ok(Sheet::Standings),
        ("recaps", None) => Ok(Sheet::Recaps),
        ("season_end", None) => Ok(Sheet::SeasonEnd),
        ("record", Some(bowler)) => Ok(Sheet::Record(bowler)),
        _ => {
            let message =
                "a sheet is `standings`, `recaps` or `season_end`, or `record` with a `bowler`";
            Err(Error::new(Code::Syntax, message).into())
        }
    }
}

/// Works out a league's season from its scores: a path or bytes, or any number of them.
///
/// `rules` is the path of a rules file, or a dict of its keys. `week` stops after that week. The
/// other keywords are those of `sheet`.
#[pyfunction]
#[pyo3(signature = (files, *, rules = None, week = None, columns = None, sheets = None, encoding = None, strict = false))]
fn league(
    files: &Bound<'_, PyAny>,
    rules: Option<&Bound<'_, PyAny>>,
    week: Option<&Bound<'_, PyAny>>,
    columns: Option<&str>,
    sheets: Option<Vec<String>>,
    encoding: Option<&str>,
    strict: bool,
) -> PyResult<Season> {
    let rules = rules.map(read_rules).transpose()?.unwrap_or_default();
    let until = week.map(|week| as_week(week, "week")).transpose()?;
    let mut reader = sheets::reader(rules.variant, columns, sheets, encoding, strict)?.for_league();
    let mut gathered = SeasonFiles::default().strict(strict);
    let mut notes = sheets::each_file(files, |file, name| {
        gathered.start(name.as_deref().unwrap_or_default());
        sheets::read(&mut reader, file, name, |finding, _| gathered.take(finding))
    })?;
    let (season, more) = gathered
        .season(&rules, until)
        .map_err(|fault| match fault.origin {
            Some(origin) => Fault::within(fault.what, &origin.to_string()),
            None => fault.what.into(),
        })?;
    notes.extend(more.into_iter().map(sheets::as_note));
    Ok(Season { season, notes })
}

/// The text of a rules file that explains every key: the defaults, or `rules` as `league` takes them.
#[pyfunction]
#[pyo3(signature = (rules = None))]
fn league_rules(rules: Option<&Bound<'_, PyAny>>) -> PyResult<String> {
    Ok(rules
        .map(read_rules)
        .transpose()?
        .unwrap_or_default()
        .to_toml())
}

/// Each week's pairs and lanes, as the command's JSON. Without `weeks`, until all teams have met.
#[pyfunction]
#[pyo3(signature = (teams, weeks = None))]
fn schedule<'py>(
    teams: &Bound<'py, PyAny>,
    weeks: Option<&Bound<'_, PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let count = argument::narrow(teams, "teams", "a number of teams")?;
    let schedule = Schedule::new(count).map_err(Fault::from)?;
    let weeks = weeks.map_or(Ok(schedule.weeks()), |weeks| as_week(weeks, "weeks"))?;
    loaded(
        teams.py(),
        &Vec::from_iter((1..=weeks).map(|week| schedule.round(week))),
    )
}

fn as_week(value: &Bound<'_, PyAny>, name: &str) -> PyResult<u16> {
    let number = argument::integer(value, name)?;
    let week = u16::try_from(number)
        .ok()
        .filter(|week| (1..=Series::LAST_WEEK).contains(week));
    week.ok_or_else(|| Fault::within(out_of_range(number, "a week"), name).into())
}

fn read_rules(given: &Bound<'_, PyAny>) -> PyResult<Rules> {
    if let Ok(keys) = given.cast::<PyDict>() {
        let mut rules = Rules::default();
        set_keys(&mut rules, "", keys)?;
        return Ok(rules);
    }
    let path: PathBuf = given
        .extract()
        .map_err(|_| wrong_type("rules", "a path or a dict", given))?;
    rules_file::load(given.py(), &path)
}

fn set_keys(rules: &mut Rules, section: &str, keys: &Bound<'_, PyDict>) -> PyResult<()> {
    for (key, value) in keys {
        let name = format!("{section}{}", argument::text(&key, "each key")?);
        if let (Ok(keys), "") = (value.cast::<PyDict>(), section) {
            set_keys(rules, &format!("{name}."), keys)?;
            continue;
        }
        if name == Adjustment::LIST {
            rules.adjustments = adjustments(&value)?;
            continue;
        }
        // A dict may be a file that `tomllib` has read.
        if name == "format" && value.eq(1)? {
            continue;
        }
        let key = RuleKey::named(&name).map_err(Fault::from)?;
        key.set(rules, &as_text(&value)?)
            .map_err(|error| Fault::within(error, &name))?;
    }
    Ok(())
}

fn adjustments(given: &Bound<'_, PyAny>) -> PyResult<Vec<Adjustment>> {
    let list: Vec<Bound<PyDict>> = given
        .extract()
        .map_err(|_| wrong_type(Adjustment::LIST, "a list of dicts", given))?;
    let adjustment = |(at, keys): (usize, &Bound<PyDict>)| {
        let text = |(key, value)| {
            Ok((
                argument::text(&key, "each key")?.to_string(),
                as_text(&value)?,
            ))
        };
        let texts: Vec<_> = keys.iter().map(text).collect::<PyResult<_>>()?;
        let read = Adjustment::from_texts(texts.iter().map(|(key, value)| (&**key, &**value)));
        Ok(read.map_err(|error| Fault::within(error, &format!("{}[{at}]", Adjustment::LIST)))?)
    };
    list.iter().enumerate().map(adjustment).collect()
}

/// A value as a rule's key reads it.
fn as_text(value: &Bound<'_, PyAny>) -> PyResult<String> {
    Ok(match value.str()?.to_string() {
        _ if value.is_none() => String::new(),
        text if value.is_instance_of::<PyBool>() => text.to_lowercase(),
        text if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() => {
            text.trim_matches(['(', ')', '[', ']']).into()
        }
        text => text,
    })
}
