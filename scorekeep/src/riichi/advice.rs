//! `scorekeep riichi shanten`, `waits` and `discard`.

use scorekeep_core::Error;
use scorekeep_explain::Answer;
use scorekeep_explain::riichi::{Advice, Advisor};

use super::defaults::{Asked, Defaults};
use crate::input::{Record, Task};
use crate::output::{Flow, Output};

pub struct HandsInPlay<T> {
    pub advisor: Advisor<T>,
    pub defaults: Defaults,
}

impl<T> HandsInPlay<T> {
    fn advise(&self, asked: Asked) -> Result<Advice<T>, Error> {
        if let Asked::Request(request) = &asked {
            request.refuse_horizon()?;
        }
        let (hand, context) = self.defaults.position(&asked)?;
        Advice::ask(self.advisor, hand, &context)
    }
}

impl<T> Task for HandsInPlay<T>
where
    Advice<T>: Answer,
{
    const PROMPT: &str = "Type a hand on each line, such as 234567m22345p67s.";
    const RECORD: &str = "hand";

    fn answer(&self, record: Record, output: &mut Output) -> Flow {
        self.defaults
            .answer(record, output, |asked| self.advise(asked))
    }
}
