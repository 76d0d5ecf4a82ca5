//! The operations in AVX2 and AVX-512. This is the only unsafe code in scorekeep's command.
//!
//! An [`X86`] value exists only once its instructions have been detected, which is all that the
//! arithmetic needs. Loads and stores go through arrays of the vector's own size.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use wide::bytemuck::cast;
use wide::u8x16;

use super::{CHUNK, DigitWeights, Kernel, Room, Simd, compress};

/// Proof that the processor has AVX2, and AVX-512 too if `WIDE`.
#[derive(Clone, Copy, Debug)]
pub struct X86<const WIDE: bool>(());

pub type Avx2 = X86<false>;
pub type Avx512 = X86<true>;

macro_rules! level {
    ($level:ty: $($feature:tt)*) => {
        impl $level {
            pub fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&*).then_some(Self(()))
            }

            pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
                $(#[target_feature(enable = $feature)])*
                fn enabled<K: Kernel>(kernel: K, simd: $level) -> K::Output {
                    kernel.run(simd)
                }
                // SAFETY: `self` comes from `detect`, which found the same features.
                unsafe { enabled(kernel, self) }
            }
        }
    };
}

level!(Avx2: "avx2" "bmi1" "bmi2" "lzcnt" "popcnt");
level!(Avx512: "avx2" "bmi1" "bmi2" "lzcnt" "popcnt" "avx512f" "avx512bw" "avx512vl" "avx512vbmi" "avx512vbmi2");

impl<const WIDE: bool> Simd for X86<WIDE> {
    type Bytes = __m256i;

    const SHUFFLES: bool = true;

    #[inline(always)]
    fn shuffle(self, bytes: u8x16, lanes: u8x16) -> u8x16 {
        // SAFETY: `self` proves AVX2.
        cast(unsafe { _mm_shuffle_epi8(cast(bytes), cast(lanes)) })
    }

    #[inline(always)]
    fn load(self, bytes: &[u8; 32]) -> __m256i {
        // SAFETY: any 32 bytes are a vector.
        unsafe { transmute(*bytes) }
    }

    #[inline(always)]
    fn add(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_add_epi8(a, b) }
    }

    #[inline(always)]
    fn and(self, bytes: __m256i, bits: u8) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_and_si256(bytes, _mm256_set1_epi8(bits as i8)) }
    }

    #[inline(always)]
    fn above(self, bytes: __m256i, limit: u8) -> u32 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            _mm256_movemask_epi8(_mm256_cmpgt_epi8(bytes, _mm256_set1_epi8(limit as i8))) as u32
        }
    }

    #[inline(always)]
    fn where_above(self, bytes: __m256i, test: __m256i, limit: u8) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            _mm256_and_si256(
                bytes,
                _mm256_cmpgt_epi8(test, _mm256_set1_epi8(limit as i8)),
            )
        }
    }

    #[inline(always)]
    fn sum(self, bytes: __m256i, lanes: u32) -> u32 {
        // SAFETY: `self` proves AVX2, and AVX-512 if `WIDE`.
        unsafe {
            let chosen = if WIDE {
                _mm256_maskz_mov_epi8(lanes, bytes)
            } else {
                const ONES: i64 = 0x0101_0101_0101_0101;
                let byte_of_lane = _mm256_setr_epi64x(0, ONES, 2 * ONES, 3 * ONES);
                let bit_of_lane = _mm256_set1_epi64x(0x8040_2010_0804_0201_u64 as i64);
                let spread = _mm256_shuffle_epi8(_mm256_set1_epi32(lanes as i32), byte_of_lane);
                _mm256_and_si256(
                    bytes,
                    _mm256_cmpeq_epi8(_mm256_and_si256(spread, bit_of_lane), bit_of_lane),
                )
            };
            let halves = _mm_add_epi8(
                _mm256_castsi256_si128(chosen),
                _mm256_extracti128_si256::<1>(chosen),
            );
            let quarters = _mm_add_epi8(halves, _mm_unpackhi_epi64(halves, halves));
            _mm_cvtsi128_si32(_mm_sad_epu8(quarters, _mm_setzero_si128())) as u32
        }
    }

    #[inline(always)]
    fn lowest_bits(self, bits: u32, count: u32) -> u32 {
        // SAFETY: `self` proves BMI2.
        unsafe { _pdep_u32((1 << count) - 1, bits) }
    }

    #[inline(always)]
    fn compress(self, bytes: &[u8; CHUNK], kept: &mut Room) -> usize {
        if WIDE {
            let mut count = 0;
            // SAFETY: `self` proves AVX-512, and any 64 bytes are a vector.
            unsafe {
                for vector in transmute::<[u8; CHUNK], [__m512i; CHUNK / 64]>(*bytes) {
                    let keep = !_mm512_movepi8_mask(vector);
                    let packed =
                        transmute::<__m512i, [u8; 64]>(_mm512_maskz_compress_epi8(keep, vector));
                    kept[count..count + 64].copy_from_slice(&packed);
                    count += keep.count_ones() as usize;
                }
            }
            return count;
        }
        let mut dropped = [0u32; CHUNK / 32];
        for (dropped, vector) in dropped.iter_mut().zip(bytes.as_chunks().0) {
            // SAFETY: `self` proves AVX2.
            *dropped = unsafe { _mm256_movemask_epi8(self.load(vector)) } as u32;
        }
        compress::by_shuffles(self, bytes, cast(dropped), kept)
    }

    #[inline(always)]
    fn weigh(self, strings: [&[u8; 16]; 4], weights: &DigitWeights) -> [u32; 4] {
        let low = self.weigh_halves([*strings[0], *strings[2]], weights);
        let high = self.weigh_halves([*strings[1], *strings[3]], weights);
        // SAFETY: `self` proves AVX2, and a vector of 16 bytes is four numbers.
        unsafe {
            let halves = _mm256_or_si256(low, _mm256_slli_epi64::<32>(high));
            let sums = _mm256_add_epi32(halves, _mm256_unpackhi_epi64(halves, halves));
            transmute(_mm256_castsi256_si128(_mm256_permute4x64_epi64::<0b1000>(
                sums,
            )))
        }
    }
}

impl<const WIDE: bool> X86<WIDE> {
    /// The weights of each half of two strings.
    #[inline(always)]
    fn weigh_halves(self, strings: [[u8; 16]; 2], weights: &DigitWeights) -> __m256i {
        // Added to a byte less '0', this sets the top bit, which a shuffle reads as "zero", unless
        // the byte is a digit or just above. It always does so for the last two bytes.
        const SCREEN: [u8; 16] = *b"pppppppppppppp\xFF\xFF";
        // SAFETY: `self` proves AVX2, and any 32 bytes are a vector.
        unsafe {
            let vector = transmute::<[[u8; 16]; 2], __m256i>;
            let digits = _mm256_xor_si256(vector(strings), _mm256_set1_epi8(b'0' as i8));
            let digits = _mm256_adds_epu8(digits, vector([SCREEN; 2]));
            let [first, third, fourth] = weights.planes;
            let zero = _mm256_setzero_si256();
            let first = _mm256_sad_epu8(_mm256_shuffle_epi8(vector([first; 2]), digits), zero);
            let third = _mm256_sad_epu8(_mm256_shuffle_epi8(vector([third; 2]), digits), zero);
            let fourth = _mm256_sad_epu8(_mm256_shuffle_epi8(vector([fourth; 2]), digits), zero);
            let upper = _mm256_add_epi64(
                _mm256_slli_epi64::<16>(third),
                _mm256_slli_epi64::<24>(fourth),
            );
            _mm256_add_epi64(first, upper)
        }
    }
}
