//! The operations on any processor, in the vectors of 16 lanes that `wide` gives it: SSE2 on every
//! x86-64, NEON on every 64-bit ARM, and plain words elsewhere.

use std::array;

use wide::bytemuck::cast;
use wide::{i8x16, u8x16, u16x8};

use super::{CHUNK, DigitWeights, LANES, Room, Simd, compress};

/// Of those instruction sets, only NEON `SHUFFLES` bytes.
#[derive(Clone, Copy)]
pub struct Portable<const SHUFFLES: bool>;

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

#[inline(always)]
fn lanes_above(bytes: i8x16, limit: u8) -> i8x16 {
    bytes.simd_gt(i8x16::splat(limit as i8))
}

impl<const SHUFFLES: bool> Simd for Portable<SHUFFLES> {
    type Bytes = [i8x16; 2];

    const SHUFFLES: bool = SHUFFLES;

    #[inline(always)]
    fn shuffle(self, bytes: u8x16, lanes: u8x16) -> u8x16 {
        bytes.shuffle(lanes)
    }

    #[inline(always)]
    fn load(self, bytes: &[u8; 32]) -> Self::Bytes {
        cast(*bytes)
    }

    #[inline(always)]
    fn add(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes {
        array::from_fn(|at| a[at] + b[at])
    }

    #[inline(always)]
    fn and(self, bytes: Self::Bytes, bits: u8) -> Self::Bytes {
        bytes.map(|half| half & i8x16::splat(bits as i8))
    }

    #[inline(always)]
    fn above(self, [low, high]: Self::Bytes, limit: u8) -> u32 {
        lanes_above(low, limit).to_bitmask() | lanes_above(high, limit).to_bitmask() << 16
    }

    #[inline(always)]
    fn where_above(self, bytes: Self::Bytes, test: Self::Bytes, limit: u8) -> Self::Bytes {
        array::from_fn(|at| bytes[at] & lanes_above(test[at], limit))
    }

    #[inline(always)]
    fn sum(self, bytes: Self::Bytes, lanes: u32) -> u32 {
        let sum_word = |(word, lanes): ([u8; 8], u8)| {
            let chosen = u64::from_le_bytes(word) & LANE_MASKS[usize::from(lanes)];
            // The product gathers the lanes' sum in its top byte.
            (chosen.wrapping_mul(0x0101_0101_0101_0101) >> 56) as u32
        };
        let words: [[u8; 8]; 4] = cast(bytes);
        let words = words.into_iter().zip(lanes.to_le_bytes());
        words.take(LANES as usize / 8).map(sum_word).sum()
    }

    #[inline(always)]
    fn lowest_bits(self, bits: u32, count: u32) -> u32 {
        bits ^ (0..count).fold(bits, |rest, _| rest & rest.wrapping_sub(1))
    }

    #[inline(always)]
    fn compress(self, bytes: &[u8; CHUNK], kept: &mut Room) -> usize {
        let mut dropped = [[0; 2]; CHUNK / 16];
        for (dropped, &vector) in dropped.iter_mut().zip(bytes.as_chunks().0) {
            *dropped = (u8x16::from_array(vector).to_bitmask() as u16).to_le_bytes();
        }
        match SHUFFLES {
            true => compress::by_shuffles(self, bytes, cast(dropped), kept),
            false => compress::by_shifts(bytes, cast(dropped), kept),
        }
    }

    #[inline(always)]
    fn weigh(self, strings: [&[u8; 16]; 4], weights: &DigitWeights) -> [u32; 4] {
        let mut sums = [0; 4];
        for (sum, string) in sums.iter_mut().zip(strings) {
            *sum = match SHUFFLES {
                true => weigh_by_shuffles(string, weights),
                false => string[..14].iter().map(|&byte| weights.of(byte)).sum(),
            };
        }
        sums
    }
}

#[inline(always)]
fn weigh_by_shuffles(string: &[u8; 16], weights: &DigitWeights) -> u32 {
    // Lane 15 of a plane weighs nothing. All large values go there, and the last two bytes.
    const LAST_TWO: u8x16 = u8x16::from_array([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 15, 15]);
    let digits = (u8x16::from_array(*string) ^ u8x16::splat(b'0')).min(u8x16::splat(15)) | LAST_TWO;
    let [first, third, fourth] = weights.planes.map(|plane| {
        let pairs: u16x8 = cast(u8x16::from_array(plane).shuffle(digits));
        u32::from(((pairs & u16x8::splat(0xFF)) + (pairs >> 8u32)).reduce_add())
    });
    first + (third << 16) + (fourth << 24)
}
