//! What a win is worth: `riichi.score` and `riichi.points`.

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyString};
use scorekeep_explain as explain;
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{self, FuSource, Limit, Situation, Size, Value};

use super::options::{self, Options, with_options};
use super::pasted;
use crate::answer::{Part, Parts, Replay, answer_methods};
use crate::argument;
use crate::batch::answer_each;
use crate::fault::Fault;

static YAKU: Part = Part::new("scorekeep.riichi", "Yaku");
static FU_ITEM: Part = Part::new("scorekeep.riichi", "FuItem");

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Score>()?;
    module.add_class::<Points>()?;
    module.add_function(wrap_pyfunction!(score, module)?)?;
    module.add_function(wrap_pyfunction!(score_many, module)?)?;
    module.add_function(wrap_pyfunction!(points, module)?)
}

with_options! {
    Score;
    /// Scores a winning hand, written as in "234567m22p678s (345p)", in its best reading.
    ///
    /// By default it is a ron on the last closed tile written, by the south player in the east
    /// round, under the rules "tenhou". `dora` and `ura` are the indicators, as in "1m7z". A yaku
    /// from the play is a keyword, as in `riichi=True`, or a name in the list `flags`.
    fn score(hand) -> Score = score_one
}

with_options! {
    Score;
    /// Like `score` for each of the hands, without the GIL.
    ///
    /// An item is a hand, or a dict of "hand" and keywords that replace those of the call.
    fn score_many(hands) -> Vec<Score> = score_each
}

with_options! {
    Points;
    /// The payments for so many han and fu. From 5 han, the fu may be left out.
    ///
    /// In place of both, a limit may be named, from "mangan" to "yakuman" and "2x yakuman".
    fn points(han, fu) -> Points = price
}

fn score_one(hand: &Bound<'_, PyAny>, options: Options) -> PyResult<Score> {
    Ok(Score::of(
        argument::text(&pasted::hand(hand)?, "a hand")?,
        &options.context,
    )?)
}

fn score_each(hands: &Bound<'_, PyAny>, defaults: Options) -> PyResult<Vec<Score>> {
    let take = |item: &Bound<'_, PyAny>| {
        let (hand, context) = defaults.for_item(item)?;
        Ok((
            argument::owned_text(&pasted::hand(&hand)?, "a hand")?,
            context,
        ))
    };
    answer_each(hands, "hands", take, |(hand, context)| {
        Score::of(hand, context)
    })
}

fn price(
    han: &Bound<'_, PyAny>,
    fu: Option<&Bound<'_, PyAny>>,
    options: Options,
) -> PyResult<Points> {
    let size = if han.is_instance_of::<PyString>() && fu.is_none() {
        argument::parse(argument::text(han, "han")?)?
    } else {
        let han = argument::narrow(han, "han", "a number of han")?;
        let fu = fu.map(|fu| argument::narrow(fu, "fu", "a number of fu"));
        Size::counted(han, fu.transpose()?)
    };
    let points = explain::riichi::Points::new(size, options.context);
    Ok(Points(points.map_err(Fault::from)?))
}

/// Gives a class the fields of `riichi points`, from its value, situation and rules.
macro_rules! value_getters {
    ($class:ty) => {
        #[pymethods]
        impl $class {
            /// All that the winner collects, with honba and sticks.
            #[getter]
            fn points(&self) -> u32 {
                self.value().points()
            }

            /// The han, dora included. A true yakuman has none.
            #[getter]
            fn han(&self) -> Option<u8> {
                self.value().han()
            }

            /// The fu, rounded. A true yakuman has none.
            #[getter]
            fn fu(&self) -> Option<u8> {
                self.value().fu()
            }

            /// How many true yakuman it is worth. A hand of 13 han or more has none.
            #[getter]
            fn yakuman(&self) -> u8 {
                self.value().yakuman()
            }

            /// "mangan", "haneman", "baiman", "sanbaiman" or "yakuman", if it reaches one.
            #[getter]
            fn limit(&self) -> Option<&'static str> {
                self.value().limit().map(Limit::id)
            }

            /// What each payer hands over, by "ron", "dealer", "non_dealer" and "liable".
            #[getter]
            fn payments<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
                let payments = self.value().payments();
                payments
                    .map(|each| (each.payer().id(), each.points()))
                    .into_py_dict(py)
            }

            /// Whether the winner drew the winning tile.
            #[getter]
            fn tsumo(&self) -> bool {
                self.situation().tsumo
            }

            /// The winner's wind.
            #[getter]
            fn seat(&self) -> &'static str {
                self.situation().seat.name()
            }

            /// The round's wind.
            #[getter]
            fn round(&self) -> &'static str {
                self.situation().round.name()
            }

            /// The name of the preset, or "custom".
            #[getter]
            fn rules(&self) -> &'static str {
                self.rules_in_force().name()
            }
        }
    };
}

