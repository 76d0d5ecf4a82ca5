//! Sums the weights of a hand's tiles, straight from their digits.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32, u64x4};

use super::{TILES, key};
use crate::simd::{shuffles_bytes, sum_each_eight};

/// A line's 14 tiles, and what follows them.
pub type Line = [u8; 16];

/// A weight for each digit, and none for any other byte.
static BY_BYTE: [u32; 256] = {
    let mut weights = [0; 256];
    let mut tile = 0;
    while tile <= 9 {
        weights[(b'0' + tile) as usize] = key::weight(tile);
        tile += 1;
    }
    weights
};

/// Bytes 0, 2 and 3 of each tile's weight, as tables that a shuffle can look in.
const BYTES_BY_TILE: [[u8; 16]; 3] = {
    let mut tables = [[0; 16]; 3];
    let mut tile = 0;
    while tile <= 9 {
        let [first, 0, third, fourth @ ..16] = key::weight(tile as u8).to_le_bytes() else {
            panic!("a weight uses bits that are not summed");
        };
        [tables[0][tile], tables[1][tile], tables[2][tile]] = [first, third, fourth];
        tile += 1;
    }
    tables
};

#[inline(always)]
pub fn weigh(bytes: &[u8]) -> u32 {
    let weights = bytes.iter().map(|&byte| BY_BYTE[usize::from(byte)]);
    weights.fold(0, u32::wrapping_add)
}

#[inline(always)]
pub fn weigh_four(simd: impl Simd, [a, b, c, d]: [&Line; 4]) -> [u32; 4] {
    if !shuffles_bytes(simd) {
        return [
            weigh(&a[..TILES]),
            weigh(&b[..TILES]),
            weigh(&c[..TILES]),
            weigh(&d[..TILES]),
        ];
    }
    let halves = weigh_halves(simd, a, c) | weigh_halves(simd, b, d) << 32;
    let sums = halves.unzip_low(halves) + halves.unzip_high(halves);
    let [a_and_b, c_and_d, ..] = sums.to_array();
    [
        a_and_b as u32,
        (a_and_b >> 32) as u32,
        c_and_d as u32,
        (c_and_d >> 32) as u32,
    ]
}

/// The weight of each half of two lines.
#[inline(always)]
fn weigh_halves<S: Simd>(simd: S, one: &Line, other: &Line) -> u64x4<S> {
    // Tiles 15 and 0 weigh nothing. Any large value becomes 15, and what follows the tiles 0.
    const LIMITS: Line = [15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 0, 0];
    let bytes = u8x16::simd_from(simd, *one).combine(*other);
    let tiles = (bytes ^ b'0').min(u8x32::block_splat(LIMITS.simd_into(simd)));
    let [first, third, fourth] = BYTES_BY_TILE;
    sum_by_table(first, tiles)
        + (sum_by_table(third, tiles) << 16)
        + (sum_by_table(fourth, tiles) << 24)
}

#[inline(always)]
fn sum_by_table<S: Simd>(table: [u8; 16], tiles: u8x32<S>) -> u64x4<S> {
    let table = u8x32::block_splat(table.simd_into(tiles.simd));
    sum_each_eight(table.swizzle_dyn_within_blocks(tiles))
}
