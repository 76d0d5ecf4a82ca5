//! Finds where a line ends.

use wide::u8x16;

/// Most lines are so short that calling `memchr` would cost more than the search.
#[inline(always)]
pub fn line_end(bytes: &[u8]) -> Option<usize> {
    let (vectors, rest) = bytes.as_chunks();
    for (at, &vector) in vectors.iter().enumerate() {
        let is = |byte| u8x16::from_array(vector).simd_eq(u8x16::splat(byte));
        let breaks = (is(b'\n') | is(b'\r')).to_bitmask();
        if breaks != 0 {
            return Some(16 * at + breaks.trailing_zeros() as usize);
        }
    }
    let end = rest.iter().position(|byte| matches!(byte, b'\n' | b'\r'))?;
    Some(bytes.len() - rest.len() + end)
}
