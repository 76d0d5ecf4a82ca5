//! How each discard will fare: `riichi.odds`.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use scorekeep_explain::riichi::Advice;
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{self, Choice, Risk};

use super::options::{self, Options, with_options};
use super::{advice, counts};
use crate::answer::{Part, Replay, answer_methods};
use crate::argument::Written;
use crate::batch::answer_each_on_every_core;
use crate::fault::Fault;

static CHOICE: Part = Part::new("scorekeep.riichi", "Choice");

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Odds>()?;
    module.add_function(wrap_pyfunction!(odds, module)?)?;
    module.add_function(wrap_pyfunction!(odds_many, module)?)
}

with_options! {
    Odds;
    /// The chances of being ready and of winning, and the mean points, over the `draws` to come:
    /// for a whole hand of 13 tiles, or for each discard from one of 14. It runs without the GIL.
    ///
    /// They are exact if nobody else wins or deals in, and the player makes no call. The shanten
    /// plus twice the `detours` may be 5 at most. The other keywords are those of `discards`.
    fn odds(hand) -> Odds = one
}

with_options! {
    Odds;
    /// Like `odds` for each of the hands, on every core. The items are as for `score_many`.
    fn odds_many(hands) -> Vec<Odds> = each
}

fn one(hand: &Bound<'_, PyAny>, options: Options) -> PyResult<Odds> {
    let written = counts::written(hand)?;
    Ok(hand.py().detach(|| Odds::of(&written, options.context))?)
}

fn each(hands: &Bound<'_, PyAny>, defaults: Options) -> PyResult<Vec<Odds>> {
    let take = |item: &Bound<'_, PyAny>| advice::take(item, &defaults);
    answer_each_on_every_core(hands, "hands", take, |(hand, context)| {
        Odds::of(hand, context.clone())
    })
}

/// How a hand will fare over the draws to come.
#[pyclass(frozen, module = "scorekeep.riichi")]
struct Odds(Advice<riichi::Odds>, Context);

impl Odds {
    fn of(hand: &Written, context: Context) -> Result<Self, Fault> {
        let hand = counts::hand(hand, &context.rules)?;
        Ok(Self(Advice::odds(hand, &context, false)?, context))
    }

    /// The one choice of a hand of 13.
    fn itself(&self) -> Option<&Choice> {
        Some(self.0.found.best()).filter(|choice| choice.discard().is_none())
    }
}

#[pymethods]
impl Odds {
    /// The shanten of the given hand, where a complete one counts as 0.
    #[getter]
    fn shanten(&self) -> i8 {
        self.0.found.shanten()
    }

    /// The draws to come.
    #[getter]
    fn draws(&self) -> u8 {
        self.0.found.draws()
    }

    /// How many tiles the play may take in that bring the hand no closer.
    #[getter]
    fn detours(&self) -> u8 {
        self.0.found.detours()
    }

    /// For a hand of 13: how many of the tiles that help are left.
    #[getter]
    fn left(&self) -> Option<u8> {
        self.itself().map(Choice::left)
    }

    /// For a ready hand of 13: whether one of its waits is in the river.
    #[getter]
    fn furiten(&self) -> Option<bool> {
        self.itself()?.furiten()
    }

    /// True for an open hand that has no yaku yet, whose figures are too low if a call would give it one.
    #[getter]
    fn lacks_yaku(&self) -> Option<bool> {
        self.0.found.lacks_a_yaku().then_some(true)
    }

    /// For a hand of 13: the chance of being ready.
    #[getter]
    fn ready(&self) -> Option<f64> {
        self.itself().map(|choice| choice.figures().ready())
    }

    /// For a hand of 13: the chance of winning.
    #[getter]
    fn win(&self) -> Option<f64> {
        self.itself().map(|choice| choice.figures().win())
    }

    /// For a hand of 13: the mean points.
    #[getter]
    fn points(&self) -> Option<f64> {
        self.itself().map(|choice| choice.figures().points())
    }

    /// For a hand of 14: each discard in reach, with the most points first.
    #[getter]
    fn discards<'py>(&self, py: Python<'py>) -> PyResult<Option<Vec<Bound<'py, PyAny>>>> {
        if self.itself().is_some() {
            return Ok(None);
        }
        let fields = self.0.found.choices().iter().map(|choice| {
            let figures = choice.figures();
            let risk = choice.discard().and_then(|tile| self.0.risk(tile));
            (
                choice.discard().map(|tile| tile.to_string()),
                Some(choice.dora()).filter(|&han| han > 0),
                choice.shanten(),
                choice.left(),
                figures.ready(),
                figures.win(),
                figures.points(),
                choice.furiten(),
                risk.map(Risk::chance),
                risk.map(|risk| risk.why().id()),
            )
        });
        CHOICE.each(py, fields).map(Some)
    }
}

impl Replay for Odds {
    fn call<'py>(
        &self,
        keywords: &Bound<'py, PyDict>,
    ) -> PyResult<(&'static str, impl IntoPyObject<'py>)> {
        options::write(&self.1, keywords)?;
        Ok(("odds", self.0.hand.to_string()))
    }
}
answer_methods!(Odds, with getters);
