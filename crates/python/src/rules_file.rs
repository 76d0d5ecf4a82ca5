//! A file of rules, for riichi or for a league.

use std::path::Path;

use pyo3::prelude::*;
use scorekeep_core::rules_file::{FromRulesFile, RulesFile};

use crate::fault::Fault;

/// The rules in the file. An error names the file and the line.
pub fn load<R: FromRulesFile>(py: Python<'_>, path: &Path) -> PyResult<R> {
    // Python opens it, so that an `OSError` has its number and the file's name.
    let file = py
        .import("io")?
        .call_method1("open", (path.as_os_str(), "rb"))?;
    let read = file.call_method1("read", (RulesFile::ENOUGH_BYTES,));
    file.call_method0("close")?;
    let bytes: Vec<u8> = read?.extract()?;
    let name = path.to_string_lossy();
    let file = RulesFile::decode(&bytes).map_err(|error| Fault::within(error, &name))?;
    file.rules().map_err(|error| {
        let before = &file.text()[..error.span().map_or(0, |span| span.start)];
        let line = 1 + before.matches('\n').count();
        Fault::within(error, &format!("{name}, line {line}")).into()
    })
}
