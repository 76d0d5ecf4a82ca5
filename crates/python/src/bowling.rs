//! `scorekeep.bowling`.

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use pyo3::types::{PyDict, PyList};
use scorekeep_bowling::{self as bowling, Ball, Code, Error, Notation, Rules};
use scorekeep_explain::bowling::doubtful_marks;

use crate::answer::{Part, Parts, Replay, answer_methods};
use crate::argument::{self, Written};
use crate::batch::answer_each;
use crate::fault::Fault;
use crate::fault::warn;

static FRAME: Part = Part::new("scorekeep.bowling", "Frame");

const NOTATIONS: [(&str, Notation); 3] = [
    ("counted", Notation::Counted),
    ("pins", Notation::Pins),
    ("marks", Notation::Marks),
];

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    crate::league::fill(module)?;
    crate::sheets::fill(module)?;
    module.add_class::<Game>()?;
    module.add_class::<Leave>()?;
    module.add_function(wrap_pyfunction!(score, module)?)?;
    module.add_function(wrap_pyfunction!(score_many, module)?)?;
    module.add_function(wrap_pyfunction!(leave, module)?)
}

/// Scores a game, written as in "X 7/ 9-" or given as a list of pin counts.
///
/// `variant` is tenpin, candlepin, duckpin, fivepin or current-frame. With `no_tap`, a first ball
/// of so many pins, 7 to 9, is a strike. `notation` reads text as counted, pins or marks, whatever
/// it looks like. An unfinished game gets its score so far, unless `strict` refuses it.
#[pyfunction]
#[pyo3(signature = (game, *, variant = "tenpin", no_tap = None, notation = None, strict = false))]
fn score(
    game: &Bound<'_, PyAny>,
    variant: &str,
    no_tap: Option<&Bound<'_, PyAny>>,
    notation: Option<&str>,
    strict: bool,
) -> PyResult<Game> {
    let reader = Reader::new(variant, no_tap, notation, strict)?;
    Ok(reader.read(&reader.take(game)?)?)
}

/// Like `score` for each of the games, without the GIL.
#[pyfunction]
#[pyo3(signature = (games, *, variant = "tenpin", no_tap = None, notation = None, strict = false))]
fn score_many(
    games: &Bound<'_, PyAny>,
    variant: &str,
    no_tap: Option<&Bound<'_, PyAny>>,
    notation: Option<&str>,
    strict: bool,
) -> PyResult<Vec<Game>> {
    let reader = Reader::new(variant, no_tap, notation, strict)?;
    answer_each(
        games,
        "games",
        |game| reader.take(game),
        |game| reader.read(game),
    )
}

/// Judges the pins left standing, written as in "7-10" or given as a list or a set.
#[pyfunction]
fn leave(pins: &Bound<'_, PyAny>) -> PyResult<Leave> {
    let pins = match argument::is_set(pins) {
        true => pins.try_iter()?.into_any(),
        false => pins.clone(),
    };
    let leave = Written::new(&pins, "a leave")?.read("a pin", |pins| match pins {
        [] => "".parse(),
        _ => bowling::Leave::from_pins(pins.iter().copied()),
    })?;
    Ok(Leave(leave))
}

pub fn rules(variant: &str, no_tap: Option<&Bound<'_, PyAny>>) -> PyResult<Rules> {
    let rules = match (variant.parse().map_err(Fault::from)?, no_tap) {
        (rules, None) => Ok(rules),
        (Rules::TENPIN, Some(pins)) => {
            Rules::no_tap(argument::narrow(pins, "no_tap", "a number of pins")?)
        }
        _ => Err(Error::new(Code::Illegal, "no-tap is for ten-pin only")),
    };
    Ok(rules.map_err(Fault::from)?)
}

struct Reader {
    rules: Rules,
    notation: Option<Notation>,
    strict: bool,
}

impl Reader {
    fn new(
        variant: &str,
        no_tap: Option<&Bound<'_, PyAny>>,
        notation: Option<&str>,
        strict: bool,
    ) -> PyResult<Self> {
        let notation = notation.map(|name| argument::choice(name, "notation", &NOTATIONS));
        Ok(Self {
            rules: rules(variant, no_tap)?,
            notation: notation.transpose()?,
            strict,
        })
    }