/// A winning hand in its best reading: its yaku, its fu and who pays what.
#[pyclass(frozen, module = "scorekeep.riichi")]
pub struct Score(pub riichi::Score);

impl Score {
    fn of(hand: &str, context: &Context) -> Result<Self, Fault> {
        let hand = argument::parse(hand)?;
        Ok(Self(riichi::score(
            &hand,
            &context.situation,
            &context.rules,
        )?))
    }

    fn value(&self) -> &Value {
        self.0.value()
    }

    fn situation(&self) -> &Situation {
        self.0.situation()
    }

    fn rules_in_force(&self) -> &riichi::Rules {
        self.0.rules()
    }
}

#[pymethods]
impl Score {
    /// The winning tile, whether it was named or assumed.
    #[getter]
    fn win(&self) -> String {
        self.0.winning_tile().to_string()
    }

    /// The shape that the winning tile completed.
    #[getter]
    fn wait(&self) -> &'static str {
        self.0.reading().wait().id()
    }

    /// The groups that the tiles are read as.
    #[getter]
    fn reading(&self) -> Vec<String> {
        self.0.reading().written().collect()
    }

    /// Each yaku and kind of dora that counts. A true yakuman lists only its yakuman.
    #[getter]
    fn yaku<'py>(&self, py: Python<'py>) -> Parts<'py> {
        let fields = self.0.yaku().map(|(yaku, count)| match yaku.is_yakuman() {
            true => (yaku.id(), None, Some(count)),
            false => (yaku.id(), Some(count), None),
        });
        YAKU.each(py, fields)
    }

    /// Each source of fu.
    #[getter]
    fn fu_items<'py>(&self, py: Python<'py>) -> Parts<'py> {
        let fields = self.0.fu_items().map(|item| {
            let tiles = match item.source() {
                FuSource::Set(group) | FuSource::Pair(group) => Some(group.to_string()),
                _ => None,
            };
            (item.source().id(), item.fu(), tiles)
        });
        FU_ITEM.each(py, fields)
    }
}

impl Replay for Score {
    fn call<'py>(
        &self,
        keywords: &Bound<'py, PyDict>,
    ) -> PyResult<(&'static str, impl IntoPyObject<'py>)> {
        let context = Context {
            situation: self.0.situation().clone(),
            rules: *self.0.rules(),
            ..Context::default()
        };
        options::write(&context, keywords)?;
        Ok(("score", self.0.hand().to_string()))
    }
}
answer_methods!(Score, with getters);
value_getters!(Score);

/// What so many han and fu are worth, and who pays what.
#[pyclass(frozen, module = "scorekeep.riichi")]
struct Points(explain::riichi::Points);

impl Points {
    fn value(&self) -> &Value {
        &self.0.value
    }

    fn situation(&self) -> &Situation {
        &self.0.context.situation
    }

    fn rules_in_force(&self) -> &riichi::Rules {
        &self.0.context.rules
    }
}

impl Replay for Points {
    fn call<'py>(
        &self,
        keywords: &Bound<'py, PyDict>,
    ) -> PyResult<(&'static str, impl IntoPyObject<'py>)> {
        options::write(&self.0.context, keywords)?;
        Ok(("points", self.0.size.to_string()))
    }
}
answer_methods!(Points, with getters);
value_getters!(Points);
