//! Two operations that are one instruction with AVX2, and that `fearless_simd` lacks.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::{__m256i, _mm256_sad_epu8, _mm256_setzero_si256, _pdep_u32};

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u64x4};

/// The lowest `count` of the bits that are set in `bits`.
///
/// With the loop alone, bowling takes up to 1.9 times as long.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub fn lowest_bits(simd: impl Simd, bits: u32, count: u32) -> u32 {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = simd.level().as_avx2() {
        fearless_simd::kernel!(
            #[inline(always)]
            fn deposit(avx2: Avx2, low_bits: u32, places: u32) -> u32 {
                _pdep_u32(low_bits, places)
            }
        );
        return deposit(avx2, (1 << count) - 1, bits);
    }
    bits ^ (0..count).fold(bits, |rest, _| rest & rest.wrapping_sub(1))
}

/// The sum of each eight bytes.
///
/// With the pairwise sums alone, mahjong takes 1.5 times as long.
#[inline(always)]
pub fn sum_each_eight<S: Simd>(bytes: u8x32<S>) -> u64x4<S> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = bytes.simd.level().as_avx2() {
        fearless_simd::kernel!(
            #[inline(always)]
            fn sums(avx2: Avx2, bytes: __m256i) -> __m256i {
                _mm256_sad_epu8(bytes, _mm256_setzero_si256())
            }
        );
        return sums(avx2, bytes.into()).simd_into(bytes.simd);
    }
    let fours = bytes.pairwise_widening_add().pairwise_widening_add();
    fours.pairwise_widening_add()
}
