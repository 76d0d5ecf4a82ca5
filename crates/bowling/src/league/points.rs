use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub};
use std::str::FromStr;

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

use crate::percent::{read_decimal, write_decimal};

/// A stake has hundredths at most, and a tie halves it.
const PARTS: i64 = 200;
const MOST_AT_STAKE: i64 = 1000;

/// Points in the standings. They are exact, so equal points always tie. Only an
/// [`Adjustment`](super::Adjustment) can bring them below zero.
///
/// A stake parses from a number up to 1000 with at most two decimals, such as `0.5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(i64);

impl Points {
    /// No points.
    pub const ZERO: Self = Self(0);

    /// The points as a number.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / PARTS as f64
    }

    #[cfg(feature = "serde")]
    pub(super) fn as_whole(self) -> Option<i64> {
        (self.0 % PARTS == 0).then_some(self.0 / PARTS)
    }

    pub(super) fn half(self) -> Self {
        Self(self.0 / 2)
    }

    /// Reads a number without a sign, up to `most`.
    pub(super) fn read(text: &str, most: i64) -> Result<Self, Error> {
        let hundredths = read_decimal(text, 2).filter(|&hundredths| hundredths <= 100 * most);
        let points = hundredths.map(|hundredths| Self(hundredths * (PARTS / 100)));
        points.ok_or_else(|| {
            let message = format!("{} is not a number of points", Piece::new(text).quoted());
            Error::new(Code::Syntax, message).with_help(format!(
                "write a number up to {most} with at most two decimals, such as 1 or 0.5"
            ))
        })
    }
}

impl From<u8> for Points {
    fn from(whole: u8) -> Self {
        Self(i64::from(whole) * PARTS)
    }
}

impl FromStr for Points {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text, MOST_AT_STAKE)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_decimal(f, self.0 * (1000 / PARTS), 3)
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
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
