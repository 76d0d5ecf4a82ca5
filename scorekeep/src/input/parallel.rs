//! Answers a stream of records on several cores, in order.
//!
//! The threads take turns to read a block, and each answers its block's body as if a record began
//! there. The blocks are then put out in order by one consumer, which reads their ragged ends. It lets
//! a body's answers stand if it finds itself between records at that point, or else reads the body too.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use super::blocks::{Block, Blocks, FindRecord};
use super::turns::Turns;
use super::{Consumer, Reads, cores};
use crate::output::{Buffer, Flow, Held, Output, Stop};

/// Less work than this is not worth handing to a thread. Much more would keep answers waiting.
const WORTH_A_THREAD: Duration = Duration::from_millis(1);
/// Beyond this, the threads only wait for each other's output.
const MOST_THREADS: usize = 8;
/// How far the threads may get ahead of the output, which bounds the memory.
const BLOCKS_AHEAD_EACH: usize = 3;

/// A consumer whose records don't depend on one another.
pub trait Shareable: Consumer {
    fn find_record(&self) -> FindRecord;

    /// Whether all that it has been fed is answered.
    fn is_between_records(&self) -> bool;

    /// Forgets any unfinished record, and takes the next byte to follow so many `lines`.
    fn resume_after(&mut self, lines: u64);
}

pub struct Threads {
    pub count: usize,
    /// How far the first thread falls behind before it gets help, so that a short input starts no other.
    pub delay: Duration,
}

/// A block, and its body's answers if that ended with a record.
struct Answered {
    block: Block,
    answers: Option<(Held, Flow)>,
}

/// Where the blocks go, in order.
struct Outlet {
    consumer: Box<dyn Shareable>,
    output: Output,
}

struct Shared {
    blocks: Mutex<Blocks>,
    /// A turn that finds the end of the input has no block.
    turns: Turns<io::Result<Option<Answered>>, Outlet>,
    /// Memory that has been put out. Fresh pages would cost as much as the answers on them.
    spare: Mutex<Vec<Buffer>>,
}

impl Threads {
    /// One for each core, if there are several.
    pub fn available() -> Option<Self> {
        let cores = std::thread::available_parallelism().ok()?.get();
        (cores > 1).then(|| Self {
            count: cores.min(MOST_THREADS),
            delay: WORTH_A_THREAD,
        })
    }

    pub fn answer(
        &self,
        reads: Reads,
        mut consumer: Box<dyn Shareable>,
        output: &mut Output,
    ) -> Flow {
        let mut blocks = Blocks::new(reads, consumer.find_record());
        if answer_alone(&mut blocks, &mut *consumer, output, Some(self.delay))? {
            return consumer.finish(output);
        }
        let copies =
            (0..self.count).filter_map(|_| Some((consumer.shareable()?, output.holding())));
        let copies = Vec::from_iter(copies);
        let outlet = Outlet {
            consumer,
            output: mem::replace(output, output.holding()),
        };
        let shared = Arc::new(Shared {
            blocks: Mutex::new(blocks),
            turns: Turns::new(outlet, BLOCKS_AHEAD_EACH * self.count),
            spare: Mutex::default(),
        });
        let outcome = shared.leave_to_threads(copies);
        Outlet {
            consumer,
            output: *output,
        } = shared.turns.outlet();
        outcome?;
        // Anything is left only if no thread could be started.
        let mut blocks = shared.blocks.lock().expect("no thread panics");
        answer_alone(&mut blocks, &mut *consumer, output, None)?;
        consumer.finish(output)
    }
}

/// Answers blocks until it is a `delay` behind, and returns whether the input has ended.
///
/// Threads take turns to read, so they gain only where answering takes twice as long as reading.
fn answer_alone(
    blocks: &mut Blocks,
    consumer: &mut dyn Shareable,
    output: &mut Output,
    delay: Option<Duration>,
) -> Result<bool, Stop> {
    let mut portion = Portion::default();
    let mut behind = Duration::ZERO;
    // The first answer is set apart from no other, so it can't be left to a thread.
    while output.is_silent() || delay.is_none_or(|delay| behind < delay) {
        let started = Instant::now();
        let next = blocks.next(portion.bytes);
        let Some(block) = next.map_err(|cause| output.unreadable(cause))? else {
            return Ok(true);
        };
        let reading = started.elapsed();
        let fed = portion.time(|| consumer.feed(block.text(), output));
        behind = (behind + portion.took).saturating_sub(2 * reading);
        output.end_read(fed, block.guess)?;
    }
    Ok(false)
}

