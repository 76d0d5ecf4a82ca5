use std::fmt;
use std::str::FromStr;

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

const DECIMALS: usize = 4;
const ONE: i64 = 10_i64.pow(DECIMALS as u32);
const WHOLE: i64 = 100 * ONE;

/// An exact percentage from 0 to 100, with up to four decimals. It parses and prints without its sign.
///
/// ```
/// let two_thirds: scorekeep_bowling::Percent = "66.67".parse()?;
/// assert_eq!((two_thirds.of(50), two_thirds.exactly_of(50)), (33, 33.335));
/// # Ok::<(), scorekeep_bowling::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Percent(u32);

impl Percent {
    /// This share of `pins`, without its fraction.
    pub fn of(self, pins: i32) -> i32 {
        (i64::from(pins) * i64::from(self.0) / WHOLE) as i32
    }

    /// This share of `pins` with its fraction, to show.
    pub fn exactly_of(self, pins: i32) -> f64 {
        (i64::from(pins) * i64::from(self.0)) as f64 / WHOLE as f64
    }

    /// What it leaves of 100.
    pub(crate) fn rest(self) -> Self {
        Self(WHOLE as u32 - self.0)
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_decimal(f, self.0.into(), DECIMALS)
    }
}

impl FromStr for Percent {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let parts = read_decimal(text, DECIMALS).filter(|&parts| parts <= WHOLE);
        parts.map(|parts| Self(parts as u32)).ok_or_else(|| {
            let message = format!("{} is not a percentage", Piece::new(text).quoted());
            Error::new(Code::Syntax, message).with_help("write one up to 100, such as 90 or 66.67")
        })
    }
}

/// A number without a sign, counted in the last of so many `decimals`.
pub(crate) fn read_decimal(text: &str, decimals: usize) -> Option<i64> {
    let (whole, fraction) = text.split_once(['.', '．']).unwrap_or((text, ""));
    let fraction = fraction.trim_end_matches('0');
    if whole.is_empty() || fraction.chars().count() > decimals {
        return None;
    }
    let digits = format!("{whole}{fraction:0<decimals$}");
    Piece::new(&digits).number()?.try_into().ok()
}

/// The reverse, with a sign, and without the zeros at its end.
pub(crate) fn write_decimal(f: &mut fmt::Formatter, parts: i64, decimals: usize) -> fmt::Result {
    let (one, size) = (10_u64.pow(decimals as u32), parts.unsigned_abs());
    let sign = if parts < 0 { "-" } else { "" };
    let number = format!("{sign}{}.{:0decimals$}", size / one, size % one);
    f.pad(number.trim_end_matches('0').trim_end_matches('.'))
}
