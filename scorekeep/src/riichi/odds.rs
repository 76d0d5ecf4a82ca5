//! `scorekeep riichi odds`.

use scorekeep_explain::riichi::Advice;

use super::Defaults;
use crate::input::{Record, Task};
use crate::output::{Flow, Mode, Output};

pub struct Chances(pub Defaults);

impl Task for Chances {
    const PROMPT: &str = "Type a hand of 13 or 14 tiles on each line, such as 2367m13458p22679s.";
    const RECORD: &str = "hand";

    fn answer(&self, record: Record, output: &mut Output) -> Flow {
        let mut note = None;
        let to_explain = output.mode() == Mode::Explain;
        self.0.answer(record, output, |asked| {
            let (hand, context) = self.0.position(&asked)?;
            Advice::odds(hand, &context, to_explain).inspect(|odds| note = odds.note())
        })?;
        if let Some(note) = note {
            output.note(record.lines[0], note)?;
        }
        // The next answer may be a while in coming.
        output.flush()
    }

    fn afresh(&self) -> Option<Self> {
        Some(Self(self.0.clone()))
    }
}
