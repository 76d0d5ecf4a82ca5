//! Checks and scores a row of balls, with a bit for each ball.
//!
//! A frame is two balls at a fresh rack of ten pins, or one if that knocks down all ten. A frame
//! that clears its rack scores three balls, and in the tenth frame these are thrown as extra ones.

use fearless_simd::prelude::*;
use fearless_simd::{i8x32, mask8x32, u8x32};

use super::LINE_END;
use crate::simd::{lowest_bits, shuffles_bytes, sum_each_eight};

/// Enough for the 21 balls of the longest game and the end of its line.
const LANES: u32 = 24;

/// A complete, legal game. Bit *n* of each mask stands for its ball *n*.
pub struct CompleteGame {
    pub total: u32,
    pub balls: usize,
    /// The first ball of each of the ten frames.
    pub frame_starts: u32,
    /// The balls thrown at a fresh rack, among them the tenth frame's extra ones.
    pub at_fresh_rack: u32,
    /// The balls that knocked down ten pins.
    pub tens: u32,
}

/// The game in `tokens`, which must end its line. `pin_bits` masks a token's pins.
#[inline(always)]
pub fn complete_game<S: Simd>(simd: S, tokens: &[u8; 34], pin_bits: u8) -> Option<CompleteGame> {
    const EVEN: u32 = 0x5555_5555;
    // Lane *n* of these holds ball *n*, the ball after it, and the ball after that.
    let this_ball = masked(simd, tokens[0..].first_chunk()?, pin_bits);
    let next_ball = masked(simd, tokens[1..].first_chunk()?, pin_bits);
    let third_ball = masked(simd, tokens[2..].first_chunk()?, pin_bits);
    let tens = above(this_ball, 9);

    // A ten clears its rack, so after each ten, fresh racks come at every second ball. The carry
    // of an addition runs to the next ten, and so picks out the runs that start at an even ball.
    let in_even_run = (!tens).wrapping_add((tens << 1 | 1) & EVEN) ^ !tens;
    let at_fresh_rack = in_even_run ^ !EVEN;
    let frame_starts = lowest_bits(simd, at_fresh_rack, 10);
    let tenth_frame = frame_starts.checked_ilog2()?;

    let pair = this_ball + next_ball;
    let has_extra_ball = above(pair, 9) >> tenth_frame & 1;
    let balls = tenth_frame + 2 + has_extra_ball;
    // The first token above ten is no ball.
    let first_other = (above(this_ball, 10) | 1 << (LANES - 1)).trailing_zeros();
    let first_overfull = (above(pair, 10) & at_fresh_rack & !tens).trailing_zeros();
    // The last ball's pair is with the end of the line, and means nothing.
    if first_other != balls || first_overfull < balls - 1 || tokens[balls as usize] != LINE_END {
        return None;
    }
    // A strike and a spare alike score three balls from the start of their frame.
    let points = pair + (third_ball & pair.simd_gt(9).to_vector());
    Some(CompleteGame {
        total: sum(points, frame_starts),
        balls: balls as usize,
        frame_starts,
        at_fresh_rack,
        tens,
    })
}

/// These `bits` of each token. No token has the top bit, and SSE2 compares only signed bytes.
#[inline(always)]
pub fn masked<S: Simd>(simd: S, tokens: &[u8; 32], bits: u8) -> i8x32<S> {
    (u8x32::simd_from(simd, *tokens) & bits).bitcast()
}

/// A bit for each lane that is above `limit`.
#[inline(always)]
pub fn above<S: Simd>(lanes: i8x32<S>, limit: i8) -> u32 {
    lanes.simd_gt(limit).to_bitmask() as u32
}

/// The sum of the `chosen` lanes, each of which is 30 at most.
#[inline(always)]
fn sum<S: Simd>(points: i8x32<S>, chosen: u32) -> u32 {
    // Without a shuffle to spread the bits over the lanes, a game would take 1.5 times as long.
    if !shuffles_bytes(points.simd) {
        return sum_by_words(points.bitcast(), chosen);
    }
    let chosen = mask8x32::from_bitmask(points.simd, chosen.into());
    let points: u8x32<S> = chosen
        .select(points, i8x32::splat(points.simd, 0))
        .bitcast();
    sum_each_eight(points).reduce_sum() as u32
}

#[inline(always)]
fn sum_by_words<S: Simd>(points: u8x32<S>, chosen: u32) -> u32 {
    /// For each set of eight lanes, a word with all their bits.
    static LANE_MASKS: [u64; 256] = {
        let mut table = [0; 256];
        let mut lanes = 1;
        while lanes < 256 {
            table[lanes] = table[lanes >> 1] << 8 | (0xFF * (lanes as u64 & 1));
            lanes += 1;
        }
        table
    };
    let sum_word = |(&word, lanes): (&[u8; 8], u8)| {
        let chosen = u64::from_le_bytes(word) & LANE_MASKS[usize::from(lanes)];
        // The product gathers the lanes' sum in its top byte.
        (chosen.wrapping_mul(0x0101_0101_0101_0101) >> 56) as u32
    };
    let words = points.as_slice()[..LANES as usize].as_chunks().0.iter();
    words.zip(chosen.to_le_bytes()).map(sum_word).sum()
}
