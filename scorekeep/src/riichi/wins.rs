//! `scorekeep riichi` itself, which scores winning hands.

use scorekeep_core::Error;
use scorekeep_mahjong::riichi::{self, Hand, Score};

use super::defaults::{Asked, Defaults};
use crate::input::{Record, Task};
use crate::output::{Flow, Output};

pub struct Wins(pub Defaults);

impl Wins {
    fn score(&self, asked: Asked) -> Result<Score, Error> {
        let text = match asked {
            Asked::Request(request) => return request.score(&self.0.rules),
            Asked::Hand(text) => text,
        };
        // A hand is large, so it is scored where it lies.
        let hand = text.parse::<Hand>();
        let (hand, context) = (hand.as_ref().map_err(Error::clone)?, self.0.context()?);
        riichi::score(hand, &context.situation, &context.rules)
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
