/// Some places in a stretch of bytes, in order. Finding them takes no branch, and the next is
/// known without waiting for a load.
pub(super) struct Places(u64);

impl Places {
    /// The length of the stretch.
    pub(super) const MOST: usize = u64::BITS as usize;

    /// A test that is written with `&` and `|` compiles to vector instructions.
    #[inline(always)]
    pub(super) fn such_that(is_wanted: impl Fn(usize) -> bool) -> Self {
        // The product gathers the low bits of eight bytes in its top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let mut flags = [0; Self::MOST];
        for (at, flag) in flags.iter_mut().enumerate() {
            *flag = u8::from(is_wanted(at));
        }
        let words = flags.as_chunks().0.iter().copied().map(u64::from_le_bytes);
        let bytes = words.map(|word| word.wrapping_mul(GATHER) >> 56);
        Self(bytes.rev().fold(0, |bits, byte| bits << 8 | byte))
    }

    /// Those that come before `end`.
    #[inline(always)]
    pub(super) fn before(self, end: usize) -> Self {
        Self(self.0 & !u64::MAX.unbounded_shl(end.min(Self::MOST) as u32))
    }
}

impl Iterator for Places {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let first = std::num::NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(first as usize)
    }
}
