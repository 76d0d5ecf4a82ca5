//! Answers a large file on several cores, in order.
//!
//! Each thread reads a block, guesses where its first record starts, and runs the bulk path from
//! there. Blocks are then committed in order: the consumer reads a block's ragged ends, and the
//! guess stands only if the consumer finds itself between records at that point.

use std::ops::Range;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use scorekeep_core::decoding::Encoding;

use super::source::Stream;
use super::{Bulk, Consumer, Done, cores};
use crate::output::{Buffer, Flow, Output, Stop};

const BLOCK_SIZE: usize = 128 << 10;
/// Below this, starting a thread costs more than it saves.
const SMALLEST_FILE: u64 = 2 << 20;
/// Beyond this, the threads only wait for each other's output.
const MOST_THREADS: usize = 8;

/// Answers a part of `extent` if that is worth several threads, and returns the offset reached.
pub fn answer(
    stream: &Stream,
    extent: Range<u64>,
    consumer: &mut dyn Consumer,
    output: &mut Output,
) -> Result<u64, Stop> {
    let (start, mut head) = (extent.start, [0; 3]);
    if extent.end < start + SMALLEST_FILE || !stream.fill_at(&mut head, start) {
        return Ok(start);
    }
    let threads = thread::available_parallelism().map_or(1, |cores| cores.get().min(MOST_THREADS));
    let is_utf_16 = Encoding::marked_in(&head).is_some_and(|encoding| !encoding.keeps_ascii());
    if threads == 1 || is_utf_16 || consumer.bulk().is_none() {
        return Ok(start);
    }
    let blocks = Blocks {
        size: BLOCK_SIZE,
        threads,
        fill_at: &|block, offset| stream.fill_at(block, start + offset),
    };
    Ok(start + blocks.answer(consumer, output)?)
}

/// A text that can be read at any offset, and how to share it out.
pub struct Blocks<'a> {
    pub size: usize,
    pub threads: usize,
    /// Fails at the end of the text. A real fault shows again when the rest is read in turn.
    pub fill_at: &'a (dyn Fn(&mut [u8], u64) -> bool + Sync),
}

#[derive(Default)]
struct Block {
    index: u64,
    /// Empty if the block could not be read whole.
    text: Vec<u8>,
    guessed_start: usize,
    done: Done,
    answers: Buffer,
}

#[derive(Default)]
struct Queue {
    /// How many blocks have been handed to a thread.
    claimed: u64,
    /// How many blocks have had their answers written.
    committed: u64,
    /// The blocks that have been answered and wait for their turn.
    ready: Vec<Block>,
    /// A fixed stock of blocks bounds the memory.
    unused: Vec<Block>,
    /// Set when the text has ended or the work has been stopped.
    outcome: Option<Flow>,
}

struct Pipeline<'a> {
    queue: Mutex<Queue>,
    changed: Condvar,
    output: Mutex<(&'a mut dyn Consumer, &'a mut Output)>,
}

impl Blocks<'_> {
    /// Answers the text's whole blocks, and returns how many bytes they hold.
    pub fn answer(&self, consumer: &mut dyn Consumer, output: &mut Output) -> Result<u64, Stop> {
        let mut bulks: Vec<_> = (0..self.threads).filter_map(|_| consumer.bulk()).collect();
        let unused = (0..4 * self.threads).map(|_| Block::default()).collect();
        let pipeline = Pipeline {
            queue: Mutex::new(Queue {
                unused,
                ..Queue::default()
            }),
            changed: Condvar::new(),
            output: Mutex::new((consumer, output)),
        };
        thread::scope(|scope| {
            let own = bulks.pop();
            for bulk in bulks {
                // If a thread can't be started, the others do its share.
                cores::spawn_apart(scope, || self.work(bulk, &pipeline));
            }
            if let Some(bulk) = own {
                self.work(bulk, &pipeline);
            }
        });
        let mut queue = lock(&pipeline.queue);
        if let Some(Err(stop)) = queue.outcome.take() {
            return Err(stop);
        }
        Ok(queue.committed * self.size as u64)
    }

    fn work(&self, mut bulk: Box<dyn Bulk>, pipeline: &Pipeline) {
        while let Some(mut block) = pipeline.claim() {
            block.text.resize(self.size, 0);
            if !(self.fill_at)(&mut block.text, block.index * self.size as u64) {
                block.text.clear();
            }
            block.answers.clear();
            block.guessed_start = bulk.find_record(&block.text);
            block.done = bulk.answer(&block.text[block.guessed_start..], &mut block.answers);
            pipeline.hand_in(block);
        }
    }
}

impl Pipeline<'_> {
    fn claim(&self) -> Option<Block> {
        let must_wait = |queue: &mut Queue| queue.outcome.is_none() && queue.unused.is_empty();
        let waited = self.changed.wait_while(lock(&self.queue), must_wait);
        let mut queue = waited.unwrap_or_else(PoisonError::into_inner);
        let mut block = queue.unused.pop().filter(|_| queue.outcome.is_none())?;
        block.index = queue.claimed;
        queue.claimed += 1;
        Some(block)
    }

    /// Leaves `block` for its turn, and commits all the blocks whose turn has come.
    fn hand_in(&self, block: Block) {
        let mut queue = lock(&self.queue);
        queue.ready.push(block);
        while let Some(at) = queue
            .ready
            .iter()
            .position(|block| block.index == queue.committed)
        {
            let block = queue.ready.swap_remove(at);
            drop(queue);
            let flow = self.commit(&block);
            queue = lock(&self.queue);
            match flow {
                Ok(()) if !block.text.is_empty() => queue.committed += 1,
                flow => queue.outcome = Some(flow),
            }
            if queue.unused.is_empty() || queue.outcome.is_some() {
                self.changed.notify_all();
            }
            queue.unused.push(block);
        }
    }

    fn commit(&self, block: &Block) -> Flow {
        let (consumer, output) = &mut *lock(&self.output);
        let (head, mut rest) = block.text.split_at(block.guessed_start);
        consumer.feed(head, output)?;
        if consumer.skip(block.done.lines) {
            output.answers().push(block.answers.as_bytes());
            rest = &rest[block.done.bytes..];
        }
        consumer.feed(rest, output)?;
        output.progress().advance(block.text.len());
        output.flush()
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
