//! Closes the gaps that dropped bytes leave.

use fearless_simd::prelude::*;
use fearless_simd::{i8x32, u8x16, u8x32, u64x2};

use super::{DROP, shuffles_bytes};

/// The bytes that are compressed at once. They fill several vectors, because each store's address
/// is known late, and processors that don't speculate past it would hold back the next load.
pub const CHUNK: usize = 256;

/// Where a chunk is compressed to. A store of 32 bytes fits at any place that a `u8` can name.
pub type Room = [u8; CHUNK + 32];

/// A bit for each byte of a chunk.
type ChunkBits = [[u8; 4]; CHUNK / 32];

/// Copies the bytes that are below 128 to the start of `room`, and counts them.
///
/// The library's `compress` is one instruction only with AVX-512. With SSE2 it makes bowling take
/// 1.7 times as long as the shifts do, and with NEON it puts its shuffle together in memory.
#[inline(always)]
pub fn compress<S: Simd>(simd: S, bytes: &[u8; CHUNK], room: &mut Room) -> usize {
    if S::u8s::LEN == 64 {
        return compress_whole_vectors(simd, bytes, room);
    }
    let mut dropped = ChunkBits::default();
    for (dropped, &vector) in dropped.iter_mut().zip(bytes.as_chunks().0) {
        let vector: i8x32<S> = u8x32::simd_from(simd, vector).bitcast();
        *dropped = (vector.simd_lt(0).to_bitmask() as u32).to_le_bytes();
    }
    match shuffles_bytes(simd) {
        true => compress_by_shuffles(simd, bytes, dropped, room),
        false => compress_by_shifts(simd, bytes, dropped, room),
    }
}

#[inline(always)]
fn compress_whole_vectors<S: Simd>(simd: S, bytes: &[u8; CHUNK], room: &mut Room) -> usize {
    let mut count = 0;
    for vector in bytes.chunks_exact(S::u8s::LEN) {
        let vector = S::u8s::from_slice(simd, vector);
        let kept = vector.simd_lt(DROP);
        vector
            .compress(kept)
            .store_slice(&mut room[count..][..S::u8s::LEN]);
        count += kept.to_bitmask().count_ones() as usize;
    }
    count
}

/// For each set of eight lanes to drop, the positions of the others.
static KEPT_LANES: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut dropped = 0;
    while dropped < 256 {
        let mut lane = 0;
        let mut kept = 0;
        while lane < 8 {
            table[dropped][kept] = lane;
            kept += !dropped >> lane & 1;
            lane += 1;
        }
        dropped += 1;
    }
    table
};

/// For each set of eight lanes to drop, how many are kept. Not every processor counts bits quickly.
static KEPT_COUNTS: [usize; 256] = {
    let mut table = [0; 256];
    let mut dropped = 0;
    while dropped < 256 {
        table[dropped] = (dropped as u8).count_zeros() as usize;
        dropped += 1;
    }
    table
};

/// For moves of one, two and four lanes, and each set of lanes to drop: where a kept byte arrives.
/// A byte makes the moves that add up to its distance, and so never lands on another.
static ARRIVALS: [[u64; 256]; 3] = {
    let mut table = [[0; 256]; 3];
    let mut dropped = 0;
    while dropped < 256 {
        let mut kept = 0;
        while kept < KEPT_COUNTS[dropped] {
            let mut lane = KEPT_LANES[dropped][kept] as usize;
            while lane > kept {
                let step = (lane - kept).trailing_zeros();
                lane -= 1 << step;
                table[step as usize][dropped] |= 0xFF << (8 * lane);
            }
            kept += 1;
        }
        dropped += 1;
    }
    table
};

/// [`compress`], eight lanes at a time, given the bytes that are `dropped`.
#[inline(always)]
pub fn compress_by_shuffles(
    simd: impl Simd,
    bytes: &[u8; CHUNK],
    dropped: ChunkBits,
    room: &mut Room,
) -> usize {
    let groups = bytes.as_chunks::<8>().0.as_chunks::<4>().0;
    let mut count = 0;
    // No store's place comes from a table, since a load may have to wait for all earlier places.
    for (group, &dropped) in groups.iter().zip(&dropped) {
        let kept = !u32::from_le_bytes(dropped);
        let room = &mut room[usize::from(count as u8)..][..32];
        for (at, &eight) in group.iter().enumerate() {
            let lanes = KEPT_LANES[usize::from(dropped[at])];
            let closed = in_low_half(simd, eight).swizzle_dyn(in_low_half(simd, lanes));
            let before = (kept & ((1 << (8 * at)) - 1)).count_ones() as usize;
            room[before..][..8].copy_from_slice(&closed.as_slice()[..8]);
        }
        count += kept.count_ones() as usize;
    }
    count
}

#[inline(always)]
fn in_low_half<S: Simd>(simd: S, eight: [u8; 8]) -> u8x16<S> {
    u64x2::simd_from(simd, [u64::from_ne_bytes(eight), 0]).bitcast()
}

/// The same, for processors that can't shuffle bytes.
#[inline(always)]
fn compress_by_shifts(
    simd: impl Simd,
    bytes: &[u8; CHUNK],
    dropped: ChunkBits,
    room: &mut Room,
) -> usize {
    // In memory each mask takes one load, and in registers a shift as well.
    let dropped = std::hint::black_box(&dropped).as_flattened();
    let mut count = 0;
    for (&sixteen, dropped) in bytes
        .as_chunks::<16>()
        .0
        .iter()
        .zip(dropped.as_chunks::<2>().0)
    {
        let dropped = dropped.map(usize::from);
        let mut words =
            u64x2::from_fn(simd, |half| u64::from_le_bytes(sixteen.as_chunks().0[half]));
        for (step, arrivals) in ARRIVALS.iter().enumerate() {
            let arrivals = u64x2::simd_from(simd, dropped.map(|dropped| arrivals[dropped]));
            words ^= (words ^ words >> (8u32 << step)) & arrivals;
        }
        for (kept, dropped) in words.to_array().into_iter().zip(dropped) {
            room[usize::from(count as u8)..][..8].copy_from_slice(&kept.to_le_bytes());
            count += KEPT_COUNTS[dropped];
        }
    }
    count
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;

    use super::*;
    use crate::simd::levels;

    #[test]
    fn every_choice_of_eight_lanes_is_closed_up() {
        for dropped in 0..=u8::MAX {
            let bytes: [u8; CHUNK] =
                std::array::from_fn(|at| (at as u8 % DROP) | ((dropped >> (at % 8) & 1) * DROP));
            let kept: Vec<u8> = bytes.into_iter().filter(|&byte| byte < DROP).collect();
            for level in levels() {
                let mut room = [0; _];
                let count = dispatch!(level, simd => compress(simd, &bytes, &mut room));
                assert_eq!(room[..count], kept, "{level:?} {dropped:08b}");
            }
        }
    }
}
