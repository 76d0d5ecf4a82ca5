//! Answers many records in one call, while other threads run.

use pyo3::prelude::*;

use crate::argument;
use crate::fault::{Fault, in_item};

/// The items of one turn. Few enough to keep memory small and Ctrl-C prompt, and enough to be worth
/// the wait for the GIL.
const TURN: usize = 16_384;

/// By turns, copies items out of Python with `take`, and gives them to `answer` without the GIL.
///
/// The error is that of the first bad item, whichever step finds it.
pub fn answer_each<'py, Q: Sync, A: Send>(
    items: &Bound<'py, PyAny>,
    name: &str,
    mut take: impl FnMut(&Bound<'py, PyAny>) -> PyResult<Q>,
    answer: impl Fn(&Q) -> Result<A, Fault> + Sync,
) -> PyResult<Vec<A>> {
    let py = items.py();
    let mut items = argument::items(items, name, "a list")?;
    let mut questions = Vec::new();
    let mut answers = Vec::new();
    loop {
        let taken = items.by_ref().take(TURN).try_for_each(|item| {
            let index = answers.len() + questions.len();
            questions.push(take(&item?).map_err(|error| in_item(py, error, index))?);
            Ok(())
        });
        let answered = py.detach(|| {
            questions
                .iter()
                .try_for_each(|question| answer(question).map(|each| answers.push(each)))
        });
        answered.map_err(|fault| in_item(py, fault.into(), answers.len()))?;
        taken.and_then(|()| py.check_signals())?;
        if questions.len() < TURN {
            return Ok(answers);
        }
        questions.clear();
    }
}