impl Shared {
    /// Nothing waits for the threads to end, since one may be waiting for input that never comes.
    fn leave_to_threads(self: &Arc<Self>, copies: Vec<(Box<dyn Shareable>, Output)>) -> Flow {
        let (end, outcome) = mpsc::channel();
        let mut works = copies.into_iter().map(move |(mut consumer, mut output)| {
            let (shared, end) = (self.clone(), end.clone());
            move || shared.work(&mut *consumer, &mut output, &end)
        });
        let last = works.next_back();
        works.for_each(cores::spawn_apart);
        // This thread is about to sleep, so the last one may have its core.
        let _ = last.map(|work| thread::Builder::new().spawn(work));
        outcome.recv().unwrap_or(Ok(()))
    }

    fn work(&self, consumer: &mut dyn Shareable, output: &mut Output, end: &Sender<Flow>) {
        let mut portion = Portion::default();
        while let Some((turn, next)) = self.claim(portion.bytes) {
            let is_last = !matches!(next, Ok(Some(_)));
            let answer = |block: Block| {
                consumer.resume_after(block.lines_before_body);
                let flow = portion.time(|| consumer.feed(block.body(), output));
                let spare = self.spare.lock().expect("no thread panics").pop();
                let held = output.take_held(spare.unwrap_or_default());
                let is_whole = flow.is_err() || consumer.is_between_records();
                let answers = is_whole.then_some((held, flow));
                Answered { block, answers }
            };
            let answered = next.map(|block| block.map(answer));
            let put_out = |outlet: &mut Outlet, due| self.put_out(due, outlet);
            if let Some(outcome) = self.turns.hand_in(turn, answered, put_out) {
                end.send(outcome).expect("the first thread waits for it");
            }
            if is_last {
                return;
            }
        }
    }

    /// Takes a turn, and the block that goes with it.
    fn claim(&self, size: usize) -> Option<(usize, io::Result<Option<Block>>)> {
        let mut blocks = self.blocks.lock().expect("no thread panics");
        Some((self.turns.take()?, blocks.next(size)))
    }

    fn put_out(&self, due: io::Result<Option<Answered>>, outlet: &mut Outlet) -> ControlFlow<Flow> {
        let Outlet { consumer, output } = outlet;
        let flow = match due {
            Ok(None) => return ControlFlow::Break(Ok(())),
            Ok(Some(answered)) => {
                let guess = answered.block.guess;
                let fed = self.feed(answered, &mut **consumer, output);
                output.end_read(fed, guess)
            }
            Err(cause) => Err(output.unreadable(cause)),
        };
        match flow {
            Ok(()) => ControlFlow::Continue(()),
            stop => ControlFlow::Break(stop),
        }
    }

    fn feed(
        &self,
        Answered { block, answers }: Answered,
        consumer: &mut dyn Shareable,
        output: &mut Output,
    ) -> Flow {
        consumer.feed(block.head(), output)?;
        match answers.filter(|_| !block.body().is_empty() && consumer.is_between_records()) {
            Some((held, flow)) => {
                let spare = output.release(held)?;
                self.spare.lock().expect("no thread panics").push(spare);
                flow?;
                consumer.resume_after(block.lines_through_body);
            }
            None => consumer.feed(block.body(), output)?,
        }
        consumer.feed(block.tail(), output)
    }
}

/// How much to take at once. A record may cost nanoseconds or seconds, so it goes by the clock.
#[derive(Default)]
struct Portion {
    bytes: usize,
    took: Duration,
}

impl Portion {
    const SMALLEST_STEP: usize = 16;
    const LARGEST: usize = 1 << 20;

    fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let outcome = work();
        self.took = started.elapsed();
        self.bytes = match self.took < WORTH_A_THREAD {
            true => Self::LARGEST.min(2 * self.bytes + Self::SMALLEST_STEP),
            false => self.bytes / 2,
        };
        outcome
    }
}
