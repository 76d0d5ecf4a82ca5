use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign};
use std::str::FromStr;

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

/// A stake has hundredths at most, and a tie halves it.
const PARTS: u64 = 200;
const MOST_AT_STAKE: u128 = 1000;

/// Points in the standings. They are exact, so equal points always tie.
///
/// A stake parses from a number up to 1000 with at most two decimals, such as `0.5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(u64);

impl Points {
    /// No points.
    pub const ZERO: Self = Self(0);

    /// The points as a number.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / PARTS as f64
    }

    #[cfg(feature = "serde")]
    pub(super) fn as_whole(self) -> Option<u64> {
        self.0.is_multiple_of(PARTS).then_some(self.0 / PARTS)
    }

    pub(super) fn half(self) -> Self {
        Self(self.0 / 2)
    }

    pub(super) fn less(self, part: Self) -> Self {
        Self(self.0 - part.0)
    }
}

impl From<u8> for Points {
    fn from(whole: u8) -> Self {
        Self(u64::from(whole) * PARTS)
    }
}

impl FromStr for Points {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
        let hundredths = format!("{:0<2}", decimals.trim_end_matches('0'));
        match (Piece::new(whole).number(), Piece::new(&hundredths).number()) {
            (Some(whole @ ..=MOST_AT_STAKE), Some(fraction)) if hundredths.len() == 2 => {
                Ok(Self((100 * whole + fraction) as u64 * (PARTS / 100)))
            }
            _ => Err(Error::new(
                Code::Syntax,
                format!("{} is not a number of points", Piece::new(text).quoted()),
            )
            .with_help("write a number up to 1000 with at most two decimals, such as 1 or 0.5")),
        }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let thousandths = self.0 % PARTS * (1000 / PARTS);
        let number = format!("{}.{thousandths:03}", self.0 / PARTS);
        f.pad(number.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::ZERO, Add::add)
    }
}
