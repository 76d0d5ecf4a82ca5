use super::yaku::Yaku;

/// Some of the yaku, as a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct YakuSet(u64);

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
