//! `scorekeep.bowling.sheet` and `stats`.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::PathBuf;

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use scorekeep_bowling::{Handicap, Rules};
use scorekeep_core::Error;
use scorekeep_sheets::{Entry, Finding, GIVEN_TWICE, League, Located, Origin, Reader};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use crate::answer::{Part, Parts, bug, loaded};
use crate::batch::Signals;
use crate::bowling::rules;
use crate::fault::{Fault, how, wrong_type};

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(sheet, module)?)?;
    module.add_function(wrap_pyfunction!(stats, module)?)
}

/// Scores the games in a spreadsheet, given as a path or as bytes.
///
/// The result's `rows` have a dict for each game, and its `notes` say what was assumed or skipped.
/// The keywords are the options of `scorekeep bowling sheet`.
#[pyfunction]
#[pyo3(signature = (file, *, variant = "tenpin", no_tap = None, columns = None, sheets = None, encoding = None, strict = false))]
fn sheet<'py>(
    file: &Bound<'py, PyAny>,
    variant: &str,
    no_tap: Option<&Bound<'_, PyAny>>,
    columns: Option<&str>,
    sheets: Option<Vec<String>>,
    encoding: Option<&str>,
    strict: bool,
) -> PyResult<Bound<'py, PyAny>> {
    let reader = reader(rules(variant, no_tap)?, columns, sheets, encoding, strict)?;
    let mut rows = Vec::new();
    let notes = read_scores(reader, file, |entry, sheet| {
        rows.extend(
            entry
                .is_game()
                .then(|| to_raw_value(&GameInSheet { entry, sheet })),
        );
    })?;
    let rows: Vec<Box<RawValue>> = rows.into_iter().collect::<Result<_, _>>().map_err(bug)?;
    table(file.py(), &rows, notes)
}

/// Like `sheet`, with a row of figures for each bowler. `handicap` is a rule such as "90%230".
#[pyfunction]
#[pyo3(signature = (file, *, handicap = None, variant = "tenpin", no_tap = None, columns = None, sheets = None, encoding = None, strict = false))]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
fn stats<'py>(
    file: &Bound<'py, PyAny>,
    handicap: Option<&str>,
    variant: &str,
    no_tap: Option<&Bound<'_, PyAny>>,
    columns: Option<&str>,
    sheets: Option<Vec<String>>,
    encoding: Option<&str>,
    strict: bool,
) -> PyResult<Bound<'py, PyAny>> {
    let handicap: Option<Handicap> = keyword(handicap, "handicap")?;
    let reader = reader(rules(variant, no_tap)?, columns, sheets, encoding, strict)?;
    let mut league = League::default();
    let mut notes = read_scores(reader, file, |entry, _| league.add(entry))?;
    notes.extend(
        league
            .notes()
            .into_iter()
            .map(|message| (message, None, None, None)),
    );
    let rows = league
        .bowlers()
        .iter()
        .map(|bowler| bowler.figures(handicap));
    table(file.py(), &rows.collect::<Vec<_>>(), notes)
}

#[derive(Serialize)]
struct GameInSheet<'a> {
    #[serde(flatten)]
    entry: &'a Entry<'a>,
    sheet: Option<&'a str>,
}

/// A message, its sheet, its row and, among several, its file.
pub type Note = (String, Option<String>, Option<u64>, Option<String>);

pub fn keyword<T: std::str::FromStr<Err = Error>>(
    text: Option<&str>,
    name: &str,
) -> Result<Option<T>, Fault> {
    text.map(str::parse)
        .transpose()
        .map_err(|error| Fault::within(error, name))
}

pub fn reader(
    rules: Rules,
    columns: Option<&str>,
    sheets: Option<Vec<String>>,
    encoding: Option<&str>,
    strict: bool,
) -> Result<Reader, Fault> {
    Ok(Reader::under(rules)
        .strict(strict)
        .columns(keyword(columns, "columns")?)
        .sheets(sheets.unwrap_or_default())
        .encoding(keyword(encoding, "encoding")?))
}

fn open<'a>(file: &'a Bound<'_, PyAny>) -> PyResult<Box<dyn Read + Send + 'a>> {
    if let Ok(bytes) = file.cast::<PyBytes>() {
        return Ok(Box::new(bytes.as_bytes()));
    }
    let path: PathBuf = file
        .extract()
        .map_err(|_| wrong_type("the file", "a path or bytes", file))?;
    match File::open(&path) {
        Ok(opened) => Ok(Box::new(opened)),
        Err(cause) => Err(PyOSError::new_err((
            cause.raw_os_error(),
            cause.kind().to_string(),
            path.into_os_string(),
        ))),
    }
}

