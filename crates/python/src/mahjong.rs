//! `scorekeep.mahjong`, the one-suit game.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use scorekeep_mahjong::one_suit::{Hand, WaitingHand};

use crate::answer::{Part, Parts, Replay, answer_methods};
use crate::argument::Written;
use crate::batch::answer_each;
use crate::fault::Fault;

static CONDITION: Part = Part::new("scorekeep.mahjong", "Condition");
static WAIT: Part = Part::new("scorekeep.mahjong", "Wait");

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Score>()?;
    module.add_class::<Waits>()?;
    module.add_function(wrap_pyfunction!(score, module)?)?;
    module.add_function(wrap_pyfunction!(score_many, module)?)?;
    module.add_function(wrap_pyfunction!(waits, module)?)?;
    module.add_function(wrap_pyfunction!(waits_many, module)?)
}

/// Scores 14 tiles, written as in "22233355777888" or given as a list of their numbers.
#[pyfunction]
fn score(hand: &Bound<'_, PyAny>) -> PyResult<Score> {
    Ok(Score::of(&take(hand)?)?)
}

/// Like `score` for each of the hands, without the GIL.
#[pyfunction]
fn score_many(hands: &Bound<'_, PyAny>) -> PyResult<Vec<Score>> {
    answer_each(hands, "hands", take, Score::of)
}

/// Finds what completes 13 tiles, written as in "1223334455678" or given as a list of their numbers.
#[pyfunction]
fn waits(hand: &Bound<'_, PyAny>) -> PyResult<Waits> {
    Ok(Waits::of(&take(hand)?)?)
}

/// Like `waits` for each of the hands, without the GIL.
#[pyfunction]
fn waits_many(hands: &Bound<'_, PyAny>) -> PyResult<Vec<Waits>> {
    answer_each(hands, "hands", take, Waits::of)
}

fn take(hand: &Bound<'_, PyAny>) -> PyResult<Written> {
    Written::new(hand, "a hand")
}

/// A winning hand in its best reading.
#[pyclass(frozen, module = "scorekeep.mahjong")]
struct Score(Hand);

impl Score {
    fn of(hand: &Written) -> Result<Self, Fault> {
        hand.read("a tile", Hand::from_numbers).map(Self)
    }
}

#[pymethods]
impl Score {
    /// The points, 5 to 8.
    #[getter]
    fn score(&self) -> u8 {
        self.0.score()
    }

    /// The four sets, as in "234".
    #[getter]
    fn sets(&self) -> [String; 4] {
        self.0.best_reading().sets().map(|set| set.to_string())
    }

    /// The pair, as in "55".
    #[getter]
    fn pair(&self) -> String {
        self.0.best_reading().pair().to_string().repeat(2)
    }

    /// The conditions that hold.
    #[getter]
    fn conditions<'py>(&self, py: Python<'py>) -> Parts<'py> {
        let reading = self.0.best_reading();
        CONDITION.each(
            py,
            reading.conditions().map(|held| (held.id(), held.points())),
        )
    }
}

impl Replay for Score {
    fn call<'py>(
        &self,
        _: &Bound<'py, PyDict>,
    ) -> PyResult<(&'static str, impl IntoPyObject<'py>)> {
        Ok(("score", self.0.to_string()))
    }
}
answer_methods!(Score, with getters);

/// The tiles that would complete a hand.
#[pyclass(frozen, module = "scorekeep.mahjong")]
struct Waits(
    WaitingHand,
    /// Each wait's fields, found at once so that a batch does its work without the GIL.
    Vec<(String, u8, Option<u8>)>,
);

impl Waits {
    fn of(hand: &Written) -> Result<Self, Fault> {
        let hand = hand.read("a tile", WaitingHand::from_numbers)?;
        let found = hand
            .waits()
            .map(|wait| (wait.to_string(), wait.left(), wait.score()))
            .collect();
        Ok(Self(hand, found))
    }
}

#[pymethods]
impl Waits {
    /// Each of them, in order. A fifth copy is no wait.
    #[getter]
    fn waits<'py>(&self, py: Python<'py>) -> Parts<'py> {
        WAIT.each(py, &self.1)
    }
}

impl Replay for Waits {
    fn call<'py>(
        &self,
        _: &Bound<'py, PyDict>,
    ) -> PyResult<(&'static str, impl IntoPyObject<'py>)> {
        Ok(("waits", self.0.to_string()))
    }
}
answer_methods!(Waits, with getters);
