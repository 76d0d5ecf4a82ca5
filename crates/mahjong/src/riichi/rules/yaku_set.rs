use super::yaku::Yaku;

/// Some of the yaku, as a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct YakuSet(u64);

/// The yaku that have han come first, and fill this many bytes of a set.
const BYTES_WITH_HAN: usize = Yaku::Renhou as usize / 8 + 1;

/// For a closed hand and an open one, the han of each value of each of those bytes.
static HAN_BY_BYTE: [[[u8; 256]; BYTES_WITH_HAN]; 2] = [han_by_byte(false), han_by_byte(true)];

const fn han_by_byte(is_open: bool) -> [[u8; 256]; BYTES_WITH_HAN] {
    let mut table = [[0; 256]; BYTES_WITH_HAN];
    let mut byte = 0;
    while byte < BYTES_WITH_HAN {
        let mut bits = 1usize;
        while bits < 256 {
            let lowest = Yaku::ALL[8 * byte + bits.trailing_zeros() as usize];
            table[byte][bits] = table[byte][bits & (bits - 1)] + lowest.han(is_open);
            bits += 1;
        }
        byte += 1;
    }
    table
}

impl YakuSet {
    pub(crate) const EMPTY: Self = Self(0);
    const YAKUMAN: Self = {
        let mut yakuman = Self::EMPTY;
        let mut at = 0;
        while at < Yaku::ALL.len() {
            yakuman = yakuman.with_if(Yaku::ALL[at], Yaku::ALL[at].is_yakuman());
            at += 1;
        }
        yakuman
    };
    const CLOSED_ONLY: Self = {
        let mut closed_only = Self::EMPTY;
        let mut at = 0;
        while at < Yaku::ALL.len() {
            closed_only = closed_only.with_if(Yaku::ALL[at], Yaku::ALL[at].is_closed_only());
            at += 1;
        }
        closed_only
    };

    #[inline(always)]
    pub(crate) const fn of(yaku: Yaku) -> Self {
        Self::EMPTY.with(yaku)
    }

    #[inline(always)]
    pub(crate) const fn with(self, yaku: Yaku) -> Self {
        self.with_if(yaku, true)
    }

    /// Hands are too varied to branch on whether a yaku `holds`.
    #[inline(always)]
    pub(crate) const fn with_if(self, yaku: Yaku, holds: bool) -> Self {
        Self(self.0 | (holds as u64) << yaku as u32)
    }

    #[inline(always)]
    pub(crate) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Those of its yaku that a hand can have.
    #[inline(always)]
    pub(crate) fn allowed(self, is_open: bool) -> Self {
        self.without(Self(Self::CLOSED_ONLY.0 * u64::from(is_open)))
    }

    /// The han of its yaku, without any yakuman or dora.
    #[inline(always)]
    pub(crate) fn han(self, is_open: bool) -> u8 {
        let by_byte = HAN_BY_BYTE[usize::from(is_open)]
            .iter()
            .zip(self.0.to_le_bytes());
        by_byte.map(|(han, yaku)| han[usize::from(yaku)]).sum()
    }

    #[inline(always)]
    pub(crate) fn only_yakuman(self) -> Self {
        Self(self.0 & Self::YAKUMAN.0)
    }

    #[inline(always)]
    pub(crate) fn contains(self, yaku: Yaku) -> bool {
        self.0 & Self::of(yaku).0 != 0
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// Its yaku, in the order of [`Yaku::ALL`].
    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = Yaku> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let first = *Yaku::ALL.get(rest.0.trailing_zeros() as usize)?;
            rest.0 &= rest.0 - 1;
            Some(first)
        })
    }
}
