//! The operations on any processor, eight lanes to a word.

use std::array;

use super::{CHUNK, DigitWeights, LANES, Simd};

const WORDS: usize = LANES as usize / 8;
const ONES: u64 = 0x0101_0101_0101_0101;

#[derive(Clone, Copy)]
pub struct Portable;

/// 1 in each lane that is above `limit`.
#[inline(always)]
fn ones_above(word: u64, limit: u8) -> u64 {
    (word + ONES * u64::from(127 - limit)) >> 7 & ONES
}

impl Simd for Portable {
    type Bytes = [u64; WORDS];

    #[inline(always)]
    fn load(self, bytes: &[u8; 32]) -> Self::Bytes {
        array::from_fn(|at| u64::from_le_bytes(bytes.as_chunks().0[at]))
    }

    #[inline(always)]
    fn add(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes {
        array::from_fn(|at| a[at] + b[at])
    }

    #[inline(always)]
    fn and(self, bytes: Self::Bytes, bits: u8) -> Self::Bytes {
        bytes.map(|word| word & (ONES * u64::from(bits)))
    }

    #[inline(always)]
    fn above(self, bytes: Self::Bytes, limit: u8) -> u32 {
        // The product gathers the low bit of each lane into its top byte.
        let gather =
            |word| (ones_above(word, limit).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32;
        bytes
            .into_iter()
            .rev()
            .fold(0, |bits, word| bits << 8 | gather(word))
    }

    #[inline(always)]
    fn where_above(self, bytes: Self::Bytes, test: Self::Bytes, limit: u8) -> Self::Bytes {
        array::from_fn(|at| bytes[at] & (ones_above(test[at], limit) * 0xFF))
    }

    #[inline(always)]
    fn sum(self, bytes: Self::Bytes, lanes: u32) -> u32 {
        let sum_word = |(word, lanes): (u64, u8)| {
            let spread = (ONES * u64::from(lanes)) & 0x8040_2010_0804_0201;
            ((word & (ones_above(spread, 0) * 0xFF)).wrapping_mul(ONES) >> 56) as u32
        };
        bytes
            .into_iter()
            .zip(lanes.to_le_bytes())
            .map(sum_word)
            .sum()
    }

    #[inline(always)]
    fn lowest_bits(self, bits: u32, count: u32) -> u32 {
        bits ^ (0..count).fold(bits, |rest, _| rest & rest.wrapping_sub(1))
    }

    #[inline(always)]
    fn compress(self, bytes: &[u8; CHUNK], kept: &mut [u8; CHUNK]) -> usize {
        let mut count = 0;
        for &eight in bytes.as_chunks().0 {
            let eight = u64::from_le_bytes(eight);
            // The product's lanes count the bytes kept up to each lane.
            let counts = (!eight >> 7 & ONES).wrapping_mul(ONES);
            for (byte, before) in eight
                .to_le_bytes()
                .into_iter()
                .zip((counts << 8).to_le_bytes())
            {
                kept[usize::from(before.wrapping_add(count as u8))] = byte;
            }
            count += (counts >> 56) as usize;
        }
        count
    }

    #[inline(always)]
    fn weigh(self, strings: [&[u8; 16]; 4], weights: &DigitWeights) -> [u32; 4] {
        strings.map(|string| string[..14].iter().map(|&byte| weights.of(byte)).sum())
    }
}
