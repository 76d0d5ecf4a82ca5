//! Tiles as other programs give them: in a list, or with called sets in a comment.

use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};
use scorekeep_explain::riichi::comment_note;
use scorekeep_mahjong::riichi::fields::{Given, joined_tiles};

use crate::argument;
use crate::fault::Fault;
use crate::fault::warn;

/// `value`, or the text of its tiles if it is a list of strs, as mjai has them.
#[inline]
pub fn tiles<'py>(value: &Bound<'py, PyAny>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    if !value.is_instance_of::<PyList>() && !value.is_instance_of::<PyTuple>() {
        return Ok(value.clone());
    }
    let items: Vec<_> = value.try_iter()?.collect::<PyResult<_>>()?;
    if !items.iter().all(|item| item.is_instance_of::<PyString>()) {
        return Ok(value.clone());
    }
    let texts = items.iter().map(|item| argument::text(item, name));
    let joined = joined_tiles(&texts.collect::<PyResult<Vec<_>>>()?);
    let joined = joined.map_err(|error| Fault::within(error, name))?;
    Ok(PyString::new(value.py(), &joined).into_any())
}

/// One player's tiles as a str, or a list that has each player's.
pub fn by_player(value: &Bound<'_, PyAny>, name: &str) -> PyResult<Given<'static>> {
    let text =
        |value: &Bound<'_, PyAny>| Ok(Given::text(argument::text(&tiles(value, name)?, name)?));
    if value.is_instance_of::<PyString>() {
        return text(value);
    }
    let players = argument::items(value, name, "a str, or a list with one for each player")?;
    let texts = players.map(|player| text(&player?));
    Ok(Given::List(texts.collect::<PyResult<_>>()?))
}

/// Like [`tiles`] for a hand, with a warning if its comment is nothing but tiles.
#[inline]
pub fn hand<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let py = value.py();
    if !value.is_instance_of::<PyString>() {
        // An empty list is as much one of counts.
        let is_empty = value.cast::<PyList>().is_ok_and(|list| list.is_empty())
            || value.cast::<PyTuple>().is_ok_and(|tuple| tuple.is_empty());
        return if is_empty {
            Ok(value.clone())
        } else {
            tiles(value, "hand")
        };
    }
    if let Some(note) = comment_note(argument::text(value, "a hand")?) {
        warn(py, note)?;
    }
    Ok(value.clone())
}
