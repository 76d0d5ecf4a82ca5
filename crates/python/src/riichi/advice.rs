//! What a hand in play needs: `riichi.waits` and `riichi.discards`.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use scorekeep_explain::riichi::{Advice, Advisor};
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{self, Risk};

use super::counts;
use super::options::{self, Options, with_options};
use crate::answer::{Part, Parts, Replay, answer_methods};
use crate::argument::Written;
use crate::batch::answer_each;
use crate::fault::Fault;

static DRAW: Part = Part::new("scorekeep.riichi", "Draw");
static RED_FIVE: Part = Part::new("scorekeep.riichi", "RedFive");
static DISCARD: Part = Part::new("scorekeep.riichi", "Discard");

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Waits>()?;
    module.add_class::<Discards>()?;
    module.add_function(wrap_pyfunction!(waits, module)?)?;
    module.add_function(wrap_pyfunction!(waits_many, module)?)?;
    module.add_function(wrap_pyfunction!(discards, module)?)?;
    module.add_function(wrap_pyfunction!(discards_many, module)?)
}

with_options! {
    Advice;
    /// The tiles that bring a hand of 3n+1 closed tiles closer, and what its waits score.
    ///
    /// The hand is written, or is 34 counts. `seen` is the other players' discards and called
    /// sets, and `river` the player's own discards. The other keywords are those of `score`.
    fn waits(hand) -> Waits = |hand, options| one(hand, options, Waits::of)
}

with_options! {
    Advice;
    /// Like `waits` for each of the hands, without the GIL. The items are as for `score_many`.
    fn waits_many(hands) -> Vec<Waits> = |hands, defaults| each(hands, defaults, Waits::of)
}

with_options! {
    Discards;
    /// The `waits` after each different discard from a hand of 3n+2 closed tiles, the best first.
    ///
    /// With `against` and `passed`, as for `danger`, each discard also has its danger.
    fn discards(hand) -> Discards = |hand, options| one(hand, options, Discards::of)
}

with_options! {
    Discards;
    /// Like `discards` for each of the hands, without the GIL. The items are as for `score_many`.
    fn discards_many(hands) -> Vec<Discards> = |hands, defaults| each(hands, defaults, Discards::of)
}

type Advise<T> = fn(&Written, Context) -> Result<T, Fault>;

pub fn one<T>(hand: &Bound<'_, PyAny>, options: Options, advise: Advise<T>) -> PyResult<T> {
    Ok(advise(&counts::written(hand)?, options.context)?)
}

pub fn each<T: Send>(
    hands: &Bound<'_, PyAny>,
    defaults: Options,
    advise: Advise<T>,
) -> PyResult<Vec<T>> {
    let take = |item: &Bound<'_, PyAny>| take(item, &defaults);
    answer_each(hands, "hands", take, |(hand, context)| {
        advise(hand, context.clone())
    })
}

/// The hand and the context of an item in a batch.
pub fn take(item: &Bound<'_, PyAny>, defaults: &Options) -> PyResult<(Written, Context)> {
    let (hand, context) = defaults.for_item(item)?;
    Ok((counts::written(&hand)?, context))
}

pub fn ask<T>(advisor: Advisor<T>, hand: &Written, context: &Context) -> Result<Advice<T>, Fault> {
    let hand = counts::hand(hand, &context.rules)?;
    Ok(Advice::ask(advisor, hand, context)?)
}

fn draws<'py>(py: Python<'py>, waits: &riichi::Waits) -> Parts<'py> {
    let fields = waits.draws().iter().map(|draw| {
        let red = draw.red().map(|red| (red.left(), red.ron(), red.tsumo()));
        Ok((
            draw.tile().to_string(),
            draw.left(),
            draw.ron(),
            draw.tsumo(),
            RED_FIVE.each(py, red)?.pop(),
        ))
    });
    DRAW.each(py, fields.collect::<PyResult<Vec<_>>>()?)
}

/// What a hand needs before its draw.
#[pyclass(frozen, module = "scorekeep.riichi")]
struct Waits(Advice<riichi::Waits>, Context);

impl Waits {
    fn of(hand: &Written, context: Context) -> Result<Self, Fault> {
        Ok(Self(ask(riichi::waits, hand, &context)?, context))
    }
}

#[pymethods]
impl Waits {
    /// How many tiles the hand is from ready.
    #[getter]
    fn shanten(&self) -> i8 {
        self.0.found.shanten()
    }

    /// How many of the tiles that help are left.
    #[getter]
    fn left(&self) -> u8 {
        self.0.found.left()
    }

    /// One away from ready: how many of those lead to a wait with five or more left.
    #[getter]
    fn good(&self) -> Option<u8> {
        self.0.found.good()
    }

    /// For a ready hand with a river: whether it has discarded one of its waits.
    #[getter]
    fn furiten(&self) -> Option<bool> {
        self.0.found.furiten()
    }

    /// The tiles that help, in order, even those with none left.
    #[getter]
    fn tiles<'py>(&self, py: Python<'py>) -> Parts<'py> {
        draws(py, &self.0.found)
    }
}

impl Replay for Waits {
    fn call<'py>(
        &self,
        keywords: &Bound<'py, PyDict>,
    ) -> PyResult<(&'static str, impl IntoPyObject<'py>)> {
        options::write(&self.1, keywords)?;
        Ok(("waits", self.0.hand.to_string()))
    }
}
answer_methods!(Waits, with getters);

/// The choices of a hand after its draw.
#[pyclass(frozen, module = "scorekeep.riichi")]
struct Discards(Advice<riichi::Discards>, Context);

impl Discards {
    fn of(hand: &Written, context: Context) -> Result<Self, Fault> {
        Ok(Self(ask(riichi::discards, hand, &context)?, context))
    }
}

#[pymethods]
impl Discards {
    /// The shanten before any discard, which is -1 if the hand is complete.
    #[getter]
    fn shanten(&self) -> i8 {
        self.0.found.shanten()
    }

    /// Each different discard: the lowest shanten first, then the most tiles left, then in order.
    #[getter]
    fn discards<'py>(&self, py: Python<'py>) -> Parts<'py> {
        let fields = self.0.found.discards().iter().map(|discard| {
            let then = discard.waits();
            let risk = self.0.risk(discard.tile());
            Ok((
                discard.tile().to_string(),
                then.shanten(),
                then.left(),
                then.good(),
                then.furiten(),
                draws(py, then)?,
                Some(discard.dora()).filter(|&han| han > 0),
                risk.map(Risk::chance),
                risk.map(|risk| risk.why().id()),
            ))
        });
        DISCARD.each(py, fields.collect::<PyResult<Vec<_>>>()?)
    }
}

impl Replay for Discards {
    fn call<'py>(
        &self,
        keywords: &Bound<'py, PyDict>,
    ) -> PyResult<(&'static str, impl IntoPyObject<'py>)> {
        options::write(&self.1, keywords)?;
        Ok(("discards", self.0.hand.to_string()))
    }
}
answer_methods!(Discards, with getters);
