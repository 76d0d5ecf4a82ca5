//! `scorekeep riichi` itself, which scores winning hands.

use scorekeep_core::Error;
use scorekeep_explain::Answer;
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{self, Hand, Score};

use super::defaults::{Asked, Defaults};
use crate::input::{Bulk, Done, Record, Task, Windows};
use crate::output::{Buffer, Flow, Output};
use crate::simd::{Level, line_end};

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

    fn bulk(&self, _level: Level) -> Option<Box<dyn Bulk>> {
        Some(Box::new(BareHands(self.0.context().ok()?.clone())))
    }
}

/// The bulk path is the library's scorer, so that other threads can run it.
struct BareHands(Context);

impl Bulk for BareHands {
    fn answer(&mut self, text: &[u8], answers: &mut Buffer) -> Done {
        let mut done = Done::default();
        let mut windows = Windows::new();
        loop {
            let mut lines = whole_lines(before_any_comment(windows.next(&text[done.bytes..])));
            let before = done.bytes;
            while let Some(rest) = self.answer_first(lines, answers) {
                done += Done {
                    bytes: lines.len() - rest.len(),
                    lines: 1,
                };
                lines = rest;
            }
            if done.bytes == before {
                return done;
            }
        }
    }
}

/// The lines at the start of `bytes` that are ended, and are UTF-8.
fn whole_lines(bytes: &[u8]) -> &str {
    let length = memchr::memrchr2(b'\n', b'\r', bytes).map_or(0, |last| last + 1);
    str::from_utf8(&bytes[..length])
        .unwrap_or_else(|error| whole_lines(&bytes[..error.valid_up_to()]))
}

/// A comment may need a note, which the plain reader gives.
fn before_any_comment(text: &[u8]) -> &[u8] {
    const FULL_WIDTH_LEAD: u8 = "＃".as_bytes()[0];
    &text[..memchr::memchr2(b'#', FULL_WIDTH_LEAD, text).unwrap_or(text.len())]
}

impl BareHands {
    /// Answers the first of `lines` if it is a win that ends with LF or CRLF, and returns the others.
    #[inline(always)]
    fn answer_first<'a>(&self, lines: &'a str, answers: &mut Buffer) -> Option<&'a str> {
        let (line, rest) = lines.split_at(line_end(lines.as_bytes())?);
        let rest = rest.strip_prefix('\r').unwrap_or(rest).strip_prefix('\n')?;
        let hand = line.parse::<Hand>();
        let score = riichi::score(hand.as_ref().ok()?, &self.0.situation, &self.0.rules);
        score
            .as_ref()
            .ok()?
            .line(answers)
            .expect("a buffer takes any text");
        answers.push(b"\n");
        Some(rest)
    }
}
