//! `scorekeep riichi` itself, which scores winning hands.

use scorekeep_core::Error;
use scorekeep_mahjong::riichi::{self, Score};

use super::defaults::{Asked, Defaults};
use crate::input::{Record, Task};
use crate::output::{Flow, Output};

pub struct Wins(pub Defaults);

impl Wins {
    fn score(&self, asked: Asked) -> Result<Score, Error> {
        if let Asked::Request(request) = asked {
            return request.score(&self.0.rules);
        }
        let (hand, context) = self.0.position(&asked)?;
        riichi::score(&hand, &context.situation, &context.rules)
    }
}

impl Task for Wins {
    const PROMPT: &str = "Type a winning hand on each line, such as 234567m22345p678s.";
    const RECORD: &str = "hand";

    fn answer(&self, record: Record, output: &mut Output) -> Flow {
        self.0.answer(record, output, |asked| self.score(asked))
    }

    fn afresh(&self) -> Option<Self> {
        Some(Self(self.0.clone()))
    }
}
