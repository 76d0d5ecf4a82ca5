//! `riichi.Rules`, whose keywords are the keys of a rules file.

use std::path::{Path, PathBuf};

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple};
use scorekeep_core::Error;
use scorekeep_mahjong::riichi::fields::{Given, RuleKey};
use scorekeep_mahjong::riichi::{self, RulesFile};

use crate::answer::loaded;
use crate::argument;
use crate::fault::{Fault, wrong_type};

/// The rules that the keyword `rules` chooses.
pub fn chosen(value: Option<&Bound<'_, PyAny>>) -> PyResult<riichi::Rules> {
    let Some(value) = value else {
        return Ok(riichi::Rules::default());
    };
    if value.is_instance_of::<PyString>() {
        return Ok(preset(argument::text(value, "rules")?)?);
    }
    let rules = value
        .cast::<Rules>()
        .map_err(|_| wrong_type("rules", "a preset's name or a Rules", value))?;
    Ok(rules.get().0)
}

fn preset(name: &str) -> Result<riichi::Rules, Fault> {
    name.parse()
        .map_err(|error: Error| match Path::new(name).extension() {
            Some(_) => error
                .with_help("read a rules file with `Rules.load`")
                .into(),
            None => error.into(),
        })
}

/// The value of `key`. Whether it suits that key is for the key to say.
fn given(value: &Bound<'_, PyAny>, key: &str) -> PyResult<Given<'static>> {
    if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        let items = value.try_iter()?.map(|item| scalar(&item?, key));
        return items.collect::<PyResult<_>>().map(Given::List);
    }
    scalar(value, key)
}

fn scalar(value: &Bound<'_, PyAny>, key: &str) -> PyResult<Given<'static>> {
    if let Ok(is_on) = value.cast::<PyBool>() {
        Ok(Given::Switch(is_on.is_true()))
    } else if value.is_instance_of::<PyString>() {
        Ok(Given::Text(argument::text(value, key)?.to_owned().into()))
    } else if let Ok(number) = value.extract() {
        Ok(Given::Number(number))
    } else if value.is_instance_of::<PyFloat>() || value.is_instance_of::<PyInt>() {
        Ok(Given::Other)
    } else {
        Err(wrong_type(
            key,
            "a bool, an int, a str or a list of ints",
            value,
        ))
    }
}

/// The points on which rule books differ: a preset, with any of a rules file's keys changed.
///
/// The presets are tenhou, majsoul, ema-2025, wrc-2025, m-league, tenhou-3p and majsoul-3p.
/// `to_toml` shows the keys.
#[pyclass(frozen, eq, hash, module = "scorekeep.riichi")]
#[derive(PartialEq, Hash)]
pub struct Rules(pub riichi::Rules);

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (base = "tenhou", **changes))]
    fn new(base: &str, changes: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        let mut rules = preset(base)?;
        for (key, value) in changes.into_iter().flatten() {
            if value.is_none() {
                continue;
            }
            let name = argument::text(&key, "each key")?;
            let given = given(&value, name)?;
            let changed = RuleKey::named(name).and_then(|key| key.change(rules, &given));
            rules = changed.map_err(|error| Fault::within(error, name))?;
        }
        Ok(Self(rules))
    }

    /// Reads the text of a rules file.
    #[staticmethod]
    fn from_toml(text: &Bound<'_, PyAny>) -> PyResult<Self> {
        let text = argument::text(text, "text")?;
        let rules = riichi::Rules::from_toml(text).map_err(|error| Fault::in_text(error, text))?;
        Ok(Self(rules))
    }

    /// Reads a rules file, as the command's `--rules` does.
    #[staticmethod]
    fn load(py: Python<'_>, path: PathBuf) -> PyResult<Self> {
        // Python opens it, so that an `OSError` has its number and the file's name.
        let file = py
            .import("io")?
            .call_method1("open", (path.as_os_str(), "rb"))?;
        let read = file.call_method1("read", (RulesFile::ENOUGH_BYTES,));
        file.call_method0("close")?;
        let bytes: Vec<u8> = read?.extract()?;
        let name = path.to_string_lossy();
        let file = RulesFile::decode(&bytes).map_err(|error| Fault::within(error, &name))?;
        let rules = file.rules().map_err(|error| {
            let before = &file.text()[..error.span().map_or(0, |span| span.start)];
            let line = 1 + before.matches('\n').count();
            Fault::within(error, &format!("{name}, line {line}"))
        })?;
        Ok(Self(rules))
    }

    /// The name of the preset that these rules equal, or else "custom".
    #[getter]
    fn name(&self) -> &'static str {
        self.0.name()
    }

    /// 4 or 3.
    #[getter]
    fn players(&self) -> u8 {
        self.0.players()
    }

    /// These rules as a file that sets and explains every key.
    fn to_toml(&self) -> String {
        self.0.to_toml()
    }

    /// The keys of that file, which `Rules(**keys)` takes.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let keys = PyDict::new(py);
        for key in RuleKey::ALL {
            keys.set_item(key.name, loaded(py, &key.value(&self.0))?)?;
        }
        Ok(keys)
    }

    /// The call that makes these rules from the nearest preset.
    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let keys = self.to_dict(py)?;
        let mut calls = Vec::new();
        let presets = riichi::Rules::PRESETS.iter();
        for &(name, preset) in presets.filter(|(_, preset)| preset.players() == self.players()) {
            let mut arguments = vec![format!("'{name}'")];
            for ((key, value), unchanged) in keys.iter().zip(Self(preset).to_dict(py)?.values()) {
                if key.ne("base")? && value.ne(unchanged)? {
                    arguments.push(format!("{key}={}", value.repr()?));
                }
            }
            calls.push(arguments);
        }
        let shortest = calls.into_iter().min_by_key(Vec::len).unwrap_or_default();
        Ok(format!("Rules({})", shortest.join(", ")))
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<((), Bound<'py, PyDict>)> {
        Ok(((), self.to_dict(py)?))
    }
}
