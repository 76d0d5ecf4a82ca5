//! `scorekeep.bowling.sheet` and `stats`.

use std::fs::File;
use std::io::Read;
use std::ops::ControlFlow;
use std::path::PathBuf;

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use scorekeep_bowling::{Handicap, Rules};
use scorekeep_core::Error;
use scorekeep_core::text::Piece;
use scorekeep_sheets::{Entry, Finding, League, Reader};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use crate::answer::{bug, loaded};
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
    let notes = read(reader, file, |entry, sheet| {
        rows.extend(entry.is_game().then(|| to_raw_value(&Row { entry, sheet })));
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
    let mut notes = read(reader, file, |entry, _| league.add(entry))?;
    notes.extend(league.left_out().map(|message| (message, None, None)));
    let rows = league
        .bowlers()
        .iter()
        .map(|bowler| bowler.figures(handicap, bowler.most_missed()));
    table(file.py(), &rows.collect::<Vec<_>>(), notes)
}

#[derive(Serialize)]
struct Row<'a> {
    #[serde(flatten)]
    entry: &'a Entry<'a>,
    sheet: Option<&'a str>,
}

/// A message, its sheet and its row.
type Note = (String, Option<String>, Option<u64>);

fn keyword<T: std::str::FromStr<Err = Error>>(
    text: Option<&str>,
    name: &str,
) -> Result<Option<T>, Fault> {
    text.map(str::parse)
        .transpose()
        .map_err(|error| Fault::within(error, name))
}

fn reader(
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

/// Reads without the GIL, and stops at the first fault.
fn read(
    mut reader: Reader,
    file: &Bound<'_, PyAny>,
    mut take: impl FnMut(&Entry, Option<&str>) + Send,
) -> PyResult<Vec<Note>> {
    let (mut notes, mut sheet, mut fault) = (Vec::new(), None::<String>, None);
    let opened = open(file)?;
    let each = |finding: Finding| {
        match finding {
            Finding::Sheet(name) => sheet = name.map(String::from),
            Finding::Score(entry) => take(entry, sheet.as_deref()),
            Finding::Note(note) => {
                let how = note
                    .hint
                    .and_then(how)
                    .map(|how| format!("; to change that, {how}"));
                notes.push((
                    note.message + &how.unwrap_or_default(),
                    sheet.clone(),
                    note.row,
                ));
            }
            Finding::Fault(found) => {
                fault = Some(found);
                return ControlFlow::Break(());
            }
            _ => {}
        }
        ControlFlow::Continue(())
    };
    file.py().detach(|| reader.read(opened, each))?;
    let Some(fault) = fault else { return Ok(notes) };
    let sheet = sheet.map(|name| format!("sheet {}, ", Piece::new(&name).quoted()));
    Err(Fault::within(
        fault.error,
        &format!("{}row {}", sheet.unwrap_or_default(), fault.row),
    )
    .into())
}

fn table<'py>(
    py: Python<'py>,
    rows: &impl Serialize,
    notes: Vec<Note>,
) -> PyResult<Bound<'py, PyAny>> {
    let module = py.import("scorekeep.bowling")?;
    let notes: Vec<_> = notes
        .into_iter()
        .map(|note| module.call_method1("Note", note))
        .collect::<PyResult<_>>()?;
    module.call_method1("Table", (loaded(py, rows)?, notes))
}
