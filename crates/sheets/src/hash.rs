//! One number in place of a name, a night or a row, so that many can be remembered.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::FixedState;

/// The same in every file. Two values share one by chance about once in 2⁶⁴ pairs.
#[inline]
pub fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// For a value that comes in parts.
#[inline]
pub fn hasher() -> impl Hasher {
    FixedState::default().build_hasher()
}