    fn take(&self, game: &Bound<'_, PyAny>) -> PyResult<Written> {
        match (Written::new(game, "a game")?, self.notation) {
            (Written::Numbers(_), Some(notation)) if notation != Notation::Pins => Err(
                PyTypeError::new_err("a list is always pin counts, so it takes no other notation"),
            ),
            (written, None) if game.is_instance_of::<PyString>() => {
                let doubt = doubtful_marks(argument::text(game, "a game")?, self.rules);
                doubt.map_or(Ok(()), |note| warn(game.py(), note))?;
                Ok(written)
            }
            (written, _) => Ok(written),
        }
    }

    fn read(&self, game: &Written) -> Result<Game, Fault> {
        let game = match game {
            Written::Text(text) => {
                let game = match self.notation {
                    Some(notation) => self.rules.parse_as(text, notation),
                    None => self.rules.parse(text),
                };
                game.map_err(|error| Fault::in_text(error, text))?
            }
            Written::Numbers(balls) => self.roll(balls)?,
        };
        if self.strict {
            game.require_complete()?;
        }
        Ok(Game(game))
    }

    fn roll(&self, balls: &[i64]) -> Result<bowling::Game, Fault> {
        let mut game = bowling::Game::under(self.rules);
        for (position, &pins) in balls.iter().enumerate() {
            let rolled = match u8::try_from(pins) {
                Ok(pins) => game.roll(pins),
                Err(_) => game.roll_written(&pins.to_string()),
            };
            rolled.map_err(|error| Fault::in_list(error, position))?;
        }
        Ok(game)
    }
}

/// A legal game, finished or not.
#[pyclass(frozen, module = "scorekeep.bowling")]
struct Game(bowling::Game);

#[pymethods]
impl Game {
    /// The score so far, with the bonus balls already thrown.
    #[getter]
    fn total(&self) -> u16 {
        self.0.total()
    }

    /// Whether the last ball has been thrown.
    #[getter]
    fn complete(&self) -> bool {
        self.0.is_complete()
    }

    /// The best total that is still possible.
    #[getter]
    fn max(&self) -> u16 {
        self.0.best_possible()
    }

    /// The frames in which a ball has been thrown.
    #[getter]
    fn frames<'py>(&self, py: Python<'py>) -> Parts<'py> {
        let frames = self.0.frames();
        FRAME.each(
            py,
            frames.map(|frame| {
                (
                    pin_counts(frame.balls()),
                    frame.to_string(),
                    frame.running_total(),
                )
            }),
        )
    }
}

/// Wider than `u8`, of which Python would make `bytes`.
fn pin_counts(balls: &[Ball]) -> Vec<u16> {
    balls.iter().map(|ball| ball.pins().into()).collect()
}

impl Replay for Game {
    fn call<'py>(
        &self,
        keywords: &Bound<'py, PyDict>,
    ) -> PyResult<(&'static str, impl IntoPyObject<'py>)> {
        let py = keywords.py();
        let rules = self.0.rules();
        keywords.set_item("variant", rules.name())?;
        keywords.set_item(
            "no_tap",
            (0..=u8::MAX).find(|&pins| Rules::no_tap(pins) == Ok(rules)),
        )?;
        if self.0.balls().is_empty() {
            return Ok(("score", PyList::empty(py).into_any()));
        }
        keywords.set_item("notation", "marks")?;
        Ok(("score", self.0.to_string().into_bound_py_any(py)?))
    }
}
answer_methods!(Game, with getters);

/// The `pins` that a ball left standing, whether they are a `split` by the USBC's rule, and the
/// `name` that bowlers have for them, if any.
#[pyclass(frozen, module = "scorekeep.bowling")]
struct Leave(bowling::Leave);

impl Replay for Leave {
    fn call<'py>(
        &self,
        _: &Bound<'py, PyDict>,
    ) -> PyResult<(&'static str, impl IntoPyObject<'py>)> {
        Ok(("leave", self.0.to_string()))
    }
}
answer_methods!(Leave);
