//! Turns text into a dense row of one-byte tokens.

pub use std::hint::select_unpredictable as choose;

use fearless_simd::Simd;

use super::{CHUNK, compress};

/// What a [`Tokenizer`] gives for a byte that makes no token.
pub const DROP: u8 = 0x80;

/// Written with `&`, `|` and [`choose`], it compiles to vector instructions. An `if` may not.
pub trait Tokenizer {
    /// The token, below 128, that `this` byte makes, or any value with the bit [`DROP`]. Line
    /// breaks lie before the text and spaces after it, so a space must make no token.
    fn token(second_last: u8, last: u8, this: u8, next: u8) -> u8;
}

/// A chunk, with the two bytes before it and the one after it.
type WithNeighbours = [u8; CHUNK + 3];

/// Writes the tokens of `text` and counts them. `tokens` needs a [`Room`](super::Room) to spare.
#[inline(always)]
pub fn tokenize<T: Tokenizer>(simd: impl Simd, text: &[u8], tokens: &mut [u8]) -> usize {
    let mut count = 0;
    let mut padded;
    let mut unpacked = [0; CHUNK];
    for start in (0..text.len()).step_by(CHUNK) {
        let inside = start
            .checked_sub(2)
            .and_then(|from| text[from..].first_chunk());
        let bytes: &WithNeighbours = match inside {
            Some(bytes) => bytes,
            None => {
                padded = pad(text, start);
                &padded
            }
        };
        for (at, token) in unpacked.iter_mut().enumerate() {
            *token = T::token(bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]);
        }
        let room = tokens[count..]
            .first_chunk_mut()
            .expect("there is room for every byte");
        count += compress(simd, &unpacked, room);
    }
    count
}

#[inline(never)]
fn pad(text: &[u8], start: usize) -> WithNeighbours {
    let mut padded = [b' '; _];
    padded[..2].copy_from_slice(text[..start].last_chunk().unwrap_or(b"\n\n"));
    let rest = &text[start..text.len().min(start + CHUNK + 1)];
    padded[2..][..rest.len()].copy_from_slice(rest);
    padded
}
