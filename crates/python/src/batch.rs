//! Answers many records in one call, while other threads run.

use pyo3::prelude::*;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use crate::answer::bug;
use crate::argument;
use crate::fault::{Fault, in_item};

/// The items of one turn. Few enough to keep memory small and Ctrl-C prompt, and enough to be worth
/// the wait for the GIL.
const TURN: usize = 16_384;

/// For answers that take milliseconds each: the items of one turn, for each core.
const SLOW_TURN: usize = 16;

/// By turns, copies items out of Python with `take`, and gives them to `answer` without the GIL.
///
/// The error is that of the first bad item, whichever step finds it.
pub fn answer_each<'py, Q: Sync, A: Send>(
    items: &Bound<'py, PyAny>,
    name: &str,
    take: impl FnMut(&Bound<'py, PyAny>) -> PyResult<Q>,
    answer: impl Fn(&Q) -> Result<A, Fault> + Sync,
) -> PyResult<Vec<A>> {
    by_turns(items, name, TURN, take, |questions, answers| {
        (questions.iter()).try_for_each(|question| answer(question).map(|each| answers.push(each)))
    })
}

/// The same, for answers that are worth a thread.
pub fn answer_each_on_every_core<'py, Q: Sync, A: Send>(
    items: &Bound<'py, PyAny>,
    name: &str,
    take: impl FnMut(&Bound<'py, PyAny>) -> PyResult<Q>,
    answer: impl Fn(&Q) -> Result<A, Fault> + Sync,
) -> PyResult<Vec<A>> {
    // A pool that outlived the call would hang in a forked process, which has none of its threads.
    let pool = ThreadPoolBuilder::new().build().map_err(bug)?;
    let turn = SLOW_TURN * pool.current_num_threads();
    by_turns(items, name, turn, take, |questions, answers| {
        let outcomes: Vec<_> =
            pool.install(|| questions.par_iter().with_max_len(1).map(&answer).collect());
        (outcomes.into_iter()).try_for_each(|outcome| outcome.map(|each| answers.push(each)))
    })
}

/// `answer` adds the answers of one turn, up to its first fault.
fn by_turns<'py, Q: Sync, A: Send>(
    items: &Bound<'py, PyAny>,
    name: &str,
    turn: usize,
    mut take: impl FnMut(&Bound<'py, PyAny>) -> PyResult<Q>,
    answer: impl Fn(&[Q], &mut Vec<A>) -> Result<(), Fault> + Sync,
) -> PyResult<Vec<A>> {
    let py = items.py();
    let mut items = argument::items(items, name, "a list")?;
    let mut questions = Vec::new();
    let mut answers = Vec::new();
    loop {
        let taken = items.by_ref().take(turn).try_for_each(|item| {
            let index = answers.len() + questions.len();
            questions.push(take(&item?).map_err(|error| in_item(py, error, index))?);
            Ok(())
        });
        let answered = py.detach(|| answer(&questions, &mut answers));
        answered.map_err(|fault| in_item(py, fault.into(), answers.len()))?;
        taken.and_then(|()| py.check_signals())?;
        if questions.len() < turn {
            return Ok(answers);
        }
        questions.clear();
    }
}
