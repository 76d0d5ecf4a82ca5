//! `scorekeep mahjong` and `scorekeep mahjong waits`.

mod bulk;

use scorekeep_mahjong::one_suit::{Hand, WaitingHand};

use crate::input::{Bulk, Record, Task};
use crate::output::{Flow, Mode, Output};
use crate::simd::Level;

pub struct Scores;

impl Task for Scores {
    const PROMPT: &str = "Type a hand of 14 tiles on each line, such as 22233355777888.";
    const RECORD: &str = "hand";

    fn answer(&self, record: Record, output: &mut Output) -> Flow {
        output.outcome(record.text.parse::<Hand>(), record)
    }

    fn afresh(&self) -> Option<Self> {
        Some(Self)
    }

    fn bulk(&self, level: Level, mode: Mode) -> Option<Box<dyn Bulk>> {
        match mode {
            Mode::Bare => Some(Box::new(bulk::Scores(level))),
            Mode::Json => Some(Box::new(bulk::Readings::default())),
            Mode::Explain => None,
        }
    }
}

pub struct Waits;

impl Task for Waits {
    const PROMPT: &str = "Type a hand of 13 tiles on each line, such as 1223334455678.";
    const RECORD: &str = "hand";

    fn answer(&self, record: Record, output: &mut Output) -> Flow {
        output.outcome(record.text.parse::<WaitingHand>(), record)
    }

    fn afresh(&self) -> Option<Self> {
        Some(Self)
    }
}
