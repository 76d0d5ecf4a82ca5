//! `riichi.Rules`, whose keywords are the keys of a rules file.

use std::path::{Path, PathBuf};

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple};
use scorekeep_core::Error;
use scorekeep_mahjong::riichi;
use scorekeep_mahjong::riichi::fields::{Given, RuleKey};
use scorekeep_mahjong::riichi::table::TableRules;

use crate::answer::loaded;
use crate::argument;
use crate::fault::{Fault, wrong_type};

/// A floating uma is a list of lists.
const DEEPEST_LIST: u8 = 2;

/// The rules that the keyword `rules` chooses.
pub fn chosen(value: Option<&Bound<'_, PyAny>>) -> PyResult<riichi::Rules> {
    Ok(chosen_for_table(value)?.scoring)
}

/// The same, for a whole game.
pub fn chosen_for_table(value: Option<&Bound<'_, PyAny>>) -> PyResult<TableRules> {
    let Some(value) = value else {
        return Ok(TableRules::default());
    };
    if value.is_instance_of::<PyString>() {
        return Ok(preset(argument::text(value, "rules")?)?);
    }
    let rules = value
        .cast::<Rules>()
        .map_err(|_| wrong_type("rules", "a preset's name or a Rules", value))?;
    Ok(rules.get().0)
}

fn preset(name: &str) -> Result<TableRules, Fault> {
    name.parse()
        .map_err(|error: Error| match Path::new(name).extension() {
            Some(_) => error
                .with_help("read a rules file with `Rules.load`")
                .into(),
            None => error.into(),
        })
}

/// The value of `key`, with lists up to `depth` deep. Whether it suits that key is for the key to say.
fn given(value: &Bound<'_, PyAny>, key: &str, depth: u8) -> PyResult<Given<'static>> {
    if depth > 0 && (value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>()) {
        let items = value.try_iter()?.map(|item| given(&item?, key, depth - 1));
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

/// `rules` with each of the `changes` that is not None.
fn changed<R: 'static>(
    mut rules: R,
    changes: Option<&Bound<'_, PyDict>>,
    key_named: fn(&str) -> Result<&'static RuleKey<R>, Error>,
) -> PyResult<R> {
    for (key, value) in changes.into_iter().flatten() {
        if value.is_none() {
            continue;
        }
        let name = argument::text(&key, "each key")?;
        let given = given(&value, name, DEEPEST_LIST)?;
        let changed = key_named(name).and_then(|key| key.change(rules, &given));
        rules = changed.map_err(|error| Fault::within(error, name))?;
    }
    Ok(rules)
}

/// The values of these `keys` in `rules`, but for those that are the same in `except`.
fn values<'py, R>(
    py: Python<'py>,
    keys: &[RuleKey<R>],
    rules: &R,
    except: Option<&R>,
) -> PyResult<Bound<'py, PyDict>> {
    let values = PyDict::new(py);
    for key in keys {
        let value = key.value(rules);
        if except.is_none_or(|other| key.title.is_some() && key.value(other) != value) {
            values.set_item(key.name, loaded(py, &value)?)?;
        }
    }
    Ok(values)
}

/// The points on which rule books differ: a preset, with any of a rules file's keys changed.
///
/// The presets are tenhou, majsoul, ema-2025, wrc-2025, m-league, tenhou-3p and majsoul-3p.
/// `to_toml` shows the keys. `table` is a dict of those in the `[table]` section.
#[pyclass(frozen, eq, hash, module = "scorekeep.riichi")]
#[derive(PartialEq, Hash)]
pub struct Rules(pub TableRules);

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (base = "tenhou", *, table = None, **changes))]
    fn new(
        base: &str,
        table: Option<&Bound<'_, PyDict>>,
        changes: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let mut rules = preset(base)?;
        rules.scoring = changed(rules.scoring, changes, RuleKey::named)?;
        changed(rules, table, RuleKey::named_in_table).map(Self)
    }

    /// Reads the text of a rules file.
    #[staticmethod]
    fn from_toml(text: &Bound<'_, PyAny>) -> PyResult<Self> {
        let text = argument::text(text, "text")?;
        let rules = TableRules::from_toml(text).map_err(|error| Fault::in_text(error, text))?;
        Ok(Self(rules))
    }

    /// Reads a rules file, as the command's `--rules` does.
    #[staticmethod]
    fn load(py: Python<'_>, path: PathBuf) -> PyResult<Self> {
        crate::rules_file::load(py, &path).map(Self)
    }

    /// The name of the preset that scores a hand as these rules do, or else "custom".
    #[getter]
    fn name(&self) -> &'static str {
        self.0.scoring.name()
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
        let keys = values(py, RuleKey::ALL, &self.0.scoring, None)?;
        keys.set_item(
            RuleKey::SECTION,
            values(py, RuleKey::OF_TABLE, &self.0, None)?,
        )?;
        Ok(keys)
    }

    /// The call that makes these rules from the nearest preset.
    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let mut calls = Vec::new();
        let presets = TableRules::PRESETS.iter();
        for preset in presets.filter(|preset| preset.players() == self.players()) {
            let changes = values(py, RuleKey::ALL, &self.0.scoring, Some(&preset.scoring))?;
            let table = values(py, RuleKey::OF_TABLE, &self.0, Some(preset))?;
            let distance = changes.len() + table.len();
            if !table.is_empty() {
                changes.set_item(RuleKey::SECTION, table)?;
            }
            let mut arguments = vec![format!("'{}'", preset.name())];
            for (key, value) in changes {
                arguments.push(format!("{key}={}", value.repr()?));
            }
            calls.push((distance, arguments));
        }
        let nearest = calls.into_iter().min_by_key(|(distance, _)| *distance);
        Ok(format!(
            "Rules({})",
            nearest.unwrap_or_default().1.join(", ")
        ))
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<((), Bound<'py, PyDict>)> {
        Ok(((), self.to_dict(py)?))
    }
}
