//! `scorekeep riichi shanten`, `waits`, `discard` and `danger`.

use scorekeep_core::Error;
use scorekeep_explain::Answer;
use scorekeep_explain::riichi::{Advice, Advisor};
use scorekeep_mahjong::riichi::fields::Question;

use super::defaults::{Asked, Defaults};
use crate::input::{Record, Task};
use crate::output::{Flow, Output};

pub struct HandsInPlay<T> {
    pub advisor: Advisor<T>,
    pub question: Question,
    pub defaults: Defaults,
}

impl<T> HandsInPlay<T> {
    fn advise(&self, asked: Asked) -> Result<Advice<T>, Error> {
        if let Asked::Request(request) = &asked {
            request.check_fields(self.question)?;
        }
        let (hand, context) = self.defaults.position(&asked)?;
        Advice::ask(self.advisor, hand, &context)
    }
}

impl<T: 'static> Task for HandsInPlay<T>
where
    Advice<T>: Answer,
{
    const PROMPT: &str = "Type a hand on each line, such as 234567m22345p67s.";
    const RECORD: &str = "hand";

    fn answer(&self, record: Record, output: &mut Output) -> Flow {
        self.defaults
            .answer(record, output, |asked| self.advise(asked))
    }

    fn afresh(&self) -> Option<Self> {
        Some(Self {
            defaults: self.defaults.clone(),
            ..*self
        })
    }
}
