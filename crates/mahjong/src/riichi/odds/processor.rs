//! Most x86-64 processors count bits and add vectors faster than the compiler may assume.

/// Does `work` with AVX2 and the bit instructions that come with it, where the processor has them.
///
/// Only what is inlined into `work` gains. It is the same code either way, and so the same answer.
#[inline(always)]
pub(super) fn with_best_instructions<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
        return fearless_simd::Simd::vectorize(avx2, work);
    }
    work()
}
