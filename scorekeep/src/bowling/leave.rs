//! `scorekeep bowling leave`.

use scorekeep_bowling::Leave;

use crate::input::{Record, Task};
use crate::output::{Flow, Report};

pub struct Leaves;

impl Task for Leaves {
    const PROMPT: &str = "Type the pins standing on each line, such as 7-10.";
    const RECORD: &str = "leave";

    fn answer(&self, record: Record, report: &mut Report) -> Flow {
        report.outcome(record.text.parse::<Leave>(), record)
    }
}
