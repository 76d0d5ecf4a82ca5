use std::fmt;
use std::str::FromStr;

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

/// Each pin's row from the front, and its place across the lane in half gaps.
const PLACES: [(i8, i8); 10] = [
    (0, 0),
    (1, -1),
    (1, 1),
    (2, -2),
    (2, 0),
    (2, 2),
    (3, -3),
    (3, -1),
    (3, 1),
    (3, 3),
];

const NAMES: &[(&str, &[&[u8]])] = &[
    ("bedposts", &[&[7, 10]]),
    ("baby split", &[&[2, 7], &[3, 10]]),
    ("big four", &[&[4, 6, 7, 10]]),
    ("Greek church", &[&[4, 6, 7, 8, 10], &[4, 6, 7, 9, 10]]),
    ("Christmas tree", &[&[2, 7, 10], &[3, 7, 10]]),
    ("sour apple", &[&[5, 7, 10]]),
    ("dime store", &[&[5, 7], &[5, 10]]),
    ("Cincinnati", &[&[7, 9], &[8, 10]]),
    (
        "fit split",
        &[&[2, 3], &[4, 5], &[5, 6], &[7, 8], &[8, 9], &[9, 10]],
    ),
    ("bucket", &[&[2, 4, 5, 8], &[3, 5, 6, 9]]),
    ("picket fence", &[&[1, 2, 4, 7], &[1, 3, 6, 10]]),
    (
        "washout",
        &[&[1, 2, 10], &[1, 3, 7], &[1, 2, 4, 10], &[1, 3, 6, 7]],
    ),
    ("sleeper", &[&[1, 5], &[2, 8], &[3, 9]]),
];

/// The pins of ten that a ball left standing. It parses from and prints as `7-10`.
///
/// ```
/// let leave: scorekeep_bowling::Leave = "10 7".parse()?;
/// assert_eq!((leave.to_string(), leave.is_split(), leave.name()), ("7-10".into(), true, Some("bedposts")));
/// # Ok::<(), scorekeep_bowling::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Leave(u16);

impl Leave {
    /// Bit *n* is pin *n*, so bit 0 is never set.
    pub(crate) const FULL_RACK: Self = Self(0b111_1111_1110);

    /// These pins, each from 1 to 10 and given once.
    pub fn from_pins(pins: impl IntoIterator<Item = u8>) -> Result<Self, Error> {
        pins.into_iter()
            .try_fold(Self::default(), |leave, pin| leave.with(pin.into()))
    }

    fn with(self, pin: u128) -> Result<Self, Error> {
        match pin {
            1..=10 if self.contains(pin as u8) => Err(Error::new(
                Code::Illegal,
                format!("pin {pin} is given twice"),
            )),
            1..=10 => Ok(Self(self.0 | 1 << pin)),
            _ => Err(Error::new(Code::Illegal, format!("there is no pin {pin}"))
                .with_help("the pins are numbered 1 to 10")),
        }
    }

    /// Whether this pin is standing.
    pub fn contains(self, pin: u8) -> bool {
        pin <= 10 && self.0 >> pin & 1 == 1
    }

    /// The pins standing, in order.
    pub fn pins(self) -> impl Iterator<Item = u8> {
        (1..=10).filter(move |&pin| self.contains(pin))
    }

    pub(crate) fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// The first pin that stands here and not in `other`.
    pub(crate) fn first_pin_outside(self, other: Self) -> Option<u8> {
        self.pins().find(|&pin| !other.contains(pin))
    }

    /// By the USBC's rule: the headpin is down, and either there is a gap between the pins, or
    /// the pin just ahead of two that stand side by side is down.
    pub fn is_split(self) -> bool {
        let standing: Vec<(i8, i8)> = self
            .pins()
            .map(|pin| PLACES[usize::from(pin - 1)])
            .collect();
        let lacks_pin_ahead = |&(row, across): &(i8, i8)| {
            standing.contains(&(row, across + 2)) && !standing.contains(&(row - 1, across + 1))
        };
        !self.contains(1) && (has_gap(&standing) || standing.iter().any(lacks_pin_ahead))
    }

    /// What bowlers call it, if it is one of the common leaves.
    pub fn name(self) -> Option<&'static str> {
        let is_this = |pins: &&[u8]| self.pins().eq(pins.iter().copied());
        NAMES
            .iter()
            .find(|(_, leaves)| leaves.iter().any(is_this))
            .map(|&(name, _)| name)
    }
}

/// Pins are joined to their diagonal neighbours, and to a pin directly behind.
fn has_gap(standing: &[(i8, i8)]) -> bool {
    let mut apart = standing.to_vec();
    let mut reached = Vec::new();
    reached.extend(apart.pop());
    while let Some((row, across)) = reached.pop() {
        let is_joined = |other: &mut (i8, i8)| {
            matches!(
                (row.abs_diff(other.0), across.abs_diff(other.1)),
                (1, 1) | (2, 0)
            )
        };
        reached.extend(apart.extract_if(.., is_joined));
    }
    !apart.is_empty()
}

impl FromStr for Leave {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let unreadable = |what: String| {
            Error::new(Code::Syntax, what).with_help("write the pins standing, as in `7-10`")
        };
        let mut words = Piece::new(text).unbracketed().words(&['-', '–', ',', '/']);
        let leave = words.try_fold(Self::default(), |leave, word| {
            let pin = word
                .number()
                .ok_or_else(|| unreadable(format!("{} is not a pin", word.quoted())));
            pin.and_then(|pin| leave.with(pin))
                .map_err(|error| error.at(word.span()))
        })?;
        if leave.0 == 0 {
            Err(unreadable("the leave has no pins".into()))
        } else {
            Ok(leave)
        }
    }
}

impl fmt::Display for Leave {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(
            &self
                .pins()
                .map(|pin| pin.to_string())
                .collect::<Vec<_>>()
                .join("-"),
        )
    }
}
