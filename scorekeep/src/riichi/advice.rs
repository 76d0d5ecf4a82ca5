//! `scorekeep riichi shanten`, `waits` and `discard`.

use scorekeep_core::Error;
use scorekeep_explain::Answer;
use scorekeep_explain::riichi::{Advice, Advisor};
use scorekeep_mahjong::riichi::fields::Context;

use super::Defaults;
use crate::input::{Record, Task};
use crate::output::{Flow, Report};

pub struct HandsInPlay<T> {
    pub advisor: Advisor<T>,
    pub defaults: Defaults,
}

impl<T> HandsInPlay<T> {
    fn advise(&self, text: &str) -> Result<Advice<T>, Error> {
        let Self { advisor, defaults } = self;
        match defaults.request_in(text)? {
            Some(request) => Advice::ask(
                *advisor,
                request.hand()?,
                &Context::of(&request, &defaults.rules)?,
            ),
            None => Advice::ask(*advisor, text.parse()?, defaults.context()?),
        }
    }
}

impl<T> Task for HandsInPlay<T>
where
    Advice<T>: Answer,
{
    const PROMPT: &str = "Type a hand on each line, such as 234567m22345p67s.";
    const RECORD: &str = "hand";

    fn answer(&self, record: Record, report: &mut Report) -> Flow {
        report.outcome(self.advise(record.text), record)
    }
}
