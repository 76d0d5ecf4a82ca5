//! The rule crates' errors, on their way to becoming `scorekeep.Error`.

use std::ffi::CString;

use std::ops::Range;

use pyo3::exceptions::PyTypeError;
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use scorekeep_core::{Code, Error, Hint};

mod python {
    pyo3::import_exception!(scorekeep, Error);
}

/// How a Python program takes up a hint.
pub fn how(hint: Hint) -> Option<&'static str> {
    match hint {
        Hint::BowlingAsMarks => Some(r#"give `notation="marks"`"#),
        Hint::SheetColumns => Some(r#"give `columns`, as in "bowler,-,game1,game2""#),
        Hint::SheetEncoding => Some(r#"give `encoding`, as in "shift_jis""#),
        Hint::SheetNames => Some("give `sheets`"),
        Hint::ShelfWithCount => Some("give `counted=True`"),
        Hint::ShelfWithoutCount => Some("leave out `counted`"),
        Hint::OneSuitScore => Some("call `mahjong.score`"),
        Hint::OneSuitWaits => Some("call `mahjong.waits`"),
        Hint::RiichiWaits => Some("call `riichi.waits`"),
        Hint::RiichiDiscards => Some("call `riichi.discards`"),
        Hint::RiichiRulesFile => Some("give `rules=Rules.load(path)`"),
        Hint::RiichiOdds => Some("call `riichi.odds`"),
        _ => None,
    }
}

/// An error with its place as Python counts it. It can be made without the GIL.
pub struct Fault {
    error: Error,
    span: Option<Range<usize>>,
}

impl Fault {
    /// An error from reading `text`, whose bytes become characters.
    pub fn in_text(error: Error, text: &str) -> Self {
        let characters = |end| text.char_indices().take_while(|&(at, _)| at < end).count();
        let span = error
            .span()
            .map(|span| characters(span.start)..characters(span.end));
        Self { error, span }
    }

    /// An error at one number of a list.
    pub fn in_list(error: Error, position: usize) -> Self {
        Self {
            error,
            span: Some(position..position + 1),
        }
    }

    /// An error in a keyword's value or a file, which it names.
    pub fn within(error: Error, name: &str) -> Self {
        error.within(name).into()
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self { error, span: None }
    }
}

impl From<Fault> for PyErr {
    fn from(Fault { error, span }: Fault) -> Self {
        python::Error::new_err((
            error.to_string(),
            error.code().as_str(),
            error.help_with(how),
            span.map(|span| (span.start, span.end)),
        ))
    }
}

/// For a number that is too far out of range to hand to a rule crate.
pub fn out_of_range(number: i64, what: &str) -> Error {
    Error::new(Code::Illegal, format!("{number} is not {what}"))
}

pub fn wrong_type(name: &str, expected: &str, value: &Bound<'_, PyAny>) -> PyErr {
    match value.get_type().name() {
        Ok(found) => PyTypeError::new_err(format!("{name} must be {expected}, not {found}")),
        Err(error) => error,
    }
}

/// `error`, saying which item of a batch it is about.
pub fn in_item(py: Python<'_>, error: PyErr, index: usize) -> PyErr {
    if error.is_instance_of::<python::Error>(py) {
        error
            .value(py)
            .setattr("index", index)
            .err()
            .unwrap_or(error)
    } else if error.is_instance_of::<PyTypeError>(py) {
        PyTypeError::new_err(format!("item {index}: {}", error.value(py)))
    } else {
        error
    }
}

/// Gives a note, which the command would print, as a `UserWarning`.
pub fn warn(py: Python<'_>, note: String) -> PyResult<()> {
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(note)?, 1)
}
