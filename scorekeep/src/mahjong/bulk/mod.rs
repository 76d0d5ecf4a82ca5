//! The bulk path for winning hands: one sum over the tiles, in any order, and one look-up.

mod key;
mod weights;

use std::hint::black_box;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x16};
use foldhash::HashMap;
use scorekeep_mahjong::one_suit::Hand;

use self::weights::{Line, weigh, weigh_four};
use crate::input::{Bulk, Done};
use crate::output::Buffer;
use crate::simd::Level;

const TILES: usize = 14;
/// How many hands are weighed before their scores are looked at.
const BATCH: usize = 32;

static ROW_STARTS: &[u8; 2 * key::ROWS] = include_bytes!(concat!(env!("OUT_DIR"), "/row_starts"));
static SCORES: &[u8; key::SCORES] = include_bytes!(concat!(env!("OUT_DIR"), "/scores"));

/// The digit of the score at a key's place, or 0 unless its 14 bytes are a winning hand.
#[inline(always)]
fn score((row, column): (u16, u16)) -> u8 {
    let start = u16::from_le_bytes(ROW_STARTS.as_chunks().0[usize::from(row) % key::ROWS]);
    SCORES[usize::from(start) + usize::from(column as u8)]
}

pub struct Scores(pub Level);

impl Bulk for Scores {
    fn answer(&mut self, text: &[u8], answers: &mut Buffer) -> Done {
        dispatch!(self.0, simd => answer_hands(simd, text, answers))
    }
}

#[inline(always)]
fn answer_hands(simd: impl Simd, text: &[u8], answers: &mut Buffer) -> Done {
    let mut done = Done::default();
    loop {
        let rest = &text[done.bytes..];
        done += match rest.get(TILES..) {
            Some([b'\n', ..]) => answer_batches::<15>(simd, rest, answers),
            Some([b'\r' | b'm' | b'p' | b's', b'\n', ..]) => {
                answer_batches::<16>(simd, rest, answers)
            }
            _ => Done::default(),
        };
        for _ in 0..BATCH {
            let Some(line) = WinningLine::first_of(&text[done.bytes..]) else {
                return done;
            };
            answers.push(&[line.score, b'\n']);
            done += line.done();
        }
    }
}

/// Answers whole batches of lines of `LENGTH` bytes that end as the first one does.
#[inline(always)]
fn answer_batches<const LENGTH: usize>(simd: impl Simd, text: &[u8], answers: &mut Buffer) -> Done {
    let mut done = Done::default();
    let Some(&first_line) = text.first_chunk() else {
        return done;
    };
    // The last line's load may reach one byte past it.
    while let Some(batch) = text[done.bytes..].get(..BATCH * LENGTH + 1) {
        let mut keys = [0; BATCH];
        let mut differences = u8x16::splat(simd, 0);
        for (at, keys) in keys.as_chunks_mut().0.iter_mut().enumerate() {
            let line = |of_four: usize| {
                batch[(4 * at + of_four) * LENGTH..]
                    .first_chunk()
                    .expect("it is in the batch")
            };
            let lines: [&Line; 4] = [line(0), line(1), line(2), line(3)];
            *keys = weigh_four(simd, lines);
            for &line in lines {
                differences |= u8x16::simd_from(simd, line) ^ u8x16::simd_from(simd, first_line);
            }
        }
        let mut rows = [0; BATCH];
        let mut columns = [0; BATCH];
        for at in 0..BATCH {
            (rows[at], columns[at]) = key::place(keys[at]);
        }
        // Left to itself, the compiler finds the places one by one, and not in vectors.
        let (rows, columns) = black_box((&rows, &columns));
        let printed = answers.room(2 * BATCH).as_chunks_mut::<2>().0;
        // Every digit has a bit that 0 lacks, so no hand needs a branch.
        let mut common_bits = b'0';
        for at in 0..BATCH {
            let score = score((rows[at], columns[at]));
            common_bits &= score;
            printed[at] = [score, b'\n'];
        }
        if common_bits == 0 || differences.to_array()[TILES..LENGTH] != [0; 16][TILES..LENGTH] {
            break;
        }
        answers.keep(2 * BATCH);
        done += Done {
            bytes: BATCH * LENGTH,
            lines: BATCH as u64,
        };
    }
    done
}

/// A line of digits, spaces and commas that is a winning hand.
struct WinningLine<'a> {
    tiles: &'a [u8],
    key: u32,
    score: u8,
    /// With the line break.
    length: usize,
}

impl<'a> WinningLine<'a> {
    #[inline(always)]
    fn first_of(text: &'a [u8]) -> Option<Self> {
        const LONGEST: usize = 256;
        let end = memchr::memchr(b'\n', &text[..text.len().min(LONGEST)])?;
        let line = text[..end].strip_suffix(b"\r").unwrap_or(&text[..end]);
        // The tiles may stand in brackets, or before the letter of their suit.
        let tiles = match &line[..=line.iter().rposition(|&byte| byte != b' ')?] {
            [b'[', tiles @ .., b']'] | [tiles @ .., b'm' | b'p' | b's'] | tiles => tiles,
        };
        let gaps = tiles
            .iter()
            .filter(|byte| matches!(byte, b' ' | b',' | b'\t'))
            .count();
        let key = weigh(tiles);
        let score = score(key::place(key));
        (score != 0 && tiles.len() - gaps == TILES).then_some(Self {
            tiles,
            key,
            score,
            length: end + 1,
        })
    }

    fn done(&self) -> Done {
        Done {
            bytes: self.length,
            lines: 1,
        }
    }
}

/// Answers in JSON. Only 13,259 hands win, so each one's line is written once and then copied.
#[derive(Default)]
pub struct Readings(HashMap<u32, Box<[u8]>>);

impl Bulk for Readings {
    fn answer(&mut self, text: &[u8], answers: &mut Buffer) -> Done {
        let mut done = Done::default();
        while let Some(line) = WinningLine::first_of(&text[done.bytes..]) {
            answers.push(self.0.entry(line.key).or_insert_with(|| json(line.tiles)));
            done += line.done();
        }
        done
    }
}

#[cold]
fn json(winning_tiles: &[u8]) -> Box<[u8]> {
    let hand = String::from_utf8_lossy(winning_tiles).parse::<Hand>();
    let json = serde_json::to_string(&hand.expect("the table has only winning hands"));
    (json.expect("a hand has a JSON form") + "\n")
        .into_bytes()
        .into()
}
