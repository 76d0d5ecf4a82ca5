//! One number in place of a name, a night or a row, so that many can be remembered.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::FixedState;

/// The same in every file. Two values share one by chance about once in 2⁶⁴ pairs.
#[inline(always)]
pub fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// As [`hash`], but quicker for a short text.
#[inline(always)]
pub fn hash_text(text: &[u8]) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    hasher.write(text);
    hasher.finish()
}
