//! `scorekeep riichi` itself, which scores winning hands.

use scorekeep_core::Error;
use scorekeep_explain::Answer;
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{self, Hand, Score};

use super::defaults::{Asked, Defaults};
use crate::input::{Bulk, Done, LONGEST_LINE, Record, Task};
use crate::output::{Buffer, Flow, Report};
use crate::simd::Level;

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

    fn answer(&self, record: Record, report: &mut Report) -> Flow {
        self.0.answer(record, report, |asked| self.score(asked))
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
    // A comment may need a note. In full width, its sign has this first byte.
    const FULL_WIDTH: u8 = "＃".as_bytes()[0];
    // Unlike `contains`, a fold has no branch for each byte.
    let needs_plain_reader = line.iter().fold(false, |any, &byte| {
        any | (byte == b'\r') | (byte == b'#') | (byte == FULL_WIDTH)
    });
    if needs_plain_reader || line.len() > LONGEST_LINE {
        return None;
    }
    str::from_utf8(line).ok()?.parse().ok()
}
