//! Two ways to close the gaps that dropped bytes leave, eight lanes at a time.

use wide::bytemuck::cast;
use wide::u64x2;

use super::{CHUNK, Room, Simd};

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

/// [`Simd::compress`], given a bit for each byte that is `dropped`.
#[inline(always)]
pub fn by_shuffles(
    simd: impl Simd,
    bytes: &[u8; CHUNK],
    dropped: [u8; CHUNK / 8],
    room: &mut Room,
) -> usize {
    let groups = bytes.as_chunks::<8>().0.as_chunks::<4>().0;
    let mut count = 0;
    // No store's place comes from a table, since a load may have to wait for all earlier places.
    for (group, &dropped) in groups.iter().zip(dropped.as_chunks().0) {
        let kept = !u32::from_le_bytes(dropped);
        let room = &mut room[usize::from(count as u8)..][..32];
        for (at, &eight) in group.iter().enumerate() {
            let lanes = KEPT_LANES[usize::from(dropped[at])];
            let [eight, lanes] = [eight, lanes].map(|half| cast([half, [0; 8]]));
            let [closed, _]: [[u8; 8]; 2] = cast(simd.shuffle(eight, lanes));
            let before = (kept & ((1 << (8 * at)) - 1)).count_ones() as usize;
            room[before..][..8].copy_from_slice(&closed);
        }
        count += kept.count_ones() as usize;
    }
    count
}

/// The same, for processors that can't shuffle bytes.
#[inline(always)]
pub fn by_shifts(bytes: &[u8; CHUNK], dropped: [u8; CHUNK / 8], room: &mut Room) -> usize {
    // In memory each mask takes one load, and in registers a shift as well.
    let dropped = std::hint::black_box(&dropped);
    let mut count = 0;
    for (&sixteen, dropped) in bytes
        .as_chunks::<16>()
        .0
        .iter()
        .zip(dropped.as_chunks::<2>().0)
    {
        let dropped = dropped.map(usize::from);
        let mut words = u64x2::from_array(cast::<_, [[u8; 8]; 2]>(sixteen).map(u64::from_le_bytes));
        for (step, arrivals) in ARRIVALS.iter().enumerate() {
            let arrivals = u64x2::from_array(dropped.map(|dropped| arrivals[dropped]));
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
    use super::super::{DROP, Kernel, Level};
    use super::*;

    impl Kernel for &[u8; CHUNK] {
        type Output = Vec<u8>;

        fn run<S: Simd>(self, simd: S) -> Vec<u8> {
            let mut room = [0; _];
            let count = simd.compress(self, &mut room);
            room[..count].into()
        }
    }

    #[test]
    fn every_choice_of_eight_lanes_is_closed_up() {
        for dropped in 0..=u8::MAX {
            let bytes: [u8; CHUNK] =
                std::array::from_fn(|at| (at as u8 % DROP) | ((dropped >> (at % 8) & 1) * DROP));
            let kept: Vec<u8> = bytes.into_iter().filter(|&byte| byte < DROP).collect();
            for level in Level::available() {
                assert_eq!(level.run(&bytes), kept, "{level:?} {dropped:08b}");
            }
        }
    }
}
