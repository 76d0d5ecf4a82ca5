//! Answers many records in one call, while other threads run and Ctrl-C is heard.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use rayon::ThreadPoolBuilder;

use crate::answer::bug;
use crate::argument;
use crate::fault::{Fault, in_item};

/// The items of one turn. Few enough to keep memory small, and enough to be worth the wait for the GIL.
const TURN: usize = 16_384;

/// For answers that take milliseconds each: the items of one turn, for each core.
const SLOW_TURN: usize = 64;

/// Lets work that runs without the GIL hear of Ctrl-C.
pub struct Signals {
    last_check: Instant,
    steps: u32,
}

impl Signals {
    const INTERVAL: Duration = Duration::from_millis(100);
    /// Reading the clock at every step would slow the quickest work.
    const STEPS_UNWATCHED: u32 = 64;

    pub fn new() -> Self {
        Self {
            last_check: Instant::now(),
            steps: 0,
        }
    }

    /// To be called at each small step of the work. Its error is what a signal's handler raised.
    #[inline]
    pub fn step(&mut self) -> PyResult<()> {
        self.steps = self.steps.wrapping_add(1);
        match self.steps.is_multiple_of(Self::STEPS_UNWATCHED) {
            true => self.check_if_due(),
            false => Ok(()),
        }
    }

    fn check_if_due(&mut self) -> PyResult<()> {
        if self.last_check.elapsed() >= Self::INTERVAL {
            Python::attach(|py| py.check_signals())?;
            self.last_check = Instant::now();
        }
        Ok(())
    }
}

/// Why a turn ended early.
enum Halt {
    BadItem(Fault),
    Raised(PyErr),
}

/// By turns, copies items out of Python with `take`, and gives them to `answer` without the GIL.
///
/// The error is that of the first bad item, whichever step finds it.
pub fn answer_each<'py, Q: Send, A: Send>(
    items: &Bound<'py, PyAny>,
    name: &str,
    take: impl FnMut(&Bound<'py, PyAny>) -> PyResult<Q>,
    answer: impl Fn(&Q) -> Result<A, Fault> + Sync,
) -> PyResult<Vec<A>> {
    by_turns(items, name, TURN, take, |questions, answers| {
        let mut signals = Signals::new();
        for question in questions.iter() {
            answers.push(answer(question).map_err(Halt::BadItem)?);
            signals.step().map_err(Halt::Raised)?;
        }
        Ok(())
    })
}

/// The same, for answers that are worth a thread. One answer can take seconds, so Ctrl-C doesn't
/// wait for those that have begun: they end unheard.
pub fn answer_each_on_every_core<'py, Q: Send + 'static, A: Send + 'static>(
    items: &Bound<'py, PyAny>,
    name: &str,
    take: impl FnMut(&Bound<'py, PyAny>) -> PyResult<Q>,
    answer: fn(&Q) -> Result<A, Fault>,
) -> PyResult<Vec<A>> {
    // A pool that outlived the call would hang in a forked process, which has none of its threads.
    // A panic in it shows as an answer that never comes.
    let pool = ThreadPoolBuilder::new()
        .panic_handler(drop)
        .build()
        .map_err(bug)?;
    let is_over = Arc::new(AtomicBool::new(false));
    let turn = SLOW_TURN * pool.current_num_threads();
    let answers = by_turns(items, name, turn, take, |questions, answers| {
        let start = |question| {
            let (sender, receiver) = mpsc::channel();
            let is_over = is_over.clone();
            pool.spawn_fifo(move || {
                if !is_over.load(Ordering::Relaxed) {
                    let _ = sender.send(answer(&question));
                }
            });
            receiver
        };
        let mut signals = Signals::new();
        for receiver in Vec::from_iter(questions.drain(..).map(start)) {
            answers.push(loop {
                signals.check_if_due().map_err(Halt::Raised)?;
                match receiver.recv_timeout(Signals::INTERVAL) {
                    Ok(outcome) => break outcome.map_err(Halt::BadItem)?,
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(cause) => return Err(Halt::Raised(bug(cause))),
                }
            });
        }
        Ok(())
    });
    is_over.store(true, Ordering::Relaxed);
    answers
}

/// `answer` adds the answers of one turn, up to its first fault.
fn by_turns<'py, Q: Send, A: Send>(
    items: &Bound<'py, PyAny>,
    name: &str,
    turn: usize,
    mut take: impl FnMut(&Bound<'py, PyAny>) -> PyResult<Q>,
    answer: impl Fn(&mut Vec<Q>, &mut Vec<A>) -> Result<(), Halt> + Sync,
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
        let is_last = questions.len() < turn;
        let answered = py.detach(|| answer(&mut questions, &mut answers));
        answered.map_err(|halt| match halt {
            Halt::BadItem(fault) => in_item(py, fault.into(), answers.len()),
            Halt::Raised(error) => error,
        })?;
        taken.and_then(|()| py.check_signals())?;
        if is_last {
            return Ok(answers);
        }
        questions.clear();
    }
}
