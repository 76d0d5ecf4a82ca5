use std::fmt;
use std::str::FromStr;

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

use crate::Percent;

/// A league's handicap: a percentage of what an average lacks of a basis. It parses from `90%230`
/// or `66.67%200`.
///
/// ```
/// let handicap: scorekeep_bowling::Handicap = "90%230".parse()?;
/// assert_eq!([133, 159, 145, 153, 194, 231].map(|average| handicap.of(average)), [87, 63, 76, 69, 32, 0]);
/// # Ok::<(), scorekeep_bowling::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handicap {
    percent: Percent,
    basis: u16,
}

impl Handicap {
    /// The pins added for this average, without their fraction and never below zero.
    pub fn of(self, average: u16) -> u16 {
        self.signed(average.into()).max(0) as u16
    }

    /// The percentage.
    pub fn percent(self) -> Percent {
        self.percent
    }

    /// The average that gets no handicap.
    pub fn basis(self) -> u16 {
        self.basis
    }

    /// Below zero for an average above the basis.
    pub(crate) fn signed(self, average: i32) -> i32 {
        self.percent.of(i32::from(self.basis) - average)
    }

    /// Reads one with any basis, such as a team has.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let words = Piece::new(text).words(&['%']);
        match Vec::from_iter(words.filter(|word| word.as_str() != "of"))[..] {
            [percent, basis] => Some(Self {
                percent: percent.as_str().parse().ok()?,
                basis: basis.number()?.try_into().ok()?,
            }),
            _ => None,
        }
    }
}

impl fmt::Display for Handicap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}%{}", self.percent, self.basis)
    }
}

impl FromStr for Handicap {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        const HIGHEST_BASIS: u16 = 450;
        let handicap = Self::read(text).filter(|handicap| handicap.basis <= HIGHEST_BASIS);
        handicap.ok_or_else(|| {
            let message = format!("{} is not a handicap", Piece::new(text).quoted());
            Error::new(Code::Syntax, message)
                .with_help("write a percentage up to 100 and a basis up to 450, as in `90%230`")
        })
    }
}
