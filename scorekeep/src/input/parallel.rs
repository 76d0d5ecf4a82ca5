//! Answers a stream of records on several cores, in order.
//!
//! The threads take turns to read a block, and each answers its block's body as if a record began
//! there. The first thread only puts the blocks out. It reads their ragged ends, and lets a body's
//! answers stand if it finds itself between records at that point. Otherwise it reads the body too.

use std::io;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::blocks::{Block, Blocks, FindRecord};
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
    /// How long the first thread works alone, so that a short input starts no other.
    pub delay: Duration,
}

/// A block, and its body's answers if that ended with a record.
struct Answered {
    block: Block,
    answers: Option<(Held, Flow)>,
}

/// A block's place in the queue, where its answers will arrive.
type Ticket = io::Result<Receiver<Answered>>;

struct Shared {
    blocks: Mutex<Blocks>,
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

    pub fn answer(&self, reads: Reads, consumer: &mut dyn Shareable, output: &mut Output) -> Flow {
        let shared = Arc::new(Shared {
            blocks: Mutex::new(Blocks::new(reads, consumer.find_record())),
            spare: Mutex::default(),
        });
        // The first answer is set apart from no other, so it can't be left to a thread.
        let started = Instant::now();
        let is_early = |output: &Output| output.is_silent() || started.elapsed() < self.delay;
        if !shared.answer_alone(consumer, output, is_early)? {
            for ticket in self.start(&shared, consumer, output) {
                let arrival = ticket.map_err(|cause| output.unreadable(cause))?;
                let answered = arrival.recv().expect("a thread answers its block");
                shared.put_out(answered, consumer, output)?;
            }
            // Anything is left only if no thread could be started.
            shared.answer_alone(consumer, output, |_| true)?;
        }
        consumer.finish(output)
    }

    /// Nothing waits for these threads to end, since one may be waiting for input that never comes.
    fn start(
        &self,
        shared: &Arc<Shared>,
        consumer: &dyn Shareable,
        output: &Output,
    ) -> Receiver<Ticket> {
        let (queue, tickets) = mpsc::sync_channel(BLOCKS_AHEAD_EACH * self.count);
        for mut consumer in (0..self.count).filter_map(|_| consumer.shareable()) {
            let (shared, queue, mut output) = (shared.clone(), queue.clone(), output.holding());
            cores::spawn_apart(move || shared.work(&queue, &mut *consumer, &mut output));
        }
        tickets
    }
}

impl Shared {
    /// Answers blocks while it `goes_on`, and returns whether the input has ended.
    fn answer_alone(
        &self,
        consumer: &mut dyn Shareable,
        output: &mut Output,
        goes_on: impl Fn(&Output) -> bool,
    ) -> Result<bool, Stop> {
        let mut blocks = self.blocks.lock().expect("no thread panics");
        let mut portion = Portion::default();
        while goes_on(output) {
            let next = blocks.next(portion.bytes);
            let Some(block) = next.map_err(|cause| output.unreadable(cause))? else {
                return Ok(true);
            };
            let fed = portion.time(|| consumer.feed(block.text(), output));
            output.end_read(fed, block.guess)?;
        }
        Ok(false)
    }

    fn work(&self, queue: &SyncSender<Ticket>, consumer: &mut dyn Shareable, output: &mut Output) {
        let mut portion = Portion::default();
        while let Some((block, arrival)) = self.claim(portion.bytes, queue) {
            consumer.resume_after(block.lines_before_body);
            let flow = portion.time(|| consumer.feed(block.body(), output));
            let spare = self.spare.lock().expect("no thread panics").pop();
            let held = output.take_held(spare.unwrap_or_default());
            let is_whole = flow.is_err() || consumer.is_between_records();
            let answers = is_whole.then_some((held, flow));
            // If nobody is listening, the next claim fails too.
            let _ = arrival.send(Answered { block, answers });
        }
    }

    /// Takes the next block, and queues for its turn.
    fn claim(
        &self,
        size: usize,
        queue: &SyncSender<Ticket>,
    ) -> Option<(Block, SyncSender<Answered>)> {
        let mut blocks = self.blocks.lock().expect("no thread panics");
        match blocks.next(size).transpose()? {
            Ok(block) => {
                let (arrival, ticket) = mpsc::sync_channel(1);
                queue.send(Ok(ticket)).ok().map(|()| (block, arrival))
            }
            Err(cause) => {
                let _ = queue.send(Err(cause));
                None
            }
        }
    }

    fn put_out(
        &self,
        Answered { block, answers }: Answered,
        consumer: &mut dyn Shareable,
        output: &mut Output,
    ) -> Flow {
        let feed = || {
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
        };
        let fed = feed();
        output.end_read(fed, block.guess)
    }
}

/// How much to take at once. A record may cost nanoseconds or seconds, so it goes by the clock.
#[derive(Default)]
struct Portion {
    bytes: usize,
}

impl Portion {
    const SMALLEST_STEP: usize = 16;
    const LARGEST: usize = 1 << 20;

    fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let outcome = work();
        self.bytes = match started.elapsed() < WORTH_A_THREAD {
            true => Self::LARGEST.min(2 * self.bytes + Self::SMALLEST_STEP),
            false => self.bytes / 2,
        };
        outcome
    }
}
