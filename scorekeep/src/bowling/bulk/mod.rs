//! The bulk path for complete games of ten-pin.
//!
//! A tokenizer turns a window of text into one token for each ball and each line break. Then a
//! whole game fits in one vector, and is checked and scored without a branch for any frame.

mod frames;
mod marks;
mod numbers;

use fearless_simd::{Simd, dispatch};
use scorekeep_bowling::{Game, Notation};
use scorekeep_explain::Answer;

use self::marks::Marks;
use self::numbers::Numbers;
use crate::input::{Bulk, Done, Windows};
use crate::output::{Buffer, Mode};
use crate::simd::{CHUNK, DROP, Level, Room, Tokenizer, choose, compress, tokenize};

/// These tokens are no ball even when a mark's flags are masked off.
const LINE_END: u8 = 0x2F;
const UNREADABLE: u8 = 0x2E;

/// The tokens from the start of a record: enough for its count and for overlapping loads.
type RecordTokens = [u8; 40];

/// A record that has been scored.
struct Scored {
    total: u32,
    balls: usize,
    /// With its count before the balls, and the end of its line after them.
    tokens: usize,
    lines: u64,
}

/// A way to write games, as the bulk path reads it.
trait Spelling: Tokenizer + Copy {
    /// Scores the record that starts here, if it is a complete, legal game.
    fn score(self, simd: impl Simd, record: &RecordTokens) -> Option<Scored>;
}

pub struct WholeGames {
    level: Level,
    is_json: bool,
    forced: Option<Notation>,
    tokens: Vec<u8>,
}

impl WholeGames {
    pub fn new(level: Level, mode: Mode, forced: Option<Notation>) -> Self {
        Self {
            level,
            is_json: mode == Mode::Json,
            forced,
            tokens: Vec::new(),
        }
    }

    fn answer_in(&mut self, spelling: impl Spelling, text: &[u8], answers: &mut Buffer) -> Done {
        self.tokens.resize(Windows::LARGEST + size_of::<Room>(), 0);
        dispatch!(self.level, simd => answer_windows(spelling, simd, self.is_json, text, &mut self.tokens, answers))
    }
}

impl Bulk for WholeGames {
    fn answer(&mut self, text: &[u8], answers: &mut Buffer) -> Done {
        let forced = self.forced;
        let allows = |notation| forced.is_none_or(|forced| forced == notation);
        let numbers = Numbers {
            allows_counted: allows(Notation::Counted),
            allows_pins: allows(Notation::Pins),
        };
        let mut done = Done::default();
        loop {
            let before = done.bytes;
            done += self.answer_in(numbers, &text[done.bytes..], answers);
            // A token does not tell a miss from a foul, or keep a split, as JSON does.
            if allows(Notation::Marks) && !self.is_json {
                done += self.answer_in(Marks, &text[done.bytes..], answers);
            }
            if done.bytes == before {
                return done;
            }
        }
    }
}

/// Answers the records at the start of `text`, with `scratch` as room for a window's tokens.
#[inline(always)]
fn answer_windows<P: Spelling>(
    spelling: P,
    simd: impl Simd,
    is_json: bool,
    text: &[u8],
    scratch: &mut [u8],
    answers: &mut Buffer,
) -> Done {
    let mut done = Done::default();
    let mut windows = Windows::new();
    loop {
        let window = windows.next(&text[done.bytes..]);
        let Some(last_break) = memchr::memrchr(b'\n', window) else {
            return done;
        };
        let window = &window[..=last_break];
        let count = tokenize::<P>(simd, window, scratch);
        let tokens = &mut scratch[..count + size_of::<RecordTokens>()];
        tokens[count..].fill(UNREADABLE);

        let (used, lines) = match is_json {
            true => write_json(spelling, simd, tokens, answers),
            false => write_totals(spelling, simd, tokens, answers),
        };
        // At the end of a window, a count may be all that is left over.
        let ran_out = count - used <= 2;
        // The line break after the last record is sought from the nearer end of the window.
        let last_end = if ran_out {
            let unread = &tokens[used..];
            let lines_left = unread.iter().filter(|&&token| token == LINE_END).count();
            memchr::memrchr_iter(b'\n', window).nth(lines_left)
        } else {
            let last_line = lines.checked_sub(1);
            last_line.and_then(|last| memchr::memchr_iter(b'\n', window).nth(last as usize))
        };
        done += Done {
            bytes: last_end.map_or(0, |end| end + 1),
            lines,
        };
        if !ran_out || lines == 0 {
            return done;
        }
    }
}

/// Answers the records at the start of `tokens`, and counts their tokens and lines.
#[inline(always)]
fn write_totals(
    spelling: impl Spelling,
    simd: impl Simd,
    tokens: &[u8],
    answers: &mut Buffer,
) -> (usize, u64) {
    let mut used = 0;
    let mut lines = 0;
    loop {
        // Totals go to fixed places, so that no game waits to learn the length of the one before.
        let mut printed = [[DROP; 4]; CHUNK / 4];
        let mut games = 0;
        let mut rest = &tokens[used..];
        while games < printed.len()
            && let Some(record) = rest.first_chunk()
        {
            if let Some(game) = spelling.score(simd, record) {
                printed[games] = TOTALS[game.total as usize];
                games += 1;
                rest = &rest[game.tokens..];
                lines += game.lines;
            } else if record[0] == LINE_END {
                rest = &rest[1..];
                lines += 1;
            } else {
                break;
            }
        }
        used = tokens.len() - rest.len();
        let is_last = games < printed.len();
        let printed = printed.as_flattened().first_chunk();
        let room = answers.room(size_of::<Room>()).first_chunk_mut();
        let length = compress(
            simd,
            printed.expect("the sizes match"),
            room.expect("the sizes match"),
        );
        answers.keep(length);
        if is_last {
            return (used, lines);
        }
    }
}

/// Like [`write_totals`], for tokens that are just their pins.
#[inline(always)]
fn write_json(
    spelling: impl Spelling,
    simd: impl Simd,
    tokens: &[u8],
    answers: &mut Buffer,
) -> (usize, u64) {
    let (mut used, mut lines) = (0, 0);
    let mut game = Game::new();
    while let Some(record) = tokens[used..].first_chunk() {
        if let Some(scored) = spelling.score(simd, record) {
            let end = scored.tokens - 1;
            game.restart();
            game.roll_all(&record[end - scored.balls..end])
                .expect("the game is legal");
            game.json(answers).expect("a buffer takes any JSON");
            answers.push(b"\n");
            (used, lines) = (used + scored.tokens, lines + scored.lines);
        } else if record[0] == LINE_END {
            (used, lines) = (used + 1, lines + 1);
        } else {
            break;
        }
    }
    (used, lines)
}

/// Each total as it is printed, after some bytes to drop.
static TOTALS: [[u8; 4]; 301] = {
    let mut totals = [[DROP, DROP, b'0', b'\n']; 301];
    let mut total = 0;
    while total < totals.len() {
        let mut rest = total;
        let mut at = 3;
        while rest > 0 {
            at -= 1;
            totals[total][at] = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
        total += 1;
    }
    totals
};

#[inline(always)]
fn is_digit(byte: u8) -> bool {
    byte.wrapping_sub(b'0') < 10
}

#[inline(always)]
fn is_space(this: u8, next: u8) -> bool {
    (this == b' ') | (this == b'\t') | ((this == b'\r') & (next == b'\n'))
}

/// The token of a byte that is no part of a game, and no space.
#[inline(always)]
fn line_end_or_unreadable(this: u8) -> u8 {
    choose(this == b'\n', LINE_END, UNREADABLE)
}
