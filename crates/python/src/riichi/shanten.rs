//! How far a hand is from ready.

use numpy::IntoPyArray;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use scorekeep_explain::riichi::Advice;
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{self, Rules, Tally};

use super::{advice, array, counts, rules};
use crate::answer::{Replay, answer_methods, bug};
use crate::argument::{self, Written};
use crate::batch::answer_each;
use crate::fault::{Fault, in_item};

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Shanten>()?;
    module.add_function(wrap_pyfunction!(shanten, module)?)?;
    module.add_function(wrap_pyfunction!(shanten_many, module)?)?;
    module.add_function(wrap_pyfunction!(shanten_by_shape, module)?)
}

/// How many tiles a hand is from ready: 0 is ready, and -1 complete.
///
/// The hand is written as in "123456789m1111p", or is 34 counts of closed tiles, from 1m to 7z.
#[pyfunction]
#[pyo3(signature = (hand, *, rules = None))]
fn shanten(hand: &Bound<'_, PyAny>, rules: Option<&Bound<'_, PyAny>>) -> PyResult<i8> {
    Ok(least(&take(hand)?, &rules::chosen(rules)?)?)
}

/// Like `shanten` for each of the hands, without the GIL.
///
/// A list gives a list. A NumPy array gives an array of int8, and is fastest as N×34 uint8.
#[pyfunction]
#[pyo3(signature = (hands, *, rules = None))]
fn shanten_many<'py>(
    hands: &Bound<'py, PyAny>,
    rules: Option<&Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = hands.py();
    let rules = rules::chosen(rules)?;
    let as_lists = |hands| answer_each(hands, "hands", take, |hand| least(hand, &rules));
    let Some(rows) = argument::as_array(hands)? else {
        return as_lists(hands)?.into_bound_py_any(py);
    };
    let answers = match array::shanten(&rows, &rules)? {
        None => as_lists(&rows)?,
        Some(answers) if answers.len() == rows.len()? => answers,
        Some(answers) => {
            let row = py
                .import("numpy")?
                .call_method1("ravel", (rows.get_item(answers.len())?,))?;
            let refusal = take(&row).and_then(|hand| Ok(least(&hand, &rules)?)).err();
            let refusal = refusal.unwrap_or_else(|| bug("the array changed while it was read"));
            return Err(in_item(py, refusal, answers.len()));
        }
    };
    Ok(answers.into_pyarray(py).into_any())
}

/// Like `shanten`, for each winning shape and with the explanation.
#[pyfunction]
#[pyo3(signature = (hand, *, rules = None))]
fn shanten_by_shape(
    hand: &Bound<'_, PyAny>,
    rules: Option<&Bound<'_, PyAny>>,
) -> PyResult<Shanten> {
    Ok(Shanten::of(
        &counts::written(hand)?,
        &rules::chosen(rules)?,
    )?)
}

enum Taken {
    Counts([u8; counts::KINDS]),
    Written(Written),
}

#[inline(always)]
fn take(hand: &Bound<'_, PyAny>) -> PyResult<Taken> {
    match counts::quick(hand) {
        Some(counts) => Ok(Taken::Counts(counts)),
        None => counts::written(hand).map(Taken::Written),
    }
}

fn least(hand: &Taken, rules: &Rules) -> Result<i8, Fault> {
    let counts = match hand {
        Taken::Counts(counts) => counts,
        Taken::Written(Written::Numbers(numbers)) => &counts::counts(numbers)?,
        Taken::Written(text) => return Ok(Shanten::of(text, rules)?.0.found.best()),
    };
    Ok(Tally::from_counts(counts, rules)?.shanten().best())
}

/// How many tiles a hand is from ready in each winning shape.
#[pyclass(frozen, module = "scorekeep.riichi")]
struct Shanten(Advice<riichi::Shanten>);

impl Shanten {
    fn of(hand: &Written, rules: &Rules) -> Result<Self, Fault> {
        let context = Context {
            rules: *rules,
            ..Context::default()
        };
        advice::ask(riichi::shanten, hand, &context).map(Self)
    }
}

#[pymethods]
impl Shanten {
    /// The least of the three.
    #[getter]
    fn shanten(&self) -> i8 {
        self.0.found.best()
    }

    /// As sets and a pair.
    #[getter]
    fn regular(&self) -> i8 {
        self.0.found.regular()
    }

    /// As seven different pairs, if there are 13 or 14 closed tiles.
    #[getter]
    fn seven_pairs(&self) -> Option<i8> {
        self.0.found.seven_pairs()
    }

    /// As thirteen orphans, if there are 13 or 14 closed tiles.
    #[getter]
    fn thirteen_orphans(&self) -> Option<i8> {
        self.0.found.thirteen_orphans()
    }
}

impl Replay for Shanten {
    fn call<'py>(
        &self,
        keywords: &Bound<'py, PyDict>,
    ) -> PyResult<(&'static str, impl IntoPyObject<'py>)> {
        keywords.set_item("rules", rules::Rules(self.0.rules.into()))?;
        Ok(("shanten_by_shape", self.0.hand.to_string()))
    }
}
answer_methods!(Shanten, with getters);
