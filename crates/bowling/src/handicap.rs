use std::fmt;
use std::str::FromStr;

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

/// A league's handicap: a percentage of what an average lacks of a basis. It parses from `90%230`.
///
/// ```
/// let handicap: scorekeep_bowling::Handicap = "90%230".parse()?;
/// assert_eq!([133, 159, 145, 153, 194, 231].map(|average| handicap.of(average)), [87, 63, 76, 69, 32, 0]);
/// # Ok::<(), scorekeep_bowling::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handicap {
    percent: u16,
    basis: u16,
}

impl Handicap {
    /// The pins added for this average, without their fraction and never below zero.
    pub fn of(self, average: u16) -> u16 {
        (self.hundredths(average).max(0) / 100) as u16
    }

    /// The percentage.
    pub fn percent(self) -> u16 {
        self.percent
    }

    /// The average that gets no handicap.
    pub fn basis(self) -> u16 {
        self.basis
    }

    /// With its fraction, and below zero for an average above the basis.
    pub(crate) fn hundredths(self, average: u16) -> i32 {
        (i32::from(self.basis) - i32::from(average)) * i32::from(self.percent)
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
        let numbers: Vec<_> = Piece::new(text)
            .words(&['%'])
            .filter(|word| word.as_str() != "of")
            .map(Piece::number)
            .collect();
        match numbers[..] {
            [Some(percent @ ..=100), Some(basis @ ..=450)] => Ok(Self {
                percent: percent as u16,
                basis: basis as u16,
            }),
            _ => Err(Error::new(
                Code::Syntax,
                format!("{} is not a handicap", Piece::new(text).quoted()),
            )
            .with_help("write a percentage up to 100 and a basis up to 450, as in `90%230`")),
        }
    }
}
