//! `scorekeep.shelf`.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use scorekeep_explain::shelf::Run;
use scorekeep_shelf::{self as shelf, Command, Ends, Idle};

use crate::answer::{Replay, answer_methods};
use crate::argument::{self, Written};
use crate::fault::{Fault, out_of_range};

const IDLE: [(&str, Idle); 2] = [("use", Idle::UseUp), ("keep", Idle::Keep)];

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Shelf>()?;
    module.add_function(wrap_pyfunction!(taken, module)?)?;
    module.add_function(wrap_pyfunction!(run, module)?)
}

/// The books that the commands take, in order. They are a list of 1 to 4, or text.
///
/// With `counted`, the text starts with the number of commands. With `idle="keep"`, a 3 or 4 at
/// an empty shelf does not use up its book.
#[pyfunction]
#[pyo3(signature = (commands, *, idle = "use", counted = false))]
fn taken(commands: &Bound<'_, PyAny>, idle: &str, counted: bool) -> PyResult<Vec<u64>> {
    let mut ends = Ends::new(argument::choice(idle, "idle", &IDLE)?);
    carry_out(commands, counted, |commands| {
        commands
            .into_iter()
            .filter_map(|command| ends.apply(command).taken())
            .collect()
    })
}

/// Like `taken`, with the final shelf and the explanation too.
#[pyfunction]
#[pyo3(signature = (commands, *, idle = "use", counted = false))]
fn run(commands: &Bound<'_, PyAny>, idle: &str, counted: bool) -> PyResult<Shelf> {
    let idle = argument::choice(idle, "idle", &IDLE)?;
    carry_out(commands, counted, |commands| {
        Shelf(Run::new(commands, idle))
    })
}

/// Checks the commands and hands them to `answer`, without the GIL.
fn carry_out<T: Send>(
    commands: &Bound<'_, PyAny>,
    is_counted: bool,
    answer: impl FnOnce(Vec<Command>) -> T + Send,
) -> PyResult<T> {
    let given = Written::of_at_most(usize::MAX, commands, "commands")?;
    if is_counted && matches!(given, Written::Numbers(_)) {
        return Err(PyTypeError::new_err(
            "a list has no count, so `counted` is for text only",
        ));
    }
    let parse = if is_counted {
        shelf::parse_counted
    } else {
        shelf::parse
    };
    let read = || match &given {
        Written::Text(text) => parse(text).map_err(|error| Fault::in_text(error, text)),
        Written::Numbers(numbers) => numbers.iter().copied().enumerate().map(command).collect(),
    };
    Ok(commands.py().detach(|| read().map(answer))?)
}

fn command((position, number): (usize, i64)) -> Result<Command, Fault> {
    u8::try_from(number)
        .ok()
        .and_then(Command::new)
        .ok_or_else(|| {
            let error = out_of_range(number, "a command")
                .within(format!("command {}", position + 1))
                .with_help("the commands are 1, 2, 3 and 4");
            Fault::in_list(error, position)
        })
}

/// A shelf after its last command.
#[pyclass(frozen, module = "scorekeep.shelf")]
struct Shelf(Run);

#[pymethods]
impl Shelf {
    /// The books taken, in order.
    #[getter]
    fn taken(&self) -> Vec<u64> {
        self.0.shelf.taken().collect()
    }

    /// The books on the shelf, from left to right.
    #[getter]
    fn shelf(&self) -> Vec<u64> {
        self.0.shelf.books().collect()
    }
}

impl Replay for Shelf {
    fn call<'py>(
        &self,
        keywords: &Bound<'py, PyDict>,
    ) -> PyResult<(&'static str, impl IntoPyObject<'py>)> {
        let idle = IDLE.iter().find(|&&(_, idle)| idle == self.0.idle);
        keywords.set_item("idle", idle.map(|&(name, _)| name))?;
        let numbers = self
            .0
            .commands
            .iter()
            .map(|command| u16::from(command.number()));
        Ok(("run", numbers.collect::<Vec<_>>()))
    }
}
answer_methods!(Shelf, with getters);