/// Gives `read` each of the `files` once, with its name if it is a path. They may be just one.
pub fn each_file(
    files: &Bound<'_, PyAny>,
    mut read: impl FnMut(&Bound<'_, PyAny>, Option<String>) -> PyResult<Vec<Note>>,
) -> PyResult<Vec<Note>> {
    let is_one = files.is_instance_of::<PyBytes>() || files.extract::<PathBuf>().is_ok();
    let files: Vec<_> = match is_one {
        true => vec![files.clone()],
        false => files.try_iter()?.collect::<PyResult<_>>()?,
    };
    let (mut notes, mut seen) = (Vec::new(), HashSet::new());
    for file in &files {
        let path = file.extract::<PathBuf>().ok();
        let name = path.as_ref().map(|path| path.display().to_string());
        let real_path = path.and_then(|path| path.canonicalize().ok());
        match real_path.is_some_and(|path| !seen.insert(path)) {
            true => notes.push((GIVEN_TWICE.into(), None, None, name)),
            false => notes.extend(read(file, name)?),
        }
    }
    Ok(notes)
}

pub fn as_note(Located { what, origin, .. }: Located<String>) -> Note {
    let origin = origin.unwrap_or_default();
    let file = Some(origin.file).filter(|file| !file.is_empty());
    (what, origin.sheet, origin.row, file)
}

/// Whatever takes a reader's findings.
pub type Take<'a> = dyn FnMut(Finding) -> ControlFlow<()> + 'a;

/// As [`read_with`], for bowling.
pub fn read(
    reader: &mut Reader,
    file: &Bound<'_, PyAny>,
    name: Option<String>,
    take: impl for<'a> FnMut(Finding<'a>, Option<&str>) -> Option<Finding<'a>> + Send,
) -> PyResult<Vec<Note>> {
    read_with(file, name, |file, each| reader.read(file, each), take)
}

/// Reads without the GIL, and stops at the first fault. `take` gives back what it does not keep.
pub fn read_with(
    file: &Bound<'_, PyAny>,
    name: Option<String>,
    read: impl FnOnce(&mut dyn Read, &mut Take) -> io::Result<()> + Send,
    mut take: impl for<'a> FnMut(Finding<'a>, Option<&str>) -> Option<Finding<'a>> + Send,
) -> PyResult<Vec<Note>> {
    let (mut notes, mut sheet, mut fault) = (Vec::new(), None::<String>, None);
    let mut opened = open(file)?;
    let (mut signals, mut interruption) = (Signals::new(), Ok(()));
    let mut each = |finding: Finding| {
        interruption = signals.step();
        if interruption.is_err() {
            return ControlFlow::Break(());
        }
        match take(finding, sheet.as_deref()) {
            Some(Finding::Sheet(name)) => sheet = name.map(String::from),
            Some(Finding::Note(note)) => {
                notes.push((
                    note.message_with(how),
                    sheet.clone(),
                    note.row,
                    name.clone(),
                ));
            }
            Some(Finding::Fault(found)) => {
                fault = Some(found);
                return ControlFlow::Break(());
            }
            _ => {}
        }
        ControlFlow::Continue(())
    };
    file.py().detach(|| read(&mut opened, &mut each))?;
    interruption?;
    let Some(fault) = fault else { return Ok(notes) };
    let origin = Origin::new(&name.unwrap_or_default(), sheet.as_deref(), fault.row);
    Err(Fault::within(fault.error, &origin.to_string()).into())
}

fn read_scores(
    mut reader: Reader,
    file: &Bound<'_, PyAny>,
    mut take: impl FnMut(&Entry, Option<&str>) + Send,
) -> PyResult<Vec<Note>> {
    read(&mut reader, file, None, |finding, sheet| {
        if let Finding::Score(entry) = finding {
            take(entry, sheet);
        }
        Some(finding)
    })
}

pub fn as_dataclasses(py: Python<'_>, notes: Vec<Note>) -> Parts<'_> {
    static NOTE: Part = Part::new("scorekeep.bowling", "Note");
    NOTE.each(py, notes)
}

fn table<'py>(
    py: Python<'py>,
    rows: &impl Serialize,
    notes: Vec<Note>,
) -> PyResult<Bound<'py, PyAny>> {
    let fields = (loaded(py, rows)?, as_dataclasses(py, notes)?);
    py.import("scorekeep.bowling")?
        .call_method1("Table", fields)
}
