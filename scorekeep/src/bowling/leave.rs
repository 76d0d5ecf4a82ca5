//! `scorekeep bowling leave`.

use scorekeep_bowling::Leave;

use crate::input::{Record, Task};
use crate::output::{Flow, Output};

pub struct Leaves;

impl Task for Leaves {
    const PROMPT: &str = "Type the pins standing on each line, such as 7-10.";
    const RECORD: &str = "leave";

    fn answer(&self, record: Record, output: &mut Output) -> Flow {
        output.outcome(record.text.parse::<Leave>(), record)
    }

    fn afresh(&self) -> Option<Self> {
        Some(Self)
    }
}
