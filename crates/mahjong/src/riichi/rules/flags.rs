use std::str::FromStr;

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

use super::yaku::Yaku;
use super::yaku_set::YakuSet;

/// A yaku that comes from the play, so that the scorer must be told of it. It parses from its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is described by its `Yaku`")]
pub enum Flag {
    Riichi,
    DoubleRiichi,
    Ippatsu,
    Rinshan,
    Chankan,
    Haitei,
    Houtei,
    Tenhou,
    Chiihou,
    Renhou,
}

impl Flag {
    /// Those that are about the discard, so that two rons on one tile share them.
    pub const OF_THE_DISCARD: [Self; 2] = [Self::Houtei, Self::Chankan];

    /// Every flag.
    pub const ALL: &[Self] = &[
        Self::Riichi,
        Self::DoubleRiichi,
        Self::Ippatsu,
        Self::Rinshan,
        Self::Chankan,
        Self::Haitei,
        Self::Houtei,
        Self::Tenhou,
        Self::Chiihou,
        Self::Renhou,
    ];

    pub(crate) const BY_TSUMO: &[Self] =
        &[Self::Rinshan, Self::Haitei, Self::Tenhou, Self::Chiihou];
    pub(crate) const BY_RON: &[Self] = &[Self::Chankan, Self::Houtei, Self::Renhou];

    /// The yaku that it claims.
    pub const fn yaku(self) -> Yaku {
        match self {
            Self::Riichi => Yaku::Riichi,
            Self::DoubleRiichi => Yaku::DoubleRiichi,
            Self::Ippatsu => Yaku::Ippatsu,
            Self::Rinshan => Yaku::Rinshan,
            Self::Chankan => Yaku::Chankan,
            Self::Haitei => Yaku::Haitei,
            Self::Houtei => Yaku::Houtei,
            Self::Tenhou => Yaku::Tenhou,
            Self::Chiihou => Yaku::Chiihou,
            Self::Renhou => Yaku::Renhou,
        }
    }
}

impl FromStr for Flag {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        Self::ALL
            .iter()
            .copied()
            .find(|flag| flag.yaku().id() == id)
            .ok_or_else(|| {
                let ids: Vec<_> = Self::ALL.iter().map(|flag| flag.yaku().id()).collect();
                Error::new(
                    Code::Syntax,
                    format!("{} is not a flag", Piece::new(id).quoted()),
                )
                .with_help(format!("the flags are {}", ids.join(", ")))
            })
    }
}

/// A set of [`Flag`]s.
///
/// ```
/// use scorekeep_mahjong::riichi::{Flag, Flags};
///
/// let flags = Flags::from_iter([Flag::Riichi, Flag::Ippatsu]);
/// assert!(flags.contains(Flag::Ippatsu) && !flags.contains(Flag::Haitei));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flags(YakuSet);

impl Flags {
    /// Adds a flag.
    pub fn insert(&mut self, flag: Flag) {
        self.0 = self.0.with(flag.yaku());
    }

    /// Takes a flag away, if it is there.
    pub fn remove(&mut self, flag: Flag) {
        *self = self.without(&[flag]);
    }

    /// Whether it has this flag.
    pub fn contains(self, flag: Flag) -> bool {
        self.0.contains(flag.yaku())
    }

    #[inline(always)]
    pub(crate) fn has_any(self, flags: &[Flag]) -> bool {
        self.without(flags) != self
    }

    #[inline(always)]
    pub(crate) fn without(self, flags: &[Flag]) -> Self {
        Self(self.0.without(Self::from_iter(flags.iter().copied()).0))
    }

    #[inline(always)]
    pub(crate) fn has_only(self, flags: &[Flag]) -> bool {
        self.without(flags).0.is_empty()
    }
}

impl FromIterator<Flag> for Flags {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = Flag>>(flags: I) -> Self {
        Self(
            flags
                .into_iter()
                .map(Flag::yaku)
                .fold(YakuSet::EMPTY, YakuSet::with),
        )
    }
}
