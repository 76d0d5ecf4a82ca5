//! `scorekeep riichi` itself, which scores winning hands.

use scorekeep_core::Error;
use scorekeep_explain::Answer;
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{self, Hand, Score};

use super::Defaults;
use crate::input::{Bulk, Done, LONGEST_LINE, Record, Task};
use crate::output::{Buffer, Flow, Report};
use crate::simd::Level;

pub struct Wins(pub Defaults);

impl Wins {
    fn score(&self, text: &str) -> Result<Score, Error> {
        if let Some(request) = self.0.request_in(text)? {
            return request.score(&self.0.rules);
        }
        let hand = text.parse()?;
        let context = self.0.context()?;
        riichi::score(&hand, &context.situation, &context.rules)
    }
}

impl Task for Wins {
    const PROMPT: &str = "Type a winning hand on each line, such as 234567m22345p678s.";
    const RECORD: &str = "hand";

    fn answer(&self, record: Record, report: &mut Report) -> Flow {
        report.outcome(self.score(record.text), record)
    }

    fn bulk(&self, _level: Level) -> Option<Box<dyn Bulk>> {
        Some(Box::new(BareHands(self.0.context().ok()?.clone())))
    }
}

/// The bulk path is the library's scorer, so that other threads can run it.
struct BareHands(Context);

impl Bulk for BareHands {
    fn answer(&mut self, text: &[u8], answers: &mut Buffer) -> Done {
        let mut done = Done::default();
        for end in memchr::memchr_iter(b'\n', text) {
            let Some(hand) = hand_in(&text[done.bytes..end]) else {
                break;
            };
            let Ok(score) = &riichi::score(&hand, &self.0.situation, &self.0.rules) else {
                break;
            };
            score.line(answers).expect("a buffer takes any text");
            answers.push(b"\n");
            done = Done {
                bytes: end + 1,
                lines: done.lines + 1,
            };
        }
        done
    }
}

#[inline(always)]
fn hand_in(line: &[u8]) -> Option<Hand> {
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    // Unlike `contains`, a fold has no branch for each byte.
    let has_break = line.iter().fold(false, |any, &byte| any | (byte == b'\r'));
    if has_break || line.len() > LONGEST_LINE {
        return None;
    }
    str::from_utf8(line).ok()?.parse().ok()
}
