//! How likely each tile is to deal in: `riichi.danger`.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use scorekeep_explain::riichi::Advice;
use scorekeep_mahjong::riichi;
use scorekeep_mahjong::riichi::fields::Context;

use super::advice::{ask, each, one};
use super::options::{self, Options, with_options};
use crate::answer::{Part, Parts, Replay, answer_methods};
use crate::argument::Written;
use crate::fault::Fault;

static RISK: Part = Part::new("scorekeep.riichi", "Risk");
static THREAT: Part = Part::new("scorekeep.riichi", "Threat");

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Danger>()?;
    module.add_function(wrap_pyfunction!(danger, module)?)?;
    module.add_function(wrap_pyfunction!(danger_many, module)?)
}

with_options! {
    Danger;
    /// The chance that each tile of a hand deals in to a player in riichi, and why.
    ///
    /// `against` is that player's discards up to the one that declared riichi, and `passed` the
    /// kinds that anyone has discarded since. For several players, each is a list with an item for
    /// each. It knows nothing of hands that are ready without riichi.
    fn danger(hand) -> Danger = |hand, options| one(hand, options, Danger::of)
}

with_options! {
    Danger;
    /// Like `danger` for each of the hands, without the GIL. The items are as for `score_many`.
    fn danger_many(hands) -> Vec<Danger> = |hands, defaults| each(hands, defaults, Danger::of)
}

/// The danger of each tile in a hand.
#[pyclass(frozen, module = "scorekeep.riichi")]
struct Danger(Advice<riichi::Danger>, Context);

impl Danger {
    fn of(hand: &Written, context: Context) -> Result<Self, Fault> {
        Ok(Self(ask(riichi::danger, hand, &context)?, context))
    }
}

#[pymethods]
impl Danger {
    /// Each different closed tile, the safest first.
    #[getter]
    fn tiles<'py>(&self, py: Python<'py>) -> Parts<'py> {
        let fields = self.0.found.tiles().iter().map(|risk| {
            let threats = risk.threats().iter();
            let threats = threats.map(|threat| (threat.chance(), threat.why().id()));
            let against = (threats.len() > 1).then(|| THREAT.each(py, threats));
            let tile = risk.tile().to_string();
            Ok((tile, risk.chance(), risk.why().id(), against.transpose()?))
        });
        RISK.each(py, fields.collect::<PyResult<Vec<_>>>()?)
    }
}

impl Replay for Danger {
    fn call<'py>(
        &self,
        keywords: &Bound<'py, PyDict>,
    ) -> PyResult<(&'static str, impl IntoPyObject<'py>)> {
        options::write(&self.1, keywords)?;
        Ok(("danger", self.0.hand.to_string()))
    }
}
answer_methods!(Danger, with getters);
