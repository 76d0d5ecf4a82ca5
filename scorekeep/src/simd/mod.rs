//! Vector code, which is written once over `fearless_simd` and compiled for each [`Level`].
//!
//! All that a bulk path calls within `dispatch!` must be `#[inline(always)]`, or it would be
//! compiled without the level's instructions.

mod compress;
mod counts;
mod shortcuts;
mod tokenize;

pub use fearless_simd::Level;
use fearless_simd::Simd;

pub use compress::{CHUNK, Room, compress, compress_by_shuffles};
pub use counts::{count_characters, count_line_breaks};
pub use shortcuts::{lowest_bits, sum_each_eight};
pub use tokenize::{DROP, Tokenizer, choose, tokenize};

/// The best level, unless `SCOREKEEP_SIMD` names a lower one.
pub fn chosen_level() -> Level {
    let best = Level::new();
    match std::env::var("SCOREKEEP_SIMD").as_deref() {
        Ok("portable") => Level::baseline(),
        #[cfg(target_arch = "x86_64")]
        Ok("avx2") => best.as_avx2().map_or(best, Level::Avx2),
        _ => best,
    }
}

/// Every level that can run here.
#[cfg(any(test, feature = "twins"))]
pub fn levels() -> impl Iterator<Item = Level> {
    let levels = [
        Some(Level::baseline()),
        #[cfg(target_arch = "x86_64")]
        Level::new().as_sse4_2().map(Level::Sse4_2),
        #[cfg(target_arch = "x86_64")]
        Level::new().as_avx2().map(Level::Avx2),
        #[cfg(target_arch = "x86_64")]
        Level::new().as_avx512().map(Level::Avx512),
    ];
    levels.into_iter().flatten()
}

/// Whether `swizzle_dyn` is one instruction. Elsewhere it moves the bytes one by one.
#[inline(always)]
pub fn shuffles_bytes(simd: impl Simd) -> bool {
    cfg_select! {
        any(target_arch = "x86", target_arch = "x86_64") => simd.level().as_sse4_2().is_some(),
        _ => !simd.level().is_fallback(),
    }
}
