//! What another thread has to say, kept until its turn.

use std::{io, mem};

use super::Output;
use crate::output::{Buffer, Stop, Streams};

/// A text for standard error, and how many bytes of answers come before it.
pub(super) type Remark = (usize, String);

pub struct Held {
    answers: Buffer,
    remarks: Vec<Remark>,
    any_refused: bool,
}

impl Output {
    /// An output like this one for later records, which writes nothing.
    pub fn holding(&self) -> Self {
        let streams = Streams {
            output: Box::new(io::sink()),
            errors: Box::new(io::sink()),
            ..self.streams
        };
        Self {
            held_remarks: Some(Vec::new()),
            any_written: true,
            ..Self::new(streams, self.mode, self.keep_going, &self.source)
        }
    }

    /// All that is held. The next answers go in `empty`.
    pub fn take_held(&mut self, empty: Buffer) -> Held {
        Held {
            answers: mem::replace(&mut self.answers, empty),
            remarks: self.held_remarks.replace(Vec::new()).unwrap_or_default(),
            any_refused: mem::take(&mut self.any_refused),
        }
    }

    /// Puts out what was `held`, and gives back its memory.
    pub fn release(&mut self, mut held: Held) -> Result<Buffer, Stop> {
        self.any_refused |= held.any_refused;
        self.flush()?;
        let mut written = 0;
        for (before, remark) in held.remarks {
            self.write(&held.answers.as_bytes()[written..before])?;
            self.say(&remark)?;
            written = before;
        }
        self.write(&held.answers.as_bytes()[written..])?;
        held.answers.clear();
        Ok(held.answers)
    }
}
