//! Vector instructions, chosen at run time, behind a safe face.
//!
//! A bulk path is written once, as a [`Kernel`] over the [`Simd`] operations, and is compiled
//! for each [`Level`]. All that a kernel calls must be `#[inline(always)]`, or it would be
//! compiled without the level's instructions.

mod compress;
mod line_end;
mod portable;
mod shelf_run;
mod tokenize;
#[cfg(target_arch = "x86_64")]
mod x86;

use wide::u8x16;

pub use line_end::line_end;
use portable::Portable;
pub use shelf_run::{Label, ShelfRun};
pub use tokenize::{DROP, Tokenizer, choose, tokenize};

/// Work that can be done at any [`Level`].
pub trait Kernel {
    type Output;

    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

/// The operations that the compiler can't find by itself in a plain loop.
///
/// A `Bytes` has [`LANES`] lanes, each below 128 unless an operation says otherwise.
pub trait Simd: Copy {
    type Bytes: Copy;

    /// Whether [`shuffle`](Self::shuffle) is one instruction.
    const SHUFFLES: bool;

    /// The `bytes` that `lanes` name, each of which is below 16.
    fn shuffle(self, bytes: u8x16, lanes: u8x16) -> u8x16;

    /// Reads the first [`LANES`] bytes. A level may have more lanes, which mean nothing.
    fn load(self, bytes: &[u8; 32]) -> Self::Bytes;

    /// Adds lane to lane. A sum may reach 255.
    fn add(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;

    fn and(self, bytes: Self::Bytes, bits: u8) -> Self::Bytes;

    /// A bit for each lane that is above `limit`.
    fn above(self, bytes: Self::Bytes, limit: u8) -> u32;

    /// The lanes of `bytes` where `test` is above `limit`, and zero elsewhere.
    fn where_above(self, bytes: Self::Bytes, test: Self::Bytes, limit: u8) -> Self::Bytes;

    /// The sum of the `lanes` chosen, each of which is 31 at most.
    fn sum(self, bytes: Self::Bytes, lanes: u32) -> u32;

    /// The lowest `count` of the bits that are set in `bits`.
    fn lowest_bits(self, bits: u32, count: u32) -> u32;

    /// Copies the bytes that are below 128 to the start of `kept`, and counts them.
    fn compress(self, bytes: &[u8; CHUNK], kept: &mut Room) -> usize;

    /// For each of four strings, the sum of the weights of its first 14 bytes.
    fn weigh(self, strings: [&[u8; 16]; 4], weights: &DigitWeights) -> [u32; 4];
}

/// Enough for the 21 balls of the longest game and the end of its line.
pub const LANES: u32 = 24;

/// The bytes that are compressed at once. They fill several vectors, because each store's address
/// is known late, and processors that don't speculate past it would hold back the next load.
pub const CHUNK: usize = 256;

/// Where a chunk is compressed to. A store of 32 bytes fits at any place that a `u8` can name.
pub type Room = [u8; CHUNK + 32];

/// A weight for each digit, and none for any other byte.
pub struct DigitWeights {
    by_byte: [u32; 256],
    /// Bytes 0, 2 and 3 of each digit's weight, which is all that a weight may use.
    planes: [[u8; 16]; 3],
}

impl DigitWeights {
    pub const fn new(by_digit: [u32; 10]) -> Self {
        let mut by_byte = [0; 256];
        let mut planes = [[0; 16]; 3];
        let mut digit = 0;
        while digit < 10 {
            by_byte[b'0' as usize + digit] = by_digit[digit];
            let [first, 0, third, fourth @ ..16] = by_digit[digit].to_le_bytes() else {
                panic!("a weight uses bits that are not summed");
            };
            planes[0][digit] = first;
            planes[1][digit] = third;
            planes[2][digit] = fourth;
            digit += 1;
        }
        Self { by_byte, planes }
    }

    #[inline(always)]
    pub fn of(&self, byte: u8) -> u32 {
        self.by_byte[usize::from(byte)]
    }
}

/// The instructions that this processor has been found to have.
#[derive(Clone, Copy, Debug)]
pub enum Level {
    Portable,
    #[cfg(target_arch = "aarch64")]
    Neon,
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::Avx512),
}

impl Level {
    /// The levels that can run here, the best last.
    pub fn available() -> impl Iterator<Item = Self> {
        let levels = [
            Some(Self::Portable),
            #[cfg(target_arch = "aarch64")]
            cfg!(target_feature = "neon").then_some(Self::Neon),
            #[cfg(target_arch = "x86_64")]
            x86::Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            x86::Avx512::detect().map(Self::Avx512),
        ];
        levels.into_iter().flatten()
    }

    /// The best level, unless `SCOREKEEP_SIMD` names a lower one.
    pub fn detect() -> Self {
        let levels_allowed = match std::env::var("SCOREKEEP_SIMD").as_deref() {
            Ok("portable") => 1,
            Ok("avx2") => 2,
            _ => usize::MAX,
        };
        Self::available()
            .take(levels_allowed)
            .last()
            .unwrap_or(Self::Portable)
    }

    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self {
            Self::Portable => kernel.run(Portable::<false>),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => kernel.run(Portable::<true>),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.run(kernel),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(avx512) => avx512.run(kernel),
        }
    }
}

/// The best level, unless `SCOREKEEP_SIMD` names a lower one.
pub fn chosen_level() -> Level {
    Level::detect()
}
