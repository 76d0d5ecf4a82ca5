//! The vectors that every processor of this kind has.
//!
//! An answer takes tens of nanoseconds and fills no wider vector, so nothing is chosen at run time.

use fearless_simd::{Level, SimdFrom};

cfg_select! {
    all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2") => {
        use fearless_simd::Sse2 as Baseline;
        const BASELINE_OF: fn(Level) -> Option<Baseline> = Level::as_sse2;
    }
    all(target_arch = "aarch64", target_feature = "neon") => {
        use fearless_simd::Neon as Baseline;
        const BASELINE_OF: fn(Level) -> Option<Baseline> = Level::as_neon;
    }
    all(target_arch = "wasm32", target_feature = "simd128") => {
        use fearless_simd::WasmSimd128 as Baseline;
        const BASELINE_OF: fn(Level) -> Option<Baseline> = Level::as_wasm_simd128;
    }
    _ => {
        use fearless_simd::Fallback as Baseline;
        const BASELINE_OF: fn(Level) -> Option<Baseline> = |_| Some(Baseline::new());
    }
}

pub(super) type U8x16 = fearless_simd::u8x16<Baseline>;
pub(super) type U16x8 = fearless_simd::u16x8<Baseline>;
pub(super) type I16x8 = fearless_simd::i16x8<Baseline>;
pub(super) type U64x2 = fearless_simd::u64x2<Baseline>;

/// A vector of an array's `lanes`, or with one number in every lane.
#[inline(always)]
pub(super) fn vector<T, V: SimdFrom<T, Baseline>>(lanes: T) -> V {
    let baseline = BASELINE_OF(Level::baseline()).expect("the target has these instructions");
    V::simd_from(baseline, lanes)
}
