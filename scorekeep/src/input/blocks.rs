//! Cuts a stream into blocks that threads can answer apart from one another.

use std::io;
use std::mem;
use std::ops::Range;
use std::sync::Arc;

use scorekeep_core::decoding::Encoding;

use super::reads::{Reads, Text};
use crate::simd::count_line_breaks;

/// How far before the end of a read its last record is looked for.
const LAST_RECORDS: usize = 512;

/// A guess at where the first record starts in a text that was cut from anywhere. It is always
/// the start of a line, and never the text's own.
pub type FindRecord = fn(&[u8]) -> Option<usize>;

/// The start of the second line.
pub fn next_line(text: &[u8]) -> Option<usize> {
    let end = memchr::memchr2(b'\n', b'\r', text)?;
    match text[end..] {
        // Its line feed may be in the next read.
        [b'\r'] => None,
        [b'\r', b'\n', ..] => Some(end + 2),
        _ => Some(end + 1),
    }
}

/// A stretch of one read. Only the ends of a read are ragged, so most blocks are all body.
pub struct Block {
    read: Arc<Text>,
    span: Range<usize>,
    body: Range<usize>,
    pub lines_before_body: u64,
    pub lines_through_body: u64,
    /// The encoding, if it was guessed from this block.
    pub guess: Option<Encoding>,
}

impl Block {
    pub fn text(&self) -> &[u8] {
        &self.read[self.span.clone()]
    }

    /// The rest of a record that began in an earlier block.
    pub fn head(&self) -> &[u8] {
        &self.read[self.span.start..self.body.start]
    }

    /// Whole lines, which are likely to be whole records.
    pub fn body(&self) -> &[u8] {
        &self.read[self.body.clone()]
    }

    /// The last records of a read, which may go on in the next.
    pub fn tail(&self) -> &[u8] {
        &self.read[self.body.end..self.span.end]
    }
}

pub struct Blocks {
    reads: Reads,
    find_record: FindRecord,
    read: Arc<Text>,
    /// The earlier reads. Each is used again once its blocks are gone.
    earlier: Vec<Arc<Text>>,
    /// How much of the latest read is in blocks already.
    taken: usize,
    lines: LineCount,
}

impl Blocks {
    pub fn new(reads: Reads, find_record: FindRecord) -> Self {
        Self {
            reads,
            find_record,
            read: Arc::default(),
            earlier: Vec::new(),
            taken: 0,
            lines: LineCount::default(),
        }
    }

    /// The next block, with a body of about `size` bytes if so many have arrived.
    pub fn next(&mut self, size: usize) -> io::Result<Option<Block>> {
        if self.taken == self.read.len() && !self.read_more()? {
            return Ok(None);
        }
        let start = self.taken;
        let (body, end) = self.cut(size);
        self.taken = end;
        let lines_before_body = self.lines.add(&self.read[start..body.start]);
        let lines_through_body = self.lines.add(&self.read[body.clone()]);
        self.lines.add(&self.read[body.end..end]);
        Ok(Some(Block {
            read: self.read.clone(),
            span: start..end,
            body,
            lines_before_body,
            lines_through_body,
            guess: self.reads.take_guess(),
        }))
    }

    fn read_more(&mut self) -> io::Result<bool> {
        self.earlier.push(mem::take(&mut self.read));
        self.taken = 0;
        let mut earlier = self.earlier.iter_mut();
        let unused = earlier.rposition(|read| Arc::get_mut(read).is_some());
        let mut read = unused.map_or_else(Arc::default, |at| self.earlier.remove(at));
        let text = Arc::get_mut(&mut read).expect("no block holds it");
        let has_more = self.reads.fill(text)?;
        if has_more {
            self.read = read;
        }
        Ok(has_more)
    }

    /// The body of the next block, and where the block ends.
    fn cut(&self, size: usize) -> (Range<usize>, usize) {
        let record_after = |at: usize| Some(at + (self.find_record)(self.read.get(at..)?)?);
        let read_end = self.read.len();
        let start = match self.taken {
            0 => record_after(0).unwrap_or(read_end),
            taken => taken,
        };
        if let Some(end) = record_after(start + size) {
            return (start..end, end);
        }
        let last_record = record_after(read_end.saturating_sub(LAST_RECORDS).max(start));
        (start..last_record.unwrap_or(start), read_end)
    }
}

#[derive(Default)]
struct LineCount {
    ended: u64,
    after_carriage_return: bool,
}

impl LineCount {
    /// How many lines have ended, with those of the next `text`.
    fn add(&mut self, text: &[u8]) -> u64 {
        if let (Some(&first), Some(&last)) = (text.first(), text.last()) {
            let finishes_crlf = self.after_carriage_return && first == b'\n';
            self.ended += count_line_breaks(text) - u64::from(finishes_crlf);
            self.after_carriage_return = last == b'\r';
        }
        self.ended
    }
}
