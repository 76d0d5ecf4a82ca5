//! `riichi.review`, which goes over a game's log.

use std::slice;
use std::sync::Arc;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use scorekeep_explain::document::Report;
use scorekeep_explain::riichi::review::{Length, counts, report};
use scorekeep_mahjong::riichi::log::Log;
use scorekeep_mahjong::riichi::review as rule;

use super::rules::chosen_for_table;
use crate::answer::{Parts, field, loaded};
use crate::argument;
use crate::fault::{Fault, warn};

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Review>()?;
    module.add_function(wrap_pyfunction!(review, module)?)
}

/// One player's discards in a game. It prints as the few that cost most.
#[pyclass(frozen, module = "scorekeep.riichi")]
struct Review {
    log: Arc<Log>,
    review: rule::Review,
}

#[pymethods]
impl Review {
    /// Their name.
    #[getter]
    fn player(&self) -> &str {
        self.review.name()
    }

    /// How many tiles they threw.
    #[getter]
    fn discards(&self) -> usize {
        self.review.discards().len()
    }

    /// How many of those were not forced by their riichi.
    #[getter]
    fn judged(&self) -> usize {
        self.review.judged()
    }

    /// The discards for which another was clearly better, the costliest first.
    #[getter]
    fn slips<'py>(&self, py: Python<'py>) -> Parts<'py> {
        let class = py.import("scorekeep.riichi")?.getattr("Slip")?;
        let slips = field(&self.review, "Review", pyo3::intern!(py, "slips"))?;
        let slips = slips.try_iter()?;
        slips
            .map(|slip| class.call((), Some(slip?.cast::<PyDict>()?)))
            .collect()
    }

    /// The result as the `scorekeep` command's JSON has it.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        loaded(py, &self.review)
    }

    /// Every slip with its figures and the rivers, as plain text to print.
    fn explain(&self) -> String {
        self.report(Length::Full).into_text(false).trim_end().into()
    }

    /// A web page on which to step through each hand.
    fn html(&self) -> String {
        self.report(Length::Steps).html()
    }

    fn __str__(&self) -> String {
        self.report(Length::Short)
            .into_text(false)
            .trim_end()
            .into()
    }

    fn __repr__(&self) -> String {
        format!(
            "<Review of {}: {}>",
            self.review.name(),
            counts(&self.review)
        )
    }
}

impl Review {
    fn report(&self, length: Length) -> Report {
        report(&self.log, slice::from_ref(&self.review), length)
    }
}

/// Audits the text of a game's log, in mjai or Tenhou's JSON, and reviews `player`'s discards.
///
/// Without a player it returns a list, with everyone's review. Without `rules` they are Tenhou's
/// for as many players. What the log leaves in doubt is a warning.
#[pyfunction]
#[pyo3(signature = (log, player = None, *, rules = None))]
fn review<'py>(
    log: &Bound<'py, PyAny>,
    player: Option<&Bound<'py, PyAny>>,
    rules: Option<&Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, text) = (log.py(), argument::text(log, "log")?);
    let rules = rules
        .map(|rules| chosen_for_table(Some(rules)))
        .transpose()?;
    let log = Log::read(text, rules.as_ref()).map_err(|error| Fault::in_text(error, text))?;
    log.notes()
        .iter()
        .try_for_each(|note| warn(py, note.clone()))?;
    let log = Arc::new(log);
    let of = |player| -> PyResult<Review> {
        py.check_signals()?;
        let review = py.detach(|| rule::Review::new(&log, player));
        Ok(Review {
            review: review.map_err(Fault::from)?,
            log: log.clone(),
        })
    };
    match player {
        Some(name) => {
            let player = log.player(argument::text(name, "player")?);
            of(player.map_err(Fault::from)?)?.into_bound_py_any(py)
        }
        None => {
            let all: PyResult<Vec<Review>> = log.game().players().map(of).collect();
            all?.into_bound_py_any(py)
        }
    }
}
