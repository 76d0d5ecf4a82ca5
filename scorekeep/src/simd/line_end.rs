//! Finds where a line ends.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};

/// Most lines are so short that calling `memchr` would cost more than the search.
#[inline(always)]
pub fn line_end(bytes: &[u8]) -> Option<usize> {
    dispatch!(Level::baseline(), simd => find_break(simd, bytes))
}

#[inline(always)]
fn find_break(simd: impl Simd, bytes: &[u8]) -> Option<usize> {
    let (vectors, rest) = bytes.as_chunks();
    for (at, &vector) in vectors.iter().enumerate() {
        let vector = u8x16::simd_from(simd, vector);
        let breaks = (vector.simd_eq(b'\n') | vector.simd_eq(b'\r')).to_bitmask();
        if breaks != 0 {
            return Some(16 * at + breaks.trailing_zeros() as usize);
        }
    }
    let end = rest.iter().position(|byte| matches!(byte, b'\n' | b'\r'))?;
    Some(bytes.len() - rest.len() + end)
}
