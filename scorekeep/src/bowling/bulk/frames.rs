//! Checks and scores a row of balls, with a bit for each ball.
//!
//! A frame is two balls at a fresh rack of ten pins, or one if that knocks down all ten. A frame
//! that clears its rack scores three balls, and in the tenth frame these are thrown as extra ones.

use super::LINE_END;
use crate::simd::{LANES, Simd};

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
    let this_ball = simd.and(simd.load(tokens[0..].first_chunk()?), pin_bits);
    let next_ball = simd.and(simd.load(tokens[1..].first_chunk()?), pin_bits);
    let third_ball = simd.and(simd.load(tokens[2..].first_chunk()?), pin_bits);
    let tens = simd.above(this_ball, 9);

    // A ten clears its rack, so after each ten, fresh racks come at every second ball. The carry
    // of an addition runs to the next ten, and so picks out the runs that start at an even ball.
    let in_even_run = (!tens).wrapping_add((tens << 1 | 1) & EVEN) ^ !tens;
    let at_fresh_rack = in_even_run ^ !EVEN;
    let frame_starts = simd.lowest_bits(at_fresh_rack, 10);
    let tenth_frame = frame_starts.checked_ilog2()?;

    let pair = simd.add(this_ball, next_ball);
    let has_extra_ball = simd.above(pair, 9) >> tenth_frame & 1;
    let balls = tenth_frame + 2 + has_extra_ball;
    // The first token above ten is no ball.
    let first_other = (simd.above(this_ball, 10) | 1 << (LANES - 1)).trailing_zeros();
    let first_overfull = (simd.above(pair, 10) & at_fresh_rack & !tens).trailing_zeros();
    // The last ball's pair is with the end of the line, and means nothing.
    if first_other != balls || first_overfull < balls - 1 || tokens[balls as usize] != LINE_END {
        return None;
    }
    // A strike and a spare alike score three balls from the start of their frame.
    let points = simd.add(pair, simd.where_above(third_ball, pair, 9));
    Some(CompleteGame {
        total: simd.sum(points, frame_starts),
        balls: balls as usize,
        frame_starts,
        at_fresh_rack,
        tens,
    })
}
