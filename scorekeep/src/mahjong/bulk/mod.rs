//! The bulk path for winning hands: one sum over the tiles, in any order, and one look-up.

mod key;

use crate::input::{Bulk, Done};
use crate::output::Buffer;
use crate::simd::{DigitWeights, Kernel, Level, Simd};

const TILES: usize = 14;
/// How many hands are weighed before their scores are looked at.
const BATCH: usize = 32;

static ROW_STARTS: &[u8; 2 * key::ROWS] = include_bytes!(concat!(env!("OUT_DIR"), "/row_starts"));
static SCORES: &[u8; key::SCORES] = include_bytes!(concat!(env!("OUT_DIR"), "/scores"));

static WEIGHTS: DigitWeights = {
    let mut weights = [0; 10];
    let mut tile = 0;
    while tile < weights.len() {
        weights[tile] = key::weight(tile as u8);
        tile += 1;
    }
    DigitWeights::new(weights)
};

/// The score of the 14 bytes with this key, or 0 unless they are a winning hand.
#[inline(always)]
fn score(key: u32) -> u8 {
    let (row, column) = key::place(key);
    SCORES[usize::from(u16::from_le_bytes(ROW_STARTS.as_chunks().0[row])) + column]
}

pub struct Scores(pub Level);

impl Bulk for Scores {
    fn answer(&mut self, text: &[u8], answers: &mut Buffer) -> Done {
        self.0.run(Pass { text, answers })
    }
}

struct Pass<'a> {
    text: &'a [u8],
    answers: &'a mut Buffer,
}

impl Kernel for Pass<'_> {
    type Output = Done;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Done {
        let mut done = Done::default();
        loop {
            let text = &self.text[done.bytes..];
            done += match text.get(TILES..) {
                Some([b'\n', ..]) => answer_batches::<15>(simd, text, self.answers),
                Some([b'\r' | b'm' | b'p' | b's', b'\n', ..]) => {
                    answer_batches::<16>(simd, text, self.answers)
                }
                _ => Done::default(),
            };
            for _ in 0..BATCH {
                let Some(length) = answer_line(&self.text[done.bytes..], self.answers) else {
                    return done;
                };
                done += Done {
                    bytes: length,
                    lines: 1,
                };
            }
        }
    }
}

/// Answers whole batches of lines of `LENGTH` bytes that end as the first one does.
#[inline(always)]
fn answer_batches<const LENGTH: usize>(simd: impl Simd, text: &[u8], answers: &mut Buffer) -> Done {
    let ending = &text[TILES..LENGTH];
    let mut done = Done::default();
    // The last line's load may reach one byte past it.
    while let Some(batch) = text[done.bytes..].get(..BATCH * LENGTH + 1) {
        let mut keys = [0; BATCH];
        let mut all_end_alike = true;
        for (at, keys) in keys.as_chunks_mut().0.iter_mut().enumerate() {
            let line = |of_four: usize| {
                batch[(4 * at + of_four) * LENGTH..]
                    .first_chunk()
                    .expect("it is in the batch")
            };
            let lines: [&[u8; 16]; 4] = [line(0), line(1), line(2), line(3)];
            *keys = simd.weigh(lines, &WEIGHTS);
            all_end_alike = lines.iter().fold(all_end_alike, |all, line| {
                all & (line[TILES..LENGTH] == *ending)
            });
        }
        let mut scores = [0; BATCH];
        for (scores, keys) in scores
            .as_chunks_mut::<8>()
            .0
            .iter_mut()
            .zip(keys.as_chunks::<8>().0)
        {
            scores
                .iter_mut()
                .zip(keys)
                .for_each(|(found, &key)| *found = score(key));
        }
        // Unlike `any`, a fold has no branch for each hand.
        let some_hand_loses = || scores.iter().fold(false, |any, &score| any | (score == 0));
        if !all_end_alike || some_hand_loses() {
            break;
        }
        answers.push(scores.map(|score| [b'0' + score, b'\n']).as_flattened());
        done += Done {
            bytes: BATCH * LENGTH,
            lines: BATCH as u64,
        };
    }
    done
}

/// Answers one line of digits, spaces and commas, and returns its length.
#[inline(always)]
fn answer_line(text: &[u8], answers: &mut Buffer) -> Option<usize> {
    const LONGEST: usize = 64;
    let end = memchr::memchr(b'\n', &text[..text.len().min(LONGEST)])?;
    let line = text[..end].strip_suffix(b"\r").unwrap_or(&text[..end]);
    // The tiles may stand in brackets, or before the letter of their suit.
    let line = match line {
        [b'[', line @ .., b']'] | [line @ .., b'm' | b'p' | b's'] | line => line,
    };
    let key = line
        .iter()
        .fold(0, |key: u32, &byte| key.wrapping_add(WEIGHTS.of(byte)));
    let gaps = line
        .iter()
        .filter(|byte| matches!(byte, b' ' | b',' | b'\t'))
        .count();
    let score = score(key);
    if score == 0 || line.len() - gaps != TILES {
        return None;
    }
    answers.push(&[b'0' + score, b'\n']);
    Some(end + 1)
}
